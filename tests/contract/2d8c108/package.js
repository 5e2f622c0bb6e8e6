// The package without a browser: its files, its entries in Node, and its types.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const FILES = [
  'dist/index.js',
  'dist/page.js',
  'dist/element.js',
  'dist/snowsettle.min.js',
  'dist/THIRD-PARTY-LICENSES.md',
  'dist/types/index.d.ts',
  'dist/types/page/index.d.ts',
  'dist/types/element.d.ts',
];

const typesPass = (module, resolution) => async (host) => {
  const flags = ['--strict', '--noEmit', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
  assert.equal(await host.tsc(...flags, 'types/program.ts', 'types/by-path.ts'), '');
};

export const PACKAGE_CHECKS = {
  'every public file is in dist'({ installed }) {
    for (const file of FILES) assert.notEqual(readFileSync(join(installed, file), 'utf8').trim(), '', file);
  },
  async 'every entry imports in bare Node, and makes shapes there'(host) {
    assert.equal((await host.node('server.js')).trim(), 'done');
  },
  'the types check a program under nodenext': typesPass('nodenext', 'nodenext'),
  'the types check a program under bundler': typesPass('esnext', 'bundler'),
};

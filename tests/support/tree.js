import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/system.js';

const GENERATED = /^(node_modules|dist|dist-demo|\.git|.*\.tgz)$/;

/** A folder outside the checkout, as `{ path, remove }`. */
export function scratchFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'snowsettle-')));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** A scratch copy of the checkout, to edit or build. With `packages` it borrows the installed npm packages. */
export function copyTree({ packages = true } = {}) {
  const copy = scratchFolder();
  cpSync(ROOT, copy.path, { recursive: true, filter: (file) => file === ROOT || !GENERATED.test(basename(file)) });
  if (packages) symlinkSync(join(ROOT, 'node_modules'), join(copy.path, 'node_modules'), 'junction');
  return copy;
}

/** The files under a folder, relative to it and with forward slashes. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

/** The environment of a user's terminal: nothing that Vitest, `npm run` or a git hook has set. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|NODE_ENV|npm_(package|lifecycle|config_local)|GIT_)/.test(name),
  ),
);

/** Runs a program to its end and returns what it printed. Throws, with all its output, if it fails. */
export async function run(cwd, program, ...args) {
  try {
    const shell = process.platform === 'win32' && program === 'npm';
    return (await promisify(execFile)(program, args, { cwd, env: userEnv, shell })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** The package that an import names, without the path inside it. */
export const packageOf = (path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0];

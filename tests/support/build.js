// Vitest's global set-up: builds the library, the demo and the tarball, once for all the suites of a run.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { copyTree, run } from './tree.js';

export default async function build({ config }) {
  const { library, demo, tarball } = config.provide.builds;
  if (existsSync(tarball)) return;
  // In a copy, so that the checkout's own dist/ is left alone.
  const tree = copyTree();
  const keep = (name, path) => cpSync(join(tree.path, name), path, { recursive: true });
  try {
    await run(tree.path, 'npm', 'run', 'build');
    await run(tree.path, 'npm', 'pack', '--ignore-scripts');
    const packed = readdirSync(tree.path).find((name) => name.endsWith('.tgz'));
    keep('dist', library);
    keep('dist-demo', demo);
    keep(packed, tarball);
  } finally {
    tree.remove();
  }
}

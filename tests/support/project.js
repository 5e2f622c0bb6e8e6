// A user's project, outside the checkout, that depends on the package.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { inject } from 'vitest';
import { serveFolder } from '../../scripts/server.js';
import { run, scratchFolder } from './tree.js';

export const install = (folder, ...specs) =>
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);

/** Installs `spec`, a tarball's path or a git URL, into a new project that holds the pages in ./app. */
export async function createProject(spec) {
  const project = scratchFolder();
  cpSync(join(import.meta.dirname, 'app'), project.path, { recursive: true });
  writeFileSync(join(project.path, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await install(project.path, spec);
  return { ...project, installed: join(project.path, 'node_modules/snowsettle') };
}

export const createTarballProject = () => createProject(inject('builds').tarball);

/** Bundles the project's page as its user would, and serves it. */
export async function serveProject(project) {
  await build({ root: project.path, configFile: false, logLevel: 'error', build: { assetsInlineLimit: 0 } });
  return serveFolder(join(project.path, 'dist'));
}

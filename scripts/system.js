// What the machine has. This runs before anything is installed, so it imports only from Node.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The first of the named programs that is on PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const outputOf = (program, ...args) => spawnSync(program, args, { encoding: 'utf8' }).stdout ?? '';

export function hasLlvmpipe() {
  const libraries = outputOf('/sbin/ldconfig', '-p');
  return ['libEGL.so.1', 'libEGL_mesa.so', 'libGLESv2.so.2'].every((name) => libraries.includes(name));
}

/** As Debian installs them. */
export const OLD_LIBRARIES = {
  'Prototype.js': '/usr/share/javascript/prototype/prototype.js',
  MooTools: '/usr/share/javascript/mootools/mootools-core-nc.js',
};

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer as createSocket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, preview } from 'vite';
import { ROOT } from './system.js';

/** The demo's development server on a free loopback port. `url` ends in a slash. */
export async function serve({ root = ROOT, watch = false, alias } = {}) {
  // A cache of its own, so that servers side by side never rebuild each other's dependencies.
  const cacheDir = mkdtempSync(join(tmpdir(), 'snowsettle-vite-'));
  const server = await createServer({
    root,
    cacheDir,
    resolve: { alias },
    mode: 'development',
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, ...(watch ? {} : { watch: null }) },
  });
  await server.listen();
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(cacheDir, { recursive: true, force: true });
    },
  };
}

/** Serves the files in a folder as a plain web host would, under the path `base`. */
export async function serveFolder(folder, base = '/') {
  const server = await preview({
    root: folder,
    base,
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir: '.' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** For a program that must be told its port. */
export async function freePort() {
  const server = createSocket().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { ROOT } from './system.js';

/** The demo's development server on a free loopback port. `url` ends in a slash. */
export async function serve({ root = ROOT, watch = false } = {}) {
  // A cache of its own, so that servers side by side never rebuild each other's dependencies.
  const cacheDir = mkdtempSync(join(tmpdir(), 'snowsettle-vite-'));
  const server = await createServer({
    root,
    cacheDir,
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

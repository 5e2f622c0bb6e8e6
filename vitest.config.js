import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playwright } from '@vitest/browser-playwright';
import { chromiumOptions } from './scripts/chromium.js';
import { hasLlvmpipe } from './scripts/system.js';

const corpus = process.env.SNOW_CORPUS;
if (corpus && !existsSync(corpus)) throw new Error(`SNOW_CORPUS names ${corpus}, which does not exist`);

// Runs side by side must not rebuild each other's dependencies, which would reload a page in the middle of a test.
const cache = mkdtempSync(join(tmpdir(), 'snowsettle-vitest-'));
process.on('exit', () => rmSync(cache, { recursive: true, force: true }));

// Runs that name the same folder share their builds.
const buildFolder = process.env.SNOW_BUILDS ?? cache;
const builds = {
  library: join(buildFolder, 'library'),
  demo: join(buildFolder, 'demo'),
  tarball: join(buildFolder, 'snowsettle.tgz'),
};

// llvmpipe runs the tests in half the time.
process.env.SNOW_DRIVER ||= hasLlvmpipe() ? 'llvmpipe' : 'swiftshader';

const MINUTE = 60_000;
const provide = { hasCorpus: Boolean(corpus), driver: process.env.SNOW_DRIVER, builds };
// tests/support/tiers.js gives them out.
const tags = [{ name: 'release' }, { name: 'smoke' }];
let order = 1;

/** A folder of tests. Folders run one after another. */
function inNode(name, test = {}) {
  const include = [`tests/${name}/*.test.js`];
  return {
    extends: './vite.config.ts',
    test: { name, include, provide, tags, sequence: { groupOrder: order++ }, testTimeout: MINUTE, ...test },
  };
}

/** One file at a time, since a software driver draws on every core. The limits only end a test that hangs. */
const takingTurns = (minutes) => ({
  fileParallelism: false,
  testTimeout: minutes * MINUTE,
  hookTimeout: minutes * MINUTE,
  expect: { poll: { timeout: MINUTE / 2 } },
});

/** Tests in Node that drive a browser, on the run's builds. */
const endToEnd = (name, minutes) =>
  inNode(name, { ...takingTurns(minutes), isolate: false, globalSetup: 'tests/support/build.js' });

/** Tests that run in Chromium, on the source. */
function inBrowser(name, minutes) {
  const browser = {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: { width: 1280, height: 720 },
    api: { host: '127.0.0.1', port: 20_000 + (process.pid % 10_000) },
    connectTimeout: 3 * MINUTE,
    provider: playwright({ launchOptions: chromiumOptions() }),
    instances: [{ browser: 'chromium' }],
    commands: {
      listCorpus: (_, folder) => readdirSync(join(corpus, folder)).sort(),
      readCorpus: (_, path) => readFileSync(join(corpus, path), 'utf8'),
    },
  };
  return {
    ...inNode(name, { ...takingTurns(minutes), browser }),
    cacheDir: join(cache, name),
    optimizeDeps: { include: ['fast-check', 'react', 'react-dom', 'react-dom/client'] },
  };
}

export default {
  test: {
    projects: [
      inNode('unit', { isolate: false }),
      inBrowser('browser', 2),
      endToEnd('manual', 3),
      endToEnd('page', 3),
      endToEnd('demo', 5),
      endToEnd('engines', 5),
      endToEnd('install', 10),
      inBrowser('sweeps', 10),
    ],
  },
};

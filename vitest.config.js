import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playwright } from '@vitest/browser-playwright';
import { chromiumOptions, defaultDriver } from './scripts/chromium.js';

const corpus = process.env.SNOW_CORPUS;
if (corpus && !existsSync(corpus)) throw new Error(`SNOW_CORPUS names ${corpus}, which does not exist`);

// Runs side by side must not rebuild each other's dependencies, which would reload a page in the middle of a test.
const cache = mkdtempSync(join(tmpdir(), 'snowsettle-vitest-'));
process.on('exit', () => rmSync(cache, { recursive: true, force: true }));

const MINUTE = 60_000;
const provide = { hasCorpus: Boolean(corpus), driver: defaultDriver, runFolder: cache };

// Projects run one after another, but for those that name the same turn.
const BESIDE_EACH_OTHER = { sequence: { groupOrder: 100 } };
let order = 1;

function inNode(name, include, test = {}) {
  return {
    extends: './vite.config.ts',
    test: { name, include: [include], provide, sequence: { groupOrder: order++ }, testTimeout: MINUTE, ...test },
  };
}

/** Tests that drive a browser take turns, unless they say otherwise: a software driver draws on every core. */
function driving(name, include, minutes, test = {}) {
  const limit = minutes * MINUTE;
  const expect = { poll: { timeout: MINUTE / 2 } };
  return inNode(name, include, { fileParallelism: false, testTimeout: limit, hookTimeout: limit, expect, ...test });
}

/** For those that spend much of their time waiting for a frame, a server, a build or a page to load. */
const IN_PAIRS = { fileParallelism: true, maxWorkers: 2 };

function inBrowser(name, include, minutes) {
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
    ...driving(name, include, minutes, { ...IN_PAIRS, browser, exclude: ['**/*.e2e.test.js'] }),
    cacheDir: join(cache, name),
    optimizeDeps: { include: ['fast-check', 'react', 'react-dom', 'react-dom/client'] },
  };
}

export default {
  test: {
    projects: [
      inNode('unit', 'tests/unit/**/*.test.js'),
      inBrowser('browser', 'tests/browser/**/*.test.js', 2),
      // What a second driver can change: the shaders' results, and the handling of GL itself.
      inBrowser(
        'gl',
        'tests/browser/{air,display,driver,faults,hooks,piles,portability,sky,snapshots,storm}.test.js',
        2,
      ),
      driving('e2e', 'tests/e2e/**/*.test.js', 3, { ...IN_PAIRS, ...BESIDE_EACH_OTHER }),
      driving('contract', 'tests/contract/*.test.js', 3, { ...IN_PAIRS, ...BESIDE_EACH_OTHER }),
      inBrowser('full', 'tests/full/**/*.test.js', 10),
      driving('full-e2e', 'tests/full/**/*.e2e.test.js', 10, IN_PAIRS),
      driving('install', 'tests/install/*.test.js', 10),
      driving('engines', 'tests/engines/**/*.test.js', 5),
    ],
  },
};

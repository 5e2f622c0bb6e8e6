// What snow adds to the load of the campaign page, by URL, on a slow phone's network and processor.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { ROOT } from '../../scripts/system.js';
import { VIEWPORT } from './arena.js';
import { fact, whole } from './lines.js';
import { median } from './race.js';

const ROUNDS = 7;
/** Lighthouse's figures for a phone. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const CPU_SLOWDOWN = 4;
const LONG_TASK_MS = 50;
/** Tasks are counted for this long after the snow is ready. */
const AFTER_MS = 1500;

const CALL = `window.ready = snowOn('auto', { toggle: true }).ready.then(() => performance.now())`;
const SCRIPTS = {
  none: '',
  modules: `<script type="module">import { snowOn } from '/page.js'; ${CALL}</script>`,
  whole: `<script src="/snowsettle.min.js" defer></script><script type="module">const { snowOn } = snowsettle; ${CALL}</script>`,
};

async function serve(dist) {
  const campaign = readFileSync(join(ROOT, 'src/demo/examples/campaign.html'), 'utf8');
  const server = createServer(({ url }, response) => {
    const script = SCRIPTS[url.slice(1)];
    const isPage = script !== undefined;
    const body = isPage
      ? campaign.replace(/<script type="module".*?<\/script>/s, script)
      : readFileSync(join(dist, url));
    response.writeHead(200, { 'content-type': isPage ? 'text/html' : 'text/javascript', 'content-encoding': 'gzip' });
    response.end(gzipSync(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function visit(browser, url) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  });
  await page.goto(url);
  const ready = (await page.evaluate(() => window.ready)) ?? 0;
  await page.waitForTimeout(AFTER_MS);
  const { tasks, loaded } = await page.evaluate(() => ({
    tasks: window.tasks.map((task) => task.toJSON()),
    loaded: performance.getEntriesByType('navigation')[0].loadEventEnd,
  }));
  await page.close();
  const blockingOf = (some) => some.reduce((sum, { duration }) => sum + duration - LONG_TASK_MS, 0);
  return {
    loaded,
    ready,
    early: blockingOf(tasks.filter(({ startTime }) => startTime < loaded)),
    all: blockingOf(tasks),
  };
}

async function buildInto(outDir) {
  for (const mode of ['browser', 'script']) await build({ root: ROOT, mode, logLevel: 'error', build: { outDir } });
}

/** `dist` is another build of the library, to measure in place of this one. */
export async function loading({ browser, dist }) {
  const scratch = mkdtempSync(join(tmpdir(), 'snowsettle-loading-'));
  if (!dist) await buildInto(scratch);
  const server = await serve(dist ?? scratch);
  const visits = { none: [], modules: [], whole: [] };
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const way in visits)
        visits[way].push(await visit(browser, `http://127.0.0.1:${server.address().port}/${way}`));
    }
  } finally {
    server.close();
    rmSync(scratch, { recursive: true, force: true });
  }
  const added = (way, key) => whole(median(visits[way].map((one, round) => one[key] - visits.none[round][key])));
  return Object.entries({
    loaded: 'delay of the page’s `load` event',
    early: 'blocking time added before that',
    all: 'blocking time added in all',
    ready: 'time until the snow is `ready`',
  }).map(([key, what]) =>
    fact(`Loading, throttled: ${what}, in ms`, `modules ${added('modules', key)}; one script ${added('whole', key)}`),
  );
}

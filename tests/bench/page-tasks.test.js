// A benchmark, so CI does not run it: npx vitest run --project bench
// Tracing is spread over short tasks. Times are the thread's own CPU time, which leaves out waiting for a core.
import { expect, test } from 'vitest';
import { grains, pngOf, start, useSite } from '../support/site.js';

const site = useSite();

const WORDS = 'Heavy wool, deep pockets, a collar that stands up. ';
const ICON = '<svg class="on" width="40" height="40"><path d="M2 38 20 2l18 36z"/></svg>';
const circles = (radius) =>
  `<svg class="on" width="1200" height="600">${Array.from(
    { length: 3000 },
    (_, i) => `<circle cx="${(i % 100) * 12}" cy="${30 + Math.floor(i / 100) * 19}" r="${radius}"/>`,
  ).join('')}</svg>`;
const PAGES = {
  '500 mixed targets': `<h2 class="on">${WORDS}</h2><p class="on">${WORDS.repeat(4)}</p>${ICON}
    <img class="on" src="/hill.png" width="200"><div class="on box" style="height:40px;border-radius:9px"></div>`.repeat(
    100,
  ),
  '500 targets, all in view': '<button class="on" style="margin:8px">Buy</button>'.repeat(500),
  'an article as one target': `<article class="on">${`<p>${WORDS.repeat(9)}</p>`.repeat(200)}</article>`,
  'a long paragraph with no spaces': `<p class="on">${'겨울세일시작'.repeat(2000)}</p>`,
  'an SVG of 3,000 overlapping elements': circles(14),
  'an SVG of 3,000 separate dots': circles(4),
  'a picture of 12 megapixels': '<img class="on" src="/large.png" width="900">',
  'a page of 30,000 elements': `<h1 class="on">Sale</h1>${'<div><p><b>a</b></p></div>'.repeat(10_000)}`,
};

/** The CPU time, in ms, of the longest task on the page's main thread that ran a script. */
async function longestTask(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const calls = traceEvents.filter(({ name }) => name === 'TimerFire' || name === 'FireAnimationFrame');
  const holds = (task, call) =>
    call.pid === task.pid && call.tid === task.tid && call.ts >= task.ts && call.ts <= task.ts + task.dur;
  const long = traceEvents.filter(({ name, tdur }) => name === 'RunTask' && tdur > 500);
  const tasks = long.filter((task) => calls.some((call) => holds(task, call)));
  expect(tasks.length).toBeGreaterThan(0);
  return Math.max(...tasks.map(({ tdur }) => tdur / 1000));
}

test.each(Object.entries(PAGES))('%s makes no 50 ms task', async (name, html) => {
  site.files.set('/hill.png', { body: pngOf(400, 200, (x, y) => y > x / 3) });
  if (html.includes('large')) site.files.set('/large.png', { body: pngOf(4000, 3000, (x, y) => y > 300 + x / 9) });
  const page = await site.open(html, { viewport: { width: 1280, height: 720 } });
  await page.waitForLoadState();
  // The engine starts first, so that compiling its shaders is not counted as tracing.
  await start(page, '.late .on', { count: 50, pixelRatio: 0.25 });
  await page.evaluate(() => window.snow.advance(0));
  const longest = await longestTask(page, async () => {
    await page.evaluate(async () => {
      document.body.className = 'late';
      await window.snow.advance(0);
      for (let i = 0; i < 10; i++) {
        scrollBy(0, 500);
        await window.snow.advance(0);
      }
      scrollTo(0, 0);
      await window.snow.advance(0);
    });
  });
  console.log(`${name}: ${longest.toFixed(1)} ms`);
  expect(longest).toBeLessThan(50);
  expect((await grains(page)).length).toBeGreaterThan(20);
});

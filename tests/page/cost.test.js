// What a scroll, and a page at rest, make the snow read and draw. These count calls, and never time.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { change, grains, settle, start, useSite } from '../support/site.js';

const site = useSite();

const CAMPAIGN = readFileSync(join(ROOT, 'src/demo/examples/campaign.html'), 'utf8').replace(
  /<script type="module">.*?<\/script>/s,
  '<script src="/snow.js"></script>',
);
const BOX = '<div class="box" style="margin:100px;width:200px;height:60px"></div>';
const RUNNING = { autoplay: true, count: 20, growth: 0, pixelRatio: 0.25 };

/** Runs in the page. From then on `calls` counts these by name, and `read` has the elements that each was given. */
function spy() {
  Object.assign(window, { calls: {}, read: { getComputedStyle: new Set(), getBoundingClientRect: new Set() } });
  const spied = [
    [window, 'getComputedStyle'],
    [window, 'createImageBitmap'],
    [Document.prototype, 'elementFromPoint'],
    [Document.prototype, 'elementsFromPoint'],
    [Element.prototype, 'getBoundingClientRect'],
  ];
  for (const [owner, name] of spied) {
    const original = owner[name];
    owner[name] = function (...values) {
      calls[name] = (calls[name] ?? 0) + 1;
      read[name]?.add(values[0] ?? this);
      return original.apply(this, values);
    };
  }
}

async function scrollThrough(page, tops) {
  for (const top of tops) await change(page, `scrollTo(0, ${top})`);
}

async function layoutCount(page) {
  page.session ??= await page.context().newCDPSession(page);
  await page.session.send('Performance.enable');
  return (await page.session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount').value;
}

test.each(['auto', '#logo, h1, .card, button, #avatar, .item'])(
  'with %s, a scroll over ground already seen reads no style, tests no hit and draws no pile',
  async (targets) => {
    const page = await site.open(CAMPAIGN, { viewport: { width: 800, height: 500 } });
    const tops = [250, 500, 750, 1000, 1500, 2200, 1500, 1000, 750, 500, 250, 0];
    await start(page, targets, RUNNING);
    await page.evaluate('snow.set({ speed: [0, 0] })');
    await scrollThrough(page, tops);
    await page.evaluate(spy);
    await scrollThrough(page, tops);
    expect(Object.keys(await page.evaluate('calls'))).toEqual(['getBoundingClientRect']);
  },
);

test('of 500 targets only those near the view are styled or followed, and a scroll back lays nothing out', async () => {
  const row =
    '<h2 style="margin:0;height:100px">Coats</h2><div class="box" style="height:60px;margin-bottom:40px"></div>';
  const page = await site.open(
    `<header class="box" style="position:sticky;top:0;height:30px"></header>${row.repeat(250)}`,
  );
  await page.evaluate(spy);
  await start(page, 'h2, .box', RUNNING);

  // The search for outliers has read every rectangle once, and is not due again. Halving a long list reads its ends.
  await settle(page);
  await page.evaluate('for (const set of Object.values(read)) set.clear()');
  await scrollThrough(page, [400, 800, 1200]);
  expect(await page.evaluate('read.getComputedStyle.size')).toBeLessThan(30);
  expect(await page.evaluate('read.getBoundingClientRect.size')).toBeLessThan(120);
  await scrollThrough(page, [800, 400, 0, 400, 800, 1200]);
  const layouts = await layoutCount(page);
  await scrollThrough(page, [800, 400, 0]);
  expect(await layoutCount(page)).toBe(layouts);
  expect((await grains(page)).length).toBeGreaterThan(500);
});

test.each([
  ['no hook', undefined, 0],
  ['a hook that reads no time', 'return color * vec4(1.0, 0.5, 0.5, 1.0);', 0],
  ['a hook that reads the time', 'return color * vec4(vec3(fract(u_time)), 1.0);', 10],
])('with %s, ten frames draw a pile that stands still as often as it changes', async (_, body, count) => {
  const pileColor = body && `vec4 pileColor(vec2 position, vec3 normal, vec4 color) { ${body} }`;
  const page = await site.open(BOX);
  await start(page, '.box', { ...RUNNING, count: 0, shaders: { pileColor } });
  await settle(page);
  await page.evaluate(spy);
  const drawn = await page.evaluate(async () => {
    const counts = [];
    await new Promise((resolve) => snow.onFrame(() => counts.push(calls.createImageBitmap ?? 0) > 10 && resolve()));
    return counts[10] - counts[0];
  });
  expect(drawn).toBe(count);
});

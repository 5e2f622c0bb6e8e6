// What the visitor does to the browser, and not to the page.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { change, countPixels, grains, settle, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();

const card = (top, style = '') =>
  `<div class="box" style="position:absolute;left:100px;top:${top}px;width:200px;height:60px;${style}">.</div>`;
const TALL = '<div style="height:1500px"></div>';
const hasPile = async (page, top) => countPixels(await snowPixels(page), [110, top - 4, 290, top]) === 720;

async function setMetrics(page, metrics) {
  page.session ??= await page.context().newCDPSession(page);
  await page.session.send('Emulation.setDeviceMetricsOverride', { deviceScaleFactor: 1, mobile: false, ...metrics });
  await settle(page);
}

test.each(['auto', '.box'])('with %s, forced colours take the snow off a card that they erase', async (targets) => {
  const page = await site.open(card(60) + card(200, 'border:2px solid'));
  await start(page, targets, { autoplay: true, count: 0 });
  for (const [forcedColors, isErased] of [
    ['active', true],
    ['none', false],
  ]) {
    await page.emulateMedia({ forcedColors });
    await settle(page);
    const all = await grains(page);
    expect([all.some(({ y }) => y < 100), all.some(({ y }) => y > 100)]).toEqual([!isErased, true]);
  }
});

test('a printout has the pages that it would have had, and the piles are back afterwards', async () => {
  const page = await site.open(TALL + card(100));
  const describe = async () => (await page.pdf()).toString('latin1').match(/\/Type \/Page\b|\/Subtype \/Image/g);
  const before = await describe();
  await start(page, '.box', { autoplay: true, count: 50 });
  await settle(page);
  expect(await describe()).toEqual(before);
  await settle(page);
  expect(await hasPile(page, 100)).toBe(true);
});

test('a full-page screenshot is as large as the page, and has the piles near the view on their elements', async () => {
  const page = await site.open(TALL + card(500) + card(800));
  await page.evaluate('scrollTo(0, 400)');
  await start(page, '.box', { autoplay: true, count: 0 });
  await settle(page);
  const { width, height, data } = PNG.sync.read(await page.screenshot({ fullPage: true, omitBackground: true }));
  const rows = Array.from({ length: height }, (_, y) => y).filter((y) => data[4 * (y * width + 200) + 2] > 200);
  expect([width, height]).toEqual([480, 1500]);
  expect([...new Set(rows.map((y) => 50 * Math.round(y / 50)))]).toEqual([500, 800]);
  await settle(page);
  expect(await hasPile(page, 100)).toBe(true);
});

test('after a zoom of the browser the piles are drawn again, sharp and with the snow that they had', async () => {
  const page = await site.open(card(100));
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...values) {
      if (image instanceof ImageBitmap) window.pile = this.canvas;
      drawImage.call(this, image, ...values);
    };
  });
  await start(page, '.box', { cover: 0.5 });
  await settle(page);
  const before = await grains(page);
  await setMetrics(page, { width: 320, height: 240, deviceScaleFactor: 1.5 });
  expect(await page.evaluate('pile.width / pile.getBoundingClientRect().width')).toBeCloseTo(1.5);
  expect(await grains(page)).toEqual(before);
});

test("a phone's address bar that comes and goes leaves the piles, and the ground and a bottom bar stay at the bottom", async () => {
  const bar = '<div class="box" style="position:fixed;left:100px;bottom:100px;width:200px;height:60px"></div>';
  const page = await site.open(TALL + card(60) + bar, { isMobile: true });
  await start(page, '.box', { ground: true });
  const count = await page.evaluate('snow.stats().grains');
  for (const height of [416, 360]) {
    await page.setViewportSize({ width: 480, height });
    await change(page, 'scrollBy(0, 0)');
    for (const top of [60, height - 160, height]) expect(await hasPile(page, top), `${top} of ${height}`).toBe(true);
    expect(await page.evaluate('snow.stats().grains')).toBe(count);
  }
});

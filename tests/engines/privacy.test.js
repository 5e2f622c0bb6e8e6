// Firefox as Tor Browser and LibreWolf set it up, where each read of a canvas or a buffer gives random bytes.
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { keep, publish, runIn } from '../support/cases.js';
import { useServer } from '../support/site.js';
import { launchFirefox, startDisplay, useBrowser } from './browsers.js';

const site = useServer();
let display;
let browser;

beforeAll(async () => {
  display = await startDisplay();
});
afterAll(() => display?.close());
useBrowser(
  () => launchFirefox(display.env, { 'privacy.resistFingerprinting': true }),
  (given) => {
    browser = given;
  },
);

const ONE_REPORT = [expect.stringContaining('privacy.resistFingerprinting')];

async function open(body) {
  site.files.set('/page.html', { body: publish(site, { body }) });
  await browser.open(`${site.origin}/page.html`);
}

/** The pixels that are neither the page's black nor its red. */
async function snowOnScreen(label) {
  const screenshot = await browser.screenshot();
  keep(label, screenshot);
  const { data, width } = PNG.sync.read(screenshot);
  const scale = width / (await browser.evaluate('innerWidth'));
  const pixels = [];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)].map((value) => value / scale);
    if (Math.max(green, blue) > 60) pixels.push({ x, y, red, green, blue });
  }
  return pixels;
}

test('on a page, a box keeps its snow, text and pictures stay bare, and flakes fall in their colour', async () => {
  await open(`<div class="snowy box" style="margin:100px 100px 40px"></div><h1 class="snowy">Winter
    <svg class="snowy" width="90" height="90"><circle cx="45" cy="45" r="40" fill="#600"/></svg></h1>`);
  const options = `{ cover: 1, count: 0, seed: 1, color: 'lime' }`;
  await runIn(browser, `window.snow = snowsettle.snowOn('.snowy', ${options}); await snow.ready; await settle()`);
  const pile = await snowOnScreen('privacy piles');
  expect(pile.length).toBeGreaterThan(1000);
  expect(pile.filter(({ x, y }) => x < 90 || x > 330 || y < 80 || y > 115)).toEqual([]);

  await runIn(browser, `snow.set({ count: 2000 }); await snow.advance(3); await frame(); await frame()`);
  const flakes = (await snowOnScreen('privacy flakes')).filter(({ x }) => x > 500);
  expect(flakes.length).toBeGreaterThan(500);
  expect(flakes.filter(({ red, green, blue }) => green < 2 * Math.max(red, blue))).toEqual([]);
  expect(await browser.evaluate('[snow.snowing, warnings]')).toEqual([true, ONE_REPORT]);
});

test('on a canvas, the loop runs on, a pile grows on a shape, and silhouette names the cause', async () => {
  await open('<canvas style="display:block;width:400px;height:300px"></canvas>');
  const refusal = await runIn(
    browser,
    `const canvas = document.querySelector('canvas');
    window.snow = snowsettle.createSnow({ canvas, count: 500, opacity: 0, growth: 20, seed: 1 });
    snow.add(snowsettle.polygon([[100, 200], [300, 200], [300, 250], [100, 250]]));
    while (snow.stats().time < 1) await frame();
    snow.pause();
    return snowsettle.silhouette(canvas, { x: 0, y: 0, width: 99, height: 99 }).catch(({ message }) => message)`,
  );
  const pile = await snowOnScreen('privacy canvas');
  expect(pile.length).toBeGreaterThan(500);
  expect(pile.filter(({ x }) => x < 90 || x > 310)).toEqual([]);
  expect([[refusal], await browser.evaluate('warnings')]).toEqual([ONE_REPORT, ONE_REPORT]);
});

test('sprites are left out with that one report, and record names the cause', async () => {
  await open('<canvas style="display:block;width:400px;height:300px"></canvas>');
  const refusal = await runIn(
    browser,
    `const canvas = document.querySelector('canvas');
    const snow = snowsettle.createSnow({ canvas, count: 60, size: 20, color: 'lime', sprites: ['#'], autoplay: false });
    await snow.advance(0.3);
    const { record } = await import('/dist/video.js');
    return record(snow, { seconds: 1 }).catch(({ message }) => message)`,
  );
  expect((await snowOnScreen('privacy sprites')).length).toBeGreaterThan(500);
  expect([[refusal], await browser.evaluate('warnings')]).toEqual([ONE_REPORT, ONE_REPORT]);
});

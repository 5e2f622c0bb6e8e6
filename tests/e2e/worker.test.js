import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';

let server;
let browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([serve(), launchChromium()]);
});

afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** Near-white pixels along the top of the star's left arm, where only a pile puts so many. */
async function snowOnArm(page) {
  const { width, height } = page.viewportSize();
  const clip = { x: width / 2 - 105, y: height * 0.66 - 50, width: 60, height: 10 };
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  return data.filter((red, i) => i % 4 === 0 && red > 150 && data[i + 2] > 190).length;
}

test('the worker example settles snow with no WebGL and no frame loop on the page, and follows a resize', async () => {
  const page = await browser.newPage({ viewport: { width: 480, height: 560 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript(() => {
    window.pageWork = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      window.pageWork.push(kind);
      return getContext.call(this, kind, ...rest);
    };
    window.requestAnimationFrame = () => window.pageWork.push('frame');
  });
  await page.goto(`${server.url}src/demo/examples/worker.html`);

  const landed = async () => Number((await page.textContent('output')).match(/(\d+) landed/)?.[1] ?? 0);
  await expect.poll(landed).toBeGreaterThan(10);
  await expect.poll(() => snowOnArm(page)).toBeGreaterThan(100);

  await page.setViewportSize({ width: 640, height: 640 });
  await expect.poll(() => snowOnArm(page)).toBeGreaterThan(100);
  await expect.poll(landed).toBeGreaterThan((await landed()) + 5);

  expect(new Set(await page.evaluate(() => window.pageWork))).toEqual(new Set(['2d']));
  expect(errors).toEqual([]);
  await page.close();
});

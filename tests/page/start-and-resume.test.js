import { expect, test } from 'vitest';
import { grains, start, useSite } from '../support/site.js';

const site = useSite();
const CANVAS = '<canvas style="width:200px;height:100px"></canvas>';

test('onError can use the snow that it reports on', async () => {
  const page = await site.open(CANVAS);
  const message = await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    canvas.getContext('2d');
    return new Promise((resolve) => {
      const snow = snowsettle.createSnow({ canvas, onError: (error) => resolve(snow.destroy() ?? error.message) });
    });
  });
  expect(message).toMatch(/WebGL2/);
});

test('the ground keeps its drifts from edge to edge when the canvas widens', async () => {
  const page = await site.open(CANVAS);
  await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    window.snow = snowsettle.createSnow({ canvas, ground: true, cover: 1, autoplay: false });
    return snow.advance(0.1).then(() => {
      canvas.style.width = '400px';
      return snow.advance(0);
    });
  });
  expect(new Set((await grains(page)).map(({ x }) => Math.floor(x / 4)).filter((cell) => cell < 100)).size).toBe(100);
});

test('a form with a field named "children" is no trouble to snowOn', async () => {
  const page = await site.open(
    '<form style="position:fixed;top:0"><input name="children"></form><br><br><h1>Book</h1>',
  );
  await start(page, 'h1');
  expect((await grains(page)).length).toBeGreaterThan(10);
  expect(page.messages).toEqual([]);
});

test('in snowOn, a play during advance takes effect after it', async () => {
  const page = await site.open('<h1>Book</h1>');
  await start(page, 'h1');
  await page.evaluate(() => {
    const done = snow.advance(0.2);
    snow.play();
    return done;
  });
  await expect.poll(() => page.evaluate(() => snow.stats().time), { timeout: 20_000 }).toBeGreaterThan(0.3);
});

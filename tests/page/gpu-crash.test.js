// WEBGL_lose_context loses a context at once. In a real crash, calls fail for a while before the loss is known.
import { expect, test } from 'vitest';
import { useSite } from '../support/site.js';

const site = useSite();

test('snow outlives a crash of the GPU process during advance, and reports nothing', async () => {
  const page = await site.open('<canvas style="width:300px;height:200px"></canvas>');
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    window.errors = [];
    window.snow = snowsettle.createSnow({ canvas, count: 30_000, onError: (error) => errors.push(error.message) });
    window.restored = new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
    snow.add(snowsettle.star({ x: 150, y: 100, radius: 60 }));
    await snow.advance(1);
    window.interrupted = snow.advance(3600);
  });
  const session = await page.context().browser().newBrowserCDPSession();
  await session.send('Browser.crashGpuProcess');

  const after = await page.evaluate(async () => {
    await Promise.all([interrupted, restored]);
    const before = snow.stats().landed;
    await snow.advance(2);
    return { errors, count: snow.stats().count, lands: snow.stats().landed > before };
  });
  expect(after).toEqual({ errors: [], count: 30_000, lands: true });
});

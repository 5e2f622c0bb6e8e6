// Times the library at a tenth of each limit and at the limit: node tests/bench/limits.js
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';

const ROUNDS = 3;

/** Runs in the page. Gives the median ms to apply each load and then simulate and draw one step. */
async function measure(rounds) {
  const { createSnow, path, polygon, star } = await import('/src/index.ts');
  const { LIMITS } = await import('/src/base/limits.ts');
  const bar = (x, y, width) => path(`M${x} ${y}h${width}v4H${x}z`);
  const circle = (points) => star({ x: 320, y: 180, radius: 150, innerRadius: 150, points: points / 2 });
  const zigzag = (width) => polygon(Array.from({ length: width / 500 }, (_, i) => [(i % 2) * 500, 20 + i * 4]));
  const loads = [
    ['flakes', LIMITS.flakes, (snow, count) => snow.set({ count })],
    ['points', LIMITS.points, (snow, points) => snow.add(circle(points))],
    ['extent', LIMITS.extent, (snow, extent) => snow.add(bar(0, 200, extent))],
    ['outline', LIMITS.outline, (snow, width) => snow.add(zigzag(width - 1000))],
    [
      'surfaces',
      LIMITS.surfaces,
      (snow, length) => Array.from({ length }, (_, i) => snow.add(bar(i % 620, i % 350, 20))),
    ],
    ['advance', 600, (snow, seconds) => snow.advance(seconds)],
  ];

  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 640px; height: 360px';
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  async function step(snow) {
    await snow.advance(0.1);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  async function time(load, size) {
    const times = [];
    for (let round = 0; round < rounds; round++) {
      const snow = createSnow({ canvas, count: 1000, cover: 1, autoplay: false, adaptive: false, seed: 1 });
      await step(snow);
      const start = performance.now();
      await load(snow, size);
      await step(snow);
      times.push(performance.now() - start);
      snow.destroy();
    }
    return Math.round(times.sort((a, b) => a - b)[rounds >> 1]);
  }

  const rows = {};
  for (const [name, size, load] of loads) {
    const [tenth, full] = [await time(load, size / 10), await time(load, size)];
    rows[name] = { size, 'ms at a tenth': tenth, 'ms at full size': full, ratio: Number((full / tenth).toFixed(1)) };
  }
  return rows;
}

const server = await serve();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto(`${server.url}blank`);
  console.table(await page.evaluate(measure, ROUNDS));
} finally {
  await browser.close();
  await server.close();
}

// The storm over long stretches of time, and on a device that cannot keep up.
// @module-tag release
import { expect, test } from 'vitest';
import { windTunnel } from '../support/air.js';
import { fakeDisplay } from '../support/frames.js';
import { bar, densities, depthIn, footprint, mean } from '../support/measure.js';
import { stage } from '../support/stage.js';

test('the air is as lively after ten minutes as after ten seconds', async () => {
  const { add, airAfter } = windTunnel({ turbulence: 0.6 });
  add(bar(250, 170, 60, 150));
  async function livelinessAfter(seconds) {
    const levels = [(await airAfter(seconds)).liveliness];
    while (levels.length < 10) levels.push((await airAfter(2)).liveliness);
    return mean(levels);
  }
  const early = await livelinessAfter(10);
  expect(early).toBeGreaterThan(15);
  expect(Math.abs((await livelinessAfter(572)) / early - 1)).toBeLessThan(0.25);
});

test.each([0, 80, 250])('in a wind of %i px/s, a pile grows within a third of `growth`', async (wind) => {
  const { snow, piles } = stage({
    width: 600,
    height: 400,
    count: 8000,
    turbulence: 0.6,
    wind,
    growth: 1,
    maxDepth: 60,
  });
  snow.add(bar(150, 300, 300, 100));
  await snow.advance(20);
  expect(Math.abs(depthIn(await piles(), 190, 410, 300) / 20 - 1)).toBeLessThan(1 / 3);
});

test('in the wildest air, the lee of a wall thins but never runs empty', async () => {
  const { snow, picture } = stage({
    width: 600,
    height: 400,
    count: 30_000,
    size: 1,
    turbulence: 1,
    wind: 200,
    growth: 0,
  });
  snow.add(bar(250, 200, 80, 200));
  await snow.advance(40);
  expect(Math.min(...densities(footprint(await picture()), 6, 4))).toBeGreaterThan(0.45);
});

test('on a slow device `adaptive` sheds mist before streaks, and then coarsens the air', async () => {
  const display = fakeDisplay();
  const { engine, canvas, airSize } = windTunnel({ count: 1_000_000, adaptive: true, mist: 0.95, autoplay: true });
  const cells = () => airSize().columns;
  await display.start({ canvas, snow: engine });
  const finest = cells();
  await display.run({ canvas }, 15, 10);
  const { count, dots } = engine.forecast().sky;
  expect(count).toBe(2000);
  expect(dots).toBeGreaterThan(count / 2);
  expect(dots).toBeLessThan(count);
  expect(cells()).toBe(finest / 2);
});

test.each([4, 60, 240])('at %i frames a second the air is bounded and lively, and stops at a wall', async (hertz) => {
  const display = fakeDisplay();
  const { engine, add, canvas, airAfter } = windTunnel({ turbulence: 1, wind: 400, autoplay: true });
  add(bar(250, 170, 60, 150));
  await display.start({ canvas, snow: engine });
  await display.run({ canvas }, hertz < 10 ? 30 : 3, hertz);
  const { cells, at, liveliness } = await airAfter(0);
  expect(Math.max(...cells.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(2000);
  expect(liveliness).toBeGreaterThan(40);
  expect(liveliness).toBeLessThan(300);
  expect(Math.abs(at(280, 250).x)).toBeLessThan(10);
});

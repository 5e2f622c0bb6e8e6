// @module-tag release
import { expect, test } from 'vitest';
import { star } from '../../src/index.ts';
import { countGl, heapBytes } from '../support/census.js';
import { fakeDisplay } from '../support/frames.js';
import { bar, densities, depthIn, footprint, maskOfShape, mean } from '../support/measure.js';
import { expectSettledOn } from '../support/oracle.js';
import { stage } from '../support/stage.js';

const STAR = star({ x: 200, y: 160, radius: 120 });
const SHELF = bar(20, 200, 360, 20);

async function expectDepth({ piles }, expected) {
  expect(Math.abs(depthIn(await piles(), 60, 340, 200) / expected - 1)).toBeLessThanOrEqual(0.25);
}

test('snow lies on the star at 200,000 flakes, where few are sampled', async () => {
  const scene = stage({ count: 200_000, width: 1280, height: 720 });
  scene.snow.add(STAR);
  await scene.snow.advance(30);
  expect(scene.snow.stats().count).toBe(200_000);
  expect(scene.snow.stats().sampled).toBeLessThanOrEqual(16_384);
  const mask = maskOfShape({ width: 400, height: 300 }, STAR);
  expect(expectSettledOn(mask, { settled: scene.snow.settled(), pixels: await scene.piles() }).columns).toBeGreaterThan(
    150,
  );
});

test.each([2, 3, 4, 5, 6])('snow lies on the star under a wide sky, with seed %i', async (seed) => {
  const { snow, piles } = stage({ seed, width: 1280, height: 720 });
  snow.add(STAR);
  await snow.advance(30);
  expectSettledOn(maskOfShape({ width: 400, height: 300 }, STAR), { settled: snow.settled(), pixels: await piles() });
});

test.each([
  [2000, 1280, 720, 15],
  [200_000, 1280, 720, 15],
  [1_000_000, 400, 300, 5],
])('%i flakes on %i by %i px grow a pile within a quarter of `growth`', async (count, width, height, seconds) => {
  const scene = stage({ count, width, height, maxDepth: 30, growth: 10.5 / seconds });
  scene.snow.add(SHELF);
  await scene.snow.advance(seconds);
  await expectDepth(scene, seconds * scene.snow.settings.growth);
});

test.each([30, 240])('a display at %i Hz grows a pile within a quarter of `growth`', async (hertz) => {
  const display = fakeDisplay();
  const scene = stage({ count: 2000, autoplay: true, growth: 1.5, maxDepth: 30, height: 230 });
  await display.start(scene);
  scene.snow.add(SHELF);
  await display.run(scene, 6, hertz);
  await expectDepth(scene, 6 * 1.5);
});

test('the loop grows piles at `growth` in a crowd, which is sampled only now and then', async () => {
  const display = fakeDisplay();
  const crowd = { width: 200, height: 150, count: 160_000, size: [1, 1] };
  const scene = stage({ ...crowd, autoplay: true, growth: 1.5, maxDepth: 40 });
  const { snow, piles } = scene;
  await display.start(scene);
  snow.add(bar(-50, 120, 300, 10));
  const marks = [];
  for (const seconds of [4, 8]) {
    snow.play();
    await display.run(scene, seconds, 4);
    marks.push({ depth: depthIn(await piles(), 30, 170, 120), time: snow.stats().time });
  }
  const growth = (marks[1].depth - marks[0].depth) / (marks[1].time - marks[0].time);
  expect(Math.abs(growth / 1.5 - 1)).toBeLessThan(0.25);
});

test('an hour of growth and melt leaves memory and the number of grains flat', async () => {
  const gl = countGl();
  const { snow, errors, picture } = stage({ count: 2000, growth: 1, melt: 0.4, ground: true, size: [2, 2], gusts: 1 });
  snow.add(STAR);
  const readings = [];
  for (let reading = 0; reading < 12; reading++) {
    await snow.advance(300);
    readings.push({ grains: snow.stats().grains, bytes: gl.bytes(), objects: gl.objects(), heap: await heapBytes() });
  }
  const [first, last] = [readings[1], readings[11]];
  expect(snow.stats().time).toBeCloseTo(3600, 3);
  expect(first.grains).toBeGreaterThan(500);
  for (const { grains } of readings) expect(Math.abs(grains / first.grains - 1)).toBeLessThan(0.15);
  expect(last.objects).toEqual(first.objects);
  expect(last.bytes).toBeLessThanOrEqual(1.05 * first.bytes);
  expect(last.heap - first.heap).toBeLessThan(1e6);
  expect(errors).toEqual([]);

  snow.clear();
  for (const share of densities(footprint(await picture()), 4, 3)) expect(Math.abs(share - 1)).toBeLessThan(0.35);
});

test('ten minutes of gusts and turning wind bunch the flakes no more than chance does', async () => {
  const { snow, picture } = stage({ width: 640, height: 360, count: 8000, size: [2, 2], gusts: 1 });
  const unevenness = async () =>
    Math.sqrt(mean(densities(footprint(await picture()), 16, 9).map((share) => (share - 1) ** 2)));
  const atRandom = await unevenness();
  for (let turn = 0; turn < 20; turn++) {
    snow.set({ wind: 200 * Math.sin(1.7 * turn) });
    await snow.advance(30);
    expect(await unevenness()).toBeLessThan(1.4 * atRandom);
  }
});

test('a million flakes have structure, well beyond the noise of chance', async () => {
  const { snow, picture } = stage({ width: 1280, height: 720, count: 1_000_000 });
  await snow.advance(2);
  // Each cell has some 7,000 flakes, which by chance alone would vary by about 1%.
  const shares = densities(await picture(), 16, 9);
  expect(Math.sqrt(mean(shares.map((share) => (share - 1) ** 2)))).toBeGreaterThan(0.05);
});

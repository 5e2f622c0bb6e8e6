import { describe, expect, test } from 'vitest';
import { curve, path, polygon, star, toPath2D } from '../../src/index.ts';
import { bar, blobsIn, CALM, countChanged, inkIn, maskOfShape, mean, ring } from '../support/measure.js';
import { expectSettledOn, floating, grainsOf, maskOf, maskOfPath, sunk } from '../support/oracle.js';
import { stage } from '../support/stage.js';

const STAR = star({ x: 200, y: 160, radius: 120 });
const SAGGING = curve(
  [
    [40, 80],
    [120, 260],
    [280, 260],
    [360, 80],
  ],
  { width: 6 },
);

async function snowUpon(shape, options) {
  const scene = stage(options);
  scene.snow.add(shape);
  await scene.snow.advance(30);
  expect(scene.errors).toEqual([]);
  return { ...scene, settled: scene.snow.settled(), pixels: await scene.piles() };
}

test('the oracle tells good snow from bad', () => {
  const mask = maskOf({ width: 100, height: 100 }, (context) => context.fillRect(20, 50, 60, 20));
  const [good, high, aside, under, deep] = grainsOf(
    Float32Array.of(17, 37, 1, 50, 35, 1, 15, 45, 1, 50, 71, 1, 50, 51.5, 1),
  );
  expect(floating(mask, [good, high, aside, under, deep], 14)).toEqual([high, aside, under]);
  expect(sunk(mask, [good, high, aside, under, deep, { x: 50, y: 50.9 }])).toEqual([deep]);
});

describe('after 30 seconds', () => {
  test('snow lies on a star', async () => {
    const scene = await snowUpon(STAR);
    expect(expectSettledOn(maskOfShape(scene, STAR), scene).columns).toBeGreaterThan(150);
  });

  test('snow lies along a sagging curve, and none on its chord', async () => {
    const scene = await snowUpon(SAGGING);
    const mask = maskOfPath(scene, new Path2D('M40 80C120 260 280 260 360 80'), { width: 6 });
    expect(expectSettledOn(mask, scene).columns).toBeGreaterThan(100);
    expect(inkIn(scene.pixels, 80, 0, 320, 110)).toBe(0);
  });

  test.each([
    ['evenodd', ring(120, 150, 160, 80)],
    ['nonzero', ring(120, 150, 160, 80).reverse()],
  ])('a closed hole stays empty under the %s rule', async (fillRule, hole) => {
    const frame = polygon([ring(80, 100, 240, 160), hole], { fillRule });
    const scene = await snowUpon(frame);
    expectSettledOn(maskOfShape(scene, frame), scene);
    expect(scene.grains().filter(({ y }) => y > 101)).toEqual([]);
    // Below the hem and its shadow.
    expect(inkIn(scene.pixels, 0, 112)).toBe(0);
  });

  test('an edge within the fill holds nothing, in either winding', async () => {
    const d = 'M60 120h120v100H60zM100 160h140v100H100zM260 100v120h100V100z';
    const scene = await snowUpon(path(d));
    expect(expectSettledOn(maskOfPath(scene, new Path2D(d)), scene).columns).toBeGreaterThan(260);
  });

  test('a 1 px bar collects from flakes at 700 px/s', async () => {
    const thin = bar(100, 200, 200, 1);
    const scene = await snowUpon(thin, { speed: [700, 700] });
    expect(expectSettledOn(maskOfShape(scene, thin), scene).columns).toBeGreaterThan(190);
  });

  test('each of eight stacked bars has at least a third of the top one’s snow', async () => {
    const { snow, grains } = stage();
    const tops = Array.from({ length: 8 }, (_, i) => 40 + 32 * i);
    for (const top of tops) snow.add(bar(100, top, 200, 4));
    // Full piles would hide a starved bar, so look while they grow too.
    for (const seconds of [8, 22]) {
      await snow.advance(seconds);
      const counts = tops.map((top) => grains().filter(({ y }) => y > top - 20 && y < top + 2).length);
      expect(counts[0]).toBeGreaterThan(100);
      expect(Math.min(...counts)).toBeGreaterThanOrEqual(counts[0] / 3);
    }
  });
});

describe('every grain comes from a contact', () => {
  test('nothing grows under a roof of the same shape', async () => {
    const scene = await snowUpon(polygon([ring(60, 80, 280, 10), ring(130, 200, 140, 10)]), CALM);
    expect(scene.grains().length).toBeGreaterThan(300);
    expect(scene.grains().filter(({ y }) => y > 100)).toEqual([]);
  });

  test('nothing grows beside the sky', async () => {
    const scene = await snowUpon(bar(900, 100, 200, 10));
    expect(scene.snow.stats()).toMatchObject({ landed: 0, grains: 0 });
  });

  test('one flake leaves snow only where it lands', async () => {
    const { snow, grains, picture } = stage({ count: 1, size: [4, 4], speed: [300, 300], ...CALM });
    snow.add(bar(0, 250, 400, 10));
    // It falls straight down, so it lands in the column where it was last seen in the sky.
    let column;
    for (let step = 0; step < 600 && snow.stats().landed === 0; step++) {
      expect(grains()).toEqual([]);
      const flake = blobsIn(await picture()).find(({ top }) => top < 250);
      if (flake) column = (flake.left + flake.right) / 2;
      await snow.advance(0.1);
    }
    expect(snow.stats().landed).toBe(1);
    snow.set({ count: 0 });
    await snow.advance(2);
    const offsets = grains().map(({ x }) => x - column);
    expect(offsets.length).toBeGreaterThan(10);
    expect(Math.abs(mean(offsets))).toBeLessThan(3);
    // A lone landing spreads up to five times `scatter`.
    expect(Math.max(...offsets.map(Math.abs))).toBeLessThanOrEqual(5 * snow.settings.scatter + 4);
  });
});

describe('repeating', () => {
  async function record(seed, ...lengths) {
    const { snow, picture } = stage({ seed, gusts: 0.8, wind: 20 });
    snow.add(STAR);
    snow.add(SAGGING);
    for (const seconds of lengths) await snow.advance(seconds);
    return { settled: snow.settled(), picture: await picture(), time: snow.stats().time };
  }

  test('a seed repeats exactly, however the time is divided, and another seed differs', async () => {
    const first = await record(7, 4);
    expect(first.settled.length).toBeGreaterThan(300);
    expect(first.time).toBeCloseTo(4);
    for (const lengths of [[4], [1, 1, 2], [0.25, 0.02, 1.73, 2]]) {
      const again = await record(7, ...lengths);
      expect(again.settled).toEqual(first.settled);
      expect(countChanged(again.picture, first.picture)).toBe(0);
    }
    expect((await record(8, 4)).settled).not.toEqual(first.settled);
  });

  test('advancing by the frames of a video moves the snow in every one', async () => {
    const { snow, picture } = stage({ count: 500 });
    let previous = await picture();
    for (let frame = 0; frame < 6; frame++) {
      await snow.advance(1 / 60);
      const next = await picture();
      expect(countChanged(previous, next)).toBeGreaterThan(100);
      previous = next;
    }
  });
});

test('path data and toPath2D draw what the browser draws from the same data', () => {
  const d =
    'M20 60q30-70 60 0t60 0c10 40 40 40 50 0s20-50 40 0a50 25 30 11-60 90h-60v-20a30 30 0 00-70 10zm60 30 40 10-30 20z';
  for (const options of [{ fillRule: 'evenodd' }, { width: 5 }]) {
    const size = { width: 300, height: 200 };
    const [ours, theirs] = [toPath2D(path(d, options)), new Path2D(d)].map((line) => maskOfPath(size, line, options));
    let [painted, differing] = [0, 0];
    for (let y = 0; y < 600; y++) {
      for (let x = 0; x < 900; x++) {
        painted += theirs.cell(x, y);
        differing += Math.abs(ours.cell(x, y) - theirs.cell(x, y)) > 0.75;
      }
    }
    expect(painted).toBeGreaterThan(20_000);
    expect(differing).toBeLessThan(painted / 5000);
  }
});

test('toPath2D closes the outline of a filled shape, and leaves a stroke open', () => {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  const hasLastEdge = (options) => context.isPointInStroke(toPath2D(path('M0 0H40V40', options)), 20, 20);
  expect([hasLastEdge({}), hasLastEdge({ width: 2 })]).toEqual([true, false]);
});

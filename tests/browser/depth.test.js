// Layers, and outlines that change.
import { describe, expect, test } from 'vitest';
import { curve, path, polygon } from '../../src/index.ts';
import { snowIn, stage } from '../support/stage.js';

const box = (left, top, right, bottom) => polygon([left, right, right, left].map((x, i) => [x, i < 2 ? top : bottom]));
const BEAM = box(50, 150, 350, 170);
const PLANK = box(50, 130, 350, 180);
const turn = (degrees) => new DOMMatrix().translate(200, 150).rotate(degrees).translate(-200, -150);
function turned({ lines: [ring] }, degrees) {
  const corners = [0, 2, 4, 6].map((i) => turn(degrees).transformPoint({ x: ring[i], y: ring[i + 1] }));
  return polygon(corners.map(({ x, y }) => [x, y]));
}
const POST = box(180, 60, 220, 300);

describe('a closed surface', () => {
  test('hides the pile and the icicles of a lower one, whichever was added first, and keeps its own', async () => {
    const { snow, piles, errors } = stage({ cover: 1, icicles: 30 });
    snow.add(POST, { z: 2.5 });
    snow.add(BEAM, { z: -1 });
    const pixels = await piles();
    expect(snowIn(pixels, 181, 120, 219, 220)).toBe(0);
    expect(snowIn(pixels, 172, 144, 179, 150)).toBeGreaterThan(0.9);
    expect(snowIn(pixels, 221, 144, 228, 150)).toBeGreaterThan(0.9);
    expect(snowIn(pixels, 60, 172, 170, 180)).toBeGreaterThan(0.01);
    expect(snowIn(pixels, 190, 55, 210, 60)).toBeGreaterThan(0.9);
    expect(errors).toEqual([]);
  });

  test('hides the drape of a lower one', async () => {
    const { snow, piles } = stage({ cover: 1 });
    snow.add(box(50, 100, 350, 280), { drape: 80 });
    snow.add(POST, { z: 1 });
    const pixels = await piles();
    expect(snowIn(pixels, 100, 110, 170, 150)).toBeGreaterThan(0.9);
    expect(snowIn(pixels, 181, 110, 219, 150)).toBe(0);
  });

  test.each([
    ['an equal z', POST, 0],
    ['a lower z', POST, -1],
    [
      'a curve',
      curve(
        [60, 140, 220, 300].map((y) => [200, y]),
        { width: 40 },
      ),
      1,
    ],
  ])('is needed, and a higher z: %s hides nothing', async (_, post, z) => {
    const { snow, piles } = stage({ cover: 1 });
    snow.add(BEAM);
    snow.add(post, { z });
    expect(snowIn(await piles(), 181, 144, 219, 150)).toBeGreaterThan(0.9);
  });

  test('hides it in each frame while either moves or changes', async () => {
    const { snow, piles } = stage({ cover: 1, pixelRatio: 2 });
    const beam = snow.add(BEAM);
    const post = snow.add(POST, { z: 1 });
    for (let frame = 1; frame <= 6; frame++) {
      await snow.advance(0.1);
      const [x, y] = [180 - 15 * frame, 150 + 5 * frame];
      beam.setTransform([1, 0, 0, 1, 0, y - 150]);
      if (frame < 4) post.setTransform([1, 0, 0, 1, x - 180, 0]);
      else post.setShape(box(x + 45, 60, x + 85, 300));
      const pixels = await piles();
      expect(snowIn(pixels, x + 1, y - 20, x + 39, y + 20)).toBe(0);
      expect(snowIn(pixels, x + 41, y - 5, x + 55, y)).toBeGreaterThan(0.9);
    }
  });

  test('lets the snow that a lower one sheds fall behind it', async () => {
    const { snow, piles } = stage({ cover: 1, growth: 0 });
    const wall = snow.add(box(0, 120, 200, 300), { z: 1 });
    const beam = snow.add(box(50, 60, 350, 70));
    wall.shake();
    await snow.advance(3);
    beam.shake();
    await snow.advance(0.8, { step: 1 / 30 });
    const pixels = await piles();
    expect(snowIn(pixels, 201, 125, 400, 300)).toBeGreaterThan(0.005);
    expect(snowIn(pixels, 0, 125, 199, 300)).toBe(0);
    await snow.advance(3);
    expect(snow.stats().grains).toBe(0);
  });
});

test('the nearer a layer is, the fewer flakes pass in front of it, and the nearest has some', async () => {
  const { snow, picture } = stage({ width: 800, count: 6000, growth: 0, gusts: 0 });
  for (const z of [0, 1, 2]) snow.add(box(200 * z, -50, 200 * z + 200, 350), { z });
  const pixels = await picture();
  const [far, middle, near, open] = [0, 200, 400, 600].map((x) => snowIn(pixels, x, 0, x + 200, 300));
  expect(far / open).toBeGreaterThan(0.85);
  expect(middle).toBeLessThan(0.75 * far);
  expect(near).toBeLessThan(0.85 * middle);
  expect(near).toBeGreaterThan(0.1 * far);
});

test('a bad z or shape is refused, and the surface keeps what it had', async () => {
  const { snow } = stage({ cover: 1 });
  expect(() => snow.add(BEAM, { z: 'top' })).toThrow(/z must be a number/);
  expect(() => snow.add(BEAM, { z: Number.NaN })).toThrow(/z must be/);
  const beam = snow.add(BEAM);
  beam.setTransform([2, 0, 0, 1, -100, 0]);
  await snow.advance(0.1);
  const before = snow.settled();
  expect(() => beam.setShape('M0 0h9')).toThrow(/shape must be a shape from/);
  expect(() => beam.setShape(box(0, 0, 90_000, 10))).toThrow(/extent must be at most/);
  expect(snow.settled()).toEqual(before);
  beam.remove();
  beam.setShape(POST);
  expect(snow.settled()).toHaveLength(0);
});

test.each([
  ['a hill swells', (surface, step) => surface.setShape(path(`M20 200Q200 ${195 - 2 * step} 380 200V290H20Z`))],
  ['a plank is tilted anew', (surface, step) => surface.setShape(turned(PLANK, step / 3))],
  ['a plank is turned', (surface, step) => surface.setTransform(turn(step / 3))],
])('no mantle pops into view as %s', async (_, move) => {
  const { snow, piles } = stage({ cover: 0.8, growth: 0 });
  const surface = snow.add(PLANK);
  const amounts = [];
  for (let step = 0; step < 45; step++) {
    move(surface, step);
    await snow.advance(0.1);
    amounts.push(snowIn(await piles(), 0, 0, 400, 300));
  }
  expect(Math.max(...amounts.slice(1).map((amount, i) => amount / amounts[i]))).toBeLessThan(1.15);
});

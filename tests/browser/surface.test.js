// `add`, and the surface that it returns.
import { expect, test } from 'vitest';
import { path, toPath2D } from '../../src/index.ts';
import { bar } from '../support/measure.js';
import { addCanvas, stage } from '../support/stage.js';

const SMALL = { width: 160, height: 120, count: 600, size: [1, 3], speed: [80, 120], growth: 6, maxDepth: 10 };
const SLAB = bar(40, 70, 80, 20);

/** Expects snow on a ledge, and none elsewhere. */
function expectOnlyOn(grains, left, top, right) {
  expect(grains.length).toBeGreaterThan(0);
  expect(grains.filter(({ x, y }) => x < left - 15 || x > right + 15 || y < top - 20 || y > top + 12)).toEqual([]);
}

test.each([
  ['a stroked path', path('M0 0H60', { width: 6 })],
  ['a closed shape written as data', { kind: 'closed', lines: [[0, 0, 60, 0, 60, 10, 0, 10]], fillRule: 'evenodd' }],
  ['an open one', { kind: 'open', lines: [[0, 0, 60, 0]], width: 6 }],
])('%s can be drawn, and snow lands on it', async (_, shape) => {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  expect(context.isPointInStroke(toPath2D(shape), 30, 0)).toBe(true);
  const { snow, grains } = stage(SMALL);
  const { add } = snow;
  const { setTransform } = add(shape);
  setTransform([1, 0, 0, 1, 50, 60]);
  await snow.advance(1);
  expectOnlyOn(grains(), 50, 60, 110);
});

test('snow stays on a shape that is shrunk', async () => {
  const { snow, grains } = stage({ ...SMALL, cover: 1 });
  snow.add(SLAB).setTransform([0.5, 0, 0, 0.5, 0, 20]);
  await snow.advance(1);
  expectOnlyOn(grains(), 20, 55, 60);
});

test('shake and remove drop the snow of one surface, also when they are passed around', async () => {
  const { snow, grains } = stage({ ...SMALL, cover: 1 });
  const { shake } = snow.add(SLAB);
  const { remove } = snow.add(bar(10, 25, 30, 5));
  shake();
  expectOnlyOn(grains(), 10, 25, 40);
  remove();
  await snow.advance(2);
  expectOnlyOn(grains(), 40, 70, 120);
});

test('its own maxDepth runs from 0 to 200', () => {
  const { snow, grains } = stage({ ...SMALL, cover: 1 });
  snow.add(SLAB, { maxDepth: 0 });
  expect(grains()).toEqual([]);
  snow.add(SLAB, { maxDepth: 200 });
  expect(Math.min(...grains().map(({ y }) => y))).toBeLessThan(70 - SMALL.maxDepth);
});

test('without WebGL2 it is safe to shake', async () => {
  const canvas = addCanvas(160, 120);
  canvas.getContext('2d');
  const { snow, errors } = stage({ canvas });
  snow.add(SLAB).shake();
  await snow.advance(1);
  expect(errors.map(String)).toEqual([expect.stringMatching(/WebGL2/)]);
});

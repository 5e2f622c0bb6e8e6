// @module-tag release
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { createSnow, star } from '../../src/index.ts';
import { countGl, heapBytes } from '../support/census.js';
import { bar, densities } from '../support/measure.js';
import { expectSurvives, sequences } from '../support/sequences.js';
import { addCanvas, stage } from '../support/stage.js';

test('50 cycles on one canvas leave the host page’s own WebGL canvas alive', async () => {
  const host = addCanvas().getContext('webgl2');
  const canvas = addCanvas(80, 60);
  for (let cycle = 0; cycle < 50; cycle++) {
    const snow = createSnow({ canvas, count: 10 });
    await snow.advance(0);
    snow.destroy();
  }
  expect(host.isContextLost()).toBe(false);
});

test('the most flakes that are allowed fall, in 32 bytes each', async () => {
  const gl = countGl();
  const { snow, picture, errors } = stage({ count: LIMITS.flakes, size: [1, 1], opacity: 0.2 });
  await snow.advance(0.2);
  expect(snow.stats().count).toBe(LIMITS.flakes);
  expect(Math.min(...densities(await picture(), 4, 3))).toBeGreaterThan(0.3);
  expect(gl.bytes()).toBeLessThan(32 * LIMITS.flakes + 2e6);
  expect(errors).toEqual([]);
});

const circle = (points) => star({ x: 200, y: 160, radius: 120, innerRadius: 120, points: points / 2 });

test.each([
  ['flakes', 100_000, (snow, count) => snow.set({ count })],
  ['points', 100_000, (snow, points) => snow.add(circle(points))],
  ['extent', 10_000, (snow, extent) => snow.add(bar(0, 200, extent, 10))],
  [
    'surfaces',
    200,
    (snow, count) => Array.from({ length: count }, (_, i) => snow.add(bar(i % 380, 20 + (i % 13) * 20, 20, 4))),
  ],
])('memory grows in proportion to %s', async (_, usual, load) => {
  const gl = countGl();
  const costs = [];
  for (const size of [usual, 10 * usual]) {
    const { snow, errors } = stage({ count: 1000, cover: 1 });
    await snow.advance(0.2);
    const before = gl.bytes() + (await heapBytes());
    load(snow, size);
    await snow.advance(0.2);
    costs.push(gl.bytes() + (await heapBytes()) - before);
    expect(errors).toEqual([]);
  }
  expect(costs[0]).toBeGreaterThan(0);
  expect(costs[1] / costs[0]).toBeLessThan(13);
});

test('many random sequences of calls leave the snow sound', () =>
  fc.assert(fc.asyncProperty(sequences, expectSurvives(addCanvas(160, 120))), { seed: 12, numRuns: 150 }));

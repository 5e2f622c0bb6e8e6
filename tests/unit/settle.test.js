import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isInside } from '../../src/geometry/raycast.ts';
import { closedCollider } from '../../src/settle/closed-collider.ts';
import { Contacts } from '../../src/settle/contacts.ts';
import { Lanes } from '../../src/settle/lanes.ts';
import { openCollider } from '../../src/settle/open-collider.ts';
import { cutIntoSpans } from '../../src/settle/spans.ts';
import { curve, polygon } from '../../src/shapes/makers.ts';
import { box, MAX_DEPTH, scene } from '../support/scenery.js';

const IDENTITY = [1, 0, 0, 1, 0, 0];
const point = fc.tuple(fc.integer({ min: 0, max: 120 }), fc.integer({ min: 0, max: 120 }));
const shapes = fc
  .tuple(fc.array(point, { minLength: 3, maxLength: 12 }), fc.constantFrom('nonzero', 'evenodd'))
  .map(([ring, fillRule]) => polygon(ring, { fillRule }));

describe('spans', () => {
  test('are solid just where ray casting is inside', () => {
    const agrees = (shape) => {
      const collider = closedCollider(shape);
      const { first, top, bottom, width, toRest } = cutIntoSpans(collider, IDENTITY);
      for (let column = 0; column < width; column++) {
        const inside = (y) => isInside(collider.segments, shape.fillRule, column + 0.5 - toRest[4], y - toRest[5]);
        for (let span = first[column]; span < first[column + 1]; span++) {
          const ceiling = span > first[column] ? bottom[span - 1] : -1;
          if (bottom[span] - top[span] > 0.1) expect(inside(top[span] + 0.0371)).toBe(true);
          if (top[span] - ceiling > 0.1) expect(inside(top[span] - 0.0371)).toBe(false);
        }
      }
    };
    fc.assert(fc.property(shapes, agrees), { seed: 1, numRuns: 60 });
  });

  test('follow a stroke that is stretched unevenly', () => {
    const wire = curve(
      [0, 30, 60, 90].map((x) => [x, 0]),
      { width: 4 },
    );
    const { first, top, bottom, width } = cutIntoSpans(openCollider(wire), [2, 0, 0, 5, 0, 0]);
    expect(width).toBe(189);
    expect([top[first[90]], bottom[first[90]]]).toEqual([0, 20]);
  });
});

describe('a pile', () => {
  test('is never negative, deeper than maxDepth or higher than its ceiling, in any wind', () => {
    const fits = (shape, eighths) => {
      const scenery = scene();
      scenery.mould(MAX_DEPTH, eighths / 8);
      const { depth, ledges } = scenery.add(closedCollider(shape), { cover: 1 }).pile;
      const misfits = depth.filter((d, cell) => !(d >= 0 && d <= Math.min(MAX_DEPTH, ledges.headroom[cell]) + 1e-3));
      expect(misfits).toHaveLength(0);
    };
    fc.assert(fc.property(shapes, fc.integer({ min: -8, max: 8 }), fits), { seed: 2, numRuns: 100 });
  });

  test('gains the area that a landing brings', () => {
    const { pile } = scene().add(box(0, 0, 400, 20), {});
    pile.deposit(200, 30, 20);
    pile.step(60, 0);
    expect(pile.depth.reduce((sum, depth) => sum + depth)).toBeCloseTo(30, 0);
  });

  test('needs no new grains to grow back', () => {
    const surface = scene().add(box(0, 0, 400, 20), { cover: 1 });
    const { count, buffered } = surface.pile.grains;
    surface.shake();
    expect(surface.pile.grains.count).toBe(0);
    surface.pile.cover(1);
    expect(surface.pile.grains).toMatchObject({ count, buffered });
  });
});

test('surfaces above one another get a lane each', () => {
  const scenery = scene();
  for (let i = 0; i < 12; i++) scenery.add(box(i, 40 * i, 300, 40 * i + 5), {});
  const lanes = new Lanes();
  lanes.deal(scenery);
  expect(lanes.count).toBe(12);
  expect(lanes.next).toEqual(Array(12).fill(-1));
});

test('surfaces keep their lanes as others scroll in and out, and never share one with a surface above them', () => {
  const scenery = scene();
  for (let i = 0; i < 60; i++) scenery.add(box(200 * (i % 3), 50 * i, 200 * (i % 3) + 190, 50 * i + 5), {});
  const lanes = new Lanes();
  const dealt = new Map();
  for (let y = 0; y < 2000; y += 30) {
    scenery.setView({ ...scenery.view, y });
    lanes.deal(scenery);
    const places = new Set();
    for (let lane = 0; lane < lanes.count; lane++) {
      for (let i = lanes.first[lane]; i >= 0; i = lanes.next[i]) {
        const surface = lanes.surfaces[i];
        expect(lane).toBe(dealt.get(surface) ?? lane);
        dealt.set(surface, lane);
        places.add(`${lane} ${surface.left}`);
      }
    }
    expect(places.size).toBe(lanes.surfaces.length);
  }
});

describe('a sample', () => {
  const count = 100;
  /** Flakes at the middle of the view's width. `y` is the view's top, and `down` is in heights of the sky. */
  const sample = (time, down, { y = 0, moves = 0, fall = 1 } = {}) => ({
    state: Float32Array.from({ length: 4 * count }, (_, i) => [0.5, down, fall, 0][i % 4]),
    scrolled: { origin: [0, y], skies: [0, y / 600], moves },
    ...{ first: 0, count, time, margin: 0 },
  });

  /** What lands on a narrow shelf at this height, when the second sample is read with the view at `x, y`. */
  function landed(top, first, second, [x, y] = second.scrolled.origin) {
    const scenery = scene();
    scenery.add(box(390, top, 410, top + 5), {});
    const contacts = new Contacts(scenery, 1);
    contacts.find(first, 1, 0);
    scenery.setView({ ...scenery.view, x, y });
    contacts.find(second, 1, 0);
    return contacts.landed;
  }

  test('that is read after the view has moved on lands its flakes where they fell in the world', () => {
    const step = [sample(0, 0.45), sample(1, 0.55)];
    const atRest = landed(300, ...step);
    expect(atRest).toBeGreaterThan(0);
    expect([landed(300, ...step, [40, 0]), landed(300, ...step, [0, 100])]).toEqual([atRest, atRest]);
    expect(landed(400, ...step, [0, 100])).toBe(0);
  });

  test('lands nothing on what a scroll carried its flakes past', () => {
    const before = sample(0, 0.25);
    const after = sample(1, 0.8, { y: -300, moves: 1 });
    expect(landed(160, before, after)).toBeGreaterThan(0);
    expect([landed(100, before, after), landed(250, before, after)]).toEqual([0, 0]);
  });

  test('takes a flake that a scroll there and back has restarted for one that hardly moved', () => {
    expect(landed(300, sample(0, 0.01), sample(1, 0.02, { moves: 2, fall: 3 }))).toBe(0);
  });
});

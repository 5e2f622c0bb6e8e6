import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isInside } from '../../src/geometry/raycast.ts';
import { closedCollider } from '../../src/settle/closed-collider.ts';
import { Contacts } from '../../src/settle/contacts.ts';
import { Lanes } from '../../src/settle/lanes.ts';
import { openCollider } from '../../src/settle/open-collider.ts';
import { Scenery } from '../../src/settle/scenery.ts';
import { cutIntoSpans } from '../../src/settle/spans.ts';
import { curve, polygon } from '../../src/shapes/makers.ts';

const MAX_DEPTH = 14;
const IDENTITY = [1, 0, 0, 1, 0, 0];
const point = fc.tuple(fc.integer({ min: 0, max: 120 }), fc.integer({ min: 0, max: 120 }));
const shapes = fc
  .tuple(fc.array(point, { minLength: 3, maxLength: 12 }), fc.constantFrom('nonzero', 'evenodd'))
  .map(([ring, fillRule]) => polygon(ring, { fillRule }));

function scene() {
  const scenery = new Scenery(1, () => {});
  Object.assign(scenery.view, { width: 800, height: 600 });
  scenery.mould(MAX_DEPTH, 0);
  return scenery;
}

function box(left, top, right, bottom) {
  return closedCollider(polygon([left, right, right, left].map((x, i) => [x, i < 2 ? top : bottom])));
}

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

test('a sample lands no flake once the view has moved on', () => {
  const count = 100;
  function landedAfterMove(x, y) {
    const scenery = scene();
    scenery.add(box(0, 300, 800, 320), {});
    const contacts = new Contacts(scenery, 1);
    const sample = (time, down) => {
      const state = Float32Array.from({ length: 4 * count }, (_, i) => [0.5, down, 1, 0][i % 4]);
      return { state, first: 0, count, time, origin: [0, 0], margin: 0 };
    };
    contacts.find(sample(0, 0.25), 1, 0);
    scenery.setView({ ...scenery.view, x, y });
    contacts.find(sample(1, 0.75), 1, 0);
    return contacts.landed;
  }
  expect(landedAfterMove(0, 0)).toBeGreaterThan(0);
  expect([landedAfterMove(40, 0), landedAfterMove(0, 40)]).toEqual([0, 0]);
});

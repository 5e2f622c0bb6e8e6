import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { castStep, crossingX, isInside } from '../../src/geometry/raycast.ts';
import { Segments } from '../../src/geometry/segments.ts';
import { isSheltered } from '../../src/geometry/shelter.ts';
import { polygon, star } from '../../src/shapes/makers.ts';
import { distanceToEdges, edgesOf, isFilled, stepOf } from '../support/brute.js';

const RUNS = { seed: 2, numRuns: 3000 };

// On a small grid, rays through vertices and horizontal, repeated and zero-length edges are the rule.
const onGrid = fc.tuple(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 6 }));
const fine = fc.noBias(fc.integer({ min: -1e6, max: 7e6 })).map((value) => value / 1e6 + Math.SQRT2 / 1e7);
const anywhere = fc.tuple(fine, fine);
const shapesOn = (point) =>
  fc
    .tuple(
      fc.array(fc.array(point, { minLength: 3, maxLength: 9 }), { minLength: 1, maxLength: 3 }),
      fc.constantFrom('nonzero', 'evenodd'),
    )
    .map(([rings, fillRule]) => polygon(rings, { fillRule }));
const scenes = fc.oneof(...[onGrid, anywhere].map((point) => fc.tuple(shapesOn(point), point, point)));

/** A point on an edge counts as a hair to the right, and a finer hair down. */
const isFilledNear = (shape, x, y) => isFilled(edgesOf(shape), shape.fillRule, x + 1e-9, y + 1e-12);

/** Cuts the step at every edge's line, and asks of the middle of each part whether it is filled. */
function firstEntry(shape, [x0, y0], [x1, y1]) {
  const filledAt = (t) => isFilledNear(shape, x0 + t * (x1 - x0), y0 + t * (y1 - y0));
  const cuts = edgesOf(shape)
    .map(([ax, ay, bx, by]) => {
      const side = (x, y) => (bx - ax) * (y - ay) - (by - ay) * (x - ax);
      return side(x0, y0) / (side(x0, y0) - side(x1, y1));
    })
    .filter((t) => t > 0 && t < 1);
  const times = [...new Set([0, ...cuts, 1])].sort((a, b) => a - b);
  const parts = times.slice(1).flatMap((end, i) => (end - times[i] > 1e-9 ? [[times[i], (times[i] + end) / 2]] : []));
  const stops = [[0, 0], ...parts, [1, 1]];
  return stops.find(([, middle], i) => i > 0 && filledAt(middle) && !filledAt(stops[i - 1][1]))?.[0];
}

function cast(shape, from, to) {
  const contact = {};
  return castStep(new Segments(shape), shape.fillRule, stepOf(...from, ...to), contact) ? contact : undefined;
}

const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

describe('against brute force', () => {
  test('a search finds just the segments whose boxes the step passes through', () => {
    const property = fc.property(scenes, ([shape, [x0, y0], [x1, y1]]) => {
      const [left, top, right, bottom] = [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
      const overlaps = ([ax, ay, bx, by]) =>
        Math.min(ax, bx) <= right && Math.max(ax, bx) >= left && Math.min(ay, by) <= bottom && Math.max(ay, by) >= top;
      const straddles = ([ax, ay, bx, by]) => {
        const sides = [ax, bx].flatMap((x) => [ay, by].map((y) => (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)));
        return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
      };
      const touches = (edge) => overlaps(edge) && straddles(edge);
      const segments = new Segments(shape);
      const found = segments.found.subarray(0, segments.search(stepOf(x0, y0, x1, y1)));
      expect([...found.sort()]).toEqual(edgesOf(shape).flatMap((edge, i) => (touches(edge) ? [i] : [])));
    });
    fc.assert(property, RUNS);
  });

  test('a ray tells inside from outside', () => {
    const property = fc.property(scenes, ([shape, [x, y]]) => {
      expect(isInside(new Segments(shape), shape.fillRule, x, y)).toBe(isFilledNear(shape, x, y));
    });
    fc.assert(property, RUNS);
  });

  test('a step stops where outside first turns into inside', () => {
    let contacts = 0;
    const property = fc.property(scenes, ([shape, from, to]) => {
      const expected = firstEntry(shape, from, to);
      const contact = cast(shape, from, to);
      expect(Boolean(contact)).toBe(expected !== undefined);
      if (!contact) return;
      contacts++;
      expect(contact.t).toBeCloseTo(expected, 6);
      expect(distanceToEdges(edgesOf(shape), contact.x, contact.y)).toBeLessThan(1e-6);
      expect(contact.normalX * (to[0] - from[0]) + contact.normalY * (to[1] - from[1])).toBeLessThan(0);
    });
    fc.assert(property, RUNS);
    expect(contacts).toBeGreaterThan(RUNS.numRuns / 5);
  });

  test('a point is sheltered when an edge crosses the ray above it', () => {
    const property = fc.property(shapesOn(onGrid), anywhere, fc.nat(359), (shape, [x, y], degrees) => {
      const [upX, upY] = [Math.cos, Math.sin].map((part) => 0.01 * part((degrees * Math.PI) / 180));
      const expected = edgesOf(shape).some(([ax, ay, bx, by]) => {
        const [a, b] = [upX * (ay - y) - upY * (ax - x), upX * (by - y) - upY * (bx - x)];
        const share = a / (a - b);
        return a * b < 0 && (ax + share * (bx - ax) - x) * upX + (ay + share * (by - ay) - y) * upY > 0;
      });
      expect(isSheltered(new Segments(shape), stepOf(x, y, x + upX, y + upY))).toBe(expected);
    });
    fc.assert(property, RUNS);
  });
});

test('an edge counts when just one of its ends is below the ray', () => {
  expect(crossingX(5, 0, 0, 4, 10)).toBe(2);
  expect(crossingX(0, 0, 0, 4, 10)).toBe(0);
  expect(crossingX(10, 0, 0, 4, 10)).toBeNaN();
  expect(crossingX(0, 0, 0, 4, 0)).toBeNaN();
});

test('a long step meets a thin bar, in either winding', () => {
  for (const ring of [box(0, 50, 100, 50.01), box(0, 50, 100, 50.01).reverse()]) {
    const contact = cast(polygon(ring), [40, -950], [40, 1050]);
    expect(contact).toMatchObject({ t: 0.5, x: 40, y: 50 });
    expect(Math.atan2(contact.normalY, contact.normalX)).toBeCloseTo(-Math.PI / 2);
  }
});

test('an edge within the fill is no contact, and the floor of a hole is one', () => {
  const rings = [box(0, 0, 100, 100), box(20, 20, 80, 80)];
  expect(cast(polygon(rings), [50, 10], [50, 90])).toBeUndefined();
  expect(cast(polygon(rings, { fillRule: 'evenodd' }), [50, 10], [50, 90]).y).toBe(80);
});

test('edges that cancel are no contact, even where rounding parts them', () => {
  const slope = (x) => [x, 0.1 + x / 3];
  const flat = polygon([slope(0.7), slope(91.3), slope(33.1)]);
  const ring = [slope(0.7), slope(91.3), [40, 90]];
  const twice = polygon([ring, ring], { fillRule: 'evenodd' });
  const undone = polygon([ring, ring.toReversed()]);
  for (let x = 1; x < 91; x += 0.37) {
    for (const shape of [flat, twice, undone]) expect(cast(shape, [x, -5], [x + 0.3, 99])).toBeUndefined();
  }
});

test('a step looks at a few segments, however many the outline has', () => {
  const segments = new Segments(star({ x: 0, y: 0, radius: 300, innerRadius: 300, points: 50_000 }));
  expect(segments.search(stepOf(200, -230, 210, -200))).toBeLessThan(5);
  expect(castStep(segments, 'nonzero', stepOf(200, -230, 210, -200), {})).toBe(true);
});

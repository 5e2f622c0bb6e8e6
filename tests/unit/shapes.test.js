import { expect, test } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { projectStep } from '../../src/geometry/projection.ts';
import { castStep } from '../../src/geometry/raycast.ts';
import { Segments } from '../../src/geometry/segments.ts';
import { checkShape } from '../../src/shapes/check.ts';
import { curve, polygon, star } from '../../src/shapes/makers.ts';
import { path } from '../../src/shapes/path.ts';
import { stepOf } from '../support/brute.js';

const pairs = (...values) => Array.from({ length: values.length / 2 }, (_, i) => values.slice(2 * i, 2 * i + 2));
const triangle = pairs(0, 0, 10, 0, 5, 8);
const arch = pairs(0, 50, 0, 0, 100, 0, 100, 50);

test('shapes are frozen plain data that survive being posted', () => {
  for (const shape of [polygon(triangle), star({ x: 0, y: 0, radius: 9 }), curve(arch), path('M0 0h9v9z')]) {
    expect([shape, shape.lines, ...shape.lines].every(Object.isFrozen)).toBe(true);
    expect(structuredClone(shape)).toStrictEqual(shape);
    expect(JSON.parse(JSON.stringify(shape))).toStrictEqual(shape);
    expect(() => checkShape('shape', structuredClone(shape))).not.toThrow();
  }
  expect(Object.isFrozen(triangle)).toBe(false);
});

test('defaults', () => {
  expect(polygon(triangle)).toEqual({ kind: 'closed', lines: [[0, 0, 10, 0, 5, 8]], fillRule: 'nonzero' });
  expect(polygon([triangle])).toEqual(polygon(triangle));
  expect(polygon(triangle.map((point) => Float32Array.from(point)))).toEqual(polygon(triangle));
  expect(curve(arch)).toMatchObject({ kind: 'open', width: 2 });
});

test.each([
  [undefined, 'nonzero'],
  ['nonzero', 'nonzero'],
  ['evenodd', 'evenodd'],
])('rings keep their winding, and a fill rule of %s is %s', (given, fillRule) => {
  const rings = [triangle, pairs(4, 2, 6, 2, 5, 4)];
  const lines = rings.map((ring) => ring.flat());
  expect(polygon(rings, { fillRule: given })).toEqual({ kind: 'closed', lines, fillRule });
});

test('a curve chains its cubics, and takes a width', () => {
  const chain = curve([...arch, ...pairs(100, 100, 200, 100, 200, 50)], { width: 8, segments: 2 });
  expect(chain).toEqual({ kind: 'open', lines: [[0, 50, 50, 12.5, 100, 50, 150, 87.5, 200, 50]], width: 8 });
});

test('a hole that has shrunk to a point or two is accepted', () => {
  expect(polygon([triangle, pairs(4, 2, 6, 2), pairs(5, 4)]).lines).toHaveLength(2);
});

test('a star points up and has level arms', () => {
  const { kind, lines } = star({ x: 50, y: 60, radius: 40 });
  const points = pairs(...lines[0]);
  expect([kind, points.length]).toEqual(['closed', 10]);
  expect(points[0]).toEqual([50, 20]);
  for (const index of [2, 8, 9]) expect(points[index][1]).toBeCloseTo(points[1][1], 9);
  expect([points[8][0], points[2][0], points[4][1]]).toEqual([11.96, 88.04, 92.36].map((end) => expect.closeTo(end)));
});

test('a star takes its inner radius and its number of points', () => {
  const points = pairs(...star({ x: 0, y: 0, radius: 40, innerRadius: 10, points: 4 }).lines[0]);
  const radii = [40, 10, 40, 10, 40, 10, 40, 10];
  expect(points.map((point) => Math.hypot(...point))).toEqual(radii.map((radius) => expect.closeTo(radius, 9)));
});

test.each([
  [() => polygon('0,0 1,1'), /ring must be a list of 3 or more points, not "0,0 1,1"/],
  [() => polygon([]), /ring must be a list of 3 or more points/],
  [() => polygon([pairs(0, 0, 1, 1)]), /rings\[0\] must be a list of 3 or more points/],
  [() => polygon([triangle, []]), /rings\[1\] must be a list of 1 or more points/],
  [() => polygon([0, 0, 1, 1, 2, 0]), /ring\[0\] must be a point, \[x, y\], not 0/],
  [() => polygon([...triangle, { x: 1, y: 2 }]), /ring\[3\] must be a point/],
  [() => polygon([...triangle, [1, Number.NaN]]), /ring\[3\]\[1\] must be a number from .* not NaN/],
  [() => polygon([...triangle, ['1', 2]]), /ring\[3\]\[0\] must be a number/],
  [() => polygon([...triangle, [1e9, 0]]), /ring\[3\]\[0\] must be a number from -100000000 to 100000000/],
  [() => polygon([...triangle, [1e6, 0]]), /extent of the polygon must be at most 100000 px/],
  [() => polygon(Array(LIMITS.points + 1)), /number of points in ring must be at most 1000000/],
  [() => polygon(triangle, { fillRule: 'even-odd' }), /fillRule must be "nonzero" or "evenodd"/],
  [() => polygon(triangle, { fillrule: 'evenodd' }), /did you mean "fillRule"/],
  [() => star(), /options of star must be an object/],
  [() => star({ x: 0, y: 0 }), /radius must be a number from 0 to 50000, not undefined/],
  [() => star({ x: Infinity, y: 0, radius: 1 }), /x must be a number/],
  [() => star({ x: 0, y: 0, radius: 5, innerRadius: 6 }), /innerRadius must be a number from 0 to 5/],
  [() => star({ x: 0, y: 0, radius: 5, points: 4.5 }), /points must be a whole number/],
  [() => curve(triangle), /points must be a list of 4 or more points/],
  [() => curve([...arch, [0, 0]]), /number of points must be 3n \+ 1/],
  [() => curve(arch, { width: 0 }), /width must be a number/],
  [() => curve(arch, { segments: 0 }), /segments must be a whole number/],
  [() => curve([...arch, ...triangle], { segments: 999_999 }), /number of points in the curve/],
  [() => curve(pairs(0, 0, 1e8, 0, -1e8, 1e8, 0, 0)), /extent of the curve/],
  [() => checkShape('shape', null), /shape must be a shape from polygon/],
  [() => checkShape('shape', { ...curve(arch), lines: [[0, 0, 1]] }), /a line of shape must be x, y pairs/],
  [() => checkShape('shape', { ...curve(arch), lines: [[0, Number.NaN]] }), /a coordinate of shape/],
])('bad input is refused with its cause: %$', (call, message) => {
  expect(call).toThrow(message);
});

test('shapes with no area stop nothing', () => {
  const shapes = [polygon(pairs(0, 0, 0, 0, 0, 0)), star({ x: 0, y: 0, radius: 0 }), path('M 0 0 Z'), path('M 0 0')];
  for (const shape of [...shapes, polygon(pairs(-5, 0, 5, 0, 2, 0))]) {
    const segments = new Segments(shape);
    expect([segments.minX, segments.minY, segments.maxX, segments.maxY].every(Number.isFinite)).toBe(true);
    expect(castStep(segments, 'nonzero', stepOf(0, -1, 0, 1), {})).toBe(false);
  }
  expect(projectStep(new Segments(path('M 0 0 Z', { width: 2 })), 1, stepOf(0, -5, 0, 5), {})).toBe(false);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { project, projectStep } from '../../src/geometry/projection.ts';
import { Segments } from '../../src/geometry/segments.ts';
import { curve } from '../../src/shapes/makers.ts';
import { cubicAt, distanceToEdge, distanceToEdges, edgesOf, stepOf } from '../support/brute.js';

const RUNS = { seed: 3, numRuns: 2000 };

// The coarse grid makes zero-length and horizontal segments, cusps and curves that double back.
const onGrid = fc.tuple(fc.nat(4), fc.nat(4)).map(([x, y]) => [25 * x, 25 * y]);
const fine = fc.noBias(fc.integer({ min: -2e4, max: 12e4 })).map((value) => value / 1000);
const point = fc.oneof(onGrid, fc.tuple(fine, fine));
const cubic = fc.oneof(fc.tuple(onGrid, onGrid, onGrid, onGrid), fc.tuple(point, point, point, point));
const stroke = fc.oneof(
  cubic.map((points) => curve(points)),
  fc.array(point, { minLength: 2, maxLength: 8 }).map((points) => ({ kind: 'open', lines: [points.flat()] })),
);

/** Along a step the distance to an edge is convex: close in on its least value, then on where it passes `reach`. */
function firstTouch(edge, reach, [x0, y0], [x1, y1]) {
  const distance = (t) => distanceToEdge(edge, x0 + t * (x1 - x0), y0 + t * (y1 - y0));
  let [low, high] = [0, 1];
  for (let i = 0; i < 60; i++) {
    const third = (high - low) / 3;
    if (distance(low + third) < distance(high - third)) high -= third;
    else low += third;
  }
  if (distance(high) > reach) return Infinity;
  low = 0;
  for (let i = 0; i < 40; i++) {
    if (distance((low + high) / 2) > reach) low = (low + high) / 2;
    else high = (low + high) / 2;
  }
  return high;
}

test('the foot of a projection is the nearest point of the segment', () => {
  const property = fc.property(point, point, point, ([x, y], [x0, y0], [x1, y1]) => {
    const foot = project(x - x0, y - y0, x1 - x0, y1 - y0);
    const distance = Math.hypot(x0 + foot * (x1 - x0) - x, y0 + foot * (y1 - y0) - y);
    expect(distance).toBeCloseTo(distanceToEdge([x0, y0, x1, y1], x, y), 9);
  });
  fc.assert(property, RUNS);
});

test('a step stops where it first comes within the half width', () => {
  let contacts = 0;
  const halfWidths = fc.constantFrom(0.0513, 0.5071, 3.0139, 17.3331);
  const property = fc.property(stroke, halfWidths, point, point, (shape, halfWidth, from, to) => {
    const edges = edgesOf(shape);
    const startsWithin = distanceToEdges(edges, ...from) <= halfWidth;
    const expected = Math.min(...edges.map((edge) => firstTouch(edge, halfWidth, from, to)));
    const contact = {};
    const hit = projectStep(new Segments(shape), halfWidth, stepOf(...from, ...to), contact);
    expect(hit).toBe(!startsWithin && expected <= 1);
    if (!hit) return;
    contacts++;
    const { t, x, y, normalX, normalY } = contact;
    expect(t).toBeCloseTo(expected, 6);
    expect(distanceToEdges(edges, x, y)).toBeCloseTo(halfWidth, 6);
    const scale = halfWidth / Math.hypot(normalX, normalY);
    expect(distanceToEdges(edges, x - normalX * scale, y - normalY * scale)).toBeLessThan(1e-6);
  });
  fc.assert(property, RUNS);
  expect(contacts).toBeGreaterThan(RUNS.numRuns / 10);
});

test('a sagging curve stops a flake at its belly and not at its chord', () => {
  const sagging = curve([
    [0, 0],
    [30, 80],
    [70, 80],
    [100, 0],
  ]);
  const contact = {};
  expect(projectStep(new Segments(sagging), 1, stepOf(50, -10, 50, 50), contact)).toBe(false);
  expect(projectStep(new Segments(sagging), 1, stepOf(50, -10, 50, 500), contact)).toBe(true);
  expect(contact.y).toBeCloseTo(59, 1);
});

test('cuts stay within a quarter pixel of the curve, through cusps and loops', () => {
  const property = fc.property(cubic, fc.constantFrom(0.1, 1, 10), (small, scale) => {
    const points = small.map(([x, y]) => [x * scale, y * scale]);
    const edges = edgesOf(curve(points));
    fc.pre(new Set(points.map(String)).size > 1);
    const exact = Array.from({ length: 513 }, (_, i) => cubicAt(points, i / 512));
    const exactEdges = edgesOf({ kind: 'open', lines: [exact.flat()] });
    expect(Math.max(...exact.map(([x, y]) => distanceToEdges(edges, x, y)))).toBeLessThanOrEqual(0.25 + 1e-9);
    const strays = edges.map(([x0, y0, x1, y1]) => distanceToEdges(exactEdges, (x0 + x1) / 2, (y0 + y1) / 2));
    expect(Math.max(...strays)).toBeLessThanOrEqual(0.25);
    expect(edges.length).toBeLessThan(150);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 10 });
});

test('`segments` cuts at equal steps of the parameter', () => {
  const property = fc.property(cubic, fc.integer({ min: 1, max: 12 }), (points, segments) => {
    const expected = Array.from({ length: segments + 1 }, (_, i) => cubicAt(points, i / segments)).flat();
    fc.pre(expected.some((value, i) => Math.abs(value - expected[i % 2]) > 1e-9));
    expect(curve(points, { segments }).lines).toEqual([expected.map((value) => expect.closeTo(value, 9))]);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 10 });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkShape } from '../../src/shapes/check.ts';
import { path } from '../../src/shapes/path.ts';
import { edgesOf } from '../support/brute.js';

const RUNS = { seed: 5, numRuns: 2000 };
const EVERY_COMMAND = 'M10 10h20v-5.5L40,2e1c1 2 3 4 5 6s7 8 9 1Q50 60 70 20t5.5.5a9 4 30 019-9zm3 3 4 4H9V1Z';

test.each([
  ['relative commands', 'm10 10 l5 0 h5 v5 c0 5 5 5 5 9 z', 'M10 10 L15 10 H20 V15 C20 20 25 20 25 24 Z'],
  ['repeats after a move', 'm1 1 2 0 0 2M5 5 6 5 6 6', 'M1 1 L3 1 L3 3 M5 5 L6 5 L6 6'],
  ['packed numbers', 'M.5.5-1-1+2E1,3e-1', 'M 0.5 0.5 L -1 -1 L 20 0.3'],
  ['packed flags', 'M0 0a5 5 0 1110 0 5 5 0 00.5.5', 'M0 0 A5 5 0 1 1 10 0 A5 5 0 0 0 10.5 0.5'],
  ['white space', '\r\n M\t0 , 0\fL 4\n4, Z ', 'M0 0L4 4Z'],
  ['a smooth cubic', 'M0 0C0 8 4 8 8 4S16 0 16 8', 'M0 0C0 8 4 8 8 4C12 0 16 0 16 8'],
  ['a smooth quadratic', 'M0 0Q4 8 8 0T16 0T24 0', 'M0 0Q4 8 8 0Q12-8 16 0Q20 8 24 0'],
  ['a smooth curve after the other family', 'M0 0Q4 8 8 0S16 8 16 0', 'M0 0Q4 8 8 0C8 0 16 8 16 0'],
  ['drawing on after a close', 'M1 1h4v4zl2-2h1', 'M1 1h4v4zM1 1L3-1H4'],
  ['moves that draw nothing', 'M9 9M0 0h4v4M7 7', 'M0 0h4v4'],
  ['an arc without a radius', 'M0 0A0 5 0 0 1 9 9', 'M0 0L9 9'],
  ['an arc to its own start', 'M0 0H4A5 5 0 1 1 4 0V4', 'M0 0H4V4'],
  ['negative radii', 'M0 0A-5-7 0 0 1 4 4', 'M0 0A5 7 0 0 1 4 4'],
])('reads %s', (_, d, plain) => {
  expect(path(d)).toEqual(path(plain));
});

test.each([
  ['M10 10 L50 10 L50 30 Z', [10, 10, 50, 30]],
  ['m10 10 l40 0 l0 20 z', [10, 10, 50, 30]],
  ['M10 10 H50 V30 h-45 v-5', [5, 10, 50, 30]],
  ['M10,10 50,10 50,30', [10, 10, 50, 30]],
  ['m10 10 40 0 0 20', [10, 10, 50, 30]],
  ['M0 0 C0 40 60 40 60 0 S120 -40 120 0', [0, -30, 120, 30]],
  ['M10 0 c0 40 60 40 60 0 s60 -40 60 0', [10, -30, 130, 30]],
  ['M0 0 Q20 40 40 0 T80 0', [0, -20, 80, 20]],
  ['M10 0 q20 40 40 0 t40 0', [10, -20, 90, 20]],
  ['M0 20 A20 20 0 0 1 40 20', [0, 0, 40, 20]],
  ['M10 20 a20 10 0 1 0 40 0', [10, 20, 50, 30]],
  ['M0 20a20 20 0 0140 0z', [0, 0, 40, 20]],
  ['M0 0H10V10Zm20 20h10v10z', [0, 0, 30, 30]],
  ['M10 10H20V20ZL0 5 0 10', [0, 5, 20, 20]],
  ['M09 09 L050 09 L050 030Z', [9, 9, 50, 30]],
  ['M10,10,L50,10,L50,30,Z', [10, 10, 50, 30]],
  ['M1e1 1E1L5e+1 100e-1 .5e2 3.e1Z', [10, 10, 50, 30]],
  ['M.5.5L+40-20-10.5.5z', [-10.5, -20, 40, 0.5]],
  ['\n\tM 10 , 10\r\n  L 50 10\n  L 50 30 Z\n', [10, 10, 50, 30]],
])('%j has the bounds %j', (d, bounds) => {
  const values = path(d).lines.flat();
  const [xs, ys] = [0, 1].map((axis) => values.filter((_, i) => i % 2 === axis));
  const found = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  expect(found).toEqual(bounds.map((end) => expect.closeTo(end, 0)));
});

test.each(['M0 0h9v9z', 'M 0 0 Z'])('%j is filled, by the nonzero rule', (d) => {
  expect(path(d)).toMatchObject({ kind: 'closed', fillRule: 'nonzero' });
});

test.each([
  ['0 1', 'M1 0A1 1 0 0 1 0 1', [0, 0], 1 / 4],
  ['1 0', 'M1 0A1 1 0 1 0 0 1', [0, 0], 3 / 4],
  ['0 0', 'M1 0A1 1 0 0 0 0 1', [1, 1], 1 / 4],
  ['1 1', 'M1 0A1 1 0 1 1 0 1', [1, 1], 3 / 4],
  ['0 1 and too short a radius', 'M-1 0A.1.1 0 0 1 1 0', [0, 0], 1 / 2],
])('an arc with flags %s is fine enough to be scaled up', (_, d, [x, y], turns) => {
  const edges = edgesOf(path(d, { width: 1 }));
  for (const [x0, y0, x1, y1] of edges) {
    expect(Math.abs(Math.hypot((x0 + x1) / 2 - x, (y0 + y1) / 2 - y) - 1)).toBeLessThan(2 / 4000);
  }
  const length = edges.reduce((sum, [x0, y0, x1, y1]) => sum + Math.hypot(x1 - x0, y1 - y0), 0);
  expect(length).toBeCloseTo(2 * Math.PI * turns, 2);
});

test('an arc follows a turned ellipse, and one with a huge radius is straight', () => {
  for (const [x, y] of edgesOf(path('M30 40A50 10 53.130102354 0 1-30-40'))) {
    expect(Math.hypot((0.6 * x + 0.8 * y) / 50, (0.6 * y - 0.8 * x) / 10)).toBeCloseTo(1, 3);
  }
  expect(path('M0 0A1e30 1e30 0 0 1 10 0').lines).toEqual([[0, 0, 10, 0]]);
});

test.each([1e-2, 1e-6, 1e-12])('one arc with its ends %f apart is a whole circle', (gap) => {
  const edges = edgesOf(path(`M0 0a500 500 0 1 1 0 ${gap}z`));
  const length = edges.reduce((sum, [x0, y0, x1, y1]) => sum + Math.hypot(x1 - x0, y1 - y0), 0);
  expect(length / (2 * Math.PI * 500)).toBeCloseTo(1, 3);
});

test('a width makes it a stroke', () => {
  expect(path('M0 0h9v9z', { width: 3 })).toEqual({ kind: 'open', lines: [[0, 0, 9, 0, 9, 9, 0, 0]], width: 3 });
  expect(path('M0 0h9v9z', { fillRule: 'evenodd' })).toMatchObject({ kind: 'closed', fillRule: 'evenodd' });
});

test.each([
  ['', /M or m, at position 0, not the end/],
  [' L 1 1', /M or m, at position 1, not "L 1 1"/],
  ['M 1', /a number at position 3, not the end/],
  ['M 1,,2', /a number at position 4/],
  ['M 1 1 L 2 2 3', /a number at position 13/],
  ['M 1 1 X 2 2', /a command at position 6, not "X 2 2"/],
  ['M 1 1 L 2 2e', /a command at position 11/],
  ['M 1 1 Z 2 2', /a command at position 8/],
  ['M 1 1 L NaN 2', /a number at position 8/],
  ['M 0 0 A 5 5 0 2 1 9 9', /an arc flag, 0 or 1, at position 14/],
  ['M 0 0 L 1e9 0', /coordinate at position 6 of the path data must be a number from/],
  ['M 0 0 L 1 1 1e999 0', /coordinate at position 12 .* not Infinity/],
  ['M 0 0 A 1e999 5 0 0 1 9 9', /coordinate at position 6 .* not Infinity/],
  ['M 0 0 H 200000', /extent of the path must be at most/],
  [undefined, /d must be a string of SVG path data/],
])('refuses %j', (d, message) => {
  expect(() => path(d)).toThrow(message);
});

test('mutated path data gives a sound shape or a clear error', () => {
  const insert = fc.constantFrom(...'MmLlHhVvCcSsQqTtAaZz0159.,+-eE \n#é', '', '', 'e9', 'e-320', '99999', 'NaN');
  const edits = fc.array(fc.tuple(fc.nat(EVERY_COMMAND.length), fc.nat(3), insert), { minLength: 1, maxLength: 4 });
  const outcomes = { shapes: 0, errors: 0 };
  const property = fc.property(edits, (changes) => {
    const d = changes.reduce((text, [at, cut, add]) => text.slice(0, at) + add + text.slice(at + cut), EVERY_COMMAND);
    let shape;
    try {
      shape = path(d);
    } catch (error) {
      outcomes.errors++;
      expect(error.message).toMatch(/^snowsettle: .*(at position \d+|the extent of the path)/);
      return;
    }
    outcomes.shapes++;
    expect(() => checkShape('shape', shape)).not.toThrow();
  });
  fc.assert(property, RUNS);
  expect(Math.min(outcomes.shapes, outcomes.errors)).toBeGreaterThan(RUNS.numRuns / 50);
});

test('a path with too many commands is refused at the first one past the limit, before any value is read', () => {
  const d = `M0 1e999${'h1'.repeat(1_000_000)}!`;
  expect(() => path(d)).toThrow('must be at most 1000000, not 1000001');
});

test.each([
  ['curves', 'c9e4 0 9e4 9e4 0 0'],
  ['quadratic curves', 'q9e4 0 9e4 9e4t-9e4-9e4'],
  ['arcs', 'a4e4 4e4 0 1 1 1 0'],
])('%s that pass the limit are refused before the rest of the path is read', (_, command) => {
  expect(() => path(`M0 0${command.repeat(9000)}L1e999 0`)).toThrow('points in the path must be at most 1000000');
});

test('the count that a small path is refused by is exactly that of its finer cuts', () => {
  const loop = 'c9 0 9 9 0 0';
  const each = path(`M0 0${loop}`).lines[0].length / 2 - 1;
  const loops = Math.floor(999_999 / each);
  const full = `M0 0${loop.repeat(loops)}${'h0'.repeat(999_999 - loops * each)}`;
  expect(path(full).lines[0].length / 2).toBe(1_000_000);
  expect(() => path(`${full}h0`)).toThrow('must be at most 1000000, not 1000001');
});

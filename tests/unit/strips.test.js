import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CORNERS } from '../../src/gpu/tiles/band.ts';
import { boxAround, stripsOver } from '../../src/gpu/tiles/strips.ts';

const CANVAS = [300, 200];
/** The same snow all along: 6 px over the bed and 1 under it. With its shadow it reaches this far. */
const PROFILE = Float32Array.of(0, 6, 1, 0, 0, 6, 1, 0, 0, 6, 1, 0);
const REACH = [9, 6];

/** A band along a line of points. */
const bandAlong = (line) =>
  Float32Array.from(line.slice(1).flatMap((_, i) => CORNERS.flatMap((corner) => [...line[i + (corner >> 1)], 1, 1])));
const holds = ([left, bottom, width, height], x, y) =>
  x >= left && x <= left + width && y >= bottom && y <= bottom + height;

test('strips cover all of a band that is on the canvas, however it is turned, and nothing twice', () => {
  const heights = fc.array(fc.integer({ min: -150, max: 150 }), { minLength: 2, maxLength: 30 });
  fc.assert(
    fc.property(heights, fc.integer({ min: 0, max: 359 }), (ys, degrees) => {
      const line = ys.map((y, i) => [12 * i - 170.3, y + 0.3]);
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
      const strips = stripsOver(bandAlong(line), PROFILE, [cos, sin, -sin, cos, 150, 100], CANVAS);
      for (const [x, bed] of line) {
        for (const y of [bed - REACH[0] + 0.01, bed + REACH[1] - 0.01]) {
          const point = [cos * x - sin * y + 150, sin * x + cos * y + 100];
          expect(strips.some((strip) => holds(strip, ...point))).toBe(holds([0, 0, ...CANVAS], ...point));
        }
      }
      for (const [i, [left, bottom]] of strips.slice(1).entries()) {
        const [lastLeft, lastBottom, width, height] = strips[i];
        expect(left >= lastLeft + width || (left === lastLeft && bottom > lastBottom + height)).toBe(true);
      }
    }),
    { seed: 1 },
  );
});

test('those of a sloping wire are a small part of its box', () => {
  const wire = Array.from({ length: 25 }, (_, i) => [12 * i, 20 + 6 * i]);
  const strips = stripsOver(bandAlong(wire), PROFILE, [1, 0, 0, 1, 0, 0], CANVAS);
  expect(boxAround(strips)).toEqual([0, 0, 288, 176]);
  expect(strips.reduce((area, [, , width, height]) => area + width * height, 0)).toBeLessThan(0.25 * 288 * 157);
});

test('they leave out the air between two ledges, and a ledge that is bare', () => {
  const ledgeAt = (y) => bandAlong([0, 12].map((x) => [x, y]));
  const band = Float32Array.of(...ledgeAt(30), ...ledgeAt(120));
  expect(stripsOver(band, PROFILE, [1, 0, 0, 1, 0, 0], CANVAS)).toEqual([
    [0, 21, 16, 15],
    [0, 111, 16, 15],
  ]);
  expect(stripsOver(band, new Float32Array(12), [1, 0, 0, 1, 0, 0], CANVAS)).toEqual([]);
});

import { clamp } from '../../base/numbers.ts';
import { BAND_FLOATS, CORNERS } from './band.ts';

/** In device pixels from the canvas's bottom left, as GL counts. */
export type PixelBox = readonly [left: number, bottom: number, width: number, height: number];

/** How far a band is lifted over its beds and lowered under them, in px. */
export type Reach = readonly [above: number, below: number];

/** In device pixels. */
const STRIP_WIDTH = 32;

/**
 * Upright strips that cover a band on the canvas. Its own pieces overlap, and its box may be mostly empty.
 * The matrix takes its rest frame to a canvas of this width and height.
 */
export function stripsOver(
  band: Float32Array,
  [above, below]: Reach,
  [a, b, c, d, e, f]: readonly number[],
  [width, height]: readonly [number, number],
): PixelBox[] {
  const count = Math.ceil(width / STRIP_WIDTH);
  const [bottoms, tops] = [Infinity, -Infinity].map((none) => new Float64Array(count).fill(none));
  for (let piece = 0; piece < band.length; piece += CORNERS.length * BAND_FLOATS) {
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let corner = 0; corner < 4; corner++) {
      const at = piece + corner * BAND_FLOATS;
      const lifted = band[at + 1] + (corner & 1 ? below : -above);
      const x = a * band[at] + c * lifted + e;
      const y = b * band[at] + d * lifted + f;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.min(bottom, y);
      top = Math.max(top, y);
    }
    if (top < 0 || bottom > height) continue;
    for (let i = Math.max(0, Math.floor(left / STRIP_WIDTH)); i < Math.min(count, right / STRIP_WIDTH); i++) {
      bottoms[i] = Math.min(bottoms[i], Math.floor(bottom));
      tops[i] = Math.max(tops[i], Math.ceil(top));
    }
  }
  return [...bottoms]
    .map((lowest, i): PixelBox => {
      const [left, bottom] = [i * STRIP_WIDTH, clamp(lowest, 0, height)];
      return [left, bottom, Math.min(STRIP_WIDTH, width - left), clamp(tops[i], 0, height) - bottom];
    })
    .filter((strip) => strip[3] > 0);
}

export function boxAround(strips: readonly PixelBox[]): PixelBox {
  const [left, bottom] = [0, 1].map((axis) => Math.min(...strips.map((strip) => strip[axis])));
  const [right, top] = [0, 1].map((axis) => Math.max(...strips.map((strip) => strip[axis] + strip[axis + 2])));
  return [left, bottom, right - left, top - bottom];
}

/** Two triangles for each, as pairs of x and y. */
export function trianglesOf(strips: readonly PixelBox[]): Float32Array {
  return new Float32Array(
    strips.flatMap(([left, bottom, width, height]) =>
      CORNERS.flatMap((corner) => [left + (corner >> 1) * width, bottom + (corner & 1) * height]),
    ),
  );
}

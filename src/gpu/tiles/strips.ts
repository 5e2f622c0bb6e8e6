import { times } from '../../base/lists.ts';
import { clamp } from '../../base/numbers.ts';
import { DEPTH, HEM, PROFILE_FLOATS } from '../../settle/profile.ts';
import { SHARED } from '../constants.ts';
import { BAND_FLOATS, CORNERS } from './band.ts';

/** In device pixels from the canvas's bottom left, as GL counts. */
export type PixelBox = readonly [left: number, bottom: number, width: number, height: number];

type Stretch = [bottom: number, top: number];

/** In device pixels. */
const STRIP_WIDTH = 16;

/**
 * Upright strips that cover the snow of a band on the canvas, and nothing twice. The band's own pieces overlap, and are
 * all as tall as its deepest snow. The matrix takes its rest frame to a canvas of this width and height.
 */
export function stripsOver(
  band: Float32Array,
  profile: Float32Array,
  [a, b, c, d, e, f]: readonly number[],
  [width, height]: readonly [number, number],
): PixelBox[] {
  const columns = times(Math.ceil(width / STRIP_WIDTH), (): Stretch[] => []);
  for (let piece = 0; piece < band.length; piece += CORNERS.length * BAND_FLOATS) {
    const [depth, hem] = snowBetween(profile, band[piece + 3], band[piece + 2 * BAND_FLOATS + 3]);
    if (depth === 0) continue;
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let corner = 0; corner < 4; corner++) {
      const at = piece + corner * BAND_FLOATS;
      const lifted = band[at + 1] + (corner & 1 ? hem + SHARED.SHADOW : -depth - SHARED.HALO);
      const x = a * band[at] + c * lifted + e;
      const y = b * band[at] + d * lifted + f;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.min(bottom, y);
      top = Math.max(top, y);
    }
    for (let i = Math.max(0, Math.floor(left / STRIP_WIDTH)); i < Math.min(columns.length, right / STRIP_WIDTH); i++)
      columns[i].push([clamp(Math.floor(bottom), 0, height), clamp(Math.ceil(top), 0, height)]);
  }
  return columns.flatMap((stretches, i) => {
    const left = i * STRIP_WIDTH;
    const stripWidth = Math.min(STRIP_WIDTH, width - left);
    return merged(stretches).map(([bottom, top]): PixelBox => [left, bottom, stripWidth, top - bottom]);
  });
}

/** The most snow over the bed, and under it, from one place along the cells to another. */
function snowBetween(profile: Float32Array, from: number, to: number): [depth: number, hem: number] {
  let [depth, hem] = [0, 0];
  for (let cell = Math.floor(from - 0.5); cell <= to + 0.5; cell++) {
    depth = Math.max(depth, profile[cell * PROFILE_FLOATS + DEPTH]);
    hem = Math.max(hem, profile[cell * PROFILE_FLOATS + HEM]);
  }
  return [depth, hem];
}

function merged(stretches: Stretch[]): Stretch[] {
  const apart: Stretch[] = [];
  for (const [bottom, top] of stretches.sort((a, b) => a[0] - b[0])) {
    const last = apart.at(-1);
    if (last && bottom <= last[1]) last[1] = Math.max(last[1], top);
    else if (top > bottom) apart.push([bottom, top]);
  }
  return apart;
}

/** Its edges are on a grid, so that a pile can grow for a while within the same box. */
export function boxAround(strips: readonly PixelBox[]): PixelBox {
  const cellsOf = (edge: (strip: PixelBox) => number) => strips.map((strip) => edge(strip) / STRIP_WIDTH);
  const [left, bottom] = [0, 1].map((axis) => Math.floor(Math.min(...cellsOf((strip) => strip[axis]))));
  const [right, top] = [0, 1].map((axis) => Math.ceil(Math.max(...cellsOf((strip) => strip[axis] + strip[axis + 2]))));
  return [STRIP_WIDTH * left, STRIP_WIDTH * bottom, STRIP_WIDTH * (right - left), STRIP_WIDTH * (top - bottom)];
}

/** Two triangles for each, as pairs of x and y. */
export function trianglesOf(strips: readonly PixelBox[]): Float32Array {
  const triangles = new Float32Array(strips.length * CORNERS.length * 2);
  let at = 0;
  for (const [left, bottom, width, height] of strips) {
    for (const corner of CORNERS) {
      triangles[at++] = left + (corner >> 1) * width;
      triangles[at++] = bottom + (corner & 1) * height;
    }
  }
  return triangles;
}

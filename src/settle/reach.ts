import type { Point, Rectangle } from '../geometry/shape.ts';
import { FURTHEST_DRIP } from './icicles.ts';
import type { Ledges } from './ledges.ts';
import { longestMantle } from './mantle.ts';
import type { Surface } from './surface.ts';
import type { Trim } from './trim.ts';

/** A pile's lip, its hem, its half of a bridge and their shadows stay this close to its ledge. */
export const fringeOf = (depth: number) => 6 + 0.5 * depth;

const heights = new WeakMap<Ledges, [top: number, bottom: number]>();

/** The part of the world that a surface's piles would fill, which for a tall shape is far less than its box. */
export function reachOf(
  { pile: { ledges, mould }, toWorld: [a, b, c, d, e, f] }: Surface,
  { icicles, heap }: Trim,
): Rectangle {
  const [highest, lowest] = heights.get(ledges) ?? measure(ledges);
  const fringe = fringeOf(mould.maxDepth) + heap / 2;
  const tips =
    icicles && Math.min(lowest + Math.max(FURTHEST_DRIP, longestMantle(mould)), ledges.spans.height) + icicles;
  const hem = Math.min(lowest + longestMantle(mould), ledges.spans.height);
  const [left, right] = [-fringe, ledges.spans.width + fringe];
  const [top, bottom] = [highest - mould.maxDepth - fringe, Math.max(hem + fringe, tips)];
  return [
    e + Math.min(a * left, a * right) + Math.min(c * top, c * bottom),
    f + Math.min(b * left, b * right) + Math.min(d * top, d * bottom),
    e + Math.max(a * left, a * right) + Math.max(c * top, c * bottom),
    f + Math.max(b * left, b * right) + Math.max(d * top, d * bottom),
  ];
}

/** For each of a surface's ledges, points of the world along it that are `spacing` cells apart. */
export function footingOf({ pile: { ledges }, toWorld: [a, b, c, d, e, f] }: Surface, spacing: number): Point[][] {
  return ledges.list.map(({ start, end, toColumn }) => {
    const points: Point[] = [];
    for (let cell = start; cell < end; cell += spacing) {
      if (ledges.overhang[cell]) continue;
      const [x, y] = [cell + toColumn + 0.5, ledges.base[cell]];
      points.push([a * x + c * y + e, b * x + d * y + f]);
    }
    return points;
  });
}

function measure(ledges: Ledges): [top: number, bottom: number] {
  let [top, bottom] = [ledges.spans.height, 0];
  for (const { start, end } of ledges.list) {
    for (let cell = start; cell < end; cell++) {
      top = Math.min(top, ledges.base[cell]);
      bottom = Math.max(bottom, ledges.base[cell]);
    }
  }
  heights.set(ledges, [top, bottom]);
  return [top, bottom];
}

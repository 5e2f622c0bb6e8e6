import type { Contact } from './contact.ts';
import { type Segments, SLACK } from './segments.ts';
import type { FillRule } from './shape.ts';

// Ties are all broken one way: as if the flake were a hair further right, and a far finer hair further down. So no ray
// meets a vertex, no flake lies on an edge, and the ray and the step agree on what is inside.

/** Where an edge crosses the horizontal line at `y`, or NaN unless just one of its ends is below that line. */
export function crossingX(y: number, x0: number, y0: number, x1: number, y1: number): number {
  return y0 > y === y1 > y ? Number.NaN : x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
}

/** Casts a ray to the right, and counts edges that run down through it as 1 and those that run up as -1. */
function windingAt(segments: Segments, x: number, y: number): number {
  const { coords, found } = segments;
  let winding = 0;
  for (let i = segments.search(x, y, segments.maxX, y); i--; ) {
    const at = 4 * found[i];
    if (crossingX(y, coords[at], coords[at + 1], coords[at + 2], coords[at + 3]) > x) {
      winding += coords[at + 3] > y ? 1 : -1;
    }
  }
  return winding;
}

function isFilled(fillRule: FillRule, winding: number): boolean {
  return (fillRule === 'evenodd' ? winding & 1 : winding) !== 0;
}

export function isInside(segments: Segments, fillRule: FillRule, x: number, y: number): boolean {
  return isFilled(fillRule, windingAt(segments, x, y));
}

/** How far along the step it crosses a segment, from 0 to 1, or Infinity if it does not. */
function crossingTime(coords: Float64Array, segment: number, x: number, y: number, dx: number, dy: number): number {
  const ax = coords[4 * segment] - x;
  const ay = coords[4 * segment + 1] - y;
  const bx = coords[4 * segment + 2] - x;
  const by = coords[4 * segment + 3] - y;
  const stepTie = dy || -dx;
  if ((dx * ay - dy * ax || stepTie) > 0 === (dx * by - dy * bx || stepTie) > 0) return Infinity;

  const edgeTie = ay - by || bx - ax;
  const before = ax * by - ay * bx;
  const after = (ax - dx) * (by - dy) - (ay - dy) * (bx - dx);
  return (before || edgeTie) > 0 === (after || edgeTie) > 0 ? Infinity : before / (before - after);
}

/** Finds the first crossing of the step that turns outside into inside. */
export function castStep(
  segments: Segments,
  fillRule: FillRule,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  out: Contact,
): boolean {
  const { coords, found } = segments;
  const dx = x1 - x0;
  const dy = y1 - y0;
  // Most steps cross nothing, and those need no ray.
  if (gatherCrossings(segments, x0, y0, x1, y1) === 0) return false;
  let winding = windingAt(segments, x0, y0);
  let left = gatherCrossings(segments, x0, y0, x1, y1);
  const instant = SLACK / (Math.abs(dx) + Math.abs(dy));

  while (left > 0) {
    let first = Infinity;
    for (let i = 0; i < left; i++) first = Math.min(first, crossingTime(coords, found[i], x0, y0, dx, dy));

    // Edges that lie on each other are crossed together, so that those which cancel leave no ledge.
    const wasInside = isFilled(fillRule, winding);
    let normalX = 0;
    let normalY = 0;
    for (let i = left; i--; ) {
      if (crossingTime(coords, found[i], x0, y0, dx, dy) > first + instant) continue;
      const edgeX = coords[4 * found[i] + 2] - coords[4 * found[i]];
      const edgeY = coords[4 * found[i] + 3] - coords[4 * found[i] + 1];
      const turn = edgeX * dy > edgeY * dx ? 1 : -1;
      winding += turn;
      normalX = turn * edgeY;
      normalY = -turn * edgeX;
      found[i] = found[--left];
    }

    if (!wasInside && isFilled(fillRule, winding)) {
      out.t = first;
      out.x = x0 + first * dx;
      out.y = y0 + first * dy;
      out.normalX = normalX;
      out.normalY = normalY;
      return true;
    }
  }
  return false;
}

/** Puts in `segments.found` the segments that the step crosses, and returns how many they are. */
export function gatherCrossings(segments: Segments, x0: number, y0: number, x1: number, y1: number): number {
  const { coords, found } = segments;
  const near = segments.searchAlong(x0, y0, x1, y1);
  let total = 0;
  for (let i = 0; i < near; i++) {
    if (crossingTime(coords, found[i], x0, y0, x1 - x0, y1 - y0) <= 1) found[total++] = found[i];
  }
  return total;
}

import { type Contact, createStep, type Step } from './contact.ts';
import { type Segments, SLACK } from './segments.ts';
import type { FillRule } from './shape.ts';

// Ties are all broken one way: as if the flake were a hair further right, and a far finer hair further down. So no ray
// meets a vertex, no flake lies on an edge, and the ray and the step agree on what is inside.

/** Where an edge crosses the horizontal line at `y`, or NaN unless just one of its ends is below that line. */
export function crossingX(y: number, x0: number, y0: number, x1: number, y1: number): number {
  return y0 > y === y1 > y ? Number.NaN : x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
}

const ray = createStep();

/** Casts a ray to the right from a step's start. Edges that run down through it count 1, and those that run up -1. */
function windingAt(segments: Segments, { x0: x, y0: y }: Step): number {
  const { coords, found } = segments;
  ray.x0 = x;
  ray.x1 = segments.maxX;
  ray.y0 = ray.y1 = y;
  let winding = 0;
  for (let i = segments.search(ray); i--; ) {
    const at = 4 * found[i];
    if (crossingX(y, coords[at], coords[at + 1], coords[at + 2], coords[at + 3]) > x) {
      winding += coords[at + 3] > y ? 1 : -1;
    }
  }
  return winding;
}

export function isFilled(fillRule: FillRule, winding: number): boolean {
  return (fillRule === 'evenodd' ? winding & 1 : winding) !== 0;
}

export function isInside(segments: Segments, fillRule: FillRule, x: number, y: number): boolean {
  return isFilled(fillRule, windingAt(segments, { x0: x, y0: y, x1: x, y1: y }));
}

/** Lists in `segments.found` and `segments.times` where the step crosses the outline, and returns how often. */
export function gatherCrossings(segments: Segments, step: Step): number {
  const { coords, found, times } = segments;
  const near = segments.search(step);
  const dx = step.x1 - step.x0;
  const dy = step.y1 - step.y0;
  const stepTie = dy || -dx;
  let total = 0;
  for (let i = 0; i < near; i++) {
    const ax = coords[4 * found[i]] - step.x0;
    const ay = coords[4 * found[i] + 1] - step.y0;
    const bx = coords[4 * found[i] + 2] - step.x0;
    const by = coords[4 * found[i] + 3] - step.y0;
    // The edge's ends must lie on the two sides of the step, and the step's ends on the two sides of the edge.
    if ((dx * ay - dy * ax || stepTie) > 0 === (dx * by - dy * bx || stepTie) > 0) continue;
    const edgeTie = ay - by || bx - ax;
    const before = ax * by - ay * bx;
    const after = (ax - dx) * (by - dy) - (ay - dy) * (bx - dx);
    if ((before || edgeTie) > 0 === (after || edgeTie) > 0) continue;
    times[total] = before / (before - after);
    if (times[total] <= 1) found[total++] = found[i];
  }
  return total;
}

/** Finds the first crossing of the step that turns outside into inside. */
export function castStep(segments: Segments, fillRule: FillRule, step: Step, out: Contact): boolean {
  // Most steps cross nothing, and those need no ray.
  if (gatherCrossings(segments, step) === 0) return false;
  const { coords, found, times } = segments;
  const dx = step.x1 - step.x0;
  const dy = step.y1 - step.y0;
  const instant = SLACK / (Math.abs(dx) + Math.abs(dy));
  let winding = windingAt(segments, step);

  // The ray has overwritten the list of crossings.
  for (let left = gatherCrossings(segments, step); left > 0; ) {
    let first = 1;
    for (let i = 0; i < left; i++) first = Math.min(first, times[i]);

    // Edges that lie on each other are crossed together, so that those which cancel leave no ledge.
    const wasInside = isFilled(fillRule, winding);
    for (let i = left; i--; ) {
      if (times[i] > first + instant) continue;
      const edgeX = coords[4 * found[i] + 2] - coords[4 * found[i]];
      const edgeY = coords[4 * found[i] + 3] - coords[4 * found[i] + 1];
      const turn = edgeX * dy > edgeY * dx ? 1 : -1;
      winding += turn;
      out.normalX = turn * edgeY;
      out.normalY = -turn * edgeX;
      found[i] = found[--left];
      times[i] = times[left];
    }

    if (!wasInside && isFilled(fillRule, winding)) {
      out.t = first;
      out.x = step.x0 + first * dx;
      out.y = step.y0 + first * dy;
      return true;
    }
  }
  return false;
}

import type { Contact, Step } from './contact.ts';
import { type Segments, SLACK } from './segments.ts';

/**
 * Projects a point on a segment: with **b** the point's offset from the start of the segment **a**, the foot is at
 * (**a**·**b** / **a**·**a**) **a**. Returns that factor, clamped to the segment: from 0 to 1.
 */
export function project(bx: number, by: number, ax: number, ay: number): number {
  const along = ax * bx + ay * by;
  return along > 0 ? Math.min(along / (ax * ax + ay * ay), 1) : 0;
}

/**
 * Finds where the step first comes within `halfWidth` of its own foot on one segment. It fills `out`, and returns true,
 * if that is no later than `out.t`. A time of 0 means that the step starts so near.
 */
function meetSegment(coords: Float64Array, segment: number, halfWidth: number, step: Step, out: Contact): boolean {
  const dx = step.x1 - step.x0;
  const dy = step.y1 - step.y0;
  const ax = coords[4 * segment + 2] - coords[4 * segment];
  const ay = coords[4 * segment + 3] - coords[4 * segment + 1];
  const bx = step.x0 - coords[4 * segment];
  const by = step.y0 - coords[4 * segment + 1];

  // While the foot lies between the ends, the distance to it changes at a steady rate.
  const side = ax * by - ay * bx;
  const gap = Math.abs(side) - halfWidth * Math.sqrt(ax * ax + ay * ay);
  const approach = Math.sign(side) * (dx * ay - dy * ax);
  if (gap > 0 && approach * out.t < gap) return false;
  let time = gap > 0 ? gap / approach : 0;
  const foot = project(bx + time * dx, by + time * dy, ax, ay);
  const offsetX = bx - foot * ax;
  const offsetY = by - foot * ay;

  if (foot === 0 || foot === 1) {
    // It is clamped to an end, and the stroke there is a disc.
    const outside = offsetX * offsetX + offsetY * offsetY - halfWidth * halfWidth;
    const closing = -offsetX * dx - offsetY * dy;
    time = outside > 0 ? outside / (closing + Math.sqrt(closing * closing - (dx * dx + dy * dy) * outside)) : 0;
    // A miss gives NaN, and a disc behind the step a time below 0.
    if (!(time >= 0 && time <= out.t)) return false;
  }
  out.t = time;
  out.x = step.x0 + time * dx;
  out.y = step.y0 + time * dy;
  out.normalX = offsetX + time * dx;
  out.normalY = offsetY + time * dy;
  return true;
}

/** Bounds on time are whole numbers of these parts of a step: unlike a fraction, such a result is never boxed. */
const TICKS = 1 << 24;
const NEVER = TICKS + 1;

/** The step cannot enter the stroke of any segment under a node before this tick. */
function earliestTick(boxes: Float64Array, node: number, halfWidth: number, step: Step): number {
  const dx = step.x1 - step.x0;
  const dy = step.y1 - step.y0;
  const left = boxes[4 * node] - step.x0;
  const top = boxes[4 * node + 1] - step.y0;
  const right = boxes[4 * node + 2] - step.x0;
  const bottom = boxes[4 * node + 3] - step.y0;
  if (left - halfWidth > Math.max(dx, 0) || right + halfWidth < Math.min(dx, 0)) return NEVER;
  if (top - halfWidth > Math.max(dy, 0) || bottom + halfWidth < Math.min(dy, 0)) return NEVER;
  // A disc, unlike a widened box, closes in on the stroke as the nodes get smaller.
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  const radius = Math.sqrt((right - x) ** 2 + (bottom - y) ** 2) + halfWidth + SLACK;
  // The same disc as in meetSegment. As a shared function it would box its five fractions at every node.
  const outside = x * x + y * y - radius * radius;
  const closing = x * dx + y * dy;
  const time = outside > 0 ? outside / (closing + Math.sqrt(closing * closing - (dx * dx + dy * dy) * outside)) : 0;
  return time >= 0 && time <= 1 ? (time * TICKS) | 0 : NEVER;
}

/** Finds where the step first comes within `halfWidth` of a segment. A step that starts so near has no contact. */
export function projectStep(segments: Segments, halfWidth: number, step: Step, out: Contact): boolean {
  const { boxes, coords, count, found: waiting } = segments;
  let hit = false;
  let depth = 0;
  out.t = 1;
  if (count > 0) waiting[depth++] = 1;
  while (depth > 0 && out.t > 0) {
    const node = waiting[--depth];
    if (node >= count) hit = meetSegment(coords, node - count, halfWidth, step, out) || hit;
    else {
      // The earlier child goes first, so that its contact rules out most of the later one.
      const even = earliestTick(boxes, 2 * node, halfWidth, step);
      const odd = earliestTick(boxes, 2 * node + 1, halfWidth, step);
      const earlier = odd < even ? 2 * node + 1 : 2 * node;
      if (Math.max(even, odd) <= out.t * TICKS) waiting[depth++] = earlier ^ 1;
      if (Math.min(even, odd) <= out.t * TICKS) waiting[depth++] = earlier;
    }
  }
  return hit && out.t > 0;
}

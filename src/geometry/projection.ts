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
 * When a step of `dx`, `dy` from the origin enters the disc at `x`, `y`, counted in steps. It is 0 for a step that
 * starts inside, and Infinity for one that misses.
 */
function timeToDisc(x: number, y: number, radius: number, dx: number, dy: number): number {
  const outside = x * x + y * y - radius * radius;
  if (outside <= 0) return 0;
  const closing = x * dx + y * dy;
  const discriminant = closing * closing - (dx * dx + dy * dy) * outside;
  // The quadratic's smaller root, in the form that stays exact for a very short step.
  return closing > 0 && discriminant >= 0 ? outside / (closing + Math.sqrt(discriminant)) : Infinity;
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
    time = timeToDisc(-offsetX, -offsetY, halfWidth, dx, dy);
    if (time > out.t) return false;
  }
  out.t = time;
  out.x = step.x0 + time * dx;
  out.y = step.y0 + time * dy;
  out.normalX = offsetX + time * dx;
  out.normalY = offsetY + time * dy;
  return true;
}

/** The step cannot enter the stroke of any segment under a node before this time. */
function earliestTime(boxes: Float64Array, node: number, halfWidth: number, step: Step): number {
  const dx = step.x1 - step.x0;
  const dy = step.y1 - step.y0;
  const left = boxes[4 * node] - step.x0;
  const top = boxes[4 * node + 1] - step.y0;
  const right = boxes[4 * node + 2] - step.x0;
  const bottom = boxes[4 * node + 3] - step.y0;
  if (left - halfWidth > Math.max(dx, 0) || right + halfWidth < Math.min(dx, 0)) return Infinity;
  if (top - halfWidth > Math.max(dy, 0) || bottom + halfWidth < Math.min(dy, 0)) return Infinity;
  // The bound is the disc around the box: a widened box would stick out at its corners, however small the node.
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  const radius = Math.sqrt((right - x) ** 2 + (bottom - y) ** 2) + halfWidth + SLACK;
  return timeToDisc(x, y, radius, dx, dy);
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
      const even = earliestTime(boxes, 2 * node, halfWidth, step);
      const odd = earliestTime(boxes, 2 * node + 1, halfWidth, step);
      const earlier = odd < even ? 2 * node + 1 : 2 * node;
      if (Math.max(even, odd) <= out.t) waiting[depth++] = earlier ^ 1;
      if (Math.min(even, odd) <= out.t) waiting[depth++] = earlier;
    }
  }
  return hit && out.t > 0;
}

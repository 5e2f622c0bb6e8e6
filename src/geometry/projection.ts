import type { Contact } from './contact.ts';
import { type Segments, SLACK } from './segments.ts';

/**
 * Projects a point on a segment: with **a** the segment and **b** the point's offset from its start, the foot is at
 * (**a**·**b** / **a**·**a**) **a**. Returns that factor, clamped to the segment: from 0 to 1.
 */
export function project(x: number, y: number, x0: number, y0: number, x1: number, y1: number): number {
  const ax = x1 - x0;
  const ay = y1 - y0;
  const along = ax * (x - x0) + ay * (y - y0);
  return along > 0 ? Math.min(along / (ax * ax + ay * ay), 1) : 0;
}

// Below, the step starts at the origin and moves by (dx, dy) in a time of 1. A time of 0 means that it starts within,
// and Infinity that it never enters.

function discTime(x: number, y: number, radius: number, dx: number, dy: number): number {
  const gap = x * x + y * y - radius * radius;
  if (gap <= 0) return 0;
  const approach = x * dx + y * dy;
  const discriminant = approach * approach - (dx * dx + dy * dy) * gap;
  return approach > 0 && discriminant >= 0 ? gap / (approach + Math.sqrt(discriminant)) : Infinity;
}

/** When the step first comes within `halfWidth` of its own foot on the segment. */
function strokeTime(x0: number, y0: number, x1: number, y1: number, halfWidth: number, dx: number, dy: number): number {
  // While the foot lies between the ends, the distance to it changes at a steady rate.
  const ax = x1 - x0;
  const ay = y1 - y0;
  const side = x0 * ay - y0 * ax;
  const gap = Math.abs(side) - halfWidth * Math.sqrt(ax * ax + ay * ay);
  const approach = Math.sign(side) * (dx * ay - dy * ax);
  if (gap > 0 && approach <= 0) return Infinity;
  const time = gap > 0 ? gap / approach : 0;
  const foot = project(time * dx, time * dy, x0, y0, x1, y1);
  // Otherwise it is clamped to an end, and the stroke there is a disc.
  if (foot === 0) return discTime(x0, y0, halfWidth, dx, dy);
  return foot === 1 ? discTime(x1, y1, halfWidth, dx, dy) : time;
}

/** The step cannot enter the stroke of any segment under a node before this time. */
function nodeTime(boxes: Float64Array, node: number, halfWidth: number, x: number, y: number, dx: number, dy: number) {
  const left = boxes[4 * node] - x;
  const top = boxes[4 * node + 1] - y;
  const right = boxes[4 * node + 2] - x;
  const bottom = boxes[4 * node + 3] - y;
  if (left - halfWidth > Math.max(dx, 0) || right + halfWidth < Math.min(dx, 0)) return Infinity;
  if (top - halfWidth > Math.max(dy, 0) || bottom + halfWidth < Math.min(dy, 0)) return Infinity;
  // A disc, unlike a widened box, closes in on the stroke as the nodes get smaller.
  const radius = Math.sqrt((right - left) ** 2 + (bottom - top) ** 2) / 2;
  return discTime((left + right) / 2, (top + bottom) / 2, radius + halfWidth + SLACK, dx, dy);
}

/** Finds where the step first comes within `halfWidth` of a segment. A step that starts so near has no contact. */
export function projectStep(
  segments: Segments,
  halfWidth: number,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  out: Contact,
): boolean {
  const { boxes, coords, count, found: waiting } = segments;
  const dx = x1 - x0;
  const dy = y1 - y0;
  let first = 1;
  let hit = false;

  // Walk the tree with the earlier child first, so that its contact rules out most of the later one.
  let depth = 0;
  if (count > 0) waiting[depth++] = 1;
  while (depth > 0) {
    const node = waiting[--depth];
    if (node < count) {
      const even = nodeTime(boxes, 2 * node, halfWidth, x0, y0, dx, dy);
      const odd = nodeTime(boxes, 2 * node + 1, halfWidth, x0, y0, dx, dy);
      const earlier = odd < even ? 2 * node + 1 : 2 * node;
      if (Math.max(even, odd) <= first) waiting[depth++] = earlier ^ 1;
      if (Math.min(even, odd) <= first) waiting[depth++] = earlier;
      continue;
    }

    const at = 4 * (node - count);
    const ax = coords[at] - x0;
    const ay = coords[at + 1] - y0;
    const bx = coords[at + 2] - x0;
    const by = coords[at + 3] - y0;
    const time = strokeTime(ax, ay, bx, by, halfWidth, dx, dy);
    if (time === 0) return false;
    if (time > first) continue;

    const foot = project(time * dx, time * dy, ax, ay, bx, by);
    first = time;
    hit = true;
    out.t = time;
    out.x = x0 + time * dx;
    out.y = y0 + time * dy;
    out.normalX = time * dx - (ax + foot * (bx - ax));
    out.normalY = time * dy - (ay + foot * (by - ay));
  }
  return hit;
}

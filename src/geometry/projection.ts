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

/** Whether the step, up to the contact found so far, may come within `halfWidth` of a segment under a node. */
function mayMeet(boxes: Float64Array, node: number, halfWidth: number, step: Step, { t }: Contact): boolean {
  const dx = t * (step.x1 - step.x0);
  const dy = t * (step.y1 - step.y0);
  const left = boxes[4 * node] - step.x0;
  const top = boxes[4 * node + 1] - step.y0;
  const right = boxes[4 * node + 2] - step.x0;
  const bottom = boxes[4 * node + 3] - step.y0;
  if (left - halfWidth > Math.max(dx, 0) || right + halfWidth < Math.min(dx, 0)) return false;
  if (top - halfWidth > Math.max(dy, 0) || bottom + halfWidth < Math.min(dy, 0)) return false;
  // A disc, unlike a widened box, closes in on the stroke as the nodes get smaller.
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  const radius = Math.sqrt((right - x) ** 2 + (bottom - y) ** 2) + halfWidth + SLACK;
  const foot = project(x, y, dx, dy);
  return (x - foot * dx) ** 2 + (y - foot * dy) ** 2 <= radius * radius;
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
    if (!mayMeet(boxes, node, halfWidth, step, out)) continue;
    if (node >= count) hit = meetSegment(coords, node - count, halfWidth, step, out) || hit;
    else {
      // The nearer child goes first, so that its contact rules out most of the other.
      const nearer = 2 * node + Number(isSecondNearer(boxes, node, step));
      waiting[depth++] = nearer ^ 1;
      waiting[depth++] = nearer;
    }
  }
  return hit && out.t > 0;
}

/** Compares the centres of a node's two children, as seen from the step's start. */
function isSecondNearer(boxes: Float64Array, node: number, { x0, y0 }: Step): boolean {
  let lead = 0;
  for (let at = 8 * node, sign = 1; sign > -2; at += 4, sign -= 2) {
    lead += sign * ((boxes[at] + boxes[at + 2] - 2 * x0) ** 2 + (boxes[at + 1] + boxes[at + 3] - 2 * y0) ** 2);
  }
  return lead > 0;
}

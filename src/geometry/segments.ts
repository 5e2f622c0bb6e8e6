import type { Step } from './contact.ts';
import type { Shape } from './shape.ts';

/** A length in px: far too small to see, and larger than the rounding of any allowed coordinate. */
export const SLACK = 1e-6;

/**
 * A shape's straight pieces under a tree of bounding boxes. Neighbours along an outline are neighbours in space, so
 * the tree needs no sorting, and it needs no pointers: node 1 is the root, node n has the children 2n and 2n + 1, and
 * segment i is the leaf `count + i`.
 */
export class Segments {
  readonly count: number;
  /** x0, y0, x1, y1 of each segment, in outline order. Rings are closed. */
  readonly coords: Float64Array;
  /** minX, minY, maxX, maxY of each node. */
  readonly boxes: Float64Array;
  /** The segments that the last search found, in no set order. Every query overwrites it. */
  readonly found: Uint32Array;
  /** For each of those, how far along the step it was met, if the query works that out. */
  readonly times: Float64Array;
  /** Bounds of the segments, without a stroke's width. */
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;

  constructor(shape: Shape) {
    const gaps = shape.kind === 'open' ? 1 : 0;
    const count = shape.lines.reduce((sum, line) => sum + line.length / 2 - gaps, 0);
    const coords = new Float64Array(4 * count);
    const boxes = new Float64Array(8 * Math.max(count, 1));

    let at = 0;
    for (const line of shape.lines) {
      for (let i = 0; i < line.length - 2 * gaps; i += 2) {
        for (let j = 0; j < 4; j++) coords[at++] = line[(i + j) % line.length];
      }
    }
    for (let node = 2 * count - 1; node > 0; node--) {
      for (let axis = 0; axis < 2; axis++) {
        const end = 4 * (node - count) + axis;
        const child = 8 * node + axis;
        const isLeaf = node >= count;
        boxes[4 * node + axis] = isLeaf
          ? Math.min(coords[end], coords[end + 2])
          : Math.min(boxes[child], boxes[child + 4]);
        boxes[4 * node + axis + 2] = isLeaf
          ? Math.max(coords[end], coords[end + 2])
          : Math.max(boxes[child + 2], boxes[child + 6]);
      }
    }

    this.count = count;
    this.coords = coords;
    this.boxes = boxes;
    this.found = new Uint32Array(count);
    this.times = new Float64Array(count);
    [this.minX, this.minY, this.maxX, this.maxY] = boxes.subarray(4, 8);
  }

  /** Puts in `found` the segments whose boxes the step passes through, and returns how many they are. */
  search({ x0, y0, x1, y1 }: Step): number {
    const { boxes, count, found } = this;
    const dx = x1 - x0;
    const dy = y1 - y0;
    let total = 0;
    let node = count > 0 ? 1 : 0;
    while (node > 0) {
      const left = boxes[4 * node];
      const top = boxes[4 * node + 1];
      const right = boxes[4 * node + 2];
      const bottom = boxes[4 * node + 3];
      if (
        left <= Math.max(x0, x1) &&
        right >= Math.min(x0, x1) &&
        top <= Math.max(y0, y1) &&
        bottom >= Math.min(y0, y1)
      ) {
        // Both are measured across the line. The slack keeps rounding from losing a box that only just touches it.
        const offset = dx * (top + bottom - y0 - y1) - dy * (left + right - x0 - x1);
        const size = Math.abs(dx) * (bottom - top + SLACK) + Math.abs(dy) * (right - left + SLACK);
        if (Math.abs(offset) <= size) {
          if (node < count) {
            node *= 2;
            continue;
          }
          found[total++] = node - count;
        }
      }
      // Climb out of every finished subtree, then go to the next sibling. Climbing out of the root ends the walk.
      while (node & 1) node >>= 1;
      if (node > 0) node++;
    }
    return total;
  }
}

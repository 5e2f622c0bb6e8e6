import { indexed } from '../base/lists.ts';
import type { Spans } from './spans.ts';

/** A corner is x and y in the rest frame, and its distances to the top and to the bottom of its slab. */
export const CORNER_FLOATS = 4;
/** The two triangles of a slab. Odd corners are at the bottom, and 2 and 3 at the right. */
const CORNERS = [0, 1, 2, 2, 1, 3];
const SLAB_FLOATS = CORNERS.length * CORNER_FLOATS;

/** How far an edge may stray from a straight line, in px, and the steepest that one may be. */
const TOLERANCE = 0.35;
const STEEPEST = 6;

/** Spans of neighbouring columns whose tops and bottoms each lie on a line. */
interface Slab {
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
  columns: number;
  topSlope: number;
  bottomSlope: number;
}

/** The solid part of a shape as triangles. Merging its spans leaves a box two of them, however large it is. */
export function trianglesOf({ width, first, top, bottom }: Spans): Float32Array {
  const slabs: Slab[] = [];
  let open: Slab[] = [];
  for (let column = 0; column < width; column++) {
    const before = open;
    open = [];
    // Both lists run from the top down, so one sweep pairs them.
    for (let span = first[column], next = 0; span < first[column + 1]; span++) {
      while (next < before.length && bottomAt(before[next], before[next].columns - 1) < top[span]) next++;
      if (next < before.length && extend(before[next], top[span], bottom[span])) {
        open.push(before[next++]);
      } else {
        const slab = { column, top: top[span], bottom: bottom[span], columns: 1, topSlope: 0, bottomSlope: 0 };
        slabs.push(slab);
        open.push(slab);
      }
    }
  }
  const triangles = new Float32Array(slabs.length * SLAB_FLOATS);
  for (const [i, slab] of indexed(slabs)) writeCorners(slab, triangles, i * SLAB_FLOATS);
  return triangles;
}

const topAt = (slab: Slab, offset: number) => slab.top + slab.topSlope * offset;
const bottomAt = (slab: Slab, offset: number) => slab.bottom + slab.bottomSlope * offset;

/** Adds the next column's span to a slab, if it fits. The second column sets the slopes. */
function extend(slab: Slab, top: number, bottom: number): boolean {
  const { columns } = slab;
  const [topError, bottomError] = [top - topAt(slab, columns), bottom - bottomAt(slab, columns)];
  if (Math.max(Math.abs(topError), Math.abs(bottomError)) > (columns === 1 ? STEEPEST : TOLERANCE)) return false;
  if (columns === 1) Object.assign(slab, { topSlope: topError, bottomSlope: bottomError });
  slab.columns++;
  return true;
}

/** A page of text has tens of thousands of slabs, so this makes no arrays. */
function writeCorners(slab: Slab, triangles: Float32Array, at: number): void {
  for (const corner of CORNERS) {
    const offset = corner & 2 ? slab.columns : 0;
    // A span is measured along the middle of its column.
    const top = topAt(slab, offset - 0.5);
    const height = Math.max(0, bottomAt(slab, offset - 0.5) - top);
    const down = corner & 1 ? height : 0;
    triangles[at++] = slab.column + offset;
    triangles[at++] = top + down;
    triangles[at++] = down;
    triangles[at++] = height - down;
  }
}

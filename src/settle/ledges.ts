import { clamp } from '../base/numbers.ts';
import type { Spans } from './spans.ts';

/** Spare cells at each end of a ledge, for the lip that hangs over it. */
export const LIP_CELLS = 3;

/** An upward-facing stretch of outline: a run of cells, one to a column. */
export interface Ledge {
  start: number;
  end: number;
  /** Added to a cell's number, gives its column. */
  toColumn: number;
  wallAtStart: boolean;
  wallAtEnd: boolean;
}

/** The ledges of one shape, laid end to end in a single row of cells. */
export class Ledges {
  readonly list: Ledge[] = [];
  readonly spans: Spans;
  readonly cells: number;
  /** For each cell: the y of the outline, the solid under it, and the air over it (infinite under open sky). */
  readonly base: Float32Array;
  readonly thickness: Float32Array;
  readonly headroom: Float32Array;
  readonly ledgeOfCell: Uint32Array;
  readonly cellOfSpan: Uint32Array;

  /** A step in the outline no higher than `step` gets buried, so the ledge runs on across it. */
  constructor(spans: Spans, step: number) {
    const { first, top } = spans;
    const next = linkSpans(spans, step);
    const continues = new Uint8Array(top.length);
    const ledgeCount = top.length - markLinked(next, continues);

    this.spans = spans;
    this.cells = top.length + ledgeCount * 2 * LIP_CELLS;
    this.base = new Float32Array(this.cells);
    this.thickness = new Float32Array(this.cells);
    this.headroom = new Float32Array(this.cells);
    this.ledgeOfCell = new Uint32Array(this.cells);
    this.cellOfSpan = new Uint32Array(top.length);

    let cell = LIP_CELLS;
    for (let column = 0; column < spans.width; column++) {
      for (let head = first[column]; head < first[column + 1]; head++) {
        if (!continues[head]) cell = this.lay(cell, column, head, next) + 2 * LIP_CELLS;
      }
    }
  }

  /** The cell that snow at this height in a column would fall on, or -1 if it is in the solid or nothing is below. */
  cellUnder(column: number, y: number): number {
    const span = this.spanReaching(column, y);
    return span >= 0 && this.spans.top[span] >= y - 1 ? this.cellOfSpan[span] : -1;
  }

  /** The cell of a column whose base is nearest to `y`, or -1 if none is within `tolerance`. */
  cellNear(column: number, y: number, tolerance: number): number {
    const { first, top, width } = this.spans;
    if (column < 0 || column >= width) return -1;
    let nearest = -1;
    for (let span = first[column]; span < first[column + 1]; span++) {
      if (Math.abs(top[span] - y) > tolerance) continue;
      tolerance = Math.abs(top[span] - y);
      nearest = this.cellOfSpan[span];
    }
    return nearest;
  }

  /** Lays out, from cell `start`, the ledge that begins with the span `head` of a column. Returns where it ends. */
  private lay(start: number, column: number, head: number, next: Int32Array): number {
    const { spans, list, base, thickness, headroom, ledgeOfCell, cellOfSpan } = this;
    const { top, bottom } = spans;
    const toColumn = column - start;
    let end = start;
    for (let span = head; span >= 0; span = next[span], end++) {
      base[end] = top[span];
      thickness[end] = bottom[span] - top[span];
      headroom[end] = top[span] - ceilingOf(spans, end + toColumn, span);
      ledgeOfCell[end] = list.length;
      cellOfSpan[span] = end;
    }
    const wallAtStart = this.isSolid(column - 1, base[start] - 1);
    const wallAtEnd = this.isSolid(end + toColumn, base[end - 1] - 1);
    list.push({ start, end, toColumn, wallAtStart, wallAtEnd });
    this.extendLip(start, -1, end - start);
    this.extendLip(end - 1, 1, end - start);
    return end;
  }

  private isSolid(column: number, y: number): boolean {
    const span = this.spanReaching(column, y);
    return span >= 0 && this.spans.top[span] < y;
  }

  /** The first span of a column that ends below `y`, or -1. */
  private spanReaching(column: number, y: number): number {
    const { first, bottom, width } = this.spans;
    if (column < 0 || column >= width) return -1;
    let low = first[column];
    let high = first[column + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (bottom[middle] > y) high = middle;
      else low = middle + 1;
    }
    return low < first[column + 1] ? low : -1;
  }

  private extendLip(last: number, outward: number, length: number): void {
    const slope = length > 1 ? clamp(this.base[last] - this.base[last - outward], -1, 1) : 0;
    for (let i = 1; i <= LIP_CELLS; i++) {
      this.base[last + i * outward] = this.base[last] + slope * i;
      this.thickness[last + i * outward] = this.thickness[last];
    }
  }
}

/** Marks the spans that another leads on to, and counts them. */
function markLinked(next: Int32Array, marks: Uint8Array): number {
  let count = 0;
  for (let span = 0; span < next.length; span++) {
    if (next[span] < 0) continue;
    marks[next[span]] = 1;
    count++;
  }
  return count;
}

function ceilingOf({ first, bottom }: Spans, column: number, span: number): number {
  return span > first[column] ? bottom[span - 1] : -Infinity;
}

/** For each span, the one in the next column whose top carries on from its own, or -1. */
function linkSpans(spans: Spans, step: number): Int32Array {
  const next = new Int32Array(spans.top.length).fill(-1);
  for (let column = 0; column + 1 < spans.width; column++) linkColumn(spans, column, step, next);
  return next;
}

function linkColumn(spans: Spans, column: number, step: number, next: Int32Array): void {
  const { first, top } = spans;
  let right = first[column + 1];
  const leftEnd = right;
  const rightEnd = first[column + 2];
  for (let left = first[column]; left < leftEnd && right < rightEnd; ) {
    const gap = Math.abs(top[left] - top[right]);
    const leftHasNearer = right + 1 < rightEnd && Math.abs(top[left] - top[right + 1]) < gap;
    const rightHasNearer = left + 1 < leftEnd && Math.abs(top[left + 1] - top[right]) < gap;
    const shareAir = top[left] > ceilingOf(spans, column + 1, right) && top[right] > ceilingOf(spans, column, left);
    if (gap <= step && shareAir && !leftHasNearer && !rightHasNearer) next[left++] = right++;
    else if (top[left] < top[right]) left++;
    else right++;
  }
}

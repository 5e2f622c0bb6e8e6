import { ceilingOf, type Spans } from './spans.ts';

/** A top that drops by more than this from one column to the next, which is 60°, holds no snow of its own. */
export const STEEP = 1.73;

/** To the left or to the right. */
export type Side = -1 | 1;
export const SIDES: readonly Side[] = [-1, 1];

/** Chains of spans whose tops carry on from one another. Each chain becomes a ledge. */
export class Links {
  readonly spans: Spans;
  readonly columnOf: Uint32Array;
  /** For each span, its neighbours in its chain, or -1. */
  readonly next: Int32Array;
  readonly previous: Int32Array;

  /** A step in the outline no higher than `step` gets buried, so the chain runs on across it. */
  constructor(spans: Spans, step: number) {
    this.spans = spans;
    this.columnOf = new Uint32Array(spans.top.length);
    this.next = new Int32Array(spans.top.length).fill(-1);
    this.previous = this.next.slice();
    for (let column = 0; column < spans.width; column++) {
      this.columnOf.fill(column, spans.first[column], spans.first[column + 1]);
      if (column > 0) this.linkColumn(column - 1, step);
    }
  }

  beside(span: number, side: Side): number {
    return (side > 0 ? this.next : this.previous)[span];
  }

  join(left: number, right: number): void {
    this.part(left, 1);
    this.part(right, -1);
    this.next[left] = right;
    this.previous[right] = left;
  }

  part(span: number, side: Side): void {
    const other = this.beside(span, side);
    if (other < 0) return;
    this.next[side > 0 ? span : other] = -1;
    this.previous[side > 0 ? other : span] = -1;
  }

  /** Cuts the chains at each brink over a drop that is too high to be buried, so that the snow there has a lip. */
  partAtCliffs(step: number): void {
    const { top } = this.spans;
    for (let span = 0; span < top.length; span++) {
      for (const side of SIDES) {
        const foot = this.isBrink(span, side) ? this.treadAfter(span, side) : -1;
        if (foot >= 0 && top[foot] - top[span] > step) this.part(span, side);
      }
    }
  }

  /** The next span on one side that holds snow, or -1. */
  treadAfter(span: number, side: Side): number {
    do span = this.beside(span, side);
    while (span >= 0 && !this.isTread(span));
    return span;
  }

  /** Whether its top is gentle enough to hold snow. */
  isTread(span: number): boolean {
    return Math.abs(this.dropTo(span, -1)) <= STEEP || Math.abs(this.dropTo(span, 1)) <= STEEP;
  }

  /** Whether a tread ends here, and the outline falls away on this side. */
  isBrink(span: number, side: Side): boolean {
    return this.dropTo(span, side) > STEEP && this.isTread(span);
  }

  private dropTo(span: number, side: Side): number {
    const other = this.beside(span, side);
    const { top } = this.spans;
    return other < 0 ? Infinity : (top[other] - top[span]) / Math.abs(this.columnOf[other] - this.columnOf[span]);
  }

  private linkColumn(column: number, step: number): void {
    const { spans } = this;
    const { first, top } = spans;
    let right = first[column + 1];
    const leftEnd = right;
    const rightEnd = first[column + 2];
    for (let left = first[column]; left < leftEnd && right < rightEnd; ) {
      const gap = Math.abs(top[left] - top[right]);
      const leftHasNearer = right + 1 < rightEnd && Math.abs(top[left] - top[right + 1]) < gap;
      const rightHasNearer = left + 1 < leftEnd && Math.abs(top[left + 1] - top[right]) < gap;
      const shareAir = top[left] > ceilingOf(spans, column + 1, right) && top[right] > ceilingOf(spans, column, left);
      if (gap <= step && shareAir && !leftHasNearer && !rightHasNearer) this.join(left++, right++);
      else if (top[left] < top[right]) left++;
      else right++;
    }
  }
}

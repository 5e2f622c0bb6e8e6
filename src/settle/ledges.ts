import { bridgeGaps } from './bridges.ts';
import { Links, SIDES, type Side } from './links.ts';
import { clings, type Mould } from './mould.ts';
import { ceilingOf, isSolidAt, type Spans, spanNear, spanReaching } from './spans.ts';

/** Spare cells at each end of a ledge, for the lip that hangs over it. */
export const LIP_CELLS = 2;
/** A bridge hangs below its chord by this share of its length. */
const SAG = 0.12;
/** A mantle follows a drop of this much from one column to the next, which is 87°. A higher one is a wall. */
const STEEPEST_MANTLE = 20;

/** The last span that holds snow on one side of a ledge. */
export interface Brink {
  span: number;
  column: number;
  side: Side;
}

/** Where a ledge leaves its outline at a brink, and runs on to `x, y` to meet that of another surface. */
export interface Seam extends Brink {
  x: number;
  y: number;
}

export type End = 'free' | 'wall' | Seam;

/** An upward-facing stretch of outline, and the gaps that its snow bridges: a run of cells, one to a column. */
export interface Ledge {
  start: number;
  end: number;
  /** Added to a cell's number, gives its column. */
  toColumn: number;
  ends: [left: End, right: End];
  /** Whether it lies past a seam, where the other surface carries the snow. */
  isCeded: boolean;
}

/** The highest step that a full pile runs on across. */
export const buriedBy = (holds: number) => Math.max(4, 0.4 * holds);
export const endOf = ({ ends }: Ledge, side: Side) => ends[side > 0 ? 1 : 0];
export const lastCellOf = ({ start, end }: Ledge, side: Side) => (side > 0 ? end - 1 : start);

/** The ledges of one shape, laid end to end in a single row of cells. */
export class Ledges {
  readonly list: Ledge[] = [];
  readonly spans: Spans;
  readonly seams: readonly Seam[];
  /** Those under open sky, at which another surface's pile could carry on. */
  readonly brinks: Brink[];
  readonly cells: number;
  /** For each cell: the y of the outline, the solid under it, and the air over it (infinite under open sky). */
  readonly base: Float32Array;
  readonly thickness: Float32Array;
  readonly headroom: Float32Array;
  /** How far a cell of a bridge is from its nearer footing. Any other cell has 0. */
  readonly overhang: Float32Array;
  readonly ledgeOfCell: Uint32Array;
  readonly cellOfSpan: Uint32Array;

  /** The depth of a full pile decides what steps are buried and what gaps are bridged. */
  constructor(spans: Spans, mould: Mould, seams: readonly Seam[] = []) {
    const { holds } = mould;
    // Snow that clings to steep slopes runs over a sharp peak in one piece.
    const links = new Links(spans, Math.max(buriedBy(holds), clings(mould) ? STEEPEST_MANTLE : 0));
    bridgeGaps(links, holds);
    if (!clings(mould)) links.partAtCliffs(buriedBy(holds));
    this.spans = spans;
    this.seams = seams;
    this.brinks = outerBrinks(links);
    const ceded = seams.map(({ span, side }) => links.beside(span, side));
    for (const { span, side } of seams) links.part(span, side);

    this.cells = countCells(links) + seams.reduce((sum, seam) => sum + cellsTo(seam), 0);
    this.base = new Float32Array(this.cells);
    this.thickness = new Float32Array(this.cells);
    this.headroom = new Float32Array(this.cells);
    this.overhang = new Float32Array(this.cells);
    this.ledgeOfCell = new Uint32Array(this.cells);
    this.cellOfSpan = new Uint32Array(spans.top.length);

    for (let head = 0, cell = LIP_CELLS; head < spans.top.length; head++) {
      if (links.previous[head] < 0) cell = this.lay(links, head, cell) + 2 * LIP_CELLS;
    }
    for (const span of ceded) if (span >= 0) this.ledgeAt(this.cellOfSpan[span]).isCeded = true;
  }

  ledgeAt(cell: number): Ledge {
    return this.list[this.ledgeOfCell[cell]];
  }

  /** The x of a cell's middle. */
  xOf(cell: number): number {
    return cell + this.ledgeAt(cell).toColumn + 0.5;
  }

  /** The span that snow at this height in a column would fall on, or -1 if it is in the solid or nothing is below. */
  spanUnder(column: number, y: number): number {
    const span = spanReaching(this.spans, column, y);
    return span >= 0 && this.spans.top[span] >= y - 1 ? span : -1;
  }

  /** The cell of a column whose base is nearest to `y`, or -1 if none is within `tolerance`. */
  cellNear(column: number, y: number, tolerance: number): number {
    const span = spanNear(this.spans, column, y, tolerance);
    return span < 0 ? -1 : this.cellOfSpan[span];
  }

  /** Lays out, from cell `start`, the chain that begins with the span `head`. Returns where it ends. */
  private lay({ next, columnOf }: Links, head: number, start: number): number {
    const { spans, list, base, cellOfSpan } = this;
    const before = this.seams.find(({ span, side }) => span === head && side < 0);
    const toColumn = columnOf[head] - start - (before ? cellsTo(before) : 0);
    let tail = head;
    for (let span = head; span >= 0; tail = span, span = next[span]) {
      const cell = columnOf[span] - toColumn;
      base[cell] = spans.top[span];
      this.thickness[cell] = spans.bottom[span] - spans.top[span];
      this.headroom[cell] = spans.top[span] - ceilingOf(spans, columnOf[span], span);
      cellOfSpan[span] = cell;
      if (cell <= cellOfSpan[tail] + 1) continue;
      const [x, y] = [(cell + cellOfSpan[tail]) / 2, (base[cell] + base[cellOfSpan[tail]]) / 2];
      this.reachOut(cellOfSpan[tail], Math.floor(x), x, y);
      this.reachOut(cell, Math.ceil(x), x, y);
    }
    const after = this.seams.find(({ span, side }) => span === tail && side > 0);
    const end = cellOfSpan[tail] + 1 + (after ? cellsTo(after) : 0);
    if (before) this.reachOut(cellOfSpan[head], start, before.x - toColumn - 0.5, before.y);
    if (after) this.reachOut(cellOfSpan[tail], end - 1, after.x - toColumn - 0.5, after.y);

    const plainEnd = (column: number, cell: number) => (isSolidAt(spans, column, base[cell] - 1) ? 'wall' : 'free');
    const ends: Ledge['ends'] = [
      before ?? plainEnd(start + toColumn - 1, start),
      after ?? plainEnd(end + toColumn, end - 1),
    ];
    this.ledgeOfCell.fill(list.length, start - LIP_CELLS, end + LIP_CELLS);
    list.push({ start, end, toColumn, ends, isCeded: false });
    return end;
  }

  /** Lays half of a bridge: the cells from beside `footing` up to `last`. The middle of its chord is at `x, y`. */
  private reachOut(footing: number, last: number, x: number, y: number): void {
    const { base, thickness, headroom, overhang } = this;
    const side = Math.sign(last - footing);
    const [run, rise] = [Math.abs(x - footing), y - base[footing]];
    for (let i = 1; i <= Math.abs(last - footing); i++) {
      const cell = footing + side * i;
      const t = i / run;
      base[cell] = base[footing] + t * rise + 2 * SAG * run * t * (2 - t);
      thickness[cell] = thickness[footing];
      headroom[cell] = headroom[footing];
      overhang[cell] = t * Math.hypot(run, rise);
    }
  }
}

/** The whole cells between a seam and its brink. */
function cellsTo({ x, column }: Seam): number {
  return Math.max(0, Math.ceil(Math.abs(x - column - 0.5) - 1));
}

function countCells({ next, columnOf }: Links): number {
  const cellsAfter = (span: number) => (next[span] < 0 ? 1 + 2 * LIP_CELLS : columnOf[next[span]] - columnOf[span]);
  return next.reduce((sum, _, span) => sum + cellsAfter(span), 0);
}

/** The brinks on the skyline past which their chains hold no more snow. */
function outerBrinks(links: Links): Brink[] {
  const { first, width } = links.spans;
  const brinks: Brink[] = [];
  for (let column = 0; column < width; column++) {
    const span = first[column];
    if (span === first[column + 1]) continue;
    for (const side of SIDES)
      if (links.isBrink(span, side) && links.treadAfter(span, side) < 0) brinks.push({ span, column, side });
  }
  return brinks;
}

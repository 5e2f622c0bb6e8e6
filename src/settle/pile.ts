import { blur, clamp } from '../base/numbers.ts';
import { type Mould, mouldLedge } from './capacity.ts';
import { Grains } from './grains.ts';
import type { Ledge, Ledges } from './ledges.ts';

/** How fast depth follows its load, per second. Easing keeps a landing from popping into view. */
const EASING = 3;
/** The most that fresh load may stand above that of the next cell, in px. */
const STEEPEST_STEP = 1.1;

/** The snow on one surface, as a depth profile along its ledges. */
export class Pile {
  readonly ledges: Ledges;
  readonly mould: Mould;
  readonly grains: Grains;
  /** The depth that is drawn, for each cell. It eases towards load × form. */
  readonly depth: Float32Array;
  /** Goes up whenever `depth` changes. */
  revision = 0;
  private readonly load: Float32Array;
  private readonly form: Float32Array;
  private readonly limit: Float32Array;
  /** Whether a ledge has its form and limit yet. A busy picture has thousands of ledges that no snow ever reaches. */
  private readonly isMoulded: Uint8Array;
  private atRest = false;

  constructor(ledges: Ledges, mould: Mould) {
    this.ledges = ledges;
    this.mould = mould;
    this.depth = new Float32Array(ledges.cells);
    this.grains = new Grains(this.depth, mould.seed);
    this.load = new Float32Array(ledges.cells);
    this.form = new Float32Array(ledges.cells);
    this.limit = new Float32Array(ledges.cells);
    this.isMoulded = new Uint8Array(ledges.list.length);
  }

  lean(lean: number): void {
    this.mould.lean = lean;
    for (const [i, ledge] of this.ledges.list.entries()) {
      if (this.isMoulded[i]) mouldLedge(this.ledges, ledge, this.mould, this.form, this.limit);
    }
    for (let cell = 0; cell < this.load.length; cell++) this.load[cell] = Math.min(this.load[cell], this.limit[cell]);
    this.atRest = false;
  }

  /** Puts a cell at this depth at once, or as near as it holds. */
  place(cell: number, depth: number): void {
    if (depth > 0) this.mouldAt(cell);
    this.load[cell] = this.form[cell] > 0 ? Math.min(depth / this.form[cell], this.limit[cell]) : 0;
    this.depth[cell] = this.load[cell] * this.form[cell];
    this.show(cell);
  }

  /** Brings everything under open sky up to a share of a full pile, at once. */
  cover(share: number): void {
    const { list, spans, cellOfSpan } = this.ledges;
    const covered = new Float32Array(this.limit.length);
    for (let column = 0; column < spans.width; column++) {
      if (spans.first[column] === spans.first[column + 1]) continue;
      const highest = cellOfSpan[spans.first[column]];
      this.mouldAt(highest);
      covered[highest] = this.limit[highest] * share;
    }
    for (const { start, end } of list.filter((_, i) => this.isMoulded[i])) {
      // It tapers in under an overhang, as drifting flakes would have left it.
      for (let pass = 0; pass < 32; pass++) blur(covered, start, end);
      for (let cell = start; cell < end; cell++) {
        this.place(cell, Math.max(this.load[cell], covered[cell]) * this.form[cell]);
      }
    }
  }

  isFull(cell: number): boolean {
    this.mouldAt(cell);
    return this.load[cell] > 0.95 * this.limit[cell];
  }

  /** Where snow that meets this cell comes to rest: it slides down whatever is too steep to hold it. */
  restingCell(cell: number): number {
    const { base, list, ledgeOfCell } = this.ledges;
    const { start, end } = list[ledgeOfCell[cell]];
    this.mouldAt(cell);
    const downhill = base[cell + 1] > base[cell - 1] ? 1 : -1;
    while (this.form[cell] === 0 && cell + downhill >= start && cell + downhill < end) {
      if (base[cell + downhill] < base[cell]) break;
      cell += downhill;
    }
    return cell;
  }

  /** Spreads `area` px² of snow within `reach` of a cell, favouring the hollows. */
  deposit(centre: number, area: number, reach: number): void {
    this.mouldAt(centre);
    const { load, limit } = this;
    const ledge = this.ledges.list[this.ledges.ledgeOfCell[centre]];
    const from = Math.max(ledge.start, centre - Math.floor(reach));
    const to = Math.min(ledge.end, centre + Math.floor(reach) + 1);

    let weights = 0;
    let mean = 0;
    for (let cell = from; cell < to; cell++) {
      const weight = bump((cell - centre) / reach);
      weights += weight;
      mean += weight * load[cell];
    }
    mean /= weights;

    // Near a ledge's end the landing has fewer cells, so it stands higher. The floor keeps that from making a spike.
    const height = area / Math.max(weights, 0.7 * reach);
    const levelling = Math.min(0.6, 0.12 + height / 3);
    for (let cell = from; cell < to; cell++) {
      const gain = bump((cell - centre) / reach) * Math.max(0, height + levelling * (mean - load[cell]));
      load[cell] = Math.min(limit[cell], load[cell] + gain);
    }
    this.slump(ledge, from, to);
    // Blurring a little past the landing's ends softens the notch between it and the next.
    for (let wider = Math.min(4, reach >> 1); wider > 0; wider--) {
      blur(load, Math.max(ledge.start, from - wider), Math.min(ledge.end, to + wider));
    }
    if (to - from < 2 * Math.floor(reach) + 1) this.spill(ledge, centre, height, reach);
    this.atRest = false;
  }

  step(seconds: number, melt: number): void {
    if (this.atRest && !melt) return;
    const { load, limit, form, depth } = this;
    const easing = 1 - Math.exp(-EASING * seconds);
    const melted = melt * seconds;
    this.atRest = true;
    for (let cell = 0; cell < depth.length; cell++) {
      if (melted) load[cell] = Math.max(0, load[cell] - melted);
      const goal = Math.fround(Math.min(load[cell], limit[cell]) * form[cell]);
      const short = goal - depth[cell];
      if (short === 0) continue;
      depth[cell] = Math.abs(short) < 0.02 ? goal : depth[cell] + short * easing;
      this.show(cell);
      this.atRest = false;
    }
  }

  private mouldAt(cell: number): void {
    const index = this.ledges.ledgeOfCell[cell];
    if (this.isMoulded[index]) return;
    this.isMoulded[index] = 1;
    mouldLedge(this.ledges, this.ledges.list[index], this.mould, this.form, this.limit);
  }

  private show(cell: number): void {
    this.grains.fill(cell);
    this.revision++;
  }

  /** Keeps fresh snow from standing in a cliff over a bare neighbour. */
  private slump({ start, end }: Ledge, from: number, to: number): void {
    const { load } = this;
    for (let cell = Math.max(from, start + 1); cell < to; cell++) {
      if (!this.isFull(cell - 1)) load[cell] = Math.min(load[cell], load[cell - 1] + STEEPEST_STEP);
    }
    for (let cell = Math.min(to, end - 1) - 1; cell >= from; cell--) {
      if (!this.isFull(cell + 1)) load[cell] = Math.min(load[cell], load[cell + 1] + STEEPEST_STEP);
    }
  }

  /** The part of a landing that is past its ledge's end falls on what is there under open sky: the next letter, say. */
  private spill(ledge: Ledge, centre: number, height: number, reach: number): void {
    const { spans, cellOfSpan, base, list, ledgeOfCell } = this.ledges;
    const middle = centre + ledge.toColumn;
    const last = clamp(middle + Math.floor(reach), 0, spans.width - 1);
    for (let column = clamp(middle - Math.floor(reach), 0, last); column <= last; column++) {
      const own = column - ledge.toColumn;
      if ((own >= ledge.start && own < ledge.end) || spans.first[column] === spans.first[column + 1]) continue;
      const cell = cellOfSpan[spans.first[column]];
      if (base[cell] < base[centre] - reach) continue;
      this.mouldAt(cell);
      this.load[cell] = Math.min(this.limit[cell], this.load[cell] + 0.5 * height * bump((column - middle) / reach));
      // Without this, the spill would end in a step where an overhang begins.
      const { start, end } = list[ledgeOfCell[cell]];
      blur(this.load, Math.max(start, cell - 6), Math.min(end, cell + 7));
    }
  }
}

/** A smooth hump that is 1 at 0 and nothing beyond ±1. */
function bump(x: number): number {
  return Math.max(0, 1 - x * x) ** 2;
}

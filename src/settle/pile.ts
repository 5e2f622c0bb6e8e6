import { blur, clamp, hash } from '../base/numbers.ts';
import { OUTREACH } from './bridges.ts';
import { layFilm, mouldLedge } from './capacity.ts';
import { Grains } from './grains.ts';
import { endOf, type Ledge, type Ledges, lastCellOf } from './ledges.ts';
import { SIDES } from './links.ts';
import { coversSteeps, longestMantle, mantleOf } from './mantle.ts';
import type { Mould } from './mould.ts';
import { isShoulder } from './necks.ts';

/** How fast depth follows its load, per second. Easing keeps a landing from popping into view. */
const EASING = 3;
/** A clump is seen to arrive, so for these seconds its snow shows this much faster. */
const HASTE = { seconds: 0.25, easing: 14 };
/** The most that fresh load may stand above that of the next cell, in px. */
const STEEPEST_STEP = 1.1;
const MOST_SPECKS = 64;
/** Seconds that snow must have lain for its icicles to be full grown. */
const FREEZING = 6;

/** The cell of another surface's pile that lies across a seam. */
export interface Neighbour {
  pile: Pile;
  cell: number;
  /** Added to a y in that pile's rest frame, gives one in ours. */
  shift: number;
}

/** The snow on one surface, as a depth profile along its ledges. */
export class Pile {
  readonly ledges: Ledges;
  readonly mould: Mould;
  readonly grains: Grains;
  /** The depth that is drawn, for each cell. It eases towards load × form. */
  readonly depth: Float32Array;
  /** The ledges that snow has reached. A busy picture has thousands that it never does. */
  readonly reached: Ledge[] = [];
  /** How far a full mantle hangs below each cell, for the reached ledges that have one. */
  readonly mantles = new Map<Ledge, Float32Array>();
  /** For the last cell before each seam. */
  readonly neighbours = new Map<number, Neighbour>();
  /** Goes up whenever `depth` changes. */
  revision = 0;
  /** The most that its icicles have grown, from 0 to 1. Snow that falls on it all at once brings none along. */
  frost = 0;
  /** Whether its depth has caught up with its load. */
  atRest = false;
  private readonly load: Float32Array;
  private readonly form: Float32Array;
  private readonly limit: Float32Array;
  /** Whether a ledge has been reached, and so has its form and limit. */
  private readonly isMoulded: Uint8Array;
  private sprinkled = 0;
  private hasteLeft = 0;

  constructor(ledges: Ledges, mould: Mould) {
    this.ledges = ledges;
    this.mould = mould;
    this.depth = new Float32Array(ledges.cells);
    this.grains = new Grains(ledges.cells, mould.seed);
    this.load = new Float32Array(ledges.cells);
    this.form = new Float32Array(ledges.cells);
    this.limit = new Float32Array(ledges.cells);
    this.isMoulded = new Uint8Array(ledges.list.length);
  }

  lean(lean: number): void {
    this.mould.lean = lean;
    for (const ledge of this.reached) this.shape(ledge);
    this.revision++;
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

  /** Takes the load of another pile's cell. What this cell cannot hold now is kept for when it can again. */
  inherit(cell: number, { load, depth, form }: Pile, match: number): void {
    if (!load[match] && !depth[match]) return;
    this.mouldAt(cell);
    this.place(cell, this.form[cell] * (form[match] ? depth[match] / form[match] : load[match]));
    this.load[cell] = load[match];
  }

  /** Brings all that snow can reach up to a share of a full pile. If it is gradual, the depth is left to ease there. */
  cover(share: number, isGradual = false): void {
    if (share === 0) return;
    const { list } = this.ledges;
    const covered = new Float32Array(this.limit.length);
    for (const ledge of list) {
      // A slim tree's mantles lie wholly under the tiers above.
      const isTier = longestMantle(this.mould) > 0 && isShoulder(this.ledges, ledge);
      for (let cell = ledge.start; cell < ledge.end; cell++) {
        if (this.isSheltered(cell) && !isTier) continue;
        this.mouldAt(cell);
        covered[cell] = this.limit[cell] * share;
      }
    }
    for (const { start, end } of this.reached) {
      // It tapers in under an overhang, as drifting flakes would have left it.
      for (let pass = 0; pass < 32; pass++) blur(covered, start, end);
      for (let cell = start; cell < end; cell++) {
        this.load[cell] = Math.max(this.load[cell], Math.min(covered[cell], this.limit[cell]));
        if (!isGradual) this.place(cell, this.load[cell] * this.form[cell]);
      }
    }
    this.atRest &&= !isGradual;
    this.frost = 1;
  }

  /** Adds to the load of each cell that is open to the sky. */
  loadEvenly(depth: number): void {
    for (let cell = 0; cell < this.load.length; cell++) {
      if (this.isSheltered(cell) || this.isFull(cell)) continue;
      this.load[cell] = Math.min(this.load[cell] + depth, this.limit[cell]);
      this.atRest = false;
    }
  }

  /** Gives each cell of a bridge the load of its nearer footing. */
  loadBridges(): void {
    for (const { start, end } of this.reached) {
      this.alongBridges(start, end, (cell, load) => this.place(cell, load * this.form[cell]));
    }
  }

  /** Shrinks the whole pile to a share of its depth, so that it keeps its shape to the last. */
  thaw(kept: number): void {
    for (let cell = 0; cell < this.depth.length; cell++) {
      this.load[cell] *= kept;
      if (this.depth[cell] === 0) continue;
      this.depth[cell] *= kept;
      this.show(cell);
    }
  }

  /** The depth that is really there. A cell of a bridge has none until the snow has reached out to it. */
  depthAt(cell: number): number {
    return OUTREACH * this.depth[cell] >= this.ledges.overhang[cell] ? this.depth[cell] : 0;
  }

  /** Whether no cell has shrunk or grown by more than these px since it had the `earlier` depths. */
  isNear(earlier: Float32Array, shrunk: number, grown: number): boolean {
    const { depth } = this;
    for (let cell = 0; cell < depth.length; cell++) {
      if (depth[cell] < earlier[cell] - shrunk || depth[cell] > earlier[cell] + grown) return false;
    }
    // A mantle moves further than the depth that it follows.
    for (const [{ start }, mantle] of this.mantles) {
      for (let i = 0, cell = start; i < mantle.length; i++, cell++) {
        const moved = mantle[i] && ((depth[cell] - earlier[cell]) * mantle[i]) / this.capacity(cell);
        if (moved < -2 * shrunk || moved > 2 * grown) return false;
      }
    }
    return true;
  }

  /** How far a cell's mantle would hang if the snow were this deep. */
  mantleAt(cell: number, depth: number): number {
    const ledge = this.ledges.ledgeAt(cell);
    const full = this.mantles.get(ledge)?.[cell - ledge.start] ?? 0;
    return full && full * Math.min(depth / this.capacity(cell) || 0, 1);
  }

  /** Whether a cell of a ledge that has been reached can hold any snow. */
  canHold(cell: number): boolean {
    return this.form[cell] > 0;
  }

  /** Its depth when it is full. */
  capacity(cell: number): number {
    return this.form[cell] * this.limit[cell];
  }

  isFull(cell: number): boolean {
    this.mouldAt(cell);
    return this.load[cell] > 0.95 * this.limit[cell];
  }

  /** Where snow that meets this cell comes to rest: it slides down whatever is too steep to hold it. */
  restingCell(cell: number): number {
    const { base } = this.ledges;
    const { start, end } = this.ledges.ledgeAt(cell);
    this.mouldAt(cell);
    const downhill = base[Math.min(cell + 1, end - 1)] > base[Math.max(cell - 1, start)] ? 1 : -1;
    while (this.form[cell] === 0 && cell + downhill >= start && cell + downhill < end) {
      if (base[cell + downhill] < base[cell]) break;
      cell += downhill;
    }
    return cell;
  }

  /** Spreads `area` px² of snow within `reach` of a cell. */
  deposit(centre: number, area: number, reach: number): void {
    const ledge = this.ledges.ledgeAt(centre);
    const crosses = (cell: number) => typeof endOf(ledge, cell < centre ? -1 : 1) === 'object';
    let footing = 0;
    for (let cell = centre - Math.floor(reach); cell <= centre + reach; cell++) {
      // No flake lands on a bridge, so its snow is not taken from those that land beside it.
      const counts = cell >= ledge.start && cell < ledge.end ? !this.ledges.overhang[cell] : crosses(cell);
      if (counts) footing += bump((cell - centre) / reach);
    }
    // Near a ledge's end the landing has fewer cells, so it stands higher. The floor keeps that from making a spike.
    const height = area / Math.max(footing, 0.7 * reach);
    this.pour(ledge, centre, height, reach);

    let spills = false;
    for (const side of SIDES) {
      const last = lastCellOf(ledge, side);
      if (Math.abs(last - centre) + 1 > reach) continue;
      const across = this.neighbours.get(last);
      across?.pile.pour(across.pile.ledges.ledgeAt(across.cell), across.cell - side + centre - last, height, reach);
      spills ||= !across;
    }
    if (spills) this.spill(ledge, centre, height, reach);
  }

  /** The same in specks of about `speck` px². The first lies at the cell, and the rest at chance places around it. */
  sprinkle(centre: number, area: number, reach: number, speck: number): void {
    const { start, end } = this.ledges.ledgeAt(centre);
    const specks = Math.min(Math.ceil(area / speck), MOST_SPECKS);
    const [from, to] = [Math.max(start, centre - 2 * specks * reach), Math.min(end, centre + 2 * specks * reach + 1)];
    for (let i = 0; i < specks; i++) {
      const cell = i ? Math.floor(from + (to - from) * hash(this.mould.seed, this.sprinkled++)) : centre;
      this.deposit(cell, area / specks, reach);
    }
  }

  hasten(): void {
    this.hasteLeft = HASTE.seconds;
  }

  step(seconds: number, melt: number): void {
    const easing = 1 - Math.exp(-(this.hasteLeft > 0 ? HASTE.easing : EASING) * seconds);
    this.hasteLeft = Math.max(0, this.hasteLeft - seconds);
    if (melt || !this.atRest) this.ease(easing, melt * seconds);
    this.frost = this.grains.count > 0 ? Math.min(this.frost + seconds / FREEZING, 1) : 0;
  }

  private ease(easing: number, melted: number): void {
    const { load, limit, form, depth } = this;
    this.atRest = true;
    for (let cell = 0; cell < depth.length; cell++) {
      if (melted) load[cell] = Math.max(0, load[cell] - melted);
      const goal = Math.fround(Math.min(load[cell], limit[cell]) * form[cell]);
      const short = goal - depth[cell];
      if (short === 0) continue;
      depth[cell] = Math.abs(short) < 0.02 * Math.min(form[cell], 1) ? goal : depth[cell] + short * easing;
      this.show(cell);
      this.atRest = false;
    }
  }

  private isSheltered(cell: number): boolean {
    return this.mould.shelters && this.ledges.headroom[cell] < Infinity;
  }

  private mouldAt(cell: number): void {
    const index = this.ledges.ledgeOfCell[cell];
    if (this.isMoulded[index]) return;
    this.isMoulded[index] = 1;
    this.reached.push(this.ledges.list[index]);
    this.shape(this.ledges.list[index]);
  }

  private shape(ledge: Ledge): void {
    const { ledges, mould, form, limit } = this;
    mouldLedge(ledges, ledge, mould, form, limit);
    const mantle = mantleOf(ledges, ledge, mould, form);
    if (!mantle) return;
    this.mantles.set(ledge, mantle);
    if (coversSteeps(ledges, mould)) layFilm(ledge, mantle, mould, form, limit);
  }

  private show(cell: number): void {
    this.grains.fill(cell, this.depthAt(cell));
    this.revision++;
  }

  /** Adds a hump of load to a ledge, favouring the hollows. Its centre may be past the end. */
  private pour(ledge: Ledge, centre: number, height: number, reach: number): void {
    this.mouldAt(ledge.start);
    const { load, limit } = this;
    const from = Math.max(ledge.start, centre - Math.floor(reach));
    const to = Math.min(ledge.end, centre + Math.floor(reach) + 1);
    let weights = 0;
    let mean = 0;
    for (let cell = from; cell < to; cell++) {
      const weight = bump((cell - centre) / reach);
      weights += weight;
      mean += weight * load[cell];
    }
    if (weights === 0) return;
    mean /= weights;

    const levelling = Math.min(0.6, 0.12 + height / 3);
    for (let cell = from; cell < to; cell++) {
      load[cell] += bump((cell - centre) / reach) * Math.max(0, height + levelling * (mean - load[cell]));
    }
    this.slump(ledge, from, to);
    // Blurring a little past the landing's ends softens the notch between it and the next.
    for (let wider = Math.min(4, reach >> 1); wider > 0; wider--) {
      blur(load, Math.max(ledge.start, from - wider), Math.min(ledge.end, to + wider));
    }
    // No flake lands on a bridge, so it would lag behind its footings and show as a notch.
    this.alongBridges(from, to, (cell, before) => {
      load[cell] = Math.max(load[cell], before);
    });
    for (let cell = from; cell < to; cell++) load[cell] = Math.min(load[cell], limit[cell]);
    this.atRest = false;
  }

  /** Walks out from each footing, and visits each cell of a bridge with the load of the cell before it. */
  private alongBridges(from: number, to: number, visit: (cell: number, before: number) => void): void {
    const { overhang } = this.ledges;
    for (const side of SIDES) {
      for (let cell = side > 0 ? from + 1 : to - 2; cell >= from && cell < to; cell += side) {
        if (overhang[cell] > overhang[cell - side]) visit(cell, this.load[cell - side]);
      }
    }
  }

  /** Lets fresh snow that stands in a cliff slide on to the cells beside it. */
  private slump({ start, end }: Ledge, from: number, to: number): void {
    const { load, limit } = this;
    for (const side of SIDES) {
      for (let cell = side > 0 ? from : to - 1; cell + side >= start && cell + side < end; cell += side) {
        const excess = Math.min(load[cell], limit[cell]) - load[cell + side] - STEEPEST_STEP;
        if (excess > 0 && !this.isFull(cell + side)) {
          load[cell] -= excess / 2;
          load[cell + side] += excess / 2;
        } else if (cell < from || cell >= to) break;
      }
    }
  }

  /** The part of a landing that is past its ledge's end falls on what is there under open sky: the next letter, say. */
  private spill(ledge: Ledge, centre: number, height: number, reach: number): void {
    const { spans, cellOfSpan, base } = this.ledges;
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
      const { start, end } = this.ledges.ledgeAt(cell);
      blur(this.load, Math.max(start, cell - 6), Math.min(end, cell + 7));
    }
  }
}

/** A smooth hump that is 1 at 0 and nothing beyond ±1. */
function bump(x: number): number {
  return Math.max(0, 1 - x * x) ** 2;
}

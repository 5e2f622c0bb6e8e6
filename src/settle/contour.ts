import { indexed } from '../base/lists.ts';
import { blur, clamp, erode, hash, noise, runsOf, smoothstep } from '../base/numbers.ts';
import { OUTREACH } from './bridges.ts';
import { FILM } from './capacity.ts';
import { type Collar, collarsOf, layCollar } from './collars.ts';
import { Faces } from './faces.ts';
import { girthsOf, roomOn } from './girth.ts';
import { hangOf } from './hang.ts';
import { endOf, type Ledge, LIP_CELLS, lastCellOf } from './ledges.ts';
import { SIDES, type Side } from './links.ts';
import type { Pile } from './pile.ts';
import { BED, DEPTH, FAR, HEM, INSET, PROFILE_FLOATS } from './profile.ts';

/** Once the two halves of a bridge touch, their neck thickens this much faster than they reach out. */
const FUSING = 8;

/** How far snow of this depth hangs over a free end. `lee` runs from -1, facing the wind, to 1. */
export const lipOf = (depth: number, lee: number) =>
  0.3 + Math.min(0.22 * depth, 8) * (1 + lee * (lee > 0 ? 1.4 : 0.9));

/** The lowest that it hangs over the shape's face. */
export const hemOf = (depth: number) => Math.min(0.85 * depth, 3.2 + 0.22 * depth, 14);

/** The outline of a pile as it is drawn. The depths are the pile's own; this adds the hem, the mantle, the lips and the seams. */
export class Contour {
  readonly profile: Float32Array;
  readonly faces: Faces;
  readonly collars: readonly Collar[];
  /** The most snow over any bed, and under any. */
  deepest = 0;
  lowest = 0;
  private readonly pile: Pile;
  /** For each cell: the share of `hemOf` that hangs there, and the most that the face has room for. */
  private readonly scallop: Float32Array;
  private readonly room: Float32Array;
  private prepared = 0;
  private revision = -1;

  /** `pad` gives the number of cells to make room for, from the number that there are. */
  constructor(pile: Pile, pad = (cells: number) => cells) {
    this.pile = pile;
    this.collars = collarsOf(pile);
    const cells = pad(this.collars.at(-1)?.next ?? pile.ledges.cells);
    this.profile = new Float32Array(cells * PROFILE_FLOATS);
    this.faces = new Faces(pile.ledges, cells);
    this.scallop = new Float32Array(pile.ledges.cells);
    this.room = new Float32Array(pile.ledges.cells);
  }

  bedAt(cell: number): number {
    return this.profile[cell * PROFILE_FLOATS + BED];
  }

  /** Catches up with the pile, and says whether anything has changed. */
  follow(): boolean {
    const { reached, neighbours } = this.pile;
    let { revision } = this.pile;
    for (const { pile } of neighbours.values()) revision += pile.revision;
    if (revision === this.revision && this.prepared === reached.length) return false;
    this.revision = revision;
    while (this.prepared < reached.length) this.prepare(reached[this.prepared++]);
    this.deepest = this.lowest = 0;
    for (const ledge of reached) {
      this.fill(ledge);
      for (const side of SIDES) this.meet(ledge, side);
      for (const side of SIDES) this.overhang(ledge, side);
      for (const side of SIDES) this.measureInsets(ledge, side);
    }
    for (const collar of this.collars)
      this.lowest = Math.max(this.lowest, layCollar(this.pile, collar, this.profile, this.faces));
    return true;
  }

  /** Works out what does not change with the depth. */
  private prepare(ledge: Ledge): void {
    const { pile, scallop, room } = this;
    const { base, thickness } = pile.ledges;
    const { holds, isWire, isGround, drape, seed } = pile.mould;
    // A wire has no face to keep clear, so its snow may wrap it.
    const allowed = isWire
      ? thickness.slice(ledge.start, ledge.end).map((width) => 0.9 * width)
      : girthsOf(pile.ledges, ledge).map((girth) => Math.min(roomOn(girth), typeof drape === 'number' ? drape : FAR));
    const { start, end, toColumn, ends } = ledge;
    const softened = base.slice(start, end);
    for (let pass = Math.min(2 * holds, 40); pass > 0; pass--) blur(softened);
    for (let cell = start; cell < end; cell++) {
      // The hem draws up in a hollow, and hangs lower under a summit.
      const summit = (softened[cell - start] - base[cell]) / hemOf(holds);
      scallop[cell] = clamp(scallopAt((cell + toColumn) / (0.7 * holds + 8), seed) + 0.7 * summit, 0.05, 1);
      const toWall = Math.min(ends[0] === 'wall' ? cell - start : FAR, ends[1] === 'wall' ? end - 1 - cell : FAR);
      const toEnd = isGround ? FAR : Math.min(cell - start, end - 1 - cell);
      room[cell] = Math.min(allowed[cell - start], 0.7 * toWall, 1.4 + 0.6 * toEnd, hemOf(holds));
    }
    // A long hem needs a broad face, or it would bury the top of a letter.
    erode(room.subarray(start, end), 0.4);
    for (let pass = Math.min(1 + 0.5 * holds, 16); pass > 0; pass--) blur(scallop, start, end);
    for (let pass = Math.min(4 + holds, 30); pass > 0; pass--) blur(room, start, end);
    this.layBed(ledge);
    if (!isWire && !isGround) this.faces.lay(ledge, (cell) => this.bedAt(cell), allowed, pile.mantles.get(ledge));
  }

  /** The bed is the outline without its corners, which would show through the snow as creases. */
  private layBed(ledge: Ledge): void {
    const { pile, profile } = this;
    const [first, end] = [ledge.start - LIP_CELLS, ledge.end + LIP_CELLS];
    const { base, overhang } = pile.ledges;
    const bed = base.slice(first, end);
    const runs = [...runsOf(bed.map((_, i) => +pile.canHold(first + i)))];
    const { holds } = pile.mould;
    for (const [k, [from, to]] of indexed(runs)) {
      for (let pass = Math.min(1 + 0.035 * holds * holds, 24); pass > 0; pass--) {
        // It may sink into the solid, but never leaves air between that and the snow.
        for (let i = from; i < to; i++) if (!overhang[first + i]) bed[i] = Math.max(bed[i], base[first + i]);
        blur(bed, from, to);
        blur(bed, from, to);
      }
      // It runs on at a gentle slope to carry each lip, half way to the next stretch that holds snow.
      const [before, after] = [
        k ? (runs[k - 1][1] + from) >> 1 : 0,
        runs[k + 1] ? (to + runs[k + 1][0]) >> 1 : bed.length,
      ];
      const slopeAt = (i: number, side: Side) => (to - from > 1 ? clamp(bed[i] - bed[i - side], -0.2, 0.3) : 0);
      for (let i = before; i < from; i++) bed[i] = bed[from] + (from - i) * slopeAt(from, -1);
      for (let i = to; i < after; i++) bed[i] = bed[to - 1] + (i - to + 1) * slopeAt(to - 1, 1);
    }
    for (let i = 0; i < bed.length; i++) profile[(first + i) * PROFILE_FLOATS + BED] = bed[i];
  }

  private fill(ledge: Ledge): void {
    const { start, end } = ledge;
    const mantle = hangOf(this.pile, ledge);
    const { profile, scallop, room } = this;
    const { depth, ledges, mould } = this.pile;
    for (let cell = start - LIP_CELLS; cell < end + LIP_CELLS; cell++) {
      const at = cell * PROFILE_FLOATS;
      const overhang = ledges.overhang[cell];
      const sunk = profile[at + BED] - ledges.base[cell];
      profile[at + DEPTH] = depth[cell] && Math.max(0, depth[cell] * (1 + sunk / this.pile.capacity(cell)));
      // A drift has no underside: its lower half is out of sight.
      const hem = mould.isGround ? depth[cell] : scallop[cell] * Math.min(hemOf(depth[cell]), room[cell]);
      const hung = mantle?.[cell - start] ?? 0;
      profile[at + HEM] = 0.4 + Math.max(hem, hung - sunk);
      if (hung > FILM) profile[at + DEPTH] = Math.max(profile[at + DEPTH], sunk + 1.5 * FILM);
      profile[at + INSET] = overhang ? OUTREACH * depth[cell] - overhang : depth[cell] > 0 || hung > FILM ? FAR : -FAR;
      this.deepest = Math.max(this.deepest, profile[at + DEPTH]);
      this.lowest = Math.max(this.lowest, profile[at + HEM]);
    }
    for (let from = start, to = from; from < end; from = ++to) {
      let neck = FAR;
      for (; ledges.overhang[to] > 0; to++) neck = Math.min(neck, profile[to * PROFILE_FLOATS + INSET]);
      for (let cell = from; cell < to && neck > 0; cell++) {
        // The neck is rounded as it thickens, or it would show as a crease.
        const beyond = profile[cell * PROFILE_FLOATS + INSET] - neck;
        profile[cell * PROFILE_FLOATS + INSET] = FUSING * neck + beyond ** 2 / (beyond + FUSING * neck);
      }
    }
  }

  /** Bends the top and the hem towards those of the pile across a seam. That does the same, so the two are one. */
  private meet(ledge: Ledge, side: Side): void {
    const { pile, profile } = this;
    const last = lastCellOf(ledge, side);
    const across = pile.neighbours.get(last);
    if (!across) return;
    const [bed, depth] = [pile.ledges.base[last], pile.depth[last]];
    const [otherBed, otherDepth] = [
      across.pile.ledges.base[across.cell] + across.shift,
      across.pile.depth[across.cell],
    ];
    // Neither may rise by more than its own depth, so one that is bare stays bare.
    const top = Math.max((bed - depth + otherBed - otherDepth) / 2, bed - 2 * depth, otherBed - 2 * otherDepth);
    const thinnest = Math.min(pile.ledges.thickness[last], across.pile.ledges.thickness[across.cell]);
    const hang = 0.4 + 0.4 * Math.min(hemOf(Math.min(depth, otherDepth)), 0.45 * thinnest);
    const draped = Math.min(pile.mantleAt(last, depth), across.pile.mantleAt(across.cell, otherDepth));
    const hem = Math.min(Math.max(0, otherBed - bed), depth) + Math.max(hang, draped);
    const lift = bed - top - depth;
    // Beside a pile that is bare, or nearly, it ends in a round shoulder and not in a long ramp.
    const bluntness = smoothstep(0.5 * depth + 0.01, 0, otherDepth);
    const length = Math.min((8 + 2 * Math.abs(lift)) * (1 - 0.65 * bluntness), ledge.end - ledge.start);
    for (let i = 0; i < length; i++) {
      const at = (last - side * i) * PROFILE_FLOATS;
      const shoulder = 1 - Math.sqrt(1 - (1 - i / length) ** 2);
      const nearness = bluntness * shoulder + (1 - bluntness) * smoothstep(length, 0, i);
      profile[at + DEPTH] = Math.max(0, profile[at + DEPTH] + lift * nearness);
      profile[at + HEM] += (hem - profile[at + HEM]) * nearness;
    }
    this.deepest = Math.max(this.deepest, this.deepest + lift);
    this.lowest = Math.max(this.lowest, hem);
  }

  /** Carries the snow's section on over each bare cell on one side of it, so that the shader can round a lip there. */
  private overhang(ledge: Ledge, side: Side): void {
    const { profile } = this;
    const { depth, mould } = this.pile;
    const isDraped = (cell: number) =>
      profile[cell * PROFILE_FLOATS + HEM] > 1 && profile[cell * PROFILE_FLOATS + INSET] === FAR;
    const last = lastCellOf(ledge, side);
    const runsOn = mould.isGround || endOf(ledge, side) !== 'free';
    for (let cell = lastCellOf(ledge, -side as Side), held = -1; cell !== last + side * (LIP_CELLS + 1); cell += side) {
      if (depth[cell] > 0 || isDraped(cell)) held = cell;
      if (held < 0 || held === cell) continue;
      const [at, from] = [cell * PROFILE_FLOATS, held * PROFILE_FLOATS];
      const tip = Math.min(profile[from + INSET], 0.5 + lipOf(depth[held], side * mould.lean));
      const inset = held === last && runsOn ? profile[from + INSET] : tip - Math.abs(cell - held);
      if (inset <= profile[at + INSET]) continue;
      profile[at + DEPTH] = profile[from + DEPTH];
      profile[at + HEM] = profile[from + HEM];
      profile[at + INSET] = inset;
    }
  }

  /** A cell is at most one further from an end than the cell before it. */
  private measureInsets({ start, end }: Ledge, side: Side): void {
    const { profile } = this;
    const first = side > 0 ? start - LIP_CELLS : end + LIP_CELLS - 1;
    for (let i = 1; i < end - start + 2 * LIP_CELLS; i++) {
      const at = (first + side * i) * PROFILE_FLOATS + INSET;
      profile[at] = Math.min(profile[at], profile[at - side * PROFILE_FLOATS] + 1);
    }
  }
}

/** A row of lobes of uneven width, one or so to a unit of `x`. A few hang much lower than the rest. */
function scallopAt(x: number, seed: number): number {
  const along = 0.85 * x + 0.9 * noise(seed + 3, 0.6 * x);
  const lobe = Math.abs(Math.sin(Math.PI * along)) ** 0.9;
  return 0.05 + 0.95 * lobe * (0.35 + 0.65 * hash(seed + 4, Math.floor(along)));
}

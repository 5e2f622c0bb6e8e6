import { clamp, hash, noise } from '../base/numbers.ts';
import type { Ledge } from './ledges.ts';
import { SIDES, STEEP } from './links.ts';
import { piecesOf } from './pieces.ts';
import type { Pile } from './pile.ts';
import { type Station, stationsOf } from './stations.ts';

/** One icicle at its longest, hanging from `x, y` in the rest frame. It is as long as its cell's snow allows. */
export interface Icicle {
  cell: number;
  x: number;
  y: number;
  length: number;
  /** Whether it hangs from a mantle, and so that much lower. */
  isOnHem: boolean;
  /** From 0 to 1. It makes each one different. */
  chance: number;
}

/** Where a cell's meltwater drips from, and the air under that. */
interface Drip {
  y: number;
  room: number;
  isOnHem?: boolean;
}

/** Meltwater runs down this much solid to its underside. On anything taller it freezes at the snow's hem. */
const TALLEST = 52;
/** It also runs round a hole, as in a letter, to an underside that is no further than this below the snow. */
export const FURTHEST_DRIP = 90;
/** The share of a full pile's depth at which icicles are full grown. */
export const RIPE = 0.75;
/** How far to each side an underside is looked at, to know its low points. */
const AROUND = 7;
/** An underside that slopes less than this is a floor. */
const FLOOR = 0.35;

/** The icicles that the snow on a ledge makes. */
export function iciclesOn(pile: Pile, ledge: Ledge, longest: number): Icicle[] {
  if (pile.mould.isGround) return [];
  const stations = stationsOf(pile, ledge);
  const drips = dripsOf(pile, ledge, stations);
  const yAt = (i: number) => drips[clamp(i, 0, drips.length - 1)].y;
  // Above 0 at a low point, where the water gathers, and below 0 on a slope, which it runs down.
  const lowness = drips.map(({ y }, i) => Math.tanh(3 * (y - Math.max(yAt(i - AROUND), yAt(i + AROUND)))));
  // Two cells or so draw the same lots, so that a new cut misses none.
  const lot = (i: number, draw: number) => hash(stations[i].seed + draw, Math.floor(stations[i].along / 2));
  const strength = lowness.map((low, i) => lot(i, 0) + 0.6 * low);
  const spacing = Math.ceil(2 + 0.12 * longest);

  return drips.flatMap(({ y, room, isOnHem = false }, i) => {
    const cell = ledge.start + i;
    // Each takes the water of the cells beside it.
    const from = Math.max(0, i - spacing);
    const rivals = strength.slice(from, i + spacing + 1);
    if (!pile.canHold(cell) || from + rivals.indexOf(Math.max(...rivals)) !== i) return [];
    const slope = Math.min(...SIDES.map((side) => Math.abs((drips[i + side]?.y ?? Infinity) - y)));
    // They come in bunches, of which a few are far the longest.
    const bunch = noise(stations[i].seed + 1, stations[i].along / (10 + longest));
    const luck = lot(i, 2) ** 1.5 * (0.35 + 0.65 * bunch);
    const share = (0.28 + 1.2 * luck + 0.55 * Math.max(0, lowness[i])) * (1 - 0.9 * slope);
    const length = Math.min(Math.min(share, 1) * longest, 0.65 * room);
    // Stubs would look like teeth.
    const isStub = share <= 0.32 || length <= Math.min(0.32 * longest, 7);
    return isStub ? [] : { cell, x: pile.ledges.xOf(cell), y, length, isOnHem, chance: lot(i, 3) };
  });
}

function dripsOf(pile: Pile, { start, end, toColumn }: Ledge, stations: Station[]): Drip[] {
  const { ledges, mould } = pile;
  const { base, thickness, overhang, headroom, spans, cellOfSpan } = ledges;
  const pieces = piecesOf(spans);
  const isWall = (cell: number) => SIDES.every((side) => Math.abs(base[cell + side] - base[cell]) > 2 * STEEP);
  // All of a floor belongs to the tallest wall that stands on it, or a house would have icicles at its foot.
  const tallest = thickness.slice(start, end);
  const underside = (i: number) => base[start + i] + thickness[start + i];
  for (const side of SIDES) {
    for (let i = side > 0 ? 1 : tallest.length - 2; i >= 0 && i < tallest.length; i += side) {
      if (Math.abs(underside(i) - underside(i - side)) < FLOOR) tallest[i] = Math.max(tallest[i], tallest[i - side]);
    }
  }

  return stations.map(({ seed, along }, i) => {
    const cell = start + i;
    const y = base[cell];
    const own = ledges.spanUnder(cell + toColumn, y);
    if (overhang[cell]) return { y, room: own < 0 ? Infinity : spans.top[own] - y };
    const mantle = pile.mantleAt(cell, Infinity);
    if (tallest[i] > TALLEST) return { y: y + 0.1 * mould.holds, room: thickness[cell] - mantle, isOnHem: mantle > 0 };
    const last = spans.first[cell + toColumn + 1] - 1;
    const runsRound = headroom[cell] === Infinity && noise(seed + 4, along / 9) > 0.25;
    let lowest = own;
    for (let span = own + 1; runsRound && span <= last && spans.bottom[span] - y < FURTHEST_DRIP; span++) {
      if (pieces[span] === pieces[own] && !isWall(cellOfSpan[span])) lowest = span;
    }
    return { y: spans.bottom[lowest], room: lowest < last ? spans.top[lowest + 1] - spans.bottom[lowest] : Infinity };
  });
}

// A mantle is snow that lies over a shape's face, below its pile.
import { average, erode, hash, noise, runsOf, smoothstep } from '../base/numbers.ts';
import { girthsOf } from './girth.ts';
import { endOf, type Ledge, type Ledges } from './ledges.ts';
import { SIDES, type Side, STEEP } from './links.ts';
import { clings, type Mould } from './mould.ts';
import { endsAtNeck, isShoulder, necksOf } from './necks.ts';
import { spanReaching } from './spans.ts';

/** The share of a stout slope's girth that `'auto'` covers, and the most, in depths of a full pile. */
const BLANKET = 0.42;
const MOST_DEPTHS = 2.5;
/** A top that is steeper than this counts as a slope, and from the second mean slope on it has a whole blanket. */
const LEVEL = 0.07;
const FULL_SLOPE = 0.17;
/** In px. */
const DEEPEST_LOBE = 18;
const WIDEST_LOBE = 42;
/** How far past the shape's underside it is drawn and then cut off, so that no rounded hem shows there. */
const PAST_UNDERSIDE = 16;
/** A stroke of display type is at most this thick, and the counter under it at most this many strokes high. */
const STOUTEST_STROKE = 90;
const HIGHEST_COUNTER = 3;

/** The furthest that any mantle of this mould hangs. */
export function longestMantle({ drape, holds }: Mould): number {
  if (drape === 'hem' || !(holds > 0)) return 0;
  return drape === 'auto' ? MOST_DEPTHS * holds : drape;
}

/** Whether a mantle also lies where it is too steep for a pile. It does on a tree, or only some tiers would have one. */
export const coversSteeps = (ledges: Ledges, mould: Mould) =>
  clings(mould) || (mould.drape === 'auto' && necksOf(ledges).length > 0);

/** How far a full mantle hangs below each cell of a ledge, if there is one. `form` is 0 where no pile can lie. */
export function mantleOf(ledges: Ledges, ledge: Ledge, mould: Mould, form: Float32Array): Float32Array | undefined {
  const { start, end, toColumn } = ledge;
  const base = ledges.base.subarray(start, end);
  const longest = longestMantle(mould);
  if (longest === 0 || ledge.isCeded || (mould.drape === 'auto' && isStroke(ledges, ledge))) return;
  const lengths =
    mould.drape === 'auto'
      ? blanketOn(base, tiltOf(ledges), girthsOf(ledges, ledge), longest)
      : base.map((_, i) => (ledges.overhang[start + i] ? 0 : longest));
  if (!coversSteeps(ledges, mould)) keepToPile(lengths, form.subarray(start, end));
  const fullest = lengths.reduce((most, length) => Math.max(most, length));
  if (fullest < 1) return;

  const slid = slidOn(base);
  const hang = lengths.map((length, i) => Math.max(0, length - slid[i]));
  straighten(base, hang, 0.5 * fullest);

  const width = Math.min(lobeWidthOf(fullest), 14 + base.length / 4);
  for (let i = 0, along = start + toColumn; i < base.length; i++) {
    // Lobes go by the length of the slope, or they would be drawn out along it.
    along += Math.hypot(1, slid[i] > 0 ? 0 : Math.min(Math.abs(base[i] - base[Math.max(i - 1, 0)]), 0.9));
    const cleft = 1 - lobeAt(along / width, mould.seed);
    hang[i] = Math.max(0, hang[i] - cleft * Math.min(0.6 * lengths[i], DEEPEST_LOBE, 0.5 * width));
  }
  for (const side of SIDES) {
    const runsOn = typeof endOf(ledge, side) === 'object' || endsAtNeck(ledges, ledge, side);
    if (!runsOn) roundOff(hang, side, 0.45 * width);
  }
  straighten(base, hang, 1);
  return hang.map((length, i) =>
    ledges.overhang[start + i] ? 0 : Math.min(length, ledges.thickness[start + i] + PAST_UNDERSIDE),
  );
}

export const lobeWidthOf = (length: number) => Math.min(10 + 0.8 * length, WIDEST_LOBE);

/** It draws up towards the ends of its pile, or a blunt tip would have a long tongue. */
function keepToPile(lengths: Float32Array, form: Float32Array): void {
  for (let i = 0; i < lengths.length; i++) if (form[i] === 0) lengths[i] = 0;
  erode(lengths, 3);
}

/** Smooths the line of the hem, which fills the angle under a peak. Smoothing the lengths would notch it there. */
function straighten(base: Float32Array, hang: Float32Array, radius: number): void {
  for (const [from, to] of runsOf(hang)) {
    const line = hang.slice(from, to).map((length, i) => base[from + i] - base[from] + length);
    average(line, radius);
    average(line, radius);
    for (let i = from; i < to; i++) hang[i] = Math.max(0, line[i - from] - (base[i] - base[from]));
  }
}

function roundOff(hang: Float32Array, side: Side, radius: number): void {
  for (let i = 0; i < Math.min(radius, hang.length); i++) {
    hang[side > 0 ? hang.length - 1 - i : i] *= Math.sqrt(1 - (1 - i / radius) ** 2);
  }
}

/** A row of round lobes of uneven width, one or so to a unit of `x`: 0 in the clefts, and 1 at the longest. */
function lobeAt(x: number, seed: number): number {
  const along = x + 0.6 * noise(seed + 5, 0.6 * x);
  return Math.abs(Math.sin(Math.PI * along)) ** 0.7 * (0.55 + 0.45 * hash(seed + 6, Math.floor(along)));
}

/** Whether a ledge is the arch of a letter or lies in its counter, and is no tier of a tree. */
function isStroke(ledges: Ledges, ledge: Ledge): boolean {
  const { start, end, toColumn } = ledge;
  const { base, thickness, headroom, spans } = ledges;
  if (isShoulder(ledges, ledge)) return false;
  let summit = start;
  for (let cell = start; cell < end; cell++) if (base[cell] < base[summit]) summit = cell;
  const stroke = thickness[summit];
  const underside = base[summit] + stroke;
  const below = spanReaching(spans, summit + toColumn, underside + 1);
  const airUnder = below < 0 ? Infinity : spans.top[below] - underside;
  const airOver = headroom[(start + end) >> 1];
  return stroke < STOUTEST_STROKE && Math.min(airUnder, airOver) < HIGHEST_COUNTER * stroke;
}

/** The slope that a shape's transform gives its level edges. A plank that rocks is still a plank. */
function tiltOf({ spans: { toRest } }: Ledges): number {
  const [a, b, c, d] = toRest;
  return Math.abs(b * c) < Math.abs(a * d) ? b / a : d / c;
}

/** A bough or a hill has a blanket. A card, whose top is mostly level, and a stroke of a letter have only their hem. */
function blanketOn(base: Float32Array, tilt: number, girths: Float32Array, longest: number): Float32Array {
  const slopes = base.map((y, i) => i && Math.abs(y - base[i - 1] - tilt));
  const shareOver = (least: number) => slopes.filter((slope) => slope > least).length / slopes.length;
  // It comes on by degrees, or it would pop into view on an outline that swells.
  const meanSlope = slopes.reduce((sum, slope) => sum + Math.min(slope, 0.5), 0) / slopes.length;
  const sloping = smoothstep(0.8 * LEVEL, FULL_SLOPE, meanSlope);
  const stoutest = girths.reduce((most, girth) => Math.max(most, girth));
  const share = BLANKET * sloping * smoothstep(0.32, 0.55, shareOver(LEVEL)) * smoothstep(22, 44, stoutest);
  if (share === 0) return girths.fill(0);
  const lengths = girths.map((girth) => Math.min(share * girth, longest));
  // It thins out gently towards its ends. A steep peak is too narrow for that, and would be left a mere speck.
  erode(lengths, shareOver(STEEP) > 0.5 ? 2 : 0.6);
  return lengths;
}

/** The height that each cell is down a steep slope. Snow clings to that only near its top, as on a peak. */
function slidOn(base: Float32Array): Float32Array {
  const slid = new Float32Array(base.length);
  for (const side of SIDES) {
    for (let i = side > 0 ? 1 : base.length - 2, height = 0; i >= 0 && i < base.length; i += side) {
      const drop = base[i] - base[i - side];
      const steepness = smoothstep(1, STEEP, drop);
      // It soon runs out past a valley, where the slope belongs to the next peak.
      height = Math.max(0, height + (drop < 0 ? 3 : steepness) * drop - 2 * (1 - steepness));
      slid[i] = Math.max(slid[i], height);
    }
  }
  return slid;
}

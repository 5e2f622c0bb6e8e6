// A mantle is snow that lies over a shape's face, below its pile.
import { average, blur, erode, hash, noise, runsOf, smoothstep } from '../base/numbers.ts';
import { girthsOf } from './girth.ts';
import { endOf, type Ledge, type Ledges, lastCellOf } from './ledges.ts';
import { SIDES, type Side, STEEP } from './links.ts';
import type { Mould } from './mould.ts';
import { necksOf } from './necks.ts';
import { spanReaching } from './spans.ts';

/** The share of a stout slope's girth that `'auto'` covers, and the most, in depths of a full pile. */
const BLANKET = 0.42;
const MOST_DEPTHS = 2.5;
/** A top that is steeper than this counts as a slope. */
const LEVEL = 0.07;
/** In px. */
const DEEPEST_LOBE = 18;
const WIDEST_LOBE = 42;
const SPARE = 16;
/** A stroke of display type is at most this thick, and the counter under it at most this many strokes high. */
const STOUTEST_STROKE = 90;
const HIGHEST_COUNTER = 3;

/** The furthest that any mantle of this mould hangs. */
export function longestMantle({ drape, holds }: Mould): number {
  if (drape === 'hem' || !(holds > 0)) return 0;
  return drape === 'auto' ? MOST_DEPTHS * holds : drape;
}

/** How far a full mantle hangs below each cell of a ledge, if there is one. `form` is 0 where no pile can lie. */
export function mantleOf(ledges: Ledges, ledge: Ledge, mould: Mould, form: Float32Array): Float32Array | undefined {
  const { start, end, toColumn } = ledge;
  const base = ledges.base.subarray(start, end);
  const longest = longestMantle(mould);
  if (longest === 0 || ledge.isCeded || (mould.drape === 'auto' && isStroke(ledges, ledge))) return;
  const lengths =
    mould.drape === 'auto'
      ? blanketOn(base, girthsOf(ledges, ledge), longest).map((length, i) => (form[start + i] > 0 ? length : 0))
      : base.map((_, i) => (ledges.overhang[start + i] ? 0 : longest));
  const fullest = lengths.reduce((most, length) => Math.max(most, length));
  if (fullest < 1) return;

  const slid = slidOn(base);
  const hang = lengths.map((length, i) => Math.max(0, length - slid[i]));
  for (const [from, to] of runsOf(hang)) straighten(base.subarray(from, to), hang.subarray(from, to), 0.5 * fullest);

  const width = Math.min(lobeWidthOf(fullest), 14 + base.length / 4);
  for (let i = 0, along = start + toColumn; i < base.length; i++) {
    // Lobes go by the length of the slope, or they would be drawn out along it.
    along += Math.hypot(1, slid[i] > 0 ? 0 : Math.min(Math.abs(base[i] - base[Math.max(i - 1, 0)]), 0.9));
    const cleft = 1 - lobeAt(along / width, mould.seed);
    hang[i] = Math.max(0, hang[i] - cleft * Math.min(0.6 * lengths[i], DEEPEST_LOBE, 0.5 * width));
  }
  for (const side of SIDES) {
    const last = lastCellOf(ledge, side);
    const runsOn = typeof endOf(ledge, side) === 'object' || necksOf(ledges).some((neck) => neck.includes(last));
    if (!runsOn) roundOff(hang, side, 0.45 * width);
  }
  for (let pass = 0; pass < 3; pass++) blur(hang);
  // The shape's underside cuts it off. It is a little longer than that, or its rounded hem would show there.
  return hang.map((length, i) =>
    ledges.overhang[start + i] ? 0 : Math.min(length, ledges.thickness[start + i] + SPARE),
  );
}

export const lobeWidthOf = (length: number) => Math.min(10 + 0.8 * length, WIDEST_LOBE);

/** A hem is straighter than the outline over it: it fills the angle under a peak. */
function straighten(base: Float32Array, hang: Float32Array, radius: number): void {
  const line = hang.map((length, i) => base[i] - base[0] + length);
  average(line, radius);
  average(line, radius);
  for (let i = 0; i < hang.length; i++) hang[i] = Math.max(0, line[i] - (base[i] - base[0]));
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
function isStroke(ledges: Ledges, { start, end, toColumn }: Ledge): boolean {
  const { base, thickness, headroom, spans } = ledges;
  if (necksOf(ledges).some((neck) => neck.includes(start) || neck.includes(end - 1))) return false;
  let summit = start;
  for (let cell = start; cell < end; cell++) if (base[cell] < base[summit]) summit = cell;
  const stroke = thickness[summit];
  const underside = base[summit] + stroke;
  const counter = spans.top[spanReaching(spans, summit + toColumn, underside + 1)] - underside;
  const air = Math.min(headroom[(start + end) >> 1], counter || Infinity);
  return stroke < STOUTEST_STROKE && air < HIGHEST_COUNTER * stroke;
}

/** A bough or a hill has a blanket. A card, whose top is mostly level, and a stroke of a letter have only their hem. */
function blanketOn(base: Float32Array, girths: Float32Array, longest: number): Float32Array {
  const sloping = base.reduce((count, y, i) => count + +(Math.abs(y - base[Math.max(i - 1, 0)]) > LEVEL), 0);
  const stoutest = girths.reduce((most, girth) => Math.max(most, girth));
  const share = BLANKET * smoothstep(0.32, 0.55, sloping / base.length) * smoothstep(22, 44, stoutest);
  if (share === 0) return girths.fill(0);
  const lengths = girths.map((girth) => Math.min(share * girth, longest));
  erode(lengths, 0.6);
  return lengths;
}

/** The height that each cell is down a steep slope. Snow clings to that only near its top, as on a peak. */
function slidOn(base: Float32Array): Float32Array {
  const slid = new Float32Array(base.length);
  for (const side of SIDES) {
    for (let i = side > 0 ? 1 : base.length - 2, height = 0; i >= 0 && i < base.length; i += side) {
      const drop = base[i] - base[i - side];
      const steepness = smoothstep(1, STEEP, drop);
      height = Math.max(0, height + steepness * drop - 2 * (1 - steepness));
      slid[i] = Math.max(slid[i], height);
    }
  }
  return slid;
}

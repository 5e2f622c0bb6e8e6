// A mantle is snow that lies over a shape's face, below its pile.
import { blur, erode, hash, noise, smoothstep } from '../base/numbers.ts';
import { girthsOf } from './girth.ts';
import { endOf, type Ledge, type Ledges, lastCellOf } from './ledges.ts';
import { SIDES, STEEP } from './links.ts';
import type { Mould } from './mould.ts';
import { necksOf } from './necks.ts';

/** The share of a stout slope's girth that `'auto'` covers, and the most, in depths of a full pile. */
const BLANKET = 0.42;
const MOST_DEPTHS = 3;
/** A top that is steeper than this counts as a slope. */
const LEVEL = 0.07;
/** Towards an end a mantle draws up by this much to a cell. */
const TAPER = 3;
/** In px. */
const DEEPEST_LOBE = 20;
const WIDEST_LOBE = 44;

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
  if (longest === 0 || ledge.isCeded) return;
  const lengths =
    mould.drape === 'auto'
      ? blanketOn(base, girthsOf(ledges, ledge), longest).map((length, i) => (form[start + i] > 0 ? length : 0))
      : base.map((_, i) => (ledges.overhang[start + i] ? 0 : longest));
  const fullest = lengths.reduce((most, length) => Math.max(most, length));
  if (fullest < 1) return;

  const slid = slidOn(base);
  const width = Math.min(10 + 0.9 * fullest, WIDEST_LOBE);
  for (let i = 0; i < base.length; i++) {
    const cleft = 1 - lobeAt((start + i + toColumn) / width, mould.seed);
    lengths[i] = Math.max(0, lengths[i] - cleft * Math.min(0.55 * lengths[i], DEEPEST_LOBE) - slid[i]);
  }
  for (const side of SIDES) {
    const last = lastCellOf(ledge, side);
    const runsOn = typeof endOf(ledge, side) === 'object' || necksOf(ledges).some((neck) => neck.includes(last));
    if (!runsOn) lengths[last - start] = 0;
  }
  erode(lengths, TAPER);
  for (let pass = 0; pass < 3; pass++) blur(lengths);
  return lengths;
}

/** A row of round lobes of uneven width, one or so to a unit of `x`: 0 in the clefts, and up to 1. */
export function lobeAt(x: number, seed: number): number {
  const along = x + 0.8 * noise(seed + 5, 0.7 * x);
  return Math.abs(Math.sin(Math.PI * along)) ** 0.7 * (0.55 + 0.45 * hash(seed + 6, Math.floor(along)));
}

/** A bough or a hill has a blanket. A card, whose top is mostly level, and a stroke of a letter have only their hem. */
function blanketOn(base: Float32Array, girths: Float32Array, longest: number): Float32Array {
  const sloping = base.reduce((count, y, i) => count + +(Math.abs(y - base[Math.max(i - 1, 0)]) > LEVEL), 0);
  const stoutest = girths.reduce((most, girth) => Math.max(most, girth));
  const share = BLANKET * smoothstep(0.45, 0.75, sloping / base.length) * smoothstep(22, 44, stoutest);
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

import { blur, clamp, erode, noise, runsOf } from '../base/numbers.ts';
import { OUTREACH } from './bridges.ts';
import { endOf, type Ledge, type Ledges } from './ledges.ts';
import { SIDES, type Side, STEEP } from './links.ts';
import type { Mould } from './mould.ts';

/** Depth given up for each px that a bank climbs; the rest is the bank's own rise. */
const BANK_LOSS = 0.9;
/** Share of the full depth that lies a little way from a wall, which leaves room for a bank at its foot. */
const BEFORE_WALL = 0.6;
/** Share of the air under a roof that snow may fill. The rest keeps a letter's counter open. */
const MOST_FILLED = 0.6;
/** In px: deep enough for a grain. */
export const FILM = 0.6;
/** Snow that is deeper than this breaks into lumps. */
const CRUSTY = 5;

/**
 * Works out the pile that a ledge can hold. A cell's depth is its load (the depth that the same snowfall would
 * reach on the level) times its `form`, and its load stops at `limit`. So a half-grown pile already tapers and banks.
 */
export function mouldLedge(ledges: Ledges, ledge: Ledge, mould: Mould, form: Float32Array, limit: Float32Array): void {
  const { start, end } = ledge;
  if (!(mould.holds > 0) || ledge.isCeded) return;
  const base = ledges.base.subarray(start, end);
  const overhang = ledges.overhang.subarray(start, end);
  const headroom = ledges.headroom.subarray(start, end);
  const room = headroom.map((air) => Math.min(MOST_FILLED * air, mould.maxDepth));
  erode(room, 0.4);
  const depth = base.map((_, i) => {
    if (overhang[i]) return 0.9;
    // What drifts in under a roof gathers on the level.
    return gripOn(slopeAt(base, i)) ** (headroom[i] < Infinity ? 4 : 1);
  });

  let level = Math.min(mould.holds, 2);
  for (const [from, to] of runsOf(depth)) {
    const own = levelOn(depth.subarray(from, to), mould.holds);
    for (let i = from; i < to; i++) depth[i] *= own;
    level = Math.max(level, own);
  }
  const nearWall = new Float32Array(base.length);
  for (const side of SIDES) {
    bank(base, depth, side);
    markWalls(base, nearWall, level, endOf(ledge, -side as Side) === 'wall', side);
  }

  const firstColumn = start + ledge.toColumn;
  for (let i = 0; i < base.length; i++) {
    const open = swellAt(firstColumn + i, level, mould);
    const share = open + (BEFORE_WALL - open) * Math.sqrt(nearWall[i]);
    const leeward = mould.isGround ? 0 : mould.lean * ((2 * i + 1) / base.length - 1);
    limit[start + i] = level * share;
    depth[i] = Math.min(room[i], depth[i] * (share + (1 - share) * nearWall[i] ** 1.5) * (1 + 0.16 * leeward));
  }
  for (const [from, to] of runsOf(depth)) {
    const [bed, cap] = [base.subarray(from, to), depth.subarray(from, to)];
    const unsmoothed = cap.slice();
    smoothTop(bed, cap, room.subarray(from, to), level);
    // Smoothing would flatten the bank at the foot of a wall.
    for (let i = 0; i < cap.length; i++) cap[i] += 0.6 * nearWall[from + i] ** 2 * Math.max(0, unsmoothed[i] - cap[i]);
    for (const side of SIDES) {
      if (!mould.isGround && isFreeEnd(ledge, base, side > 0 ? to - 1 : from, side)) taper(bed, cap, side, mould.lean);
    }
  }
  sag(depth, overhang, level);
  // A step in the limit would show as a crease, until the pile is full.
  for (let pass = Math.min(2 * level, 40); pass > 0; pass--) blur(limit, start, end);
  for (let i = 0; i < base.length; i++) {
    form[start + i] = depth[i] / limit[start + i];
    limit[start + i] *= 1 - dentAt(firstColumn + i, level, mould) * (1 - nearWall[i]);
  }
}

/**
 * Where a mantle lies on a slope that is too steep for a pile, the cell holds a film. That grows, melts and is shed as any
 * snow is, and the mantle follows it. The pile beside it thins out into it, and has no lip.
 */
export function layFilm(
  { start, end }: Ledge,
  mantle: Float32Array,
  { holds }: Mould,
  form: Float32Array,
  limit: Float32Array,
): void {
  const isFilm = (i: number) => mantle[i] > 0 && form[start + i] === 0;
  const most = mantle.map((_, i) => (isFilm(i) ? FILM : Infinity));
  erode(most, 0.9);
  for (let cell = start; cell < end; cell++) {
    const depth = isFilm(cell - start) ? FILM : Math.min(form[cell] * limit[cell], most[cell - start]);
    if (isFilm(cell - start)) limit[cell] = Math.max(limit[cell], 0.7 * holds);
    form[cell] = depth / limit[cell];
  }
}

/** The gentler of the slopes to each side, so that a level stretch stays level right up to its corner. */
function slopeAt(base: Float32Array, i: number): number {
  const left = i > 0 ? Math.abs(base[i] - base[i - 1]) : Infinity;
  const right = i + 1 < base.length ? Math.abs(base[i] - base[i + 1]) : Infinity;
  return Math.min(left, right);
}

/** Snow stays thick until the slope is too steep for any, so a cap never ends in a film. */
const gripOn = (slope: number) => (slope > STEEP ? 0 : (1 + slope * slope) ** -0.32);

/** The depth of level snow on a stretch with these grips. A narrow or rounded footing cannot carry a tall pile. */
function levelOn(grips: Float32Array, holds: number): number {
  // On a point, any but a dusting would be a bead.
  if (grips.length < 3 && holds > 3) return 0;
  return Math.min(holds, 2.1 + 0.34 * grips.reduce((footing, grip) => footing + grip ** 4, 0));
}

/** Whether nothing stands beside a cell for its snow to lean on. */
function isFreeEnd(ledge: Ledge, base: Float32Array, i: number, side: Side): boolean {
  return i + side >= 0 && i + side < base.length ? base[i + side] > base[i] : endOf(ledge, side) === 'free';
}

/** Thins a stretch towards a free end: most where it faces the wind or slopes, and least on a narrow stem. */
function taper(base: Float32Array, depth: Float32Array, side: Side, lean: number): void {
  const last = depth.length - 1;
  const at = (inset: number) => (side > 0 ? last - inset : inset);
  const level = depth.reduce((deepest, cell) => Math.max(deepest, cell));
  const windward = -lean * side;
  const ramp = Math.min(level * (1.8 + windward), depth.length / 2);
  const steepness = Math.min(Math.abs(base[at(0)] - base[at(Math.min(5, last))]) / 6, 1);
  const shaved = clamp(0.24 + 0.35 * windward + 0.36 * steepness, 0, 0.8) * Math.min(1, (ramp / (1.8 * level)) ** 2);
  for (let i = 0; i < ramp; i++) depth[at(i)] *= 1 - shaved * (1 - i / ramp) ** 4;
}

/** A bridge is thinnest at its middle, so each footing keeps a mound of its own. It stays deep enough to close. */
function sag(depth: Float32Array, overhang: Float32Array, level: number): void {
  const dip = new Float32Array(depth.length);
  for (const [from, to] of runsOf(overhang)) {
    let share = 0.9;
    for (let i = from; i < to; i++) share = Math.min(share, (depth[i] - 0.5) / overhang[i] - 1 / OUTREACH);
    for (let i = from; i < to; i++) dip[i] = Math.max(0, share) * overhang[i];
  }
  const last = dip.length - 1;
  for (let pass = Math.min(level, 30); pass > 0 && last > 0; pass--) {
    blur(dip);
    // At a seam the other half of the bridge mirrors this one.
    [dip[0], dip[last]] = [dip[1], dip[last - 1]];
  }
  for (let i = 0; i < depth.length; i++) depth[i] -= Math.min(dip[i], 0.22 * depth[i]);
}

/** A slope too steep to hold snow of its own still carries the pile that leans on it from below. */
function bank(base: Float32Array, depth: Float32Array, direction: Side): void {
  for (let i = direction > 0 ? 1 : base.length - 2; i >= 0 && i < base.length; i += direction) {
    const climb = base[i - direction] - base[i];
    if (climb > 0.5) depth[i] = Math.max(depth[i], depth[i - direction] - climb * BANK_LOSS - 0.05);
  }
}

/** Rises to 1 at the foot of a wall or of a steep drop, and dies away from it. */
function markWalls(base: Float32Array, nearWall: Float32Array, level: number, fromWall: boolean, direction: Side) {
  const decay = Math.exp(-1 / (1.2 * level + 1));
  let nearness = fromWall ? 1 : 0;
  for (let i = direction > 0 ? 0 : base.length - 1; i >= 0 && i < base.length; i += direction) {
    const drop = base[i] - (base[i - direction] ?? base[i]);
    nearness = Math.min(1, nearness * decay + (2 * Math.max(0, drop - STEEP)) / level);
    nearWall[i] = Math.max(nearWall[i], nearness);
  }
}

/** The share of its level that snow reaches at `x`. It undulates: in long swells on the ground, in short ones elsewhere. */
function swellAt(x: number, level: number, { isGround, seed }: Mould): number {
  const along = x / (isGround ? 9 * level + 60 : 2.2 * level + 8);
  const shallowest = isGround ? 0.3 : 0.76;
  // A wandering sine, unlike plain noise, never lies flat for long.
  const swell = 0.38 * (1 + Math.sin(2.4 * along + 4 * noise(seed, 0.6 * along))) + 0.24 * noise(~seed, 2.7 * along);
  return shallowest + (1 - shallowest) * swell;
}

/** The share of its depth that is missing at `x`, where deep snow has creased between two lumps. */
function dentAt(x: number, level: number, { isWire, seed }: Mould): number {
  const along = x / (0.7 * level + (isWire ? 6.5 : 5));
  // The creases wander slowly, or two would crowd into a slit.
  const wave = Math.sin(Math.PI * (along + 1.3 * noise(seed + 1, 0.5 * along)));
  // A sharp one would show on a broad face as a wrinkle.
  const crease = 1 - (isWire ? Math.abs(wave) : wave * wave);
  const unevenness = noise(seed + 2, 0.7 * along);
  // On a wire it has nothing to spread on, and lies in lumps at any depth.
  const deepest = isWire ? Math.min(1.6 + 0.25 * level, 0.55 * level) : Math.min(0.1 * Math.max(0, level - CRUSTY), 2);
  return (deepest * crease * unevenness) / level;
}

/** Snow does not follow the outline's every notch, and rounds off a peak. Each cell keeps a part of what it had. */
function smoothTop(base: Float32Array, depth: Float32Array, room: Float32Array, level: number): void {
  // Heights are taken from the first cell, where floats are finest.
  const top = base.map((y, i) => y - base[0] - depth[i]);
  const last = top.length - 1;
  for (let pass = Math.min(Math.ceil(2 + 0.6 * level * level), 160); pass > 0; pass--) {
    blur(top);
    // An end follows the cell beside it, so the top levels out there and the cap stays plump.
    if (top.length > 1) [top[0], top[last]] = [top[1], top[last - 1]];
    for (let i = 0; i < base.length; i++) {
      const y = base[i] - base[0];
      top[i] = y - Math.min(Math.max(y - top[i], 0.45 * depth[i]), room[i]);
    }
  }
  for (let i = 0; i < base.length; i++) depth[i] = Math.min(base[i] - base[0] - top[i], room[i]);
}

import { blur, clamp, noise } from '../base/numbers.ts';
import type { Ledge, Ledges } from './ledges.ts';

/** What decides the shape of a full pile, besides the outline. */
export interface Mould {
  maxDepth: number;
  /** The most that this kind of surface holds: a wire less than a solid. */
  holds: number;
  /** The wind's push, from -1 (to the left) to 1. */
  lean: number;
  /** The ground has no ends, and lies in long drifts. */
  isGround: boolean;
  seed: number;
}

/** The cosine of 70°, the slope on which nothing stays. */
const STEEPEST = 0.342;
/** Depth given up for each px that a bank climbs; the rest is the bank's own rise. */
const BANK_LOSS = 0.8;
/** Share of the full depth that lies a little way from a wall, which leaves room for a bank at its foot. */
const BEFORE_WALL = 0.6;
/** Share of the full depth at the very edge, which the shader rounds into a lip. */
const EDGE_DEPTH = 0.42;

/**
 * Works out the pile that a ledge can hold. A cell's depth is its load (the depth that the same snowfall would
 * reach on the level) times its `form`, and its load stops at `limit`. So a half-grown pile already tapers and banks.
 */
export function mouldLedge(ledges: Ledges, ledge: Ledge, mould: Mould, form: Float32Array, limit: Float32Array): void {
  const { start, end } = ledge;
  if (!(mould.holds > 0)) return;
  const base = ledges.base.subarray(start, end);
  const slope = base.map((_, i) => slopeAt(base, i));
  const grip = slope.map((s) => Math.max(0, (1 / Math.hypot(1, s) - STEEPEST) / (1 - STEEPEST)) ** 0.6);
  // The depth of level snow here. A narrow footing cannot carry a tall pile.
  const level = Math.min(mould.holds, 1.4 + 0.3 * grip.reduce((sum, value) => sum + value));
  const depth = grip.map((value) => value * level);
  const nearWall = new Float32Array(base.length);

  for (const direction of [1, -1]) bank(base, depth, direction);
  for (const direction of [1, -1]) {
    const fromWall = direction > 0 ? ledge.wallAtStart : ledge.wallAtEnd;
    // Wind shaves the windward end into a long ramp and builds the lee end blunt.
    const rounding = level * (1.7 + 1.1 * mould.lean * direction) + 1;
    if (!mould.isGround) roundOff(base, slope, depth, level, rounding, fromWall, direction);
    markWalls(base, nearWall, level, fromWall, direction);
  }

  const room = ledges.headroom.slice(start, end).map((headroom) => Math.min(headroom, mould.maxDepth));
  // Level snow undulates: in long swells on the ground, and in short ones elsewhere.
  const wavelength = mould.isGround ? 9 * level + 60 : 2.2 * level + 8;
  const shallowest = mould.isGround ? 0.3 : mould.holds < mould.maxDepth ? 0.55 : 0.7;
  for (let i = 0; i < base.length; i++) {
    const x = (start + i + ledge.toColumn) / wavelength;
    // A wandering sine, unlike plain noise, never lies flat for long.
    const swell = 0.38 * (1 + Math.sin(2.4 * x + 4 * noise(mould.seed, 0.6 * x))) + 0.24 * noise(~mould.seed, 2.7 * x);
    const open = shallowest + (1 - shallowest) * swell;
    const share = open + (BEFORE_WALL - open) * Math.sqrt(nearWall[i]);
    const leeward = mould.isGround ? 0 : mould.lean * ((2 * i + 1) / base.length - 1);
    limit[start + i] = level * share;
    depth[i] *= (share + (1 - share) * nearWall[i] ** 1.5) * (1 + 0.16 * leeward);
  }
  smoothTop(base, depth, room, Math.min(Math.ceil(level * level * 0.13), 60));
  for (let i = 0; i < base.length; i++) form[start + i] = depth[i] / limit[start + i];
}

/** The gentler of the slopes to each side, so that a level stretch stays level right up to its corner. */
function slopeAt(base: Float32Array, i: number): number {
  const before = Math.min(i, 2);
  const after = Math.min(base.length - 1 - i, 2);
  const left = before ? Math.abs(base[i] - base[i - before]) / before : Infinity;
  const right = after ? Math.abs(base[i] - base[i + after]) / after : Infinity;
  return before || after ? Math.min(left, right) : 0;
}

/** A slope too steep to hold snow of its own still carries the pile that leans on it from below. */
function bank(base: Float32Array, depth: Float32Array, direction: number): void {
  for (let i = direction > 0 ? 1 : base.length - 2; i >= 0 && i < base.length; i += direction) {
    const climb = base[i - direction] - base[i];
    if (climb > 0) depth[i] = Math.max(depth[i], depth[i - direction] - climb * BANK_LOSS - 0.05);
  }
}

/** From any bare place, depth may grow no faster than a quarter ellipse, `rounding` long and `level` high. */
function roundOff(
  base: Float32Array,
  slope: Float32Array,
  depth: Float32Array,
  level: number,
  rounding: number,
  fromWall: boolean,
  direction: number,
): void {
  let previous = fromWall ? level : level * EDGE_DEPTH;
  for (let i = direction > 0 ? 0 : base.length - 1; i >= 0 && i < base.length; i += direction) {
    const climb = (base[i - direction] ?? base[i]) - base[i];
    const stepUp = Math.max(0, climb - slope[i] - 0.5);
    const height = clamp((previous - stepUp) / level, 0, 1);
    const toCrest = Math.max(0, Math.sqrt(1 - height * height) - 1 / rounding);
    depth[i] = Math.min(depth[i], level * Math.sqrt(1 - toCrest * toCrest) + Math.max(0, -climb));
    previous = depth[i];
  }
}

/** Rises to 1 at the foot of a wall or of a steep drop, and dies away from it. */
function markWalls(base: Float32Array, nearWall: Float32Array, level: number, fromWall: boolean, direction: number) {
  const decay = Math.exp(-1 / (1.2 * level + 1));
  let nearness = fromWall ? 1 : 0;
  for (let i = direction > 0 ? 0 : base.length - 1; i >= 0 && i < base.length; i += direction) {
    const drop = base[i] - (base[i - direction] ?? base[i]);
    nearness = Math.min(1, nearness * decay + (2 * Math.max(0, drop - 1.2)) / level);
    nearWall[i] = Math.max(nearWall[i], nearness);
  }
}

/** Snow does not follow the outline's every notch. A cell that holds some keeps at least a dusting. */
function smoothTop(base: Float32Array, depth: Float32Array, room: Float32Array, passes: number): void {
  // Heights are taken from the first cell, where floats are finest.
  const top = base.map((y, i) => y - base[0] - depth[i]);
  for (let pass = 0; pass <= passes; pass++) {
    if (pass) blur(top);
    for (let i = 0; i < base.length; i++) {
      const y = base[i] - base[0];
      top[i] = y - Math.min(Math.max(y - top[i], Math.min(depth[i], 1.5)), room[i]);
    }
  }
  for (let i = 0; i < base.length; i++) {
    const smooth = Math.min(base[i] - base[0] - top[i], room[i]);
    depth[i] = smooth < 0.05 ? 0 : smooth;
  }
}

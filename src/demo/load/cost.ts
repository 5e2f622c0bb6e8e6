import type { Settings } from '../../index.ts';

// Fitted to frame times on llvmpipe and SwiftShader. It need only be right within a few times: frames are timed too.
/** Painting this many pixels costs as much as moving one flake. */
const PIXELS_PER_MOVE = 32;
/** A flake wider than this shows its sprite, whose pixels are that many times dearer. */
const SMALLEST_SPRITE = 5;
const SPRITE_FACTOR = 12;
/** The px² of halo to each px of a flake's width. */
const HALO_AREA = 100;
/** Most flakes are far away: about this far along the way from the smallest size to the largest. */
const USUAL_NEARNESS = 1 / 6;
/** Mist spares its flakes the painting, but a thinned sky keeps more of them out of it. */
const FEWEST_PAINTED = 0.25;
/** About this share of the flakes show a streak, each in a square of at most this many px. */
const STREAKED = 0.2;
const LONGEST_STREAK = 96;

type Look = Pick<Settings, 'speed' | 'wind' | 'motionBlur' | 'size' | 'sprites' | 'glow' | 'mist' | 'pixelRatio'>;

/** What one flake costs a frame, where a speck costs 1. A frame's load is this times the count. */
export function flakeCost(look: Look, deviceRatio: number): number {
  const { size, speed, wind, motionBlur, sprites, glow, mist, pixelRatio } = look;
  const [far, near] = size;
  const diameter = far * (near / far) ** USUAL_NEARNESS;
  const body = diameter ** 2 * (sprites.length > 0 && diameter > SMALLEST_SPRITE ? SPRITE_FACTOR : 1);
  const halo = glow > 0 ? HALO_AREA * diameter : 0;
  const streak = STREAKED * Math.min(motionBlur * Math.hypot(speed[0], wind), LONGEST_STREAK) ** 2;
  const ratio = pixelRatio === 'auto' ? Math.min(deviceRatio, 2) : pixelRatio;
  return 1 + (Math.max(1 - mist, FEWEST_PAINTED) * (body + halo + streak) * ratio ** 2) / PIXELS_PER_MOVE;
}

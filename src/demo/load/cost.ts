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

type Look = Pick<Settings, 'size' | 'sprites' | 'glow' | 'mist' | 'pixelRatio'>;

/** What one flake costs a frame, where a speck costs 1. A frame's load is this times the count. */
export function flakeCost({ size: [far, near], sprites, glow, mist, pixelRatio }: Look, deviceRatio: number): number {
  const diameter = far * (near / far) ** USUAL_NEARNESS;
  const body = diameter ** 2 * (sprites.length > 0 && diameter > SMALLEST_SPRITE ? SPRITE_FACTOR : 1);
  const halo = glow > 0 ? HALO_AREA * diameter : 0;
  const ratio = pixelRatio === 'auto' ? Math.min(deviceRatio, 2) : pixelRatio;
  return 1 + (Math.max(1 - mist, FEWEST_PAINTED) * (body + halo) * ratio ** 2) / PIXELS_PER_MOVE;
}

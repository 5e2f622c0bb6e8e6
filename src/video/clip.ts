// How large a clip is, in pixels and in bits.
import { clamp } from '../base/numbers.ts';

/** To an encoder, fine snow is noise. It stays sharp only if every flake in a frame is paid for. */
const BITS_PER_FLAKE = 40;
const BITS_PER_PIXEL = 0.4;
/** By then the flakes have merged, and more of them cost no more. */
const MOST_BITS_PER_PIXEL = 2;
/** In bits a second. Players stutter above the highest. */
const LOWEST_BITRATE = 1e6;
const HIGHEST_BITRATE = 80e6;

const LONGEST_SIDE = 8192;
/** The file is made in memory. */
const MOST_MEGABYTES = 500;

export interface Clip {
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  readonly flakes: number;
}

/** H.264 takes no odd side. Cutting a pixel off keeps the rest sharp, as scaling would not. */
const even = (pixels: number) => Math.max(2, pixels - (pixels % 2));

/** Refuses a clip that is too large. */
export function planClip(canvas: { width: number; height: number }, frames: number, fps: number, flakes: number): Clip {
  const clip = { width: even(canvas.width), height: even(canvas.height), fps, flakes };
  const size = `${clip.width}x${clip.height}`;
  if (Math.max(clip.width, clip.height) > LONGEST_SIDE) {
    throw new RangeError(`snowsettle: a clip must be at most ${LONGEST_SIDE} px wide and high, not ${size}`);
  }
  const longest = Math.floor((8e6 * MOST_MEGABYTES) / bitrateOf(clip));
  if (frames > Math.round(longest * fps)) {
    const reason = `at ${size} and ${fps} fps, a longer clip of this snow would pass ${MOST_MEGABYTES} MB`;
    throw new RangeError(`snowsettle: seconds must be at most ${longest}: ${reason}`);
  }
  return clip;
}

export function bitrateOf({ width, height, fps, flakes }: Clip): number {
  const pixels = width * height;
  const bitsPerFrame = Math.min(BITS_PER_PIXEL * pixels + BITS_PER_FLAKE * flakes, MOST_BITS_PER_PIXEL * pixels);
  return Math.round(clamp(bitsPerFrame * fps, LOWEST_BITRATE, HIGHEST_BITRATE));
}

// How large a clip is, in pixels and in bits.
import { clamp } from '../base/numbers.ts';

/** To an encoder, fine snow is noise. It stays sharp only if every flake in a frame is paid for. */
const BITS_PER_FLAKE = 40;
const BITS_PER_PIXEL = 0.4;
/** By then the flakes have merged, and more of them cost no more. */
const MOST_BITS_PER_PIXEL = 2;
/** In bits a second. The highest is a megabyte a second, which can be posted. */
const LOWEST_DEFAULT = 1e6;
const HIGHEST_DEFAULT = 8e6;

/** A file is over its bitrate once it is this many times too large. It gets a second more, for its first frame and header. */
const OVERSHOOT = 1.25;

const LONGEST_SIDE = 8192;
/** The file is made in memory. */
const MOST_MEGABYTES = 500;

export interface Clip {
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  /** Of the whole file, in bits a second. */
  readonly bitrate: number;
  readonly alpha: boolean;
}

interface Request {
  readonly frames: number;
  readonly fps: number;
  readonly bitrate: number | undefined;
  readonly alpha: boolean;
}

/** H.264 takes no odd side. Cutting a pixel off keeps the rest sharp, as scaling would not. */
const even = (pixels: number) => Math.max(2, pixels - (pixels % 2));

/** Alpha is encoded apart from colour, at the same rate. */
export const streamsOf = (alpha: boolean) => (alpha ? 2 : 1);

/** Refuses a clip that is too large. */
export function planClip(canvas: { width: number; height: number }, flakes: number, request: Request): Clip {
  const { frames, fps, alpha } = request;
  const [width, height] = [even(canvas.width), even(canvas.height)];
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw new RangeError(`snowsettle: a clip must be at most ${LONGEST_SIDE} px wide and high, not ${width}x${height}`);
  }
  const bitrate = request.bitrate ?? streamsOf(alpha) * defaultBitrate(width * height, flakes, fps);
  const longest = Math.floor((8e6 * MOST_MEGABYTES) / bitrate);
  if (frames > Math.round(longest * fps)) {
    const reason = `at a bitrate of ${bitrate}, a longer clip would pass ${MOST_MEGABYTES} MB`;
    throw new RangeError(`snowsettle: seconds must be at most ${longest}: ${reason}`);
  }
  return { width, height, fps, bitrate, alpha };
}

/** Even at its coarsest, an encoder needs some bits for each flake. The clip is sound, so it is not thrown away. */
export function warnOfOvershoot({ bitrate }: Clip, seconds: number, file: Blob): void {
  const bits = 8 * file.size;
  if (bits <= OVERSHOOT * bitrate * (seconds + 1)) return;
  const outcome = `could not keep to a bitrate of ${bitrate}, and took ${Math.round(bits / seconds)}`;
  console.warn(`snowsettle: this browser's encoder ${outcome}; use fewer flakes, a lower fps or a smaller canvas`);
}

function defaultBitrate(pixels: number, flakes: number, fps: number): number {
  const bitsPerFrame = Math.min(BITS_PER_PIXEL * pixels + BITS_PER_FLAKE * flakes, MOST_BITS_PER_PIXEL * pixels);
  return Math.round(clamp(bitsPerFrame * fps, LOWEST_DEFAULT, HIGHEST_DEFAULT));
}

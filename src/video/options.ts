import { checkChoice, checkFunction, checkKeys, checkNumber, refuse } from '../base/check.ts';

export interface RecordOptions {
  /** The length of the clip, up to 600. It is rounded to whole frames. */
  seconds: number;
  /** Frames a second, from 1 to 120. 60 by default. */
  fps?: number;
  /** Whether the end of the clip dissolves into its start. False by default. */
  loop?: boolean;
  /** By default MP4 where the browser can encode H.264, and WebM elsewhere. The blob's `type` says which. */
  format?: 'mp4' | 'webm';
  /** Bits a second, from 100,000 to 200,000,000. By default it follows the size and the flakes, up to 8,000,000, or twice that with `alpha`. */
  bitrate?: number;
  /** Whether what is left clear stays clear, to lay over footage. It needs WebM. False by default. */
  alpha?: boolean;
  /** Draws the art behind each frame, in CSS pixels, `seconds` into the recording. A promise is waited for. */
  paint?: (context: OffscreenCanvasRenderingContext2D, seconds: number) => unknown;
  /** Hears the share of the work that is done, after each frame. It is 1 when the file is ready. */
  onProgress?: (share: number) => void;
  /** Ends the recording, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

const LONGEST_CLIP = 600;
const HIGHEST_FPS = 120;
const LOWEST_BITRATE = 100_000;
const HIGHEST_BITRATE = 200_000_000;
const KEYS = ['seconds', 'fps', 'loop', 'format', 'bitrate', 'alpha', 'paint', 'onProgress', 'signal'];

/** Checks the options and fills in their defaults. */
export function checkOptions(options: RecordOptions) {
  checkKeys('the options of record', options, KEYS);
  const {
    seconds,
    fps = 60,
    loop = false,
    format,
    bitrate,
    alpha = false,
    paint,
    onProgress = () => {},
    signal,
  } = options;
  checkNumber('fps', fps, 1, HIGHEST_FPS);
  const frames = Math.round(checkNumber('seconds', seconds, 0, LONGEST_CLIP) * fps);
  if (!frames) refuse('seconds', `long enough for one frame at ${fps} fps`, seconds, RangeError);
  checkChoice('loop', loop, [true, false]);
  if (format !== undefined) checkChoice('format', format, ['mp4', 'webm']);
  if (bitrate !== undefined) checkNumber('bitrate, in bits a second,', bitrate, LOWEST_BITRATE, HIGHEST_BITRATE);
  checkChoice('alpha', alpha, [true, false]);
  if (alpha && format === 'mp4') refuse('format', '"webm" for a clip with alpha', format);
  if (paint !== undefined) checkFunction('paint', paint);
  checkFunction('onProgress', onProgress);
  // Not `instanceof`, since a signal may come from another frame.
  if (signal !== undefined && typeof signal?.aborted !== 'boolean') refuse('signal', 'an AbortSignal', signal);
  return { frames, fps, loop, format, bitrate, alpha, paint, onProgress, signal };
}

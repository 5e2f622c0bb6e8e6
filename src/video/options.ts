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
  /** Draws the art behind each frame, in CSS pixels, `seconds` into the recording. A promise is waited for. */
  paint?: (context: OffscreenCanvasRenderingContext2D, seconds: number) => unknown;
  /** Hears the share of the work that is done, after each frame. It is 1 when the file is ready. */
  onProgress?: (share: number) => void;
  /** Ends the recording, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

const LONGEST_CLIP = 600;
const HIGHEST_FPS = 120;

/** Checks the options and fills in their defaults. */
export function checkOptions(options: RecordOptions) {
  checkKeys('the options of record', options, ['seconds', 'fps', 'loop', 'format', 'paint', 'onProgress', 'signal']);
  const { seconds, fps = 60, loop = false, format, paint, onProgress = () => {}, signal } = options;
  checkNumber('fps', fps, 1, HIGHEST_FPS);
  const frames = Math.round(checkNumber('seconds', seconds, 0, LONGEST_CLIP) * fps);
  if (!frames) refuse('seconds', `long enough for one frame at ${fps} fps`, seconds, RangeError);
  checkChoice('loop', loop, [true, false]);
  if (format !== undefined) checkChoice('format', format, ['mp4', 'webm']);
  if (paint !== undefined) checkFunction('paint', paint);
  checkFunction('onProgress', onProgress);
  // Not `instanceof`, since a signal may come from another frame.
  if (signal !== undefined && typeof signal?.aborted !== 'boolean') refuse('signal', 'an AbortSignal', signal);
  return { frames, fps, loop, format, paint, onProgress, signal };
}

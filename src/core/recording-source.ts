// All that src/video may use of the core, beside the public API. No entry exports it.
import type { Snow } from './api.ts';

export { SCRAMBLING } from '../gpu/readback/scrambling.ts';

export interface RecordingSource {
  readonly canvas: HTMLCanvasElement | OffscreenCanvas;
  readonly engine: {
    readonly playing: boolean;
    readonly failed: boolean;
    readonly destroyed: boolean;
    readonly loader: { readonly fault?: Error };
  };
  isRecording: boolean;
  /** In CSS pixels. */
  size(): readonly [width: number, height: number];
  /** Whether the context is lost, even if the browser has yet to say so. */
  isLost(): boolean;
  /** False in a privacy mode, which gives no frames to film. */
  canReadPixels(): boolean;
}

/** Unlike a WeakMap, this reaches a snow from the script-tag build, and one that a framework has wrapped in a proxy. */
const KEY = Symbol.for('snowsettle.recording');

export function allowRecording(snow: Snow, source: RecordingSource): void {
  // A function, since such a proxy would wrap an object too.
  Object.defineProperty(snow, KEY, { value: () => source });
}

/** Only a snow from `createSnow` has one. */
export function recordingSourceOf(snow: unknown): RecordingSource | undefined {
  return (snow as { [KEY]?: () => RecordingSource } | null | undefined)?.[KEY]?.();
}

import { refuse } from '../base/check.ts';
import type { Snow } from '../core/api.ts';
import { type RecordingSource, recordingSourceOf, SCRAMBLING } from '../core/recording-source.ts';

/** The longest step that `advance` takes. */
const COARSEST_STEP = 0.1;
/** Seconds that count as none: sums of steps are not exact. */
const ROUNDING = 1e-4;

/** One recording's hold on a snow. It steps it, and throws as soon as its frames would be blank or would jump. */
export class Take {
  private readonly snow: Snow;
  private readonly source: RecordingSource;
  private readonly signal: AbortSignal | undefined;
  private readonly frameSeconds: number;
  /** The longest step that divides a frame evenly. */
  private readonly step: number;
  private readonly wasPlaying: boolean;
  private readonly ending = new AbortController();
  private wasLost = false;
  /** What the snow's sizes and clock must be, from the first frame on. */
  private expected?: { sizes: string; time: number };

  constructor(snow: Snow, fps: number, signal?: AbortSignal) {
    const source = recordingSourceOf(snow);
    if (!source && typeof snow?.advance === 'function') {
      throw new TypeError(
        'snowsettle: record takes the snow that createSnow returns; that of snowOn has no art to film',
      );
    }
    if (!source) refuse('snow', 'what createSnow returns', snow);
    if (source.isRecording) throw new Error('snowsettle: this snow is already being recorded');
    signal?.throwIfAborted();
    this.snow = snow;
    this.source = source;
    this.signal = signal;
    this.frameSeconds = 1 / fps;
    this.step = Math.min(COARSEST_STEP, 1 / (fps * Math.ceil(1 / (fps * COARSEST_STEP))));
    this.wasPlaying = source.engine.playing;

    source.isRecording = true;
    const untilEnd = { signal: this.ending.signal };
    // At once, so that the caller can abort one recording and start another in the same breath.
    signal?.addEventListener('abort', () => this.end(), untilEnd);
    // A context may be lost and restored between two frames, with a new sky.
    source.canvas.addEventListener('webglcontextlost', () => (this.wasLost = true), untilEnd);
  }

  get canvas(): HTMLCanvasElement | OffscreenCanvas {
    return this.source.canvas;
  }

  /** In CSS pixels. */
  get size(): readonly [width: number, height: number] {
    return this.source.size();
  }

  /** Pauses the snow and draws it as the clip will show it. */
  async begin(): Promise<void> {
    // Too short for a step, but unlike 0 it takes the count and the resolution out of the hands of `adaptive`.
    await this.waitFor(this.snow.advance(Number.MIN_VALUE, { step: this.step }));
    this.check();
    if (!this.source.canReadPixels()) throw new Error(`snowsettle: no clip can be made: ${SCRAMBLING}`);
    this.expected = { sizes: this.sizes, time: this.snow.stats().time };
  }

  /** Moves the snow on by some frames, or none, and draws it. The canvas holds that picture only during this task. */
  async advance(frames: number): Promise<void> {
    this.check();
    if (this.expected) this.expected.time += frames * this.frameSeconds;
    await this.waitFor(this.snow.advance(frames * this.frameSeconds, { step: this.step }));
    this.check();
  }

  /** Waits for other work, but not past an abort. */
  waitFor<T>(work: T | PromiseLike<T>): Promise<T> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      const onAbort = () => reject(signal?.reason);
      if (signal?.aborted) onAbort();
      signal?.addEventListener('abort', onAbort);
      Promise.resolve(work)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', onAbort));
    });
  }

  check(): void {
    this.signal?.throwIfAborted();
    const fault = this.findFault();
    if (fault) throw new Error(`snowsettle: the snow cannot be recorded: ${fault}`);
  }

  /** Hands the snow back, playing if it was. */
  end(): void {
    if (this.ending.signal.aborted) return;
    this.ending.abort();
    this.source.isRecording = false;
    if (this.wasPlaying) this.snow.play();
  }

  private get sizes(): string {
    return [...this.size, this.canvas.width, this.canvas.height].join();
  }

  private findFault(): string | undefined {
    const { source, expected } = this;
    const { destroyed, failed, playing, loader } = source.engine;
    if (destroyed) return 'it was destroyed';
    if (failed) return 'it has no working WebGL2';
    if (loader.fault) return loader.fault.message.replace('snowsettle: ', '');
    if (this.size.includes(0)) return 'its canvas is hidden, is not in the page or has no size';
    if (this.wasLost || source.isLost()) return 'its WebGL context was lost';
    if (!expected) return undefined;
    if (this.sizes !== expected.sizes) return 'its canvas was resized during the recording';
    const hasMoved = playing || Math.abs(this.snow.stats().time - expected.time) > ROUNDING;
    return hasMoved ? 'it was played or advanced during the recording' : undefined;
  }
}

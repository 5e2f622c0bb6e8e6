import type { GL } from './objects.ts';

/** Light frames that may be on the GPU at once. A browser can be slow to report even a quick frame as done. */
const MOST_AHEAD = 3;
/** Frames are heavy when their fences take this long to signal. */
const HEAVY_MS = 60;
/** A frame that spends longer than this on a read is worse than a skipped one. */
const COSTLY_READ_MS = 6;
/** This many times the cost of a read goes by before the next, since even an idle GPU can be slow to answer. */
const READ_SPACING = 15;
const LONGEST_UNREAD_MS = 300;

/**
 * Decides when to draw and when to read the sample. A read waits for all the work queued before it, so it is free
 * only when the GPU is idle. Heavy frames therefore go one at a time. Light ones run ahead; when a read falls due,
 * it goes ahead if that has been cheap, and frames stop for it if not.
 */
export class Pacing {
  /** Whether this frame reads the staged sample, and stages the next. */
  reads = false;
  private readonly gl: GL;
  /** Rings, by frame number. */
  private readonly fences: WebGLSync[] = [];
  private readonly times: number[] = [];
  /** Frames begun, frames done, and the frame that staged the sample. */
  private begun = 0;
  private done = 0;
  private staged = -1;
  private signalMs = HEAVY_MS;
  private readMs = 0;
  private readAt = 0;
  private now = 0;

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** Call once a tick. Returns whether the tick should be skipped. */
  isBusy(): boolean {
    const { gl } = this;
    this.now = performance.now();
    for (; this.done < this.begun; this.done++) {
      const slot = this.done % MOST_AHEAD;
      if (gl.clientWaitSync(this.fences[slot], gl.SYNC_FLUSH_COMMANDS_BIT, 0) === gl.TIMEOUT_EXPIRED) break;
      gl.deleteSync(this.fences[slot]);
      this.signalMs += (Math.min(this.now - this.times[slot], 2 * HEAVY_MS) - this.signalMs) / 4;
    }
    const spacing = Math.min(READ_SPACING * this.readMs, LONGEST_UNREAD_MS);
    this.reads = this.now - this.readAt >= spacing && this.done > this.staged;
    const waits = this.signalMs >= HEAVY_MS || (this.reads && this.readMs > COSTLY_READ_MS);
    return this.begun - this.done >= (waits ? 1 : MOST_AHEAD);
  }

  /** Marks the end of a frame's work. */
  fence(): void {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    if (this.reads) {
      this.staged = this.begun;
      this.readAt = this.now;
      this.readMs += (performance.now() - this.now - this.readMs) / 4;
    }
    const slot = this.begun++ % MOST_AHEAD;
    this.fences[slot] = fence;
    this.times[slot] = this.now;
  }

  dispose(): void {
    for (const fence of this.fences) this.gl.deleteSync(fence);
  }
}

import type { GL } from './objects.ts';

/** Frames that may be on the GPU at once, when they are cheap. */
const MOST_AHEAD = 2;
/** A frame whose fence outlasts this many ticks of the display, on average, is a heavy one. */
const HEAVY_TICKS = 2.5;
/** Frames for which the read may be put off. */
const LONGEST_UNREAD = 8;

/**
 * Decides when to draw and when to read. A read waits for all the work queued before it, so it is free only once
 * the newest fence has signalled. Heavy frames therefore go one at a time; light ones run ahead and put off the read.
 */
export class Pacing {
  private readonly gl: GL;
  private readonly fences: WebGLSync[] = [];
  private readonly ages: number[] = [];
  private ticksToSignal = 1;
  private unread = 0;

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** Call once a tick. Returns whether the GPU is too far behind for another frame. */
  isBusy(): boolean {
    const { gl, fences, ages } = this;
    for (let i = 0; i < ages.length; i++) ages[i]++;
    while (fences.length > 0 && gl.clientWaitSync(fences[0], 0, 0) !== gl.TIMEOUT_EXPIRED) {
      gl.deleteSync(fences.shift() ?? null);
      this.ticksToSignal += (Math.min(ages.shift() ?? 1, 2 * HEAVY_TICKS) - this.ticksToSignal) / 4;
    }
    const isLight = this.ticksToSignal < HEAVY_TICKS && this.unread < LONGEST_UNREAD;
    return fences.length >= (isLight ? MOST_AHEAD : 1);
  }

  get isIdle(): boolean {
    return this.fences.length === 0;
  }

  /** Marks the end of a frame's work. */
  fence(): void {
    const { gl } = this;
    this.unread = this.isIdle ? 0 : this.unread + 1;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    this.fences.push(fence);
    this.ages.push(0);
    gl.flush();
  }

  dispose(): void {
    for (const fence of this.fences) this.gl.deleteSync(fence);
  }
}

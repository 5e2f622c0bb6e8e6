import { clamp } from '../../base/numbers.ts';
import type { GL } from '../objects.ts';

/** Frames that may be on the GPU at once. A browser can be slow to report even a quick frame as done. */
const MOST_AHEAD = 3;
/** Frames are heavy when their fences take this long to signal. */
const HEAVY_MS = 60;
/** A frame that spends longer than this on a read is worse than a skipped one. */
const COSTLY_READ_MS = 14;
/** Reads are at least this many times their cost apart, since even an idle GPU can be slow to answer. */
const READ_SPACING = 80;
const LONGEST_UNREAD_MS = 300;
/** In a scroll a dear read would be felt as a jerk, and no one sees a flake land late. */
const SCROLLING_UNREAD_MS = 1500;
/** While no pile is changing, a landing adds nothing that anyone waits for. */
const RESTING_UNREAD_MS = 150;
/** In a crowd no one sees a flake land late, so there is one more frame between samples for each this many flakes. */
const CROWD = 50_000;
const MOST_UNSAMPLED_FRAMES = 4;

/**
 * Decides when to draw, when to copy the sample and when to read it. A read waits for all the work queued before it,
 * so it is free only when the GPU is idle. While frames are light and reads have been cheap, frames keep running ahead
 * of a read. Otherwise they stop until the GPU has caught up, and the read then costs nothing.
 */
export class Pacing {
  /** Whether this frame reads the copied sample, and whether it copies the next. */
  reads = false;
  copies = false;
  private readonly gl: GL;
  /** The fence and the start of each frame in flight, at its number modulo MOST_AHEAD. */
  private readonly fences: WebGLSync[] = [];
  private readonly times: number[] = [];
  /** Frames begun, frames done, and the frame that copied the sample. */
  private begun = 0;
  private done = 0;
  private copied = -1;
  private signalMs = HEAVY_MS;
  private readMs = 0;
  private readAt = 0;
  private copiedAt = 0;
  private now = 0;

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** Whether the GPU had finished every frame when `isBusy` last looked. */
  get isIdle(): boolean {
    return this.done === this.begun;
  }

  /** `isAtRest` says that no pile is changing. Returns whether this tick should be skipped. */
  isBusy(now: number, count: number, isUnread: boolean, isAtRest: boolean, isScrolling = false): boolean {
    const { gl } = this;
    this.now = now;
    for (; this.done < this.begun; this.done++) {
      const slot = this.done % MOST_AHEAD;
      if (gl.clientWaitSync(this.fences[slot], gl.SYNC_FLUSH_COMMANDS_BIT, 0) === gl.TIMEOUT_EXPIRED) break;
      gl.deleteSync(this.fences[slot]);
      this.signalMs += (Math.min(now - this.times[slot], 2 * HEAVY_MS) - this.signalMs) / 4;
    }
    // In a scroll fences also wait for the compositor, so they say little of a small fall.
    const isHeavy = this.signalMs >= HEAVY_MS && !(isScrolling && count < CROWD);
    const waits = isUnread && (isHeavy || this.readMs > COSTLY_READ_MS);
    if (this.begun - this.done >= (waits ? 1 : isHeavy ? 2 : MOST_AHEAD)) return true;

    this.reads = isUnread && this.done > this.copied;
    const isBufferFree = this.reads || !isUnread;
    const longest = isScrolling ? SCROLLING_UNREAD_MS : LONGEST_UNREAD_MS;
    this.copies =
      isBufferFree &&
      this.begun - this.copied >= Math.min(count / CROWD, MOST_UNSAMPLED_FRAMES) &&
      now - this.copiedAt >= clamp(READ_SPACING * this.readMs, isAtRest ? RESTING_UNREAD_MS : 0, longest);
    if (this.reads) this.readAt = performance.now();
    return false;
  }

  /** Marks the end of the read, and of the contacts that it brought. */
  endRead(): void {
    this.readMs += (performance.now() - this.readAt - this.readMs) / 4;
  }

  /** Marks the end of a frame's work. */
  fence(): void {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    if (this.copies) {
      this.copied = this.begun;
      this.copiedAt = this.now;
    }
    const slot = this.begun++ % MOST_AHEAD;
    this.fences[slot] = fence;
    this.times[slot] = this.now;
  }

  dispose(): void {
    for (const fence of this.fences) this.gl.deleteSync(fence);
  }
}

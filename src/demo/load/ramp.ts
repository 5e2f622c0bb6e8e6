/** Any device may be given this load untried: two cores with no GPU draw it in a tenth of a second. */
export const SAFE_LOAD = 100_000;
/** Unless a frame has frozen the page. The visitor's own code can make a flake cost anything. */
export const LEAST_LOAD = 1000;
const FROZEN_MS = 1000;
/** The frame time that the limit aims for. A busy machine can take a few times longer, and not yet freeze. */
export const BEARABLE_MS = 250;
/** From here on, a further step would gain too little. */
const SLOW_MS = 0.8 * BEARABLE_MS;
/** One step multiplies the load by at most this. */
const LARGEST_STEP = 4;
/** Fewer slow frames in a row are a shader being compiled, or other work, and say nothing of the load. */
const WITNESSES = 3;
/** Frames after the last slow ones before the limit may rise again. */
const BACKOFF_FRAMES = 120;

export interface TimedFrame {
  load: number;
  ms: number;
}

/** Part of a frame's time is the same at any load, so to scale all of it errs on the safe side. */
const bearableAfter = ({ load, ms }: TimedFrame) => load * Math.min(BEARABLE_MS / ms, LARGEST_STEP);

/** The most load that the next frame may have. It rises in steps, each as large as the frames before it vouch for. */
export class Ramp {
  limit = SAFE_LOAD;
  private floor = SAFE_LOAD;
  private recent: TimedFrame[] = [];
  private backoff = 0;

  /** Whether the device has shown that it can bear no more. */
  get isFull(): boolean {
    return this.backoff > 0;
  }

  take(frame: TimedFrame): void {
    // It waits for no further witness. If that was only a stall, the limit is back within a few frames.
    if (frame.ms > FROZEN_MS) [this.floor, this.recent] = [LEAST_LOAD, []];
    this.recent = [...this.recent, frame].slice(-WITNESSES);
    const isSlow = this.recent.filter(({ ms }) => ms > SLOW_MS).length === WITNESSES;
    // A slow start is no step that failed, so the first quick frame ends its backoff.
    const wait = this.limit > SAFE_LOAD ? BACKOFF_FRAMES : 1;
    this.backoff = Math.max(this.backoff - 1, isSlow ? wait : 0);
    const bearable = Math.max(this.floor, ...this.recent.map(bearableAfter));
    // It gives way only by half or more, so that a count at the limit holds still.
    if (bearable < this.limit / 2 || (bearable > this.limit && !this.isFull)) this.limit = bearable;
  }

  /** Ends the backoff, since the frames to come are of another kind. */
  retry(): void {
    this.backoff = 0;
  }
}

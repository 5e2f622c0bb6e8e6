/** A tick this many ms early counts as on time: timestamps are rounded, and displays are seldom exactly 60 Hz. */
const EARLY_MS = 2;

/** Lets through only so many of the display's ticks a second. Where the two rates do not divide, the mean is kept. */
export class Cap {
  private last = Number.NEGATIVE_INFINITY;

  /** `intervalMs` is the least time from one frame to the next, or 0. */
  allows(now: number, intervalMs: number): boolean {
    return intervalMs === 0 || now >= this.last + intervalMs - Math.min(EARLY_MS, intervalMs / 4);
  }

  msUntilDue(now: number, intervalMs: number): number {
    return intervalMs && this.last + intervalMs - now;
  }

  /** A frame was drawn. One that had to wait for a tick is counted from when it was due. */
  count(now: number, intervalMs: number): void {
    const late = now - this.last - intervalMs;
    this.last = late > EARLY_MS && late < intervalMs ? now - late : now;
  }
}

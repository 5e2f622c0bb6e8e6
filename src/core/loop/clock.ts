import { outsideZones } from '../../base/zone.ts';
import { Cap } from './cap.ts';

/** The longest step, in seconds, beyond what a cap asks for. After a stall the snow goes on from where it was, with no burst. */
const LONGEST_STEP = 0.25;
/** `frameMs` is a mean over about this long. */
const SMOOTHING_MS = 400;
/** Under a cap, a wait this long is slept through, up to a little before its end: even an unused tick costs the browser. */
const WORTH_SLEEPING_MS = 30;
const WAKING_MS = 12;

export interface Ticker {
  /** A tick of the running loop. Returns false to skip it, which leaves its time for the next. */
  tick(now: number, seconds: number, capMs: number): boolean;
  /** The least time from one frame to the next, or 0. */
  capMs(now: number): number;
  /** A single redraw that was asked for. Returns false to try again on the next tick. */
  redraw(): boolean;
}

/** The one animation-frame loop. When it is not running, it asks for frames only to redraw. */
export class Clock {
  running = false;
  /** Recent time from one drawn frame to the next. */
  frameMs = 0;
  private readonly ticker: Ticker;
  private readonly cap = new Cap();
  private request = 0;
  private alarm?: ReturnType<typeof setTimeout>;
  private wantsRedraw = false;
  private lastFrame = Number.NaN;

  constructor(ticker: Ticker) {
    this.ticker = ticker;
  }

  run(running: boolean): void {
    if (running === this.running) return;
    this.running = running;
    this.lastFrame = Number.NaN;
    this.wake();
    this.schedule();
  }

  redraw(wanted: boolean): void {
    this.wantsRedraw = wanted;
    this.schedule();
  }

  /** Ends a sleep between two frames, since the cap may have changed. */
  wake(): void {
    if (this.alarm === undefined) return;
    clearTimeout(this.alarm);
    this.alarm = undefined;
    this.schedule();
  }

  private sleep(ms: number): void {
    if (!this.running || ms < WORTH_SLEEPING_MS) return;
    this.alarm = outsideZones(() => setTimeout(() => this.wake(), ms - WAKING_MS));
    this.schedule();
  }

  private schedule(): void {
    if (this.running ? this.alarm === undefined : this.wantsRedraw)
      this.request ||= outsideZones(() => requestAnimationFrame(this.onFrame));
    else if (this.request) {
      cancelAnimationFrame(this.request);
      this.request = 0;
    }
  }

  private readonly onFrame = (now: number): void => {
    this.request = 0;
    if (!this.running) {
      this.redraw(!this.ticker.redraw());
      return;
    }
    // Asked for first, so that a frame that throws does not end the loop.
    this.schedule();
    const capMs = this.ticker.capMs(now);
    if (this.cap.allows(now, capMs) && !this.runFrame(now, capMs)) return;
    // The frame may have changed the cap.
    this.sleep(this.cap.msUntilDue(performance.now(), this.ticker.capMs(now)));
  };

  private runFrame(now: number, capMs: number): boolean {
    // The first frame has none before it, and takes no time.
    const elapsed = Math.max(0, now - this.lastFrame) || 0;
    if (!this.ticker.tick(now, Math.min(elapsed / 1000, LONGEST_STEP + capMs / 1000), capMs)) return false;
    this.cap.count(now, capMs);
    if (elapsed) this.frameMs += (elapsed - this.frameMs) * (this.frameMs ? Math.min(1, elapsed / SMOOTHING_MS) : 1);
    if (this.running) this.lastFrame = now;
    return true;
  }
}

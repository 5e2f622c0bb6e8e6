/** Flakes in the first frame, before anything is known of the device. */
const FIRST_COUNT = 4000;
/** A thinner sky saves next to nothing, so from here down the resolution gives way instead. */
const SPARSE_COUNT = 2000;

/** Relative growth of the count in a millisecond. The first search runs at CLIMB; later ones start at CREEP and speed up. */
const CLIMB = 0.004;
const CREEP = 0.00001;
/** The wait before a later search. It doubles each time. */
const MIN_BACKOFF_MS = 4000;
const MAX_BACKOFF_MS = 120_000;

/** A frame is late when it takes this many display intervals. */
const LATE = 1.4;
/** Strain counts missed refreshes, and fades on punctual frames. Below STRAINED it is taken for a hiccup. */
const STRAINED = 2.5;
const MOST_STRAIN = 9;
/** The largest share of the count that one frame gives up. */
const LARGEST_DROP = 0.05;
/** Ticks this far apart come from a hidden or throttled tab, and say nothing of the load. */
const ASLEEP_MS = 500;
const SLOWEST_DISPLAY_MS = 1000 / 24;
/** Late ticks in a row after which the display is timed. Each timing costs a frame, so the next takes twice as many. */
const SUSPECT_RUN = 3;
/** However long a frame is, the count grows in it by no more than in this many ms. */
const LONGEST_CLIMB_MS = 50;

/** A blurred picture is a high price: it is paid only after a second of frames this long. */
const SLUGGISH_MS = 28;
const RESOLUTION_STEP = 0.25;
const MIN_RESOLUTION = 0.5;

/** An animation frame, as the loop finds it. */
export interface Tick {
  /** Whether the GPU can take no frame now, and whether it has finished all that it was given. */
  readonly isBusy: boolean;
  readonly isIdle: boolean;
  /** The least time from one frame to the next, by `maxFps`, or 0. Ticks that come sooner are not passed on. */
  readonly capMs: number;
}

/**
 * Finds the highest count that holds the display's rate.
 *
 * Vsync hides how much room is left, so a frame tells only whether it was late. The count climbs on punctual frames
 * until late ones gather, which is the edge. It then sinks until they stop, and holds.
 * At ever longer intervals it creeps up to look for room.
 */
export class Governor {
  count = FIRST_COUNT;
  /** Scale of the drawing buffer. It moves in steps, since each one resizes the canvas. */
  resolution = 1;

  private wanted = 0;
  /** The count, unrounded. */
  private level = FIRST_COUNT;
  /** How fast the count climbs, or 0 while it holds. */
  private rate = CLIMB;
  private strain = 0;
  /** Queued frames hide an overload, so a climb ends far too high. This is 1 in a climb, and fades in two seconds. */
  private overshoot = 1;
  /** The share of the count that is still to be given up, over the next frames. */
  private excess = 0;
  private backoffMs = MIN_BACKOFF_MS;
  private calmMs = 0;
  private sluggishMs = 0;

  private lastTick = Number.NaN;
  private sinceFrameMs = 0;
  private displayMs = 1000 / 60;
  private meanTickMs = 1000 / 60;
  private lateTicks = 0;
  private suspectRun = SUSPECT_RUN;
  private lastGapMs = Number.POSITIVE_INFINITY;
  private capMs = 0;
  /** Whether the last tick was skipped, so that the time to the next is the display's own. */
  private isTiming = false;

  /** Sets the most flakes to run. */
  limit(wanted: number): void {
    if (this.count === this.wanted && wanted > this.wanted) this.rate = CLIMB;
    this.wanted = wanted;
    this.scale(1);
  }

  /** Takes every animation frame. Returns true for one that should be skipped, to time the idle display. */
  tick(now: number, { isBusy, isIdle, capMs }: Tick): boolean {
    const gap = now - this.lastTick;
    this.lastTick = now;
    this.capMs = capMs;
    if (!(gap < ASLEEP_MS + capMs)) return false;
    if (this.isTiming) return this.timeDisplay(gap, isIdle);

    this.followDisplay(gap);
    this.lateTicks = this.isLate(gap) ? this.lateTicks + 1 : 0;
    if (this.lateTicks >= this.suspectRun) {
      // Either the load is too high or the display has slowed down. Only a tick with no load can tell which.
      this.suspectRun *= 2;
      this.isTiming = true;
      return true;
    }
    this.sinceFrameMs += gap;
    if (isBusy) return false;

    const frameMs = this.sinceFrameMs;
    this.sinceFrameMs = 0;
    if (this.isLate(frameMs)) this.onLate(frameMs);
    else this.onPunctual(frameMs);
    const drop = Math.min(this.excess, LARGEST_DROP);
    this.excess -= drop;
    this.overshoot = Math.max(this.rate / CLIMB, this.overshoot - frameMs / 2000);
    this.scale(1 - drop);
    return this.isTiming;
  }

  /** Forgets the frame in hand, when the loop stops. */
  rest(): void {
    this.lastTick = Number.NaN;
    this.sinceFrameMs = 0;
    this.isTiming = false;
  }

  /** Under a cap a frame is due at some moment between two ticks, and is on time at the later. */
  private isLate(ms: number): boolean {
    return ms > Math.max(LATE * this.displayMs, this.capMs + 0.9 * this.displayMs);
  }

  /** No load makes ticks come sooner, so quick ones are believed: two in a row at once, and others by their mean. */
  private followDisplay(gap: number): void {
    const isQuick = LATE * Math.max(gap, this.lastGapMs) < this.displayMs;
    this.meanTickMs = isQuick ? (gap + this.lastGapMs) / 2 : this.meanTickMs + (gap - this.meanTickMs) / 6;
    this.displayMs = Math.min(this.displayMs, this.meanTickMs);
    this.lastGapMs = gap;
  }

  private onPunctual(frameMs: number): void {
    this.strain *= 0.95;
    this.sluggishMs *= 0.9;
    this.suspectRun = Math.max(SUSPECT_RUN, 0.98 * this.suspectRun);
    this.calmMs += frameMs;
    if (this.rate > 0) {
      this.scale(Math.exp(this.rate * Math.min(frameMs, LONGEST_CLIMB_MS)));
      // The longer a creep meets no edge, the further off that edge is likely to be.
      this.rate = this.count < this.wanted ? Math.min(CLIMB, this.rate * (1 + frameMs / 1000)) : 0;
    }
    if (this.calmMs < this.backoffMs) return;

    this.calmMs = 0;
    this.backoffMs = Math.min(2 * this.backoffMs, MAX_BACKOFF_MS);
    // Our own load would hide a slow display's return to speed.
    this.isTiming = this.displayMs > SLUGGISH_MS;
    if (this.resolution < 1) this.resolution += RESOLUTION_STEP;
    else this.rate ||= CREEP;
  }

  private onLate(frameMs: number): void {
    const missed = Math.min(frameMs / Math.max(this.displayMs, this.capMs) - 1, 6);
    this.strain = Math.min(this.strain + Math.min(missed, 2), MOST_STRAIN);
    if (this.strain < STRAINED) return;
    // A burst of other work only slows a climb. A real edge keeps sending late frames, and ends it.
    this.rate = this.rate > 4 * CREEP ? this.rate / 2 : 0;
    this.calmMs = 0;
    if (this.count > SPARSE_COUNT) {
      // So much strain means that the load has changed. It may soon change back, so search again soon.
      if (this.strain === MOST_STRAIN) this.backoffMs = MIN_BACKOFF_MS;
      // Once it has settled, the count gives way in proportion to the strain, so it holds still near the edge.
      this.excess = (0.05 * this.overshoot + 0.003 * (this.strain - 2)) * missed;
    } else if (frameMs > SLUGGISH_MS && this.resolution > MIN_RESOLUTION) {
      this.sluggishMs += frameMs;
      if (this.sluggishMs < 1000) return;
      this.sluggishMs = 0;
      this.resolution -= RESOLUTION_STEP;
    }
  }

  /** A late tick shows a slow display only if the GPU has nothing left to do. */
  private timeDisplay(gap: number, isIdle: boolean): false {
    this.isTiming = false;
    const displayMs = Math.min(gap, this.lastGapMs, SLOWEST_DISPLAY_MS);
    const isSlower = displayMs > LATE * this.displayMs;
    if (isSlower && !isIdle) return false;
    if (isSlower) this.strain = 0;
    this.displayMs = this.meanTickMs = displayMs;
    return false;
  }

  private scale(factor: number): void {
    this.level = Math.min(this.wanted, Math.max(SPARSE_COUNT, this.level * factor));
    this.count = Math.round(this.level);
  }
}

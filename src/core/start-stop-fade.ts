/** Seconds in which the sky fills again after `start`. */
const ARRIVAL = 1;
/** Seconds in which flakes that came during one stop leave at the next, if they are still in the air. */
const RETREAT = 0.2;
/** Flakes keep their full opacity until only this share of a stop is left. */
const FADE = 0.75;

/** How much of the sky shows. A flake is late if it began its fall after a stop. */
export interface Presence {
  readonly isSnowing: boolean;
  /** Factors on the opacity of the flakes that are not late, and of those that are. */
  readonly flakes: number;
  readonly lateFlakes: number;
}

/** Whether it is snowing, and how far it has come with stopping or with starting again. */
export class StartStopFade {
  isSnowing = true;
  isArriving = false;
  /** These run between 1, in full snow, and 0. */
  private level = 1;
  private lateLevel = 0;
  private secondsLeft = 0;
  private ending?: { promise: Promise<void>; resolve(): void };
  private readonly onOver: () => void;

  constructor(onOver: () => void) {
    this.onOver = onOver;
  }

  /** Whether it has stopped, and nothing is left. */
  get isOver(): boolean {
    return !this.isSnowing && !this.ending;
  }

  get presence(): Presence {
    return { isSnowing: this.isSnowing, flakes: opacityAt(this.level), lateFlakes: opacityAt(this.lateLevel) };
  }

  /** Resolves when it is over, or is called off. */
  stop(seconds: number): Promise<void> {
    if (this.isOver) return Promise.resolve();
    this.isSnowing = this.isArriving = false;
    this.secondsLeft = seconds;
    let resolve = () => {};
    const promise = new Promise<void>((done) => {
      resolve = done;
    });
    const ending = this.ending ?? { promise, resolve };
    this.ending = ending;
    if (!seconds) this.finish();
    return ending.promise;
  }

  start(): void {
    this.isSnowing = this.isArriving = true;
    this.release();
  }

  /** Returns the share of its depth that a pile keeps over this step. */
  step(seconds: number): number {
    if (this.isArriving) this.arrive(seconds / ARRIVAL);
    if (!this.ending) return 1;
    // Sums of steps are not exact.
    const kept = this.secondsLeft - seconds > 1e-6 ? 1 - seconds / this.secondsLeft : 0;
    this.secondsLeft -= seconds;
    this.level *= kept;
    this.lateLevel = Math.max(0, Math.min(this.level, this.lateLevel - seconds / RETREAT));
    if (!kept) this.finish();
    return kept;
  }

  /** Ends at once a stop or a start that is under way. */
  finish(): void {
    if (this.isArriving) this.arrive(1);
    if (!this.ending) return;
    this.level = this.lateLevel = 0;
    this.release();
    this.onOver();
  }

  private arrive(by: number): void {
    this.level = Math.min(1, this.level + by);
    this.lateLevel = Math.min(1, this.lateLevel + by);
    this.isArriving = this.lateLevel < 1;
  }

  private release(): void {
    this.ending?.resolve();
    this.ending = undefined;
  }
}

function opacityAt(level: number): number {
  const t = Math.min(1, level / FADE);
  return t * t * (3 - 2 * t);
}

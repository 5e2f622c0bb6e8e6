import type { Scheduler } from './scheduler.ts';

/** Measuring waits this long for a file. While one is overdue it waits for no other. */
const TIMEOUT_MS = 500;
const LATE = Symbol('late');

const all = new WeakMap<Scheduler, Downloads>();

/** The files that outlines need. A slow one must not hold up the page's snow, so it is done without until it comes. */
export class Downloads {
  onArrival = () => {};
  private arrivals = 0;
  private readonly overdue = new Set<Promise<unknown>>();
  private readonly scheduler: Scheduler;

  private constructor(scheduler: Scheduler) {
    this.scheduler = scheduler;
  }

  static of(scheduler: Scheduler): Downloads {
    const downloads = all.get(scheduler) ?? new Downloads(scheduler);
    all.set(scheduler, downloads);
    return downloads;
  }

  /** For the key of whatever is made from this CSS or SVG. If that links to a file, it changes as late ones arrive. */
  revisionFor(source: string): number {
    return /url\(|href/.test(source) ? this.arrivals : 0;
  }

  /** Undefined while it is overdue. */
  async awaitBriefly<T>(download: Promise<T>): Promise<T | undefined> {
    const { scheduler, overdue } = this;
    const timeout = scheduler.sleep(overdue.size ? 0 : TIMEOUT_MS).then((): typeof LATE => LATE);
    const result = await Promise.race([download, timeout]);
    if (result !== LATE) return result;
    if (overdue.has(download)) return undefined;
    overdue.add(download);
    scheduler.waitFor(download, () => {
      overdue.delete(download);
      this.arrivals++;
      this.onArrival();
    });
  }
}

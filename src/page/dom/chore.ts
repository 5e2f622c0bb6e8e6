import { outsideZones } from '../../base/zone.ts';
import { clock } from './clock.ts';
import type { Lifetime } from './lifetime.ts';

/** A chore may owe this much rest before it is made to wait, so the first few changes are answered at once. */
const CREDIT_MS = 2000;

/** Work that may be asked for in every frame. It runs in a task of its own, and seldom if it is asked for all the time. */
export class Chore {
  private readonly life: Lifetime;
  /** Resolves to the milliseconds of rest that it has earned. */
  private readonly job: () => Promise<number>;
  private readonly onError: (error: Error) => void;
  private queue = Promise.resolve();
  private isQueued = false;
  private isUrgent = false;
  private wake = () => {};
  private restedAt = 0;

  constructor(life: Lifetime, job: Chore['job'], onError: Chore['onError']) {
    this.life = life;
    this.job = job;
    this.onError = onError;
  }

  /** Resolves once the job has run from its start. */
  ask(): Promise<void> {
    if (!this.isQueued) outsideZones(() => this.enqueue());
    return this.queue;
  }

  /** The same, with no rest before it. */
  demand(): Promise<void> {
    this.isUrgent = true;
    this.wake();
    return this.ask();
  }

  private enqueue(): void {
    this.isQueued = true;
    this.queue = this.queue.then(() => this.run().catch(this.onError));
    this.life.waitFor(this.queue);
  }

  private async run(): Promise<void> {
    const { life } = this;
    const rest = this.restedAt - CREDIT_MS - clock.now();
    if (rest > 0 && !this.isUrgent) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        life.sleep(rest).then(resolve);
      });
    }
    await life.nextTask();
    if (life.ended) return;
    const { isUrgent } = this;
    this.isQueued = this.isUrgent = false;
    const earned = await this.job();
    if (!isUrgent) this.restedAt = Math.max(this.restedAt, clock.now()) + earned;
  }
}

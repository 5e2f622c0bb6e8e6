import { Chunk } from '../base/chunk.ts';
import { controllerUnder, untilAborted } from '../base/signal.ts';
import { outsideZones } from '../base/zone.ts';
import { whenIdle } from './dom/idle.ts';

/** The engine and all that follows the page: everything but the options, the season and the switch. */
export const SNOWFALL = new Chunk('the snow', () => import('./snowfall.ts'));

interface LoaderEvents {
  onStart(): void;
  onArrival(): void;
  onError(error: Error): void;
}

interface Attempt {
  readonly whole: AbortController;
  /** Its first part, the wait for the page. */
  readonly wait: AbortController;
  readonly done: Promise<void>;
}

/** Fetches that code for one snow, without getting in the way of the page's own load. */
export class SnowfallLoader {
  private attempt?: Attempt;
  private readonly events: LoaderEvents;

  constructor(events: LoaderEvents) {
    this.events = events;
  }

  /** While there is an attempt. It resolves after that has been reported on, or called off. */
  get pending(): Promise<void> | undefined {
    return this.attempt?.done;
  }

  loadWhenIdle(): void {
    if (this.attempt || SNOWFALL.module) return;
    const whole = new AbortController();
    const wait = controllerUnder(whole.signal);
    this.attempt = { whole, wait, done: outsideZones(() => this.load(whole.signal, wait.signal)) };
    this.events.onStart();
  }

  loadNow(): void {
    this.loadWhenIdle();
    this.attempt?.wait.abort();
  }

  cancel(): void {
    this.attempt?.whole.abort();
    this.attempt = undefined;
  }

  private async load(whole: AbortSignal, wait: AbortSignal): Promise<void> {
    await whenIdle(wait);
    if (whole.aborted) return;
    await untilAborted(whole, SNOWFALL.load()).catch(this.events.onError);
    if (whole.aborted) return;
    this.attempt = undefined;
    if (SNOWFALL.module) this.events.onArrival();
  }
}

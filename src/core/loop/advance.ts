import { outsideZones } from '../../base/zone.ts';
import { COARSEST_STEP } from '../arguments.ts';
import type { FeatureLoader } from '../features.ts';

/** Milliseconds of work after which the page gets a turn. */
const SLICE_MS = 30;
/** Seconds that count as none: sums of tenths are not exact. */
const ROUNDING = 1e-7;

export interface Stepper {
  /** Calls the listeners, which may ask for a feature. */
  announce(): void;
  /** Returns false when there is nothing left to simulate with. */
  simulate(): boolean;
  /** Runs in any case. */
  finish(): void;
}

/** Runs time forward in fixed steps and carries the remainder, so that two halves equal one whole. */
export class Advancer {
  private remainder = 0;
  /** Calls that have not finished. They take their turns in order. */
  private pending = 0;
  private queue: Promise<void> = Promise.resolve();

  get isBusy(): boolean {
    return this.pending > 0;
  }

  /** Seconds that have passed but are too few for a step. */
  get spare(): number {
    return this.remainder < COARSEST_STEP ? this.remainder : 0;
  }

  /** Hands those seconds over, for a frame of the running loop to simulate. */
  takeSpare(): number {
    const { spare } = this;
    this.remainder = 0;
    return spare;
  }

  /** No step is taken while a feature is on its way, so the network has no say in the result. */
  run(seconds: number, step: number, loader: FeatureLoader, { announce, simulate, finish }: Stepper): Promise<void> {
    const job = async () => {
      try {
        let sliceEnd = performance.now() + SLICE_MS;
        for (this.remainder += seconds; this.remainder > step - ROUNDING; ) {
          announce();
          while (loader.isLoading) await loader.whenLoaded();
          this.remainder = simulate() ? this.remainder - step : 0;
          if (!this.remainder || performance.now() < sliceEnd) continue;
          await nextTask();
          sliceEnd = performance.now() + SLICE_MS;
        }
        while (loader.isLoading) await loader.whenLoaded();
      } finally {
        this.remainder = this.spare > ROUNDING ? this.spare : 0;
        this.pending--;
        finish();
      }
    };
    this.queue = outsideZones(() => (this.pending++ ? this.queue.then(job, job) : job()));
    return this.queue;
  }
}

/** Unlike a timer, a message is neither delayed nor throttled in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

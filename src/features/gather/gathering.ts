import { SHARED } from '../../gpu/constants.ts';
import type { Collider } from '../../settle/collider.ts';
import { Targets } from './targets.ts';

export interface Burst {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly speed: number;
}

interface Goal {
  readonly targets: Targets;
  readonly seconds: number;
  readonly share: number;
  /** Whether it follows another shape. */
  readonly morphs: boolean;
  /** Seconds since the call. */
  time: number;
  arrive(): void;
}

/** Seconds after a release, and after a burst, by which every flake is back in the sky. */
const AFTER_DROP = SHARED.LONGEST_DROP + 1.5;
const AFTER_BURST = 3.5;

/** What the flakes have been asked to do. It holds nothing of the GPU's, so it outlasts a lost context. */
export class Gathering {
  goal?: Goal;
  /** Seconds since flakes were last let go. */
  dropTime = Infinity;
  bursts: (Burst & { age: number })[] = [];

  /** Whether any flake may be out of the usual fall. */
  get isActive(): boolean {
    return !!this.goal || this.dropTime < AFTER_DROP || this.bursts.length > 0;
  }

  gather(collider: Collider, seconds: number, share: number): Promise<void> {
    const targets = new Targets(collider);
    const morphs = !!this.goal;
    this.release();
    if (!(targets.area > 0)) return Promise.resolve();
    return new Promise((arrive) => {
      this.goal = { targets, seconds, share, morphs, time: 0, arrive };
      this.step(0);
    });
  }

  release(): void {
    if (!this.goal) return;
    this.goal.arrive();
    this.goal = undefined;
    this.dropTime = 0;
  }

  burst(burst: Burst): void {
    this.bursts = [...this.bursts, { ...burst, age: 0 }].slice(-SHARED.MOST_BURSTS);
  }

  step(seconds: number): void {
    const { goal } = this;
    this.dropTime += seconds;
    for (const burst of this.bursts) burst.age += seconds;
    this.bursts = this.bursts.filter(({ age }) => age < AFTER_BURST);
    if (!goal) return;
    goal.time += seconds;
    // Sums of steps are not exact.
    if (goal.time < goal.seconds - 1e-6) return;
    goal.time = Infinity;
    goal.arrive();
  }
}

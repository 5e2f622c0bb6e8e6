import { hash } from '../base/numbers.ts';

export const MOST_CLUMPS = 1024;
export const CLUMP_FLOATS = 4;
const GRAVITY = 520;
/** Loose snow soon reaches its top speed, and a small clump's is lower. */
const DRAG = 5;

/** Snow that was shed: a bounded pool of clumps that fall and fade. */
export class Clumps {
  count = 0;
  /** x, y, radius and opacity of each, in world pixels. */
  readonly drawn = new Float32Array(MOST_CLUMPS * CLUMP_FLOATS);
  /** Velocity, seconds left and seconds at the start. */
  private readonly motion = new Float32Array(MOST_CLUMPS * CLUMP_FLOATS);
  private readonly seed: number;
  private draws = 0;

  constructor(seed: number) {
    this.seed = seed;
  }

  /** The next of a seeded sequence in [0, 1). */
  random(): number {
    return hash(this.seed, this.draws++);
  }

  drop(x: number, y: number, radius: number, velocityX: number, velocityY: number): void {
    // A full pool gives up a clump at random, so every part of a large pile is still seen to fall.
    const at = CLUMP_FLOATS * (this.count < MOST_CLUMPS ? this.count++ : Math.floor(this.random() * MOST_CLUMPS));
    this.drawn[at] = x;
    this.drawn[at + 1] = y;
    this.drawn[at + 2] = radius;
    this.drawn[at + 3] = 1;
    this.motion[at] = velocityX + (this.random() - 0.5) * 50;
    this.motion[at + 1] = velocityY - this.random() * 45;
    this.motion[at + 2] = this.motion[at + 3] = 0.9 + this.random() * 0.9;
  }

  clear(): void {
    this.count = 0;
  }

  step(seconds: number, wind: number): void {
    const { drawn, motion } = this;
    for (let at = CLUMP_FLOATS * (this.count - 1); at >= 0; at -= CLUMP_FLOATS) {
      motion[at + 2] -= seconds;
      if (motion[at + 2] <= 0) {
        const last = CLUMP_FLOATS * --this.count;
        drawn.copyWithin(at, last, last + CLUMP_FLOATS);
        motion.copyWithin(at, last, last + CLUMP_FLOATS);
        continue;
      }
      const drag = DRAG / (0.6 + 0.5 * drawn[at + 2]);
      const slowing = 1 - Math.exp(-drag * seconds);
      motion[at] += (wind - motion[at]) * slowing;
      motion[at + 1] += (GRAVITY / drag - motion[at + 1]) * slowing;
      drawn[at] += motion[at] * seconds;
      drawn[at + 1] += motion[at + 1] * seconds;
      drawn[at + 2] *= 1 - 0.3 * seconds;
      drawn[at + 3] = Math.min(1, (1.6 * motion[at + 2]) / motion[at + 3]);
    }
  }
}

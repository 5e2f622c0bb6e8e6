import { clamp } from '../base/numbers.ts';
import type { Point } from '../geometry/shape.ts';
import type { Stir } from '../gpu/uniforms.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Sweep } from '../settle/shedding.ts';

const FASTEST = 1500;
/** The share of the pointer's velocity that the air takes on. */
const DRAG = 0.6;
/** Seconds in which the stirred air calms down, by a factor of e. */
const CALMING = 0.35;
/** A pointer that reappears further off than this has jumped, not swept. */
const LONGEST_SWEEP = 400;

/** Turns pointer positions into a push on the air and a brush on the piles. */
export class Pointer {
  stir: Stir = [0, 0, 0, 0];
  brushes = true;
  /** Where on the canvas it was last seen, for hooks. */
  place?: Point;
  /** In world pixels. */
  private readonly sweep: Sweep = { fromX: 0, fromY: 0, x: 0, y: 0, velocityX: 0, velocityY: 0 };
  private isPresent = false;

  moveTo(x: number, y: number): void {
    const { sweep } = this;
    if (!this.isPresent || Math.hypot(x - sweep.x, y - sweep.y) > LONGEST_SWEEP) {
      sweep.fromX = x;
      sweep.fromY = y;
    }
    sweep.x = x;
    sweep.y = y;
    this.isPresent = true;
  }

  /** Forgets a sweep that was made while no loop ran. */
  rest(): void {
    this.sweep.fromX = this.sweep.x;
    this.sweep.fromY = this.sweep.y;
  }

  leave(): void {
    this.isPresent = false;
  }

  step(seconds: number, scenery: Scenery): void {
    const { sweep } = this;
    const moved = sweep.x !== sweep.fromX || sweep.y !== sweep.fromY;
    if (!seconds || (!moved && !sweep.velocityX && !sweep.velocityY)) return;
    const following = 1 - Math.exp(-seconds / (moved ? CALMING / 3 : CALMING));
    sweep.velocityX += (clamp((sweep.x - sweep.fromX) / seconds, -FASTEST, FASTEST) - sweep.velocityX) * following;
    sweep.velocityY += (clamp((sweep.y - sweep.fromY) / seconds, -FASTEST, FASTEST) - sweep.velocityY) * following;
    if (moved && this.brushes) scenery.brush(sweep);
    if (!moved && Math.abs(sweep.velocityX) + Math.abs(sweep.velocityY) < 1) sweep.velocityX = sweep.velocityY = 0;
    sweep.fromX = sweep.x;
    sweep.fromY = sweep.y;
    const { view } = scenery;
    this.stir = [sweep.x - view.x, sweep.y - view.y, DRAG * sweep.velocityX, DRAG * sweep.velocityY];
  }
}

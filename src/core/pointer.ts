import { clamp } from '../base/numbers.ts';
import type { Uniforms } from '../gpu/uniforms.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Stroke } from '../settle/shedding.ts';

const FASTEST = 1500;
/** Seconds in which the stirred air calms down, by a factor of e. */
const CALMING = 0.35;
/** A pointer that reappears further off than this has jumped, not swept. */
const LONGEST_SWEEP = 400;

/** Turns pointer positions into a push on the air and a brush on the piles. */
export class Pointer {
  /** In world pixels. */
  private readonly stroke: Stroke = { fromX: 0, fromY: 0, x: 0, y: 0, velocityX: 0, velocityY: 0 };
  private isPresent = false;

  moveTo(x: number, y: number): void {
    const { stroke } = this;
    if (!this.isPresent || Math.hypot(x - stroke.x, y - stroke.y) > LONGEST_SWEEP) {
      stroke.fromX = x;
      stroke.fromY = y;
    }
    stroke.x = x;
    stroke.y = y;
    this.isPresent = true;
  }

  /** Forgets a sweep that was made while no loop ran. */
  rest(): void {
    this.stroke.fromX = this.stroke.x;
    this.stroke.fromY = this.stroke.y;
  }

  leave(): void {
    this.isPresent = false;
  }

  step(seconds: number, scenery: Scenery, { u_pointer }: Uniforms): void {
    const { stroke } = this;
    const moved = stroke.x !== stroke.fromX || stroke.y !== stroke.fromY;
    if (!seconds || (!moved && !stroke.velocityX && !stroke.velocityY)) return;
    const following = 1 - Math.exp(-seconds / (moved ? CALMING / 3 : CALMING));
    stroke.velocityX += (clamp((stroke.x - stroke.fromX) / seconds, -FASTEST, FASTEST) - stroke.velocityX) * following;
    stroke.velocityY += (clamp((stroke.y - stroke.fromY) / seconds, -FASTEST, FASTEST) - stroke.velocityY) * following;
    if (moved) scenery.brush(stroke);
    else if (Math.abs(stroke.velocityX) + Math.abs(stroke.velocityY) < 1) stroke.velocityX = stroke.velocityY = 0;
    stroke.fromX = stroke.x;
    stroke.fromY = stroke.y;

    u_pointer[0] = stroke.x - scenery.view.x;
    u_pointer[1] = stroke.y - scenery.view.y;
    u_pointer[2] = 0.6 * stroke.velocityX;
    u_pointer[3] = 0.6 * stroke.velocityY;
  }
}

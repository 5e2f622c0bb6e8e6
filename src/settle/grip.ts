import { type ReadonlyMat2d, type ReadonlyVec2, vec2 } from 'gl-matrix';
import type { Segments } from '../geometry/segments.ts';
import type { Box, Point } from '../geometry/shape.ts';

/** The acceleration that snow can follow, in px/s². */
const FRICTION = 1800;
/** Snow that has slipped this far lets go. A sudden start or stop does that from about 150 px/s. */
const MOST_SLIP = 5;
/** Seconds in which a slip is forgotten, by a factor of e. */
const MENDING = 0.2;

/** How the snow holds on to a loose surface: at each upper corner of its box, so that a sharp turn counts too. */
export class Hold {
  private grips = [new Grip(), new Grip()];

  /** Returns the velocity at which a jolt has thrown the snow off, if one has. */
  follow({ minX, minY, maxX }: Segments, matrix: ReadonlyMat2d, view: Box, seconds: number): ReadonlyVec2 | undefined {
    const slipped = this.grips.find((grip, i) => {
      const [x, y] = vec2.transformMat2d([0, 0], [i ? maxX : minX, minY], matrix);
      return grip.follow([x, y], [view.x, view.y], seconds);
    });
    if (slipped) this.grips = [new Grip(), new Grip()];
    return slipped?.velocity;
  }
}

/**
 * How the snow at one point of a loose surface holds on. It follows the surface as fast as friction lets it, and slips
 * by the rest. Slip, unlike a raw acceleration, is the same at any frame rate and is deaf to jitter.
 */
class Grip {
  /** The snow's own, in px/s. */
  readonly velocity = vec2.fromValues(0, 0);
  private readonly slip = vec2.fromValues(0, 0);
  private last?: { point: Point; origin: Point };

  /** Takes the point's place in the world and the view's, and says whether the snow has let go. */
  follow(point: Point, origin: Point, seconds: number): boolean {
    const { last, velocity, slip } = this;
    this.last = { point, origin };
    if (!last || seconds === 0) return false;
    // A scroll moves what is pinned through the world, and all else through the view. Neither is a jolt.
    const inWorld = vec2.subtract([0, 0], point, last.point);
    const inView = vec2.subtract([0, 0], inWorld, vec2.subtract([0, 0], origin, last.origin));
    const move = vec2.length(inView) < vec2.length(inWorld) ? inView : inWorld;

    const lag = vec2.scaleAndAdd([0, 0], vec2.negate([0, 0], velocity), move, 1 / seconds);
    const speed = vec2.length(lag);
    const sliding = Math.min(seconds, speed / FRICTION);
    const gained = speed && (FRICTION * sliding) / speed;
    vec2.scale(slip, slip, Math.exp(-seconds / MENDING));
    vec2.scaleAndAdd(slip, slip, lag, sliding * (1 - gained / 2));
    if (vec2.length(slip) > MOST_SLIP) {
      // It leaves with some of the blow.
      vec2.scaleAndAdd(velocity, velocity, lag, Math.min(0.35, 300 / speed));
      return true;
    }
    vec2.scaleAndAdd(velocity, velocity, lag, gained);
    return false;
  }
}

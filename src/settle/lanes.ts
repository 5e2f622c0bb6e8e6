import type { Scenery } from './scenery.ts';
import type { Body } from './surface.ts';

/** With seven lanes a surface catches about 15% of the sample. */
const FEWEST_LANES = 7;
const MOST_LANES = 32;

/**
 * Each fall of a sampled flake is in one lane, and meets only that lane's surfaces: it passes in front of the rest.
 * Surfaces that are above one another get different lanes, so the upper never starves the lower.
 */
export class Lanes {
  count = FEWEST_LANES;
  /** The bodies in view, from left to right. */
  readonly bodies: Body[] = [];
  /** Each lane is a linked list over `bodies`, ending in -1. */
  readonly first = new Int16Array(MOST_LANES);
  readonly next: number[] = [];
  private readonly rightEdge = new Float64Array(MOST_LANES);

  /** Deals the bodies in view to lanes, as one colours intervals. */
  deal(scenery: Scenery): void {
    const { bodies, rightEdge } = this;
    let inView = 0;
    for (let i = 0; i < scenery.bodies.length; i++) {
      const body = scenery.bodies[i];
      if (!scenery.isInView(body)) continue;
      // An insertion sort, since the built-in one allocates.
      let at = inView++;
      for (; at > 0 && bodies[at - 1].left > body.left; at--) bodies[at] = bodies[at - 1];
      bodies[at] = body;
    }
    bodies.length = inView;

    this.count = FEWEST_LANES;
    this.first.fill(-1);
    rightEdge.fill(-Infinity);
    for (let i = 0; i < inView; i++) {
      let lane = 0;
      for (let other = 1; other < this.count; other++) if (rightEdge[other] < rightEdge[lane]) lane = other;
      if (rightEdge[lane] > bodies[i].left && this.count < MOST_LANES) lane = this.count++;
      rightEdge[lane] = Math.max(rightEdge[lane], bodies[i].right);
      this.next[i] = this.first[lane];
      this.first[lane] = i;
    }
  }
}

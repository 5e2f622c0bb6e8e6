import type { Body } from './body.ts';
import type { Scenery } from './scenery.ts';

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
  bodies: Body[] = [];
  /** Each lane is a linked list over `bodies`, ending in -1. */
  readonly first = new Int16Array(MOST_LANES);
  readonly next: number[] = [];
  private readonly rightEdge = new Float64Array(MOST_LANES);
  private readonly laneOf: number[] = [];

  /** Deals the bodies in view to lanes, as one colours intervals. Returns whether any body changed lanes. */
  deal(scenery: Scenery): boolean {
    let changed = this.gather(scenery);
    const { bodies, rightEdge } = this;
    let count = FEWEST_LANES;
    this.first.fill(-1);
    rightEdge.fill(-Infinity);
    for (let i = 0; i < bodies.length; i++) {
      let lane = 0;
      for (let other = 1; other < count; other++) if (rightEdge[other] < rightEdge[lane]) lane = other;
      if (rightEdge[lane] > bodies[i].left && count < MOST_LANES) lane = count++;
      rightEdge[lane] = Math.max(rightEdge[lane], bodies[i].right);
      changed ||= this.laneOf[i] !== lane;
      this.laneOf[i] = lane;
      this.next[i] = this.first[lane];
      this.first[lane] = i;
    }
    changed ||= count !== this.count;
    this.count = count;
    return changed;
  }

  /** Lists the bodies in view. Sorting allocates, so the last order stands for as long as it is right. */
  private gather(scenery: Scenery): boolean {
    const { bodies } = this;
    let inView = 0;
    for (let i = 0; i < scenery.bodies.length; i++) if (scenery.isInView(scenery.bodies[i])) inView++;
    let stands = inView === bodies.length;
    for (let i = 0; stands && i < inView; i++) {
      stands = scenery.isInView(bodies[i]) && (i === 0 || bodies[i - 1].left <= bodies[i].left);
    }
    if (stands) return false;
    this.bodies = scenery.bodies.filter((body) => scenery.isInView(body)).sort((a, b) => a.left - b.left);
    return true;
  }
}

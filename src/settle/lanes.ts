import type { Scenery } from './scenery.ts';
import type { Surface } from './surface.ts';

/** With seven lanes a surface catches about 15% of the sample. */
const FEWEST_LANES = 7;
const MOST_LANES = 32;

/**
 * Each fall of a sampled flake is in one lane, and meets only that lane's surfaces: it passes in front of the rest.
 * Surfaces that are above one another get different lanes, so the upper never starves the lower.
 */
export class Lanes {
  count = FEWEST_LANES;
  /** The surfaces in view, from left to right. */
  surfaces: Surface[] = [];
  /** Each lane is a linked list over `surfaces`, ending in -1. */
  readonly first = new Int16Array(MOST_LANES);
  readonly next: number[] = [];
  private readonly rightEdge = new Float64Array(MOST_LANES);

  /** Deals the surfaces in view. Each goes to the lane that has been free for longest, or else to a new one. */
  deal(scenery: Scenery): void {
    const { rightEdge } = this;
    const surfaces = [...scenery.surfaces].filter((surface) => scenery.isInView(surface));
    surfaces.sort((a, b) => a.left - b.left);
    this.surfaces = surfaces;

    this.count = FEWEST_LANES;
    this.first.fill(-1);
    rightEdge.fill(-Infinity);
    for (let i = 0; i < surfaces.length; i++) {
      let lane = 0;
      for (let other = 1; other < this.count; other++) if (rightEdge[other] < rightEdge[lane]) lane = other;
      if (rightEdge[lane] > surfaces[i].left && this.count < MOST_LANES) lane = this.count++;
      rightEdge[lane] = Math.max(rightEdge[lane], surfaces[i].right);
      this.next[i] = this.first[lane];
      this.first[lane] = i;
    }
  }
}

import type { Scenery } from './scenery.ts';
import type { Surface } from './surface.ts';

/** With seven lanes a surface catches about 15% of the sample. */
const FEWEST_LANES = 7;
const MOST_LANES = 32;
/** Lanes that may stay open when no longer needed. A change in their number moves every flake to another. */
const MOST_SPARE = 2;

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
  private laneOf = new Map<Surface, number>();
  /** The lane that the latest newcomer took. */
  private turn = 0;

  /** Deals the surfaces in view. They keep their lanes if they can: one that another has left is empty below it. */
  deal(scenery: Scenery): void {
    const surfaces = [...scenery.surfaces].filter((surface) => scenery.isInView(surface));
    surfaces.sort((a, b) => a.left - b.left);
    this.surfaces = surfaces;

    const before = this.count;
    this.dealAfresh();
    const needed = this.count;
    if (before > needed && before <= needed + MOST_SPARE) this.count = before;
    // With every lane open some must be shared, and then there is no gap to look for.
    if (needed === MOST_LANES || !this.dealAsBefore()) this.dealAfresh();

    this.laneOf = new Map();
    for (let lane = 0; lane < this.count; lane++) {
      for (let i = this.first[lane]; i >= 0; i = this.next[i]) this.laneOf.set(surfaces[i], lane);
    }
  }

  /** Each goes to the lane that has been free for longest, or else to a new one. */
  private dealAfresh(): void {
    const { rightEdge, surfaces } = this;
    this.count = FEWEST_LANES;
    this.clear();
    for (let i = 0; i < surfaces.length; i++) {
      let lane = 0;
      for (let other = 1; other < this.count; other++) if (rightEdge[other] < rightEdge[lane]) lane = other;
      if (rightEdge[lane] > surfaces[i].left && this.count < MOST_LANES) lane = this.count++;
      this.enter(i, lane);
    }
  }

  /** Leaves the surfaces in their lanes and fits the newcomers in between. Returns false if that cannot be done. */
  private dealAsBefore(): boolean {
    const { rightEdge, surfaces } = this;
    const newcomers: number[] = [];
    this.clear();
    for (let i = 0; i < surfaces.length; i++) {
      const lane = this.laneOf.get(surfaces[i]) ?? MOST_LANES;
      if (lane < this.count && rightEdge[lane] <= surfaces[i].left) this.enter(i, lane);
      else newcomers.push(i);
    }
    return newcomers.length < surfaces.length && newcomers.every((i) => this.fitIn(i));
  }

  /** The lanes take turns, which gives each the longest time to fill again. */
  private fitIn(i: number): boolean {
    for (let tries = 0; tries < this.count; tries++) {
      this.turn = (this.turn + 1) % this.count;
      if (!this.hasRoom(this.turn, this.surfaces[i])) continue;
      this.enter(i, this.turn);
      return true;
    }
    return false;
  }

  private hasRoom(lane: number, { left, right }: Surface): boolean {
    for (let i = this.first[lane]; i >= 0; i = this.next[i]) {
      if (this.surfaces[i].left < right && this.surfaces[i].right > left) return false;
    }
    return true;
  }

  private clear(): void {
    this.first.fill(-1);
    this.rightEdge.fill(-Infinity);
  }

  private enter(i: number, lane: number): void {
    this.rightEdge[lane] = Math.max(this.rightEdge[lane], this.surfaces[i].right);
    this.next[i] = this.first[lane];
    this.first[lane] = i;
  }
}

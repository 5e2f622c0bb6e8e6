import { hashBits, wrap } from '../base/numbers.ts';
import { createStep } from '../geometry/contact.ts';
import type { Point } from '../geometry/shape.ts';
import { Lanes } from './lanes.ts';
import type { Scenery } from './scenery.ts';
import type { Surface } from './surface.ts';

/** Flakes that can land, whatever the total. */
export const SAMPLE_SIZE = 8192;
/** A flake's state: x and y over the sky (0 to 1), the number of its fall, and its veil. */
export const FLAKE_FLOATS = 4;
/** In place of its veil, a flake that a gathering has taken has at least this, and one that it has dropped twice this. */
export const TAKEN = 1 << 21;

/** Where the view has been taken, up to some step. */
export interface Scrolled {
  /** The view's top left. */
  readonly origin: Point;
  /** The sum of its moves, in widths and heights of the sky, and their number. */
  readonly skies: Point;
  readonly moves: number;
}

/** The first flakes at one moment. */
export interface Sample {
  readonly state: Float32Array;
  /** Flakes before `first` are nearer than the scenery, and pass in front of it. */
  readonly first: number;
  readonly count: number;
  readonly time: number;
  readonly scrolled: Scrolled;
  /** How far the sky reaches past the view on each side. */
  readonly margin: number;
  /** Whether the caller's `motion` moves them. They may then rise, leave by any edge and start again anywhere. */
  readonly isSteered?: boolean;
}

/** One landing brings at most this many px² for each px/s of `growth`, so a thin fall makes slow piles and not lumps. */
const MOST_AREA_PER_GROWTH = 160;
/** In a scroll, a flake's step is known only up to whole skies. It is taken to rise by at most this share of one. */
const MOST_RISE = 0.25;
/** A steered flake has left by the bottom, or come in at the top, only if it is seen within this share of the sky from there. */
const NEAR_EDGE = 0.25;
/** With a smaller share of the sample free of a gathering, the flux stays as it was. */
const FEWEST_FREE = 0.3;

/** Follows each sampled flake from one sample to the next, and lands those that met a surface on the way. */
export class Contacts {
  landed = 0;
  /** For each flake, the number of its last fall that ended in a contact. The GPU restarts it. */
  readonly ended = new Float32Array(SAMPLE_SIZE);
  private readonly scenery: Scenery;
  private readonly seed: number;
  private readonly lanes = new Lanes();
  private readonly previous = new Float32Array(SAMPLE_SIZE * FLAKE_FLOATS);
  /** For each flake that came into a surface's box from open air, that surface's `revision`. It spares a shelter test. */
  private readonly cleared = new Int32Array(SAMPLE_SIZE);
  private previousCount = 0;
  private previousTime = 0;
  private previousScrolled: Scrolled = { origin: [0, 0], skies: [0, 0], moves: 0 };
  /** How far the view has moved between the two samples, and since the later one, in skies. */
  private readonly between = { x: 0, y: 0 };
  private readonly since = { x: 0, y: 0 };
  /** Sampled flakes that cross a level line of the sky in a second. */
  private flux = 0;
  /** Snow in px² that one landing brings to a surface that catches every sampled flake. */
  private area = 0;
  private mostArea = 0;
  private scatter = 0;
  private isSteered = false;
  private readonly sky = { left: 0, top: 0, width: 0, height: 0 };
  private readonly step = createStep();

  constructor(scenery: Scenery, seed: number) {
    this.scenery = scenery;
    this.seed = seed;
  }

  /** The flakes were seeded anew, and count their falls from the start. */
  restart(): void {
    this.previousCount = 0;
    this.ended.fill(0);
  }

  /** Lands the flakes that have met a surface since the previous sample, and says whether there were any. */
  find(sample: Sample, growth: number, scatter: number): boolean {
    const { sky, landed } = this;
    const { state, first } = sample;
    const seconds = sample.time - this.previousTime;
    const count = Math.min(sample.count, this.previousCount);
    this.isSteered = !!sample.isSteered;
    this.lanes.deal(this.scenery);
    const isScrolling = this.placeSky(sample);
    if (!count || isScrolling) this.cleared.fill(0);

    if (count > first && seconds > 0) {
      // Sizing a landing by the measured flux makes growth the same at any count, speed and frame rate.
      const travel = isScrolling ? this.travelInScroll(state, first, count) : this.travel(state, first, count);
      const flux = travel === undefined ? this.flux : travel / seconds;
      this.flux += (flux - this.flux) * (Math.abs(flux - this.flux) > 0.2 * flux ? 1 : Math.min(1, seconds));
      this.area = this.flux > 0 ? (growth * sky.width) / this.flux : 0;
      this.mostArea = growth * MOST_AREA_PER_GROWTH;
      this.scatter = scatter;
      for (let flake = first; flake < count; flake++) {
        if (isScrolling) this.followInScroll(state, flake);
        else this.follow(state, flake);
      }
    }
    this.previous.set(state);
    this.previousCount = sample.count;
    this.previousTime = sample.time;
    this.previousScrolled = sample.scrolled;
    return this.landed > landed;
  }

  /** Puts the sky around the view as it is now, and says whether that has moved since the previous sample. */
  private placeSky({ margin, scrolled }: Sample): boolean {
    const { view } = this.scenery;
    const { sky, between, since, previousScrolled } = this;
    sky.left = view.x - margin;
    sky.top = view.y - margin;
    sky.width = view.width + 2 * margin;
    sky.height = view.height + 2 * margin;
    between.x = scrolled.skies[0] - previousScrolled.skies[0];
    between.y = scrolled.skies[1] - previousScrolled.skies[1];
    since.x = (view.x - scrolled.origin[0]) / sky.width;
    since.y = (view.y - scrolled.origin[1]) / sky.height;
    return scrolled.moves !== previousScrolled.moves || since.x !== 0 || since.y !== 0;
  }

  /**
   * How many times over, in sum, the flakes have fallen through the sky since the previous sample. Those that a
   * gathering has taken count as the free ones do, so they bring their own snow when they are dropped.
   */
  private travel(state: Float32Array, first: number, count: number): number | undefined {
    const { previous, ended } = this;
    let [sum, free] = [0, 0];
    for (let flake = first, at = first * FLAKE_FLOATS; flake < count; flake++, at += FLAKE_FLOATS) {
      if (state[at + 3] >= TAKEN || previous[at + 3] >= TAKEN) continue;
      free++;
      const wasFalling = previous[at + 2] !== ended[flake];
      if (state[at + 2] !== previous[at + 2]) {
        if (this.hasCrossed(state[at + 1])) sum += state[at + 1];
        if (wasFalling && this.hasCrossed(1 - previous[at + 1])) sum += 1 - previous[at + 1];
      } else if (wasFalling) sum += this.fallen(state[at + 1] - previous[at + 1]);
    }
    return free > FEWEST_FREE * (count - first) ? sum * ((count - first) / free) : undefined;
  }

  /** Whether a flake that has restarted has crossed this much of the sky, between itself and the bottom or the top. */
  private hasCrossed(share: number, jumps = false): boolean {
    return !(this.isSteered || jumps) || share < NEAR_EDGE;
  }

  /** In a gust a flake makes up for its rise. In a vortex as many rise as fall, and those that fall still bring snow. */
  private fallen(drop: number): number {
    return this.isSteered ? Math.max(drop, 0) : drop;
  }

  private follow(state: Float32Array, flake: number): void {
    const { previous, sky, step } = this;
    const at = flake * FLAKE_FLOATS;
    // A flake that is held lands nowhere, and one that a gathering restarts may go anywhere.
    if (state[at + 3] >= TAKEN && state[at + 3] < 2 * TAKEN) return;
    const jumps = state[at + 3] >= TAKEN;
    const x0 = sky.left + previous[at] * sky.width;
    const x1 = sky.left + state[at] * sky.width;
    const y1 = sky.top + state[at + 1] * sky.height;
    const restarted = state[at + 2] !== previous[at + 2];
    const lap = restarted ? 0 : Math.round(previous[at] - state[at]) * sky.width;

    // A step across a restart or a wrap is no path through the sky, but each of its two pieces is.
    step.x0 = x0;
    step.y0 = sky.top + previous[at + 1] * sky.height;
    step.x1 = restarted ? x0 : x1 + lap;
    step.y1 = restarted ? sky.top + sky.height : y1;
    if (!restarted || this.hasCrossed(1 - previous[at + 1], jumps)) this.test(flake, previous[at + 2]);
    if (!restarted && !lap) return;

    this.cleared[flake] = 0;
    if (restarted && (jumps || !this.hasCrossed(state[at + 1]))) return;
    step.x0 = restarted ? x1 : x0 - lap;
    if (restarted) step.y0 = sky.top;
    step.x1 = x1;
    step.y1 = y1;
    this.test(flake, state[at + 2]);
  }

  /** How far a flake has fallen by itself since the previous sample, in skies. Leaving the sky does not alter that. */
  private drop(state: Float32Array, at: number): number {
    return wrap(state[at + 1] - this.previous[at + 1] + this.between.y, -MOST_RISE);
  }

  private travelInScroll(state: Float32Array, first: number, count: number): number {
    let sum = 0;
    for (let flake = first, at = first * FLAKE_FLOATS; flake < count; flake++, at += FLAKE_FLOATS) {
      if (this.previous[at + 2] !== this.ended[flake]) sum += this.fallen(this.drop(state, at));
    }
    return sum;
  }

  /** The step ends where the scroll has since put the flake, and reaches back by the flake's own motion alone. */
  private followInScroll(state: Float32Array, flake: number): void {
    const { previous, between, since } = this;
    const at = flake * FLAKE_FLOATS;
    // After a contact it jumped to the top, and nothing says how far the view has moved from there.
    if (previous[at + 2] === this.ended[flake]) return;
    const x = wrap(state[at] - since.x, 0);
    const y = wrap(state[at + 1] - since.y, 0);
    // A restart keeps the height and draws a new place across.
    const leap = wrap(state[at] - previous[at] + between.x, -0.5);
    const drift = state[at + 2] === previous[at + 2] ? leap : 0;
    const drop = this.drop(state, at);

    // A step that starts outside the sky has a first piece at the opposite edge.
    const startX = wrap(x - leap, 0);
    const startY = wrap(y - drop, 0);
    if (Math.floor(x - drift) || Math.floor(y - drop)) {
      this.aim(startX, startY, startX + drift, startY + drop);
      this.test(flake, previous[at + 2]);
      this.cleared[flake] = 0;
    }
    this.aim(x - drift, y - drop, x, y);
    this.test(flake, state[at + 2]);
  }

  /** Sets the step from two places in the sky. */
  private aim(x0: number, y0: number, x1: number, y1: number): void {
    const { sky, step } = this;
    step.x0 = sky.left + x0 * sky.width;
    step.y0 = sky.top + y0 * sky.height;
    step.x1 = sky.left + x1 * sky.width;
    step.y1 = sky.top + y1 * sky.height;
  }

  private test(flake: number, fall: number): void {
    // Samples are late: this fall may have ended since.
    if (this.ended[flake] === fall) return;
    const { lanes } = this;
    // The mark lasts one step. Lanes are dealt anew each time, so the flake could otherwise slip under a roof untested.
    const cleared = this.cleared[flake];
    this.cleared[flake] = 0;
    let met = false;
    const lane = hashBits(this.seed + flake, fall) % lanes.count;
    for (let i = lanes.first[lane]; i >= 0 && !met; i = lanes.next[i]) {
      met = this.meets(lanes.surfaces[i], flake, cleared, lanes.count);
    }
    // Nothing lies under the ground, so it catches from every lane.
    if (!met && this.scenery.ground) met = this.meets(this.scenery.ground, flake, cleared, 1);
    if (!met) return;
    this.ended[flake] = fall;
    this.landed++;
  }

  /** Lands the flake if its step meets the surface, which is in the way of one sampled flake in `oneIn`. */
  private meets(surface: Surface, flake: number, cleared: number, oneIn: number): boolean {
    const { step, scatter } = this;
    if (!surface.isNear(step)) return false;
    // A flake first seen under the shape never fell there: it was seeded there, or the shape moved over it.
    if (cleared !== surface.revision && step.y0 > surface.top && surface.shelters(step)) return false;
    this.cleared[flake] = surface.revision;
    if (!surface.meets(step)) return false;

    const area = Math.min(this.area * oneIn, this.mostArea);
    // A large landing spreads further, so that it stays low. On the ground all do, which makes long drifts.
    const reach = Math.max(1, (oneIn > 1 ? 1 : 3) * scatter, Math.min(area / 1.2, 5 * scatter));
    // It stands for many flakes. Where `scatter` is too small to hold them all, they lie apart.
    if (area > 0) surface.land(area, reach, 1.5 + 8 * scatter * scatter);
    return true;
  }
}

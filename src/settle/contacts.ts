import { hashBits } from '../base/numbers.ts';
import { createStep } from '../geometry/contact.ts';
import { Lanes } from './lanes.ts';
import type { Landing } from './pile.ts';
import type { Scenery } from './scenery.ts';
import type { Body } from './surface.ts';

/** Flakes that can land, whatever the total. */
export const SAMPLE_SIZE = 8192;

/** The state of the first flakes at one moment. Each has four floats: x and y over the sky (0 to 1), fall, veil. */
export interface Sample {
  readonly state: Float32Array;
  /** Flakes before `first` are nearer than the scenery, and pass in front of it. */
  first: number;
  count: number;
  time: number;
  /** How far the sky reaches past the view on each side. */
  margin: number;
}

/** A thin fall grows piles more slowly rather than in lumps: one landing brings at most this many seconds' snow. */
const LONGEST_WAIT = 160;

/** Follows each sampled flake from one sample to the next, and lands those that met a surface on the way. */
export class Contacts {
  landed = 0;
  /** For each flake, the number of its last fall that ended in a contact. The GPU restarts it. */
  readonly ended = new Float32Array(SAMPLE_SIZE);
  private readonly scenery: Scenery;
  private readonly seed: number;
  private readonly lanes = new Lanes();
  private readonly previous = new Float32Array(SAMPLE_SIZE * 4);
  /** The placing of the body whose box each flake was last seen in, if it got there through open air. */
  private readonly cleared = new Int32Array(SAMPLE_SIZE);
  private previousCount = 0;
  private previousTime = 0;
  /** Sampled flakes that cross a level line of the sky in a second. */
  private flux = 0;
  /** Snow in px² that one landing brings to a surface that catches every sampled flake. */
  private area = 0;
  private mostArea = 0;
  private scatter = 0;
  private readonly sky = { left: 0, top: 0, width: 0, height: 0 };
  private readonly step = createStep();
  private readonly landing: Landing = { area: 0, reach: 0 };

  constructor(scenery: Scenery, seed: number) {
    this.scenery = scenery;
    this.seed = seed;
  }

  /** The flakes have jumped, so the next sample only starts new steps. */
  forget(): void {
    this.previousCount = 0;
  }

  /** The flakes were seeded anew, and count their falls from the start. */
  restart(): void {
    this.forget();
    this.ended.fill(0);
  }

  settle(sample: Sample, growth: number, scatter: number): void {
    const { view } = this.scenery;
    const { sky } = this;
    const seconds = sample.time - this.previousTime;
    const count = Math.min(sample.count, this.previousCount);
    this.lanes.deal(this.scenery);
    if (!count) this.cleared.fill(0);

    if (count > sample.first && seconds > 0) {
      sky.left = view.x - sample.margin;
      sky.top = view.y - sample.margin;
      sky.width = view.width + 2 * sample.margin;
      sky.height = view.height + 2 * sample.margin;
      // Sizing a landing by the measured flux makes growth the same at any count, speed and frame rate.
      const flux = this.travel(sample.state, sample.first, count) / seconds;
      this.flux += (flux - this.flux) * (Math.abs(flux - this.flux) > 0.2 * flux ? 1 : Math.min(1, seconds));
      this.area = this.flux > 0 ? (growth * sky.width) / this.flux : 0;
      this.mostArea = Math.min(growth * LONGEST_WAIT, 1.5 + 8 * scatter * scatter);
      this.scatter = scatter;
      for (let flake = sample.first; flake < count; flake++) this.follow(sample.state, flake);
    }
    this.previous.set(sample.state);
    this.previousCount = sample.count;
    this.previousTime = sample.time;
  }

  /** How many times over, in sum, the flakes have fallen through the sky since the previous sample. */
  private travel(state: Float32Array, first: number, count: number): number {
    const { previous, ended } = this;
    let sum = 0;
    for (let flake = first, at = first * 4; flake < count; flake++, at += 4) {
      const wasFalling = previous[at + 2] !== ended[flake];
      if (state[at + 2] !== previous[at + 2]) sum += state[at + 1] + (wasFalling ? 1 - previous[at + 1] : 0);
      else if (wasFalling) sum += state[at + 1] - previous[at + 1];
    }
    return sum;
  }

  private follow(state: Float32Array, flake: number): void {
    const { previous, sky, step } = this;
    const at = flake * 4;
    const x0 = sky.left + previous[at] * sky.width;
    const x1 = sky.left + state[at] * sky.width;
    const y1 = sky.top + state[at + 1] * sky.height;
    const restarted = state[at + 2] !== previous[at + 2];
    const wrap = restarted ? 0 : Math.round(previous[at] - state[at]) * sky.width;

    // A step across a restart or a wrap is no path through the sky, but each of its two pieces is.
    step.x0 = x0;
    step.y0 = sky.top + previous[at + 1] * sky.height;
    step.x1 = restarted ? x0 : x1 + wrap;
    step.y1 = restarted ? sky.top + sky.height : y1;
    this.test(flake, previous[at + 2]);
    if (!restarted && !wrap) return;

    this.cleared[flake] = 0;
    step.x0 = restarted ? x1 : x0 - wrap;
    if (restarted) step.y0 = sky.top;
    step.x1 = x1;
    step.y1 = y1;
    this.test(flake, state[at + 2]);
  }

  private test(flake: number, fall: number): void {
    // Samples are late: this fall may have ended since.
    if (this.ended[flake] === fall) return;
    const { lanes } = this;
    // It counts only if it is renewed at every step: lanes are dealt anew, and in another a flake passes unseen.
    const cleared = this.cleared[flake];
    this.cleared[flake] = 0;
    let met = false;
    const lane = hashBits(this.seed + flake, fall) % lanes.count;
    for (let i = lanes.first[lane]; i >= 0 && !met; i = lanes.next[i]) {
      met = this.meets(lanes.bodies[i], flake, cleared, lanes.count);
    }
    // Nothing lies under the ground, so it catches from every lane.
    if (!met && this.scenery.ground) met = this.meets(this.scenery.ground, flake, cleared, 1);
    if (!met) return;
    this.ended[flake] = fall;
    this.landed++;
  }

  private meets(body: Body, flake: number, cleared: number, oneIn: number): boolean {
    const { step, landing, scatter } = this;
    const { x0, y0, x1, y1 } = step;
    if ((y0 < body.top && y1 < body.top) || (y0 > body.bottom && y1 > body.bottom)) return false;
    if ((x0 < body.left && x1 < body.left) || (x0 > body.right && x1 > body.right)) return false;
    // A flake first seen under the shape never fell there: it was seeded there, or the shape moved over it.
    if (cleared !== body.placing && y0 > body.top && body.shelters(step)) return false;
    this.cleared[flake] = body.placing;
    if (!body.meets(step)) return false;

    landing.area = Math.min(this.area * oneIn, this.mostArea);
    // A large landing slides further, so that it stays low, and on the ground every one does.
    landing.reach = Math.max(1, (oneIn > 1 ? 1 : 3) * scatter, Math.min(landing.area / 1.2, 5 * scatter));
    if (landing.area > 0) body.land(landing);
    return true;
  }
}

import { isGone } from '../gpu/objects.ts';
import type { State } from '../gpu/passes/fall.ts';
import type { Renderer } from '../gpu/renderer.ts';
import { createUniforms, type Uniforms } from '../gpu/uniforms.ts';
import { Contacts, SAMPLE_SIZE, type Sample } from '../settle/contacts.ts';
import { Scenery } from '../settle/scenery.ts';
import type { Settings } from './api.ts';
import { Pointer } from './pointer.ts';
import { Sky } from './sky.ts';
import { Weather } from './weather.ts';

/** `u_time` wraps here. */
const TIME_WRAP = 128 * Math.PI;

/** The passes of a frame: contact, fall, sample and draw. It knows nothing of clocks or pages. */
export class Simulation {
  settings: Readonly<Settings>;
  readonly uniforms: Uniforms;
  readonly scenery: Scenery;
  readonly contacts: Contacts;
  readonly weather: Weather;
  readonly sky = new Sky();
  readonly pointer = new Pointer();
  /** Recent main-thread time spent settling, a step. */
  settleMs = 0;
  private contactMs = 0;
  private readonly sample: Sample = {
    state: new Float32Array(SAMPLE_SIZE * 4),
    first: 0,
    count: 0,
    time: 0,
    margin: 0,
  };
  /** Whether the view has moved since the sample was taken. */
  private sampleIsStale = false;
  private isScrolling = false;

  constructor(settings: Readonly<Settings>, seed: number, onChange: () => void) {
    this.settings = settings;
    this.uniforms = createUniforms(seed);
    this.scenery = new Scenery(seed, onChange);
    this.contacts = new Contacts(this.scenery, seed);
    this.weather = new Weather(seed);
  }

  /** Sets how many flakes run, out of the `capacity` that there is room for. */
  arrange(renderer: Renderer, count: number, capacity: number): void {
    const { view } = this.scenery;
    const { uniforms, settings } = this;
    renderer.fall.reserve(capacity);
    uniforms.u_view[0] = view.width;
    uniforms.u_view[1] = view.height;
    this.sky.arrange(count, settings, view, uniforms);
  }

  /** Moves the view over the world. The flakes stay where they are in it, and wrap. */
  setOrigin(x: number, y: number): void {
    const { view } = this.scenery;
    const { u_shift, u_origin } = this.uniforms;
    u_shift[0] += x - view.x;
    u_shift[1] += y - view.y;
    u_origin[0] = view.x = x;
    u_origin[1] = view.y = y;
    this.sampleIsStale = true;
  }

  step(renderer: Renderer, seconds: number): void {
    const { uniforms, settings, weather, scenery } = this;
    this.pointer.step(seconds, scenery, uniforms);
    this.describe(seconds);
    renderer.fall.step(renderer.programs, uniforms, this.sky.count);
    this.isScrolling = !!(uniforms.u_shift[0] || uniforms.u_shift[1]);
    if (this.isScrolling) this.contacts.forget();
    uniforms.u_shift.fill(0);
    weather.step(seconds, uniforms);

    const started = performance.now();
    scenery.step(seconds, settings.melt, uniforms.u_wind);
    this.settleMs += (this.contactMs + performance.now() - started - this.settleMs) / 8;
    this.contactMs = 0;
  }

  /** Queues a copy of the sample, for `settleStaged` in a later frame. In a scroll it would be stale by then. */
  stage({ sampler, fall }: Renderer): void {
    if (!this.isScrolling && this.labelSample()) sampler.stage(fall.current.points.buffer, this.sample.count);
  }

  /** These two return false if the sample shows that the GPU has not moved the flakes. */
  settleStaged(renderer: Renderer): boolean {
    renderer.sampler.readStaged(this.sample.state);
    return this.settle(renderer);
  }

  settleNow(renderer: Renderer): boolean {
    if (!this.labelSample()) return true;
    renderer.sampler.read(renderer.fall.current.points.buffer, this.sample.count, this.sample.state);
    return this.settle(renderer);
  }

  /** Draws the state that the last step left. */
  draw(renderer: Renderer): void {
    this.drawState(renderer, renderer.fall.current, 0);
  }

  /** Draws the flakes as they will be `ahead` seconds on, and changes nothing. */
  drawAhead(renderer: Renderer, ahead: number): void {
    this.describe(ahead);
    this.drawState(renderer, renderer.fall.preview(renderer.programs, this.uniforms, this.sky.count), ahead);
  }

  private describe(step: number): void {
    this.uniforms.u_step[0] = step;
    this.uniforms.u_time[0] = this.weather.time % TIME_WRAP;
    this.weather.describe(this.settings, this.uniforms);
  }

  private drawState(renderer: Renderer, state: State, ahead: number): void {
    this.uniforms.u_time[0] = (this.weather.time + ahead) % TIME_WRAP;
    renderer.draw(state, this.sky.count, this.sky.near, this.scenery);
  }

  private labelSample(): boolean {
    const { sample, sky } = this;
    sample.first = sky.firstLanding;
    sample.count = sky.sampled;
    sample.margin = sky.margin;
    sample.time = this.weather.time;
    // Falls count from 1, so this stays only if the read or the feedback pass fails.
    sample.state[2] = 0;
    this.sampleIsStale = false;
    return sample.count > 0;
  }

  private settle({ gl, fall }: Renderer): boolean {
    const { sample, contacts, settings } = this;
    if (!(sample.state[2] >= 1)) return isGone(gl);
    if (this.sampleIsStale) return true;
    const started = performance.now();
    const { landed } = contacts;
    contacts.settle(sample, settings.growth, settings.scatter);
    if (contacts.landed > landed) fall.end(contacts.ended);
    this.contactMs = performance.now() - started;
    return true;
  }
}

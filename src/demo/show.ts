import { LIMITS } from '../base/limits.ts';
import { inspect } from '../core/inspect.ts';
import { createSnow, type Light, type Snow } from '../index.ts';
import { DEFAULTS } from '../settings/schema.ts';
import { causeOf } from './cause.ts';
import { byId } from './dom.ts';
import { Easel } from './easel.ts';
import { post, say } from './notice.ts';
import type { Act, Scene } from './scene.ts';
import { changedFrom, type DemoSettings, toSettings } from './settings.ts';
import { type Link, publicLink } from './share/link.ts';
import { Views } from './views/views.ts';
import type { Work } from './work.ts';

const { shaders: _shaders, uniforms: _uniforms, ...WEATHER_DEFAULTS } = DEFAULTS;
export const LIBRARY_DEFAULTS: DemoSettings = { ...WEATHER_DEFAULTS, sprites: 'crystals' };

/** One scene on the stage, with a snow of its own, from the moment it opens until the visitor leaves it. */
export class Show {
  readonly snow: Snow;
  readonly seed: number;
  readonly act: Act;
  readonly easel = new Easel();
  readonly views: Views;
  /** The scene's own settings, before the link's or the visitor's changes. */
  readonly base: DemoSettings;
  settings: DemoSettings;
  /** Hears of each change to the settings, whoever made it, and of those that followed the count unasked. */
  onChange: ((followed: string[]) => void) | null = null;
  private readonly scene: Scene;
  private readonly work: Work;
  private readonly onEdit: (changes: Partial<Link>) => void;
  private readonly ending = new AbortController();
  private lamps: Light[] = [];
  private cancelStep = () => {};

  constructor(scene: Scene, work: Work, onEdit: (changes: Partial<Link>) => void) {
    const { link } = work;
    this.scene = scene;
    this.work = work;
    this.onEdit = onEdit;
    this.seed = link.seed ?? Math.floor(Math.random() * 1e6);
    this.base = { ...LIBRARY_DEFAULTS, ...this.suited(scene.settings) };
    this.settings = { ...this.base, ...this.suited(link.settings) };
    this.snow = createSnow({
      canvas: byId<HTMLCanvasElement>('snow'),
      seed: this.seed,
      autoplay: link.autoplay,
      onError: (error) => this.explain(error),
      ...toSettings(this.settings),
    });
    this.views = new Views(this.snow, this.easel);
    this.act = scene.start({
      snow: this.snow,
      element: byId('stage'),
      props: byId('props'),
      tools: byId('tools'),
      work,
      keep: (content) => onEdit({ seed: this.seed, content: { ...work.link.content, ...content } }),
      signal: this.ending.signal,
      set: (changes) => this.set(changes),
      light: (lamps) => this.light(lamps),
      repaint: () => this.easel.repaint(),
      layOut: () => this.easel.layOut(),
      say,
    });
    byId('art').ariaLabel = scene.description;
    this.easel.show(this.act);
    this.brushOnPress();
  }

  get running(): boolean {
    return inspect(this.snow).running;
  }

  /** Whether the snow stands still because the visitor asks for less motion. */
  get still(): boolean {
    const { still, failed } = inspect(this.snow);
    return still && !failed;
  }

  /** Whether it shows a file, which no link can hold. */
  get hasPicture(): boolean {
    return Boolean(this.work.extras.picture);
  }

  /** The link that would show this to someone else. */
  get link(): Link {
    return publicLink({ ...this.work.link, seed: this.seed, autoplay: true, settings: this.changes });
  }

  /** The settings that are not the scene's own, and do not follow from the count. */
  private get changes(): Partial<DemoSettings> {
    const { count, adaptive } = this.settings;
    const changes = changedFrom({ ...this.base, ...this.suited({ count }), count: this.base.count }, this.settings);
    // A scene's own count is a ceiling that depends on the device. One that the visitor has fixed must be told.
    return this.base.adaptive && !adaptive ? { count, ...changes } : changes;
  }

  set(given: Partial<DemoSettings>): void {
    const changes = this.suited(given, this.changes);
    const before = this.settings;
    try {
      this.snow.set(toSettings(changes));
      this.settings = { ...this.settings, ...changes };
      if (changes.lights) this.relight();
      this.onEdit({ seed: this.seed, settings: this.changes });
    } catch (error) {
      say(causeOf(error));
    }
    this.act.tick?.();
    this.onChange?.(Object.keys(changedFrom(before, this.settings)).filter((name) => !(name in given)));
  }

  play(): void {
    this.cancelStep();
    if (this.still) this.set({ reducedMotion: 'ignore' });
    this.snow.play();
  }

  /** Plays a few frames and pauses. `advance` would ignore `adaptive`, and move every flake up to the ceiling. */
  step(seconds: number): void {
    const { snow } = this;
    const end = snow.stats().time + seconds;
    this.play();
    this.cancelStep = snow.onFrame((elapsed) => {
      if (snow.stats().time + elapsed >= end) snow.pause();
    });
  }

  shake(): void {
    this.snow.shake();
    this.act.shake?.();
  }

  end(): void {
    this.ending.abort();
    this.views.dispose();
    this.easel.dispose();
    this.snow.destroy();
    byId('props').replaceChildren();
    byId('tools').replaceChildren();
  }

  /** A mouse that is only on its way to something stirs the air, and leaves the piles alone. */
  private brushOnPress(): void {
    const { signal } = this.ending;
    const inspector = inspect(this.snow);
    inspector.holdBrush(false);
    byId('stage').addEventListener('pointerdown', () => inspector.holdBrush(true), { signal });
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, () => inspector.holdBrush(false), { signal });
  }

  /** Adds the settings that follow the count, but for those that the visitor has `chosen`. */
  private suited(settings: Partial<DemoSettings>, chosen: Partial<DemoSettings> = {}): Partial<DemoSettings> {
    if (typeof settings.count !== 'number') return settings;
    const following = Object.entries(this.scene.suit?.(settings.count) ?? {}).filter(([name]) => !(name in chosen));
    return { ...Object.fromEntries(following), ...settings };
  }

  /** The visitor's lights come first, and the scene's lamps take the places that are left. */
  private light(lamps: Light[]): void {
    this.lamps = lamps;
    this.snow.set({ lights: [...this.settings.lights, ...lamps].slice(0, LIMITS.lights) });
  }

  private relight(): void {
    this.light(this.lamps);
    const lost = this.settings.lights.length + this.lamps.length - LIMITS.lights;
    if (lost > 0) say(`The snow takes ${LIMITS.lights} lights, so yours replace ${lost} of the scene’s own.`);
  }

  private explain(error: Error): void {
    if (this.act.hear?.(error)) return;
    const cause = causeOf(error);
    if (inspect(this.snow).failed) post(`This is a still picture, because ${cause.split(', so ')[0]}.`);
    else say(cause);
  }
}

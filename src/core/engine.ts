import { readsPointer } from '../base/hooks.ts';
import { clamp } from '../base/numbers.ts';
import { outsideZones } from '../base/zone.ts';
import type { Highlights } from '../gpu/canvas.ts';
import { GlContext } from '../gpu/context.ts';
import type { Feature } from '../gpu/feature.ts';
import { isLoading } from '../gpu/sprites.ts';
import type { Air, Sky } from '../gpu/uniforms.ts';
import { parseColor } from '../settings/color.ts';
import { mergeSettings } from '../settings/schema.ts';
import type { Settings, SettingsInput } from '../settings/settings.ts';
import type { Collider } from '../settle/collider.ts';
import { Contacts, SAMPLE_SIZE } from '../settle/contacts.ts';
import { Scenery } from '../settle/scenery.ts';
import type { SnowOptions, Stats } from './api.ts';
import { COARSEST_STEP } from './arguments.ts';
import type { Conditions } from './conditions.ts';
import { Device } from './device.ts';
import { FeatureLoader, type FeatureModules } from './features.ts';
import { Frame } from './frame.ts';
import { Host } from './host/host.ts';
import { Theme } from './host/theme.ts';
import { lightingOf } from './lighting.ts';
import { type FrameListeners, Listeners } from './listeners.ts';
import { Loop } from './loop/loop.ts';
import type { PilePictures } from './pile-pictures.ts';
import { Pointer } from './pointer.ts';
import { Budget } from './quality/budget.ts';
import { arrangeSky, wantedCount } from './sky.ts';
import { checkOptions } from './start.ts';
import { StartStopFade } from './start-stop-fade.ts';
import { Stopwatch } from './stopwatch.ts';
import { addSurface, figuresOf, type InnerOptions, type SurfaceFigure, type SurfaceHandle } from './surfaces.ts';
import { trimOf } from './trim.ts';
import { Weather } from './weather.ts';

/** The wind, in px/s, at which piles lean as far as they can. */
const FULL_LEAN = 80;

/** How a snow that is a guest on a page differs from one that is the show. */
export interface EngineProfile {
  /** The share of the usual fall that a count of `'auto'` stands for. */
  readonly density: number;
  /** Whether a `maxFps` of `'auto'` spares a machine that has no GPU. */
  readonly isFrugal: boolean;
  /** Takes the piles, as pictures for the page to place. Without it they are drawn on the canvas. */
  readonly pictures?: PilePictures;
  /** The features that no setting asks for, and that are on now. */
  ownFeatures?(isSoftware: boolean): Feature[];
  /** The features that need no fetching. */
  readonly bundled?: FeatureModules;
}

/** The inside of a `Snow`. It joins the parts, gives each what it needs, and carries every change to them. */
export class Engine {
  /** Passes a fault on to `onError`. */
  readonly report: (error: Error) => void;
  readonly loader: FeatureLoader;
  private conditions: Conditions;
  private isDestroyed = false;
  private readonly density: number;
  private readonly pictures?: PilePictures;
  private readonly scenery: Scenery;
  private readonly contacts: Contacts;
  private readonly weather: Weather;
  private readonly fade = new StartStopFade(() => this.onOver());
  private readonly pointer = new Pointer();
  private readonly budget = new Budget();
  private readonly settleTime = new Stopwatch();
  private readonly listeners: FrameListeners;
  private readonly context: GlContext;
  private readonly host: Host;
  private readonly theme: Theme;
  private readonly loop: Loop;

  constructor(options: SnowOptions, profile: EngineProfile = { density: 1, isFrugal: false }) {
    const { density, isFrugal, pictures, ownFeatures, bundled = {} } = profile;
    const { canvas, settings, seed, autoplay, report } = checkOptions(options);
    const conditions = () => this.conditions;
    const redraw = () => this.loop.invalidate();
    const highlights = { unlit: false, sample: false, air: false };
    const color = parseColor('color', settings.color);
    this.conditions = { seed, settings, color, lighting: lightingOf(settings), still: false, highlights };
    this.report = report;
    this.density = density;
    this.pictures = pictures;

    this.scenery = new Scenery(seed, redraw);
    this.contacts = new Contacts(this.scenery, seed);
    this.weather = new Weather(seed);
    this.listeners = { step: new Listeners(report), draw: new Listeners(report) };
    const { scenery, contacts, weather, fade, listeners, pointer, budget, settleTime } = this;
    const { view } = scenery;

    const redrawAll = () => {
      pictures?.invalidate();
      redraw();
    };
    this.context = new GlContext(canvas, {
      onRenderer() {
        contacts.restart();
        redrawAll();
      },
      onShaderChange: redrawAll,
      onError: report,
    });
    this.host = new Host(canvas, {
      // A canvas that comes into the page, or back into sight, may find another theme there.
      onResize: (width, height) => {
        this.resize(width, height);
        this.recolor();
      },
      onChange: () => {
        this.refresh();
        this.recolor();
      },
      onPointer: (x, y) => {
        pointer.place = [x, y];
        if (this.settings.pointer) pointer.moveTo(x + view.x, y + view.y);
      },
      onPointerGone: () => pointer.leave(),
    });
    this.theme = new Theme(canvas, {
      onChange: () => this.recolor(),
      onError: report,
      onStep: (listener) => this.onStep(listener),
    });
    this.loader = new FeatureLoader(bundled, { onArrival: redrawAll, onError: report });
    const { context, host, loader } = this;

    const device = new Device({
      context,
      host,
      budget,
      scenery,
      fade,
      loader,
      ownFeatures,
      conditions,
      onError: report,
    });
    const frame = new Frame({
      device,
      scenery,
      contacts,
      weather,
      fade,
      pointer,
      settleTime,
      listeners,
      pictures,
      conditions,
    });
    this.loop = new Loop({
      frame,
      device,
      loader,
      budget,
      fade,
      scenery,
      isFrugal,
      conditions,
      onStartOrStop: () => pointer.rest(),
    });

    this.redrawOnLoad(settings.sprites);
    this.theme.follow(settings.color);
    this.follow(settings);
    if ('style' in canvas) host.measure();
    else this.resize(canvas.width, canvas.height);
    this.loop.play(autoplay);
    context.start();
    if (!context.failed) loader.follow(settings, {});
  }

  get settings(): Readonly<Settings> {
    return this.conditions.settings;
  }

  /** Whether the snow is meant to fall. */
  get playing(): boolean {
    return this.loop.playing;
  }

  /** Whether it does: it is playing, can be seen and is not held still. */
  get running(): boolean {
    return this.loop.running;
  }

  /** Whether a change has yet to be drawn, or a feature or shed snow is still on its way. */
  get hasWork(): boolean {
    return this.loop.mustDraw || this.loader.isLoading || (this.running && this.scenery.clumps.list.length > 0);
  }

  get snowing(): boolean {
    return this.fade.isSnowing;
  }

  /** Whether it has stopped, and nothing is left. */
  get over(): boolean {
    return this.fade.isOver;
  }

  /** Whether the visitor's wish for less motion is in force. */
  get still(): boolean {
    return this.conditions.still;
  }

  /** Whether it will never draw again. */
  get failed(): boolean {
    return this.context.failed;
  }

  /** Whether another surface would be within the limit. */
  get hasRoom(): boolean {
    return this.scenery.hasRoom;
  }

  /** Its transform, if there is a ground. */
  get ground(): Float64Array | undefined {
    return this.scenery.ground?.matrix;
  }

  get destroyed(): boolean {
    return this.isDestroyed;
  }

  set(changes: SettingsInput): void {
    const before = this.conditions;
    const settings = mergeSettings(before.settings, changes);
    const isSameColor = settings.color === before.settings.color;
    const color = isSameColor ? before.color : parseColor('color', settings.color);
    this.conditions = { ...before, settings, color, lighting: lightingOf(settings) };
    if (settings.sprites !== before.settings.sprites) this.redrawOnLoad(settings.sprites);
    if (!isSameColor) this.theme.follow(settings.color);
    // Giving the same colour again is a way to say that the page has been restyled.
    if (changes.color !== undefined) this.recolor();
    if (!this.failed) this.loader.follow(settings, changes);
    this.follow(settings);
  }

  /** Resolves a colour that the page decides again, and redraws if it has changed. For a plain one it does nothing. */
  recolor(): void {
    const color = this.theme.read();
    if (!color || color.every((channel, i) => channel === this.conditions.color[i])) return;
    this.conditions = { ...this.conditions, color };
    this.loop.invalidate();
  }

  add(collider: Collider, options: InnerOptions): SurfaceHandle {
    return addSurface(
      this.scenery,
      collider,
      options,
      () => this.cover,
      this.fade.isArriving && this.hasTime,
      this.pictures,
    );
  }

  resize(width: number, height: number): void {
    if (this.scenery.setView({ ...this.scenery.view, width, height })) this.refresh();
  }

  /** Moves the view over the world. The flakes stay where they are in it, and wrap. */
  setOrigin(x: number, y: number): void {
    if (this.scenery.setView({ ...this.scenery.view, x, y })) this.refresh();
  }

  /** Lays the ground at this y of the world, and not at the view's bottom edge. */
  setFloor(y: number): void {
    if (y === this.scenery.floor) return;
    this.scenery.floor = y;
    this.refresh();
  }

  play(playing: boolean): void {
    if (playing) this.loader.retry();
    this.loop.play(playing);
  }

  stop(seconds: number): Promise<void> {
    return this.fade.stop(this.hasTime ? seconds : 0);
  }

  start(): void {
    const { fade, loop } = this;
    const wasSnowing = fade.isSnowing;
    this.loader.retry();
    if (!wasSnowing) fade.start();
    if (!loop.isStepped) loop.play(true);
    if (wasSnowing) return;
    this.scenery.fill(this.cover, this.hasTime);
    loop.invalidate();
  }

  advance(seconds: number, step = COARSEST_STEP): Promise<void> {
    this.host.measure();
    this.loader.retry();
    return this.loop.advance(seconds, step);
  }

  /** For a change that only one of the profile's own features knows of. */
  redraw(): void {
    this.loop.invalidate();
  }

  drawIfChanged(): boolean {
    return this.loop.drawIfChanged();
  }

  /** Returns its undo. */
  onStep(listener: (seconds: number) => void): () => void {
    return this.listeners.step.add(listener);
  }

  /** The listener runs before every step and every draw: the last moment to move surfaces or the origin. */
  onDraw(listener: () => void): () => void {
    return this.listeners.draw.add(listener);
  }

  shake(): void {
    this.scenery.shake();
  }

  clear(): void {
    this.scenery.clear();
  }

  settled(): Float32Array {
    return this.scenery.listGrains();
  }

  stats(): Stats {
    const count = this.failed || this.fade.isOver ? 0 : this.budget.count;
    return {
      count,
      sampled: Math.min(count, SAMPLE_SIZE),
      landed: this.contacts.landed,
      grains: this.scenery.countGrains(),
      time: this.weather.time + this.loop.ahead,
      frameMs: this.loop.frameMs,
      settleMs: this.settleTime.meanMs,
    };
  }

  figures(): SurfaceFigure[] {
    return figuresOf(this.scenery);
  }

  /** The sky and the air that the next step will have. */
  forecast(): { sky: Sky; air: Air } {
    const sky = arrangeSky(this.budget, this.conditions, this.scenery.view, this.fade.presence, true);
    return { sky, air: this.weather.air(this.settings) };
  }

  runsShaders(shaders: Settings['shaders']): boolean {
    return this.context.hooks.runs(shaders);
  }

  /** Runs at most this many flakes from the next frame on, whatever the settings ask for. `advance` runs them all. */
  limit(count: number): void {
    this.budget.limit(count);
  }

  /** While the brush is up, the pointer only stirs the air. */
  holdBrush(isDown: boolean): void {
    this.pointer.brushes = isDown;
  }

  /** Says that surfaces have been put in new places, and not jolted there. */
  steady(): void {
    for (const surface of this.scenery.surfaces) surface.steady();
  }

  /** Changes the views for shader work, and redraws. */
  highlight(changes: Partial<Highlights>): void {
    this.conditions = { ...this.conditions, highlights: { ...this.conditions.highlights, ...changes } };
    this.loop.invalidate();
  }

  destroy(): void {
    this.isDestroyed = true;
    this.listeners.step.clear();
    this.listeners.draw.clear();
    this.loader.dispose();
    this.context.dispose();
    this.host.dispose();
    this.theme.dispose();
    this.scenery.removeAll();
    this.fade.stop(0);
    this.loop.play(false);
  }

  /** The share of a full pile that new ledges start with. A still picture has no fall to fill them. */
  private get cover(): number {
    if (!this.snowing) return 0;
    return this.still ? 1 : this.settings.cover;
  }

  /** Whether a gradual change would be seen through. */
  private get hasTime(): boolean {
    return !this.still && !this.failed && (this.running || this.loop.isStepped);
  }

  private onOver(): void {
    this.scenery.clear();
    this.loop.invalidate();
  }

  private redrawOnLoad(sprites: Settings['sprites']): void {
    const redraw = () => this.loop.invalidate();
    for (const image of sprites.filter(isLoading)) outsideZones(() => image.decode().then(redraw, redraw));
  }

  private follow(settings: Settings): void {
    const { pointer, maxDepth, drape, wind } = settings;
    this.host.watchPointer(pointer || readsPointer(settings.shaders));
    this.scenery.trim = trimOf(settings);
    // In eighths, so that dragging a wind slider does not mould every pile on every frame.
    this.scenery.mould(maxDepth, Math.round(clamp(wind / FULL_LEAN, -1, 1) * 8) / 8, drape);
    this.refresh();
  }

  /** Catches up with the settings, the view and the page. */
  private refresh(): void {
    const { settings, scenery, still: wasStill } = this;
    const { view } = scenery;
    const still = this.host.prefersStill && settings.reducedMotion === 'still';
    this.conditions = { ...this.conditions, still };
    scenery.layGround(settings.ground, this.cover);
    if (still && !wasStill) scenery.fill(this.cover, false);
    // A canvas that is hidden for a while keeps its flakes.
    if (view.width && view.height) this.budget.want(wantedCount(settings.count, view, this.density));
    this.loop.invalidate();
  }
}

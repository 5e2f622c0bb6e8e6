import { doc } from '../base/native.ts';
import { guarded, onAbort } from '../base/signal.ts';
import { outsideZones } from '../base/zone.ts';
import type { Stats } from '../core/api.ts';
import { hasWebGL2Api, Listeners, NO_WEBGL2 } from '../core/light.ts';
import { mergeSettings } from '../settings/schema.ts';
import type { Settings, SettingsInput } from '../settings/settings.ts';
import { ContainerWatch } from './container-watch.ts';
import { observeRoot, whenParsed } from './dom/root.ts';
import type { CheckedOptions } from './options.ts';
import { isInSeason } from './season.ts';
import type { Snowfall } from './snowfall.ts';
import { SNOWFALL, SnowfallLoader } from './snowfall-loader.ts';
import { ToggleGroup } from './toggle/group.ts';
import type { Wanted } from './wanted.ts';
import { Warnings } from './warnings.ts';

/** A page has about 16 GL contexts. Of the containers that are out of view, this many keep theirs, and their snow. */
const MOST_ASLEEP = 4;
const NO_SNOW: Stats = { count: 0, sampled: 0, landed: 0, grains: 0, time: 0, frameMs: 0, settleMs: 0 };

/** Those that have been out of view for longest come first. */
const sleepers = new Set<PageController>();
const open = new Set<PageController>();

/** Whether any snow has yet to catch up with its page. Tests wait until none has. */
export const hasSnowWork = () => [...open].some(({ hasWork }) => hasWork);

/**
 * The inside of a `PageSnow`. It keeps what the caller has asked for, and has a snowfall only while one is called for:
 * in season, switched on, and with its container near the view. Until then none of a snowfall's code is fetched.
 */
export class PageController {
  settings: Readonly<Settings>;
  snowing: boolean;
  snowfall?: Snowfall;
  readonly isInSeason: boolean;
  readonly listeners: Listeners<number>;
  private playing: boolean;
  /** Whether `advance` sets the pace, as it does from then until `play`. */
  private isStepped = false;
  /** Whether `start` has brought the snow back, and its code has yet to come. */
  private isReturning = false;
  private readonly early: ((snowfall: Snowfall) => void)[] = [];
  /** The figures of the last snowfall. */
  private past = NO_SNOW;
  private readonly wanted: Wanted;
  private readonly options: CheckedOptions;
  private readonly lifetime = new AbortController();
  private readonly warnings = new Warnings();
  private readonly toggles?: ToggleGroup;
  private readonly watch?: ContainerWatch;
  private readonly loader: SnowfallLoader;
  /** Stands in for the `ready` of a snowfall that is yet to be made. */
  private awaited?: Promise<void>;
  private readonly found: Promise<void>;

  constructor(wanted: Wanted, options: CheckedOptions) {
    const { season, toggle, container, report } = options;
    const { signal } = this.lifetime;
    this.wanted = wanted;
    this.options = options;
    this.settings = options.settings;
    this.playing = options.autoplay;
    this.listeners = new Listeners(report);
    this.loader = new SnowfallLoader({
      onStart: () => {
        this.awaited = undefined;
      },
      onArrival: guarded(report, () => this.resume()),
      onError: report,
    });
    this.isInSeason = !season || isInSeason(season, new Date());
    const canSnow = this.isInSeason && hasWebGL2Api();
    if (canSnow)
      observeRoot(
        signal,
        guarded(report, () => this.restart()),
      );
    if (canSnow) open.add(this);
    onAbort(signal, () => open.delete(this));
    if (canSnow && toggle) this.toggles = ToggleGroup.join(this, toggle, signal, this.warnings);
    if (canSnow && container)
      this.watch = new ContainerWatch(
        signal,
        container,
        guarded(report, () => this.follow()),
      );
    this.snowing = canSnow && !this.toggles?.isOff;
    if (this.isInSeason && !canSnow) {
      report(new Error(NO_WEBGL2));
      this.lifetime.abort();
    }
    this.watch?.find();
    this.follow();
    this.found = this.findContainer().catch(report);
  }

  get ended(): boolean {
    return this.lifetime.signal.aborted;
  }

  get ready(): Promise<void> {
    this.awaited ??= this.awaitSnowfall();
    return this.snowfall?.ready ?? this.awaited;
  }

  get hasWork(): boolean {
    return !!this.loader.pending || !!this.snowfall?.hasWork;
  }

  set(changes: SettingsInput): void {
    this.settings = mergeSettings(this.settings, changes);
    this.snowfall?.set(changes);
  }

  play(playing: boolean): void {
    this.playing = playing;
    this.isStepped &&= !playing;
    // A fetch may have failed.
    if (playing && !this.snowfall && !this.ended) this.follow();
    this.snowfall?.snow[playing ? 'play' : 'pause']();
  }

  async advance(seconds: number, step: number): Promise<void> {
    this.playing = false;
    this.isStepped ||= seconds > 0;
    if (this.snowing) this.loader.loadNow();
    if (!this.snowfall) {
      while (this.loader.pending) await this.loader.pending;
      if (!SNOWFALL.module) return;
      await this.found;
      this.watch?.find();
    }
    if (this.early.length > 0) await this.snowfall?.ready;
    this.wake();
    const done = outsideZones(() => this.snowfall?.advance(seconds, step));
    // A `play` that came meanwhile takes effect afterwards.
    if (this.playing) this.play(true);
    await done;
  }

  async stop(seconds?: number): Promise<void> {
    const { snowfall } = this;
    this.snowing = false;
    this.loader.cancel();
    this.early.length = 0;
    this.toggles?.refresh();
    await snowfall?.snow.stop(seconds);
    if (snowfall === this.snowfall && snowfall?.engine.over) this.release();
  }

  start(): void {
    if (!this.isInSeason || this.ended) return;
    this.isReturning ||= !this.snowing && !this.snowfall;
    this.snowing = true;
    this.playing ||= !this.isStepped;
    this.loader.loadNow();
    this.resume();
    this.snowfall?.snow.start();
    this.play(this.playing);
    this.toggles?.refresh();
  }

  /** Acts on the snow that has settled. While its code is on its way, that is the cover that it will come with. */
  withPiles(action: (snowfall: Snowfall) => void): void {
    if (this.snowfall) action(this.snowfall);
    else if (this.loader.pending) this.early.push(action);
  }

  /** For a new owner, who expects snow as from a new call. */
  renew(): void {
    const playing = this.playing || this.options.autoplay;
    if (!this.snowing && !this.toggles?.isOff) this.start();
    this.play(playing);
  }

  stats(): Stats {
    return this.snowfall?.snow.stats() ?? { ...this.past };
  }

  /** What is left of the figures once the snow has gone. */
  pastStats(): Stats {
    const { time, landed } = this.stats();
    return { ...NO_SNOW, time, landed };
  }

  end(): void {
    this.snowing = false;
    this.loader.cancel();
    this.release();
    this.listeners.clear();
    this.lifetime.abort();
  }

  private async findContainer(): Promise<void> {
    if (!this.watch) return;
    await whenParsed(this.lifetime.signal);
    if (this.ended) return;
    this.watch.find();
    this.watch.warnIfMissing(this.warnings);
  }

  private async awaitSnowfall(): Promise<void> {
    await this.found;
    while (this.loader.pending) await this.loader.pending;
    await this.snowfall?.ready;
  }

  /** A new snowfall has its sky and its cover at once. On a return they come from nothing. */
  private resume(): void {
    this.follow();
    if (!SNOWFALL.module || !this.isReturning) return;
    this.isReturning = false;
    this.snowfall?.snow.stop(0);
    this.snowfall?.snow.start();
    this.play(this.playing);
  }

  /** All that a snowfall listened to and measured went with the old root. */
  private restart(): void {
    this.release();
    this.follow();
  }

  /** Catches up with where the container is. */
  private follow(): void {
    const { watch } = this;
    if (this.snowfall?.container !== watch?.element) this.release();
    if (watch?.isNear === false) this.sleep();
    else this.wake();
  }

  private wake(): void {
    const { watch } = this;
    sleepers.delete(this);
    if (this.snowfall) this.snowfall.sleep(false);
    else if (this.snowing && doc.documentElement && (!watch || watch.element)) outsideZones(() => this.create());
  }

  private sleep(): void {
    if (!this.snowfall) return;
    this.snowfall.sleep(true);
    sleepers.add(this);
    if (sleepers.size > MOST_ASLEEP) [...sleepers][0].release();
  }

  private create(): void {
    if (!SNOWFALL.module) {
      this.loader.loadWhenIdle();
      return;
    }
    const { wanted, warnings, settings } = this;
    const { seed, report, zIndex, debug } = this.options;
    const options = { ...settings, seed, autoplay: this.playing, onError: report };
    const onGiveUp = (message: string) => {
      warnings.say(message);
      // It is found out in the middle of a frame.
      queueMicrotask(() => this.end());
    };
    this.snowfall = new SNOWFALL.module.Snowfall({
      wanted,
      options,
      warnings,
      container: this.watch?.element,
      zIndex,
      debug,
      onGiveUp,
    });
    this.snowfall.snow.onFrame((seconds) => this.listeners.call(seconds));
    if (this.early.length > 0) this.replayOn(this.snowfall);
    // There is no WebGL2, and so no use for a button either.
    if (this.snowfall.engine.failed) this.end();
  }

  private replayOn(snowfall: Snowfall): void {
    snowfall.ready = snowfall.ready.then(() => {
      for (const action of this.early.splice(0)) if (snowfall === this.snowfall) action(snowfall);
    });
  }

  private release(): void {
    this.past = this.pastStats();
    sleepers.delete(this);
    this.snowfall?.end();
    this.snowfall = undefined;
  }
}

import type { EngineHandle } from '../../core/index.ts';
import { Layout, TOP_LAYER } from '../dom/layout.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import type { Overlay } from '../overlay.ts';
import { Floaters } from './floaters.ts';
import { type Occluder, rootZ } from './occluders.ts';
import { Targets } from './targets.ts';

/** Draws between looks for what no observer reports, such as a rule inserted through the CSSOM. */
const PATROL_DRAWS = 30;

/**
 * Keeps the overlay over the viewport and the piles on their elements. Placing is cheap and happens before a draw;
 * measuring is not, and happens in short slices between frames.
 */
export class Tracker {
  readonly layout: Layout;
  readonly targets: Targets;
  readonly floaters: Floaters;
  /** Whether the page has changed in a way that may change which elements are targets. */
  reselect = true;
  /** Elements that may have begun or ceased to float. */
  readonly suspects = new Set<Element>();
  private readonly engine: EngineHandle;
  private readonly overlay: Overlay;
  private readonly life: Lifetime;
  private readonly query: () => Iterable<Element>;
  private readonly zIndex: number | undefined;
  private stale = true;
  private scrolled = false;
  private watching = false;
  private scheduled = false;
  private work = Promise.resolve();
  private draws = 0;
  private fonts = 0;
  private highestTarget = 0;

  constructor(engine: EngineHandle, overlay: Overlay, life: Lifetime, query: Tracker['query'], zIndex?: number) {
    this.engine = engine;
    this.overlay = overlay;
    this.life = life;
    this.query = query;
    this.zIndex = zIndex;
    this.layout = new Layout(overlay.host);
    this.targets = new Targets(engine, this.layout, life, () => this.changed());
    this.floaters = new Floaters(life, () => this.moved());
    this.floaters.roots.add(document.documentElement);
  }

  /** Something may have moved. */
  moved(): void {
    this.stale = true;
    this.watch();
  }

  /** The page, or a box in it, has scrolled. Only what is adrift needs reading again. */
  scroll(): void {
    this.scrolled = true;
    this.layout.forgetAdrift();
    this.watch();
  }

  /** Something may have changed its shape. Resolves once that has been measured. */
  changed(): Promise<void> {
    this.moved();
    if (!this.scheduled) this.work = this.work.then(() => this.measure().catch((error) => this.engine.report(error)));
    this.scheduled = true;
    return this.work;
  }

  remeasure(isAffected: (target: Element) => boolean): void {
    this.targets.touch(isAffected);
    this.changed();
  }

  /** Resolves when the observers have reported the page as it is now, and what is near has its snow. */
  async catchUp(): Promise<void> {
    await this.changed();
    // A hidden tab has no frames, and so no reports.
    if (!document.hidden) await this.life.nextFrame();
    await this.life.nextTask();
    if (this.life.ended) return;
    this.targets.nearby.flush();
    this.floaters.flush();
    this.place(true);
    await this.changed();
  }

  /** Runs before each draw. Says whether the picture has changed. */
  sync(): boolean {
    const { layout, overlay, engine } = this;
    const animated = document.getAnimations().some((animation) => this.mayMoveTargets(animation));
    if (++this.draws % PATROL_DRAWS === 0) this.changed();
    // A font that was loaded before it was added announces nothing.
    if (this.fonts !== document.fonts.size) {
      this.fonts = document.fonts.size;
      this.remeasure(() => true);
    }
    const placed = this.place(this.stale || animated);
    const followed = overlay.follow(-layout.x, -layout.y, engine.settings.ground);
    if (followed) engine.setOrigin(overlay.x, overlay.y);
    if (animated) this.moved();
    return placed || followed;
  }

  /** Puts the piles on their elements, and says whether any of them moved. */
  place(afresh: boolean): boolean {
    const { layout, targets, overlay } = this;
    if (!afresh && !layout.follow() && !this.scrolled) return false;
    if (afresh) {
      this.checkSuspects();
      layout.forget();
    }
    this.stale = this.scrolled = false;

    const { near } = targets.nearby;
    const occluders = this.floaters.occluders(layout);
    if (afresh) overlay.restack(this.zIndex ?? this.fittingZ(occluders));
    // A translucent occluder above the overlay dims the snow by itself. Any other has to be cut out of the piles.
    const cutting = occluders.filter(({ element, alpha }) => alpha > 0.8 || rootZ(layout, element) <= overlay.z);
    let changed = false;
    for (const element of near) {
      const target = targets.known.get(element);
      if (target?.place(cutting)) changed = true;
      // Sizes are compared here because no observer reports that of a run of text, which its neighbours can rewrap.
      if (target?.hasResized()) this.remeasure((other) => other === element);
    }
    return changed;
  }

  /** Above every target, yet under a header that is above them all: that then hides the snow even in mid-scroll. */
  private fittingZ(occluders: Occluder[]): number {
    const { layout } = this;
    for (const element of this.targets.nearby.near) {
      // No z-index reaches the top layer.
      const z = rootZ(layout, element);
      if (z > this.highestTarget && z < TOP_LAYER) this.highestTarget = z;
    }
    const pinned = occluders.filter(({ element }) => layout.standing(element).layers[0]?.pinned);
    const above = pinned.map(({ element }) => rootZ(layout, element)).filter((z) => z > this.highestTarget);
    return Math.min(TOP_LAYER, ...above) - 1;
  }

  /** An endless animation elsewhere, such as a spinner, is taken to move nothing. */
  private mayMoveTargets({ playState, effect }: Animation): boolean {
    const element = (effect as KeyframeEffect | null)?.target;
    if (playState !== 'running' || !element) return false;
    if (Number.isFinite(effect?.getComputedTiming().endTime)) return true;
    return [...this.targets.nearby.near].some((target) => element.contains(target) || target.contains(element));
  }

  private checkSuspects(): void {
    for (const element of this.suspects) this.floaters.check(element, true);
    this.suspects.clear();
  }

  private async measure(): Promise<void> {
    const { life } = this;
    await life.nextTask();
    if (life.ended) return;
    this.scheduled = false;
    if (this.reselect) this.targets.select(this.query());
    this.reselect = false;
    this.checkSuspects();
    await this.floaters.search(life);
    await this.targets.measure(() => this.moved());
    this.moved();
  }

  /** While the snow is paused, still or scrolled out of view, no loop calls `sync`. This stands in for it. */
  private async watch(): Promise<void> {
    if (this.watching) return;
    this.watching = true;
    while (this.stale || this.scrolled) {
      await this.life.nextFrame();
      if (this.life.ended) return;
      if (!this.engine.running && this.sync()) this.engine.drawNow();
    }
    this.watching = false;
  }
}

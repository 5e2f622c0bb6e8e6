import { doc, native } from '../../base/native.ts';
import type { EngineHandle } from '../../core/index.ts';
import { Chooser } from '../choose/chooser.ts';
import { isEndless } from '../dom/animations.ts';
import { Chore } from '../dom/chore.ts';
import { Downloads } from '../dom/downloads.ts';
import { Fonts } from '../dom/fonts.ts';
import { LastMoment } from '../dom/last-moment.ts';
import { Layout } from '../dom/layout.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import { flatParent } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';
import type { Overlay } from '../overlay.ts';
import type { Warnings } from '../warnings.ts';
import { Container } from './container.ts';
import { OccluderSearch } from './occluder-search.ts';
import { Occluders } from './occluders.ts';
import { type PlacerParts, placePiles } from './placer.ts';
import { AUTO, type Selection, selectionOf, type Wanted } from './selection.ts';
import { Targets } from './targets.ts';
import { Trees } from './trees.ts';

export interface TrackerParts {
  engine: EngineHandle;
  overlay: Overlay;
  life: Lifetime;
  warnings: Warnings;
  wanted: Wanted;
  container?: Element;
  zIndex?: number;
  debug?: boolean;
}

/** A framework that hydrates the document is given this long after the page has loaded. */
const HYDRATION_MS = 3000;
/** Draws between looks for what no observer reports, such as a rule inserted through the CSSOM. */
const PATROL_DRAWS = 30;
/** On a page that never stops changing, a chore rests this long, and longer for each element whose style it read. */
const REST_MS = 200;
const REST_PER_READ_MS = 4;

const isMarked = (element: Element) => !!native(element).closest('[data-snow-depth]');

/**
 * Keeps the overlay over the viewport and the piles on their elements. Placing reads a few rectangles, and happens before
 * a draw. Measuring targets and searching for occluders read styles, and are chores that run between frames.
 */
export class Tracker {
  /** What placing follows: the targets near the view, and whatever clips or covers them. */
  readonly layout: Layout;
  readonly selection: Selection;
  readonly chooser?: Chooser;
  readonly targets: Targets;
  readonly scout: OccluderSearch;
  readonly trees: Trees;
  private readonly parts: TrackerParts;
  private readonly survey: Survey;
  private readonly placing: PlacerParts;
  private readonly measuring: Chore;
  private readonly searching: Chore;
  private readonly lastMoment: LastMoment;
  /** Whether something may have moved, and whether something is known to need placing. */
  private isStale = true;
  private mustPlace = true;
  /** Whether the page has announced a move in this frame, and so is likely to make another in the next. */
  private isLively = false;
  /** Whether the page has changed since the last `sync`. */
  private mustSync = false;
  private isAsleep = false;
  private hasNewSnow = false;
  private draws = 0;
  private height?: number;
  private readonly awaited = new WeakSet<Animation>();

  constructor(parts: TrackerParts) {
    const { engine, overlay, life, warnings, wanted, container, zIndex, debug } = parts;
    this.parts = parts;
    const onLateArrival = () => this.changed(doc.documentElement);
    Downloads.of(life).onArrival = onLateArrival;
    this.trees = new Trees(life, onLateArrival);
    const onVisit = (element: Element) => this.trees.visit(element);
    this.layout = new Layout(overlay.stage, onVisit);
    const survey: Survey = {
      layout: new Layout(overlay.stage, onVisit),
      life,
      fonts: new Fonts(life, onLateArrival),
      isTarget: (element) => this.targets.nearby.has(element),
      // What the page's author did not ask for is no cause for a warning.
      warn: (element, message) => (wanted !== AUTO || debug || isMarked(element)) && warnings.about(element, message),
    };
    this.survey = survey;
    life.onSlice = () => survey.layout.forgetPlaces();

    const onChange = (elements: Element[]) => this.chosen(elements);
    if (wanted === AUTO) this.chooser = new Chooser({ survey, container, onChange, onError: engine.report });
    const selection = this.chooser ?? selectionOf(wanted, container);
    this.selection = selection;

    const onTraffic = (hasCome: boolean) => {
      this.hasNewSnow ||= hasCome;
      if (!this.isAsleep) this.measuring.demand();
    };
    const targets = new Targets({ engine, survey, warnings, selection, onTraffic });
    const occluders = new Occluders(survey);
    const followed = container && new Container(container);
    this.targets = targets;
    this.scout = new OccluderSearch({
      survey,
      occluders,
      snowy: () => [followed?.snowy(survey.layout), ...targets.slots.map(({ snowy }) => snowy)].filter((one) => !!one),
      isFar: (element) => targets.nearby.has(element) && !targets.nearby.near.has(element),
      onVisit,
      onFound: () => this.replace(),
      onError: engine.report,
    });
    const onOutdated = (element: Element) => {
      targets.outdate(element);
      this.measuring.demand();
    };
    this.placing = {
      layout: this.layout,
      overlay,
      targets,
      occluders,
      container: followed,
      zIndex,
      warn: survey.warn,
      onOutdated,
    };
    this.measuring = new Chore(life, () => this.review(() => this.measure()), engine.report);
    this.searching = new Chore(life, () => this.review(() => this.search()), engine.report);
    this.lastMoment = new LastMoment(life, () => this.finishFrame());
    life.waitFor(life.loaded(HYDRATION_MS), () => {
      overlay.mayLeaveBody = true;
      this.replace();
    });
  }

  /** Whether something that it knows of has yet to be waited for, measured, placed or drawn. */
  get hasWork(): boolean {
    const { life, engine } = this.parts;
    return life.isWaiting || this.lastMoment.isAwaited || engine.hasWork || (engine.running && this.mustSync);
  }

  /** Asleep, it hides the overlay and takes no notice of the page. */
  sleep(isAsleep: boolean): void {
    if (isAsleep === this.isAsleep) return;
    this.isAsleep = isAsleep;
    if (isAsleep) this.parts.overlay.enclosure?.hide();
    this.targets.mustSelect = true;
    this.changed(doc.documentElement, true);
    this.replace();
  }

  /** Something may have moved, and so may have come to cover something else. */
  moved(): void {
    if (this.isAsleep) return;
    this.isStale = this.isLively = this.mustSync = true;
    this.lastMoment.request();
    this.searching.ask();
  }

  /** These have had their transform or opacity set, perhaps by a script that runs after the snow in each frame. */
  slid(elements: Set<Element>): void {
    if (this.isAsleep) return;
    this.chooser?.changed();
    const wasAtRest = !this.lastMoment.isAwaited;
    const isFollowed = [...elements].filter((element) => this.layout.restyle(element)).length > 0;
    this.mustPlace ||= isFollowed;
    for (const element of elements) if (this.targets.outdateAround(flatParent(element))) this.measuring.ask();
    this.moved();
    // It is too late to ask for this frame's last moment.
    if (isFollowed && wasAtRest) this.redraw();
  }

  scrolled(scroller: Element): void {
    if (this.isAsleep) return;
    this.chooser?.scrolled(scroller);
    this.moved();
    if (this.targets.outdateAround(scroller)) this.measuring.demand();
  }

  /** Any style in or around an element may have changed. `isUrgent` says that targets have come or gone. */
  changed(element: Element, isUrgent = false): void {
    if (this.isAsleep) return;
    this.chooser?.changed();
    this.targets.touch(element);
    this.moved();
    if (isUrgent) this.measuring.demand();
    else this.measuring.ask();
  }

  /** Elements have joined the page. */
  added(): void {
    if (!this.isAsleep) this.chooser?.added();
  }

  /** Has every pile placed again, from fresh styles. */
  replace(): void {
    if (this.isAsleep) return;
    this.layout.forget();
    this.isStale = this.mustPlace = true;
    this.lastMoment.request();
  }

  /** Resolves when the observers have reported the page as it is now, and what is near has its snow. */
  async catchUp(): Promise<void> {
    const { life, overlay } = this.parts;
    await life.parsed();
    if (!life.ended) overlay.attach();
    await this.chooser?.catchUp();
    await this.measuring.demand();
    // A hidden tab has no frames, and so no reports.
    if (!doc.hidden) await life.nextFrame();
    await life.nextTask();
    if (life.ended) return;
    this.targets.nearby.flush();
    this.placeAfresh();
    await this.measuring.demand();
    this.placeAfresh();
    await this.searching.demand();
    await this.scout.catchUp();
  }

  placeAfresh(): void {
    if (this.parts.life.ended || this.isAsleep) return;
    this.replace();
    this.place();
  }

  /** Runs before each draw. */
  sync(): void {
    this.mustSync = false;
    if (this.isAsleep) return;
    const { engine, overlay } = this.parts;
    if (++this.draws % PATROL_DRAWS === 0) this.patrol();
    // A resize observer would raise errors on a page whose own observers change its height.
    const height = doc.body?.offsetHeight;
    if (height !== this.height) this.moved();
    this.height = height;
    this.followAnimations();
    this.place();
    if (overlay.follow(-this.layout.x, -this.layout.y, engine.settings.ground)) engine.setOrigin(overlay.x, overlay.y);
    if (!overlay.enclosure) return;
    // The engine's own observer would report a frame late.
    engine.resize(overlay.canvas.clientWidth, overlay.canvas.clientHeight);
    engine.setFloor(overlay.enclosure.floor);
  }

  private chosen(elements: Element[]): void {
    this.targets.mustSelect = true;
    for (const element of elements) this.targets.touch(element);
    this.measuring.demand();
  }

  private patrol(): void {
    this.layout.forget();
    this.isStale = this.mustPlace = true;
    this.survey.fonts.check();
    if (this.trees.haveNewRules()) this.changed(doc.documentElement);
  }

  /** Says whether any pile moved. */
  private place(): boolean {
    const { layout } = this;
    if (!layout.follow() && !this.isStale) return false;
    if (this.scout.glance()) this.mustPlace = true;
    const mustPlace = layout.refresh() || this.mustPlace;
    this.isStale = this.mustPlace = false;
    return mustPlace && placePiles(this.placing);
  }

  private finishFrame(): void {
    if (this.isLively) this.lastMoment.request();
    this.isLively = false;
    // From now on one draw, after the script that moves the page, is enough.
    if (this.redraw()) this.parts.engine.goLast();
  }

  /** Stands in for the loop while that is not running. Otherwise it says whether the loop's draw had to be redone. */
  private redraw(): boolean {
    const { engine } = this.parts;
    this.isStale = true;
    if (!engine.running) {
      this.sync();
      engine.drawIfChanged();
      return false;
    }
    const hasMoved = this.place();
    if (hasMoved) engine.drawNow();
    return hasMoved;
  }

  private followAnimations(): void {
    const animations = this.trees.animations();
    // Without the list, anything may be moving.
    this.isStale ||= !animations;
    for (const animation of animations ?? []) {
      const { playState, effect } = animation;
      const element = (effect as KeyframeEffect | null)?.target;
      if (playState !== 'running' || !element) continue;
      const isFollowed = this.layout.restyle(element);
      this.mustPlace ||= isFollowed;
      // An endless animation elsewhere, such as a spinner, is taken to move nothing.
      if (!isFollowed && isEndless(effect)) continue;
      this.isStale = true;
      this.scout.suspect(element);
      this.searching.ask();
      if (!this.parts.engine.running) this.lastMoment.request();
      // One that a script has made sends no event when it ends.
      if (!this.awaited.has(animation) && !isEndless(effect))
        this.parts.life.waitFor(animation.finished, () => this.changed(element));
      this.awaited.add(animation);
    }
  }

  /** Runs a chore on fresh styles, and returns the rest that it has earned. */
  private async review(job: () => Promise<void>): Promise<number> {
    const { layout, fonts, life } = this.survey;
    const before = layout.reads;
    layout.forget();
    await job();
    if (life.ended) return 0;
    fonts.check();
    this.parts.engine.recolor();
    this.replace();
    return REST_MS + REST_PER_READ_MS * (layout.reads - before);
  }

  private async measure(): Promise<void> {
    await this.targets.measure((element, wasBare) => {
      this.hasNewSnow ||= wasBare;
      this.isStale = this.mustPlace = true;
      this.searching.ask();
      this.layout.restyle(element);
      this.lastMoment.request();
    });
    // New snow must not wait to learn what covers it.
    if (this.hasNewSnow) this.searching.demand();
    this.hasNewSnow = false;
  }

  private async search(): Promise<void> {
    await this.scout.search();
    this.trees.sweep();
  }
}

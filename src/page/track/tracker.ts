import { doc, native } from '../../base/native.ts';
import type { EngineHandle } from '../../core/index.ts';
import { Chooser } from '../choose/chooser.ts';
import { isEndless } from '../dom/animations.ts';
import { Chunks } from '../dom/chunks.ts';
import { Downloads } from '../dom/downloads.ts';
import { Fonts } from '../dom/fonts.ts';
import { Layout } from '../dom/layout.ts';
import { whenParsed } from '../dom/root.ts';
import { Scheduler } from '../dom/scheduler.ts';
import { flatParent } from '../dom/tree.ts';
import { isFullBleedSvg } from '../outline/full-bleed.ts';
import type { Survey } from '../outline/part.ts';
import type { Overlay } from '../overlay/overlay.ts';
import { AUTO, type Wanted } from '../wanted.ts';
import type { Warnings } from '../warnings.ts';
import { Clearings } from './clearings.ts';
import { containerSnow } from './container.ts';
import type { Dirty } from './dirty.ts';
import { OccluderSearch } from './occluder-search.ts';
import { Occluders } from './occluders.ts';
import { Placer } from './placer.ts';
import { type Selection, selectionOf } from './selection.ts';
import { StylePoll } from './style-poll.ts';
import { Targets } from './targets.ts';
import { Trees } from './trees.ts';

export interface TrackerParts {
  engine: EngineHandle;
  overlay: Overlay;
  signal: AbortSignal;
  warnings: Warnings;
  wanted: Wanted;
  container?: Element;
  zIndex?: number;
  debug?: boolean;
}

/** What no event reports is looked for this often. */
const POLL_MS = 200;
/** On a page that never stops changing a task rests this long, and longer for each element that it read. */
const REST_MS = 200;
const REST_PER_STYLE_MS = 4;
const REST_PER_CHOICE_MS = 2;
const REST_PER_RECTANGLE_MS = 0.2;

const isMarked = (element: Element) => !!native(element).closest('[data-snow-depth]');

/** Keeps the piles on their elements. What it hears of the page only marks things dirty; its tasks and its frame clean them. */
export class Tracker {
  readonly scheduler: Scheduler<Dirty>;
  readonly layout: Layout;
  readonly selection: Selection;
  readonly chooser?: Chooser;
  readonly targets: Targets;
  readonly search: OccluderSearch;
  readonly clearings: Clearings;
  readonly placer: Placer;
  readonly trees: Trees;
  private readonly chunks: Chunks;
  private readonly parts: TrackerParts;
  /** For the tasks. They read far more than the frame should follow, so they have a layout of their own. */
  private readonly survey: Survey;
  private readonly occluders: Occluders;
  private readonly stylePoll = new StylePoll();
  private readonly animations = new Map<Animation, Element>();

  constructor(parts: TrackerParts) {
    const { engine, overlay, signal, warnings, wanted, container, zIndex, debug } = parts;
    const scheduler: Scheduler<Dirty> = new Scheduler<Dirty>({
      signal,
      onError: engine.report,
      tasks: {
        choice: () => this.choose(),
        newContent: () => scheduler.run('choice').then(() => REST_MS),
        outlines: () => this.reading(() => this.measure()),
        occluders: () => this.reading(() => this.findOccluders()),
        outliers: () => this.findOutliers(),
      },
      frame: () => this.frame(),
      onSlice: () => survey.layout.forgetPlaces(),
    });
    const restyleAll = () => this.changed(doc.documentElement);
    const trees = new Trees(scheduler, restyleAll);
    this.chunks = new Chunks({ scheduler, isPatient: () => !engine.playing, onLateArrival: restyleAll });
    const onVisit = (element: Element) => trees.visit(element);
    const layout = new Layout(overlay.page.element, (resolved) => {
      onVisit(resolved.element);
      this.stylePoll.note(resolved);
    });
    const survey: Survey = {
      layout: new Layout(overlay.page.element, ({ element }) => onVisit(element)),
      scheduler,
      fonts: new Fonts(scheduler, restyleAll),
      chunks: this.chunks,
      isTarget: (element) => targets.nearby.has(element),
      // What the page's author did not ask for is no cause for a warning, unless nobody could miss it.
      warn: (element, message) =>
        (wanted !== AUTO || debug || isMarked(element) || isFullBleedSvg(element)) && warnings.about(element, message),
    };
    const chooser = wanted === AUTO ? new Chooser(survey, container) : undefined;
    const selection = chooser ?? selectionOf(wanted, container);
    const onNearChange = (element: Element) => this.nearChanged(element);
    const targets = new Targets({ engine, survey, scheduler, warnings, selection, container, onNearChange });
    const occluders = new Occluders(survey, (element) => this.placeAgain(element));
    const snowy = () =>
      [container && containerSnow(survey.layout, container), ...targets.surfaces.map((one) => one.snowy)].filter(
        (one) => !!one,
      );

    this.parts = parts;
    this.scheduler = scheduler;
    this.trees = trees;
    this.layout = layout;
    this.survey = survey;
    this.chooser = chooser;
    this.selection = selection;
    this.targets = targets;
    this.occluders = occluders;
    this.search = new OccluderSearch({ survey, occluders, snowy, onVisit });
    const clearings = new Clearings({ signal, container, onNearChange: (element) => this.placeAgain(element) });
    this.clearings = clearings;
    const { warn } = survey;
    this.placer = new Placer({
      engine,
      layout,
      overlay,
      targets,
      occluders,
      clearings,
      container,
      zIndex,
      warn,
      onOutdated: (element) => this.measureAgain(element),
    });
    Downloads.of(scheduler).onArrival = restyleAll;
    scheduler.poll(POLL_MS, () => this.poll());
    scheduler.mark('selection', 'outliers');
    this.placeAgain(doc.documentElement);
  }

  /** Any style in or around an element may have changed. `isUrgent` says that targets have come or gone. */
  changed(element: Element, isUrgent = false): void {
    this.chooser?.forgetVisits();
    this.targets.touch(element);
    this.scheduler.mark('styles', 'choice', 'outlines', 'occluders', 'outliers', 'rectangles', 'frame');
    if (isUrgent) this.scheduler.markUrgent('outlines');
  }

  /** These have had their transform or opacity set, perhaps by a script that runs in each frame. */
  transformed(elements: Set<Element>): void {
    const { scheduler } = this;
    const isFollowed = [...elements].filter((element) => this.restyle(element)).length > 0;
    for (const element of elements) if (this.targets.outdateAround(flatParent(element))) scheduler.mark('outlines');
    this.chooser?.forgetVisits();
    scheduler.mark('choice', 'occluders', 'rectangles');
    if (isFollowed) scheduler.frameNow();
    else scheduler.mark('frame');
  }

  scrolled(scroller: Element): void {
    const { scheduler } = this;
    if (this.chooser?.entersNewSquare(scroller)) scheduler.markUrgent('choice');
    if (this.targets.outdateAround(scroller)) scheduler.markUrgent('outlines');
    // Of what the page's own scroll moves, the frame knows by itself.
    scheduler.mark('occluders', scroller === doc.documentElement ? 'scroll' : 'rectangles');
    scheduler.frameNow();
  }

  /** Follows those that are running, in each frame until they end. */
  animated(animations = this.trees.animations()): void {
    for (const animation of this.scheduler.isPaused ? [] : animations) {
      const element = (animation.effect as KeyframeEffect | null)?.target;
      if (animation.playState !== 'running' || !element || this.animations.has(animation)) continue;
      // An endless animation elsewhere, such as a spinner, is taken to move nothing.
      if (isEndless(animation.effect) && !this.layout.knows(element)) continue;
      this.animations.set(animation, element);
      this.scheduler.mark('frame');
    }
  }

  /** Has every pile placed again, from fresh styles. */
  placeAfresh(): void {
    this.layout.forget();
    this.placeAgain(doc.documentElement);
  }

  /** Resolves when the observers have reported the page as it is now, and all of that has been measured and placed. */
  private async lookOver(): Promise<void> {
    const { scheduler } = this;
    await whenParsed(scheduler.signal);
    scheduler.signal.throwIfAborted();
    this.parts.overlay.attach();
    scheduler.mark('styles');
    await this.checkPictures(true);
    await scheduler.run('choice');
    await scheduler.run('outlines');
    // A hidden tab has no frames, and so no reports.
    if (!doc.hidden) await scheduler.nextFrame();
    await scheduler.sleep(0);
    this.targets.nearby.flush();
    this.clearings.nearby.flush();
    await this.placeAll();
    await scheduler.run('outlines');
    await this.placeAll();
    if (scheduler.isDirty('outliers')) await scheduler.run('outliers');
    await scheduler.run('occluders');
    await this.placeAll();
  }

  /** Resolves when what is near has its snow, also where the code for its outline is slow to come. */
  async catchUp(): Promise<void> {
    const { chunks } = this;
    await chunks.retry();
    for (let revision = -1; revision !== chunks.revision; await chunks.whenLoaded()) {
      revision = chunks.revision;
      await this.lookOver();
    }
  }

  private async placeAll(): Promise<void> {
    this.placeAfresh();
    while (!this.scheduler.isPaused) {
      this.placer.place();
      if (!this.placer.isBehind) return;
      await this.scheduler.sleep(0);
    }
  }

  private frame(): void {
    const { scheduler, placer } = this;
    for (const [animation, element] of this.animations) {
      const matters = this.restyle(element) || !isEndless(animation.effect);
      const isOver = animation.playState !== 'running';
      this.search.markChanged(element);
      scheduler.mark('occluders', 'rectangles', 'frame');
      // One that a script has made sends no event when it ends.
      if (isOver) this.changed(element);
      if (isOver || !matters) this.animations.delete(animation);
    }
    this.search.checkChanged();
    const mayAllHaveMoved = scheduler.take('rectangles');
    if (!placer.place({ mayAllHaveMoved })) return;
    // What has moved in this frame is likely to move in the next.
    if (mayAllHaveMoved) scheduler.mark('rectangles');
    scheduler.mark('frame');
  }

  /** Looks for what no observer reports: an edited rule, a script's animation, a change in a closed shadow root. */
  private poll(): void {
    const { scheduler, layout, targets, occluders } = this;
    this.survey.fonts.check();
    this.animated();
    if (this.parts.engine.playing) this.checkPictures(false).catch(scheduler.report);
    if (this.trees.haveNewRules()) this.changed(doc.documentElement);
    if (this.placer.place({ mayAllHaveMoved: true })) scheduler.mark('occluders', 'rectangles', 'frame');
    // Styles wait for a pause in the page's own scroll. A ticker may never pause.
    if (scheduler.take('scroll')) return;
    const followed = [...targets.near.map(({ element }) => element), ...occluders.elements];
    const restyled = this.stylePoll.changedAround(followed.map((element) => layout.resolved(element)));
    for (const element of restyled) this.changed(element, true);
  }

  /** Finds the canvases that have been drawn on, and the SVGs in which an animation has moved something. */
  private async checkPictures(mustLook: boolean): Promise<void> {
    const checks = this.targets.near.flatMap(({ element, surfaces }) =>
      surfaces.map(async (surface) => (await surface.hasChanged(this.layout, mustLook)) && this.measureAgain(element)),
    );
    await Promise.all(checks);
  }

  private measureAgain(element: Element): void {
    this.survey.layout.restyle(element);
    if (this.targets.outdate(element)) this.scheduler.markUrgent('outlines');
  }

  /** Forgets an element's style, and says whether the frame follows it. */
  private restyle(element: Element): boolean {
    this.stylePoll.forget(element);
    this.survey.layout.restyle(element);
    const isFollowed = this.layout.restyle(element);
    if (isFollowed) this.placer.touch(element);
    return isFollowed;
  }

  private placeAgain(element: Element): void {
    this.placer.touch(element);
    this.scheduler.mark('frame');
  }

  /** A target has come near the view, or has left it. */
  private nearChanged(element: Element): void {
    this.placeAgain(doc.documentElement);
    if (this.targets.nearby.near.has(element)) this.scheduler.markUrgent('occluders');
  }

  private async choose(): Promise<number> {
    const { changed = [], seen = 0 } = (await this.chooser?.choose()) ?? {};
    this.clearings.select(this.trees.all, this.chooser?.keptClear ?? []);
    for (const element of changed) this.targets.touch(element);
    if (changed.length) {
      this.scheduler.mark('selection');
      this.scheduler.markUrgent('outlines');
    }
    return REST_MS + REST_PER_CHOICE_MS * seen;
  }

  private async measure(): Promise<number> {
    let hasNewSnow = false;
    await this.targets.measure((element, isNew) => {
      hasNewSnow ||= isNew;
      this.layout.restyle(element);
      this.placeAgain(element);
      this.scheduler.mark('occluders');
    });
    // New snow must not wait to learn what hides it.
    if (hasNewSnow) this.scheduler.markUrgent('occluders');
    this.survey.fonts.check();
    return 0;
  }

  private async findOccluders(): Promise<number> {
    const visited = await this.search.search();
    this.trees.sweep();
    return REST_PER_RECTANGLE_MS * visited;
  }

  private async findOutliers(): Promise<number> {
    const read = await this.search.outliers.find(this.survey);
    this.scheduler.mark('occluders');
    return REST_MS + REST_PER_RECTANGLE_MS * read;
  }

  /** Runs a task that reads styles. They are kept from one to the next until the page changes. */
  private async reading(task: () => Promise<number>): Promise<number> {
    const { layout } = this.survey;
    const before = layout.reads;
    layout.forgetPlaces();
    this.chunks.startTask();
    if (this.scheduler.take('styles')) {
      layout.forget();
      this.placeAfresh();
      this.parts.engine.recolor();
    }
    const rest = await task();
    return REST_MS + rest + REST_PER_STYLE_MS * (layout.reads - before);
  }
}

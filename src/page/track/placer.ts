import { doc } from '../../base/native.ts';
import type { EngineHandle } from '../../core/index.ts';
import { overlap } from '../../geometry/rectangles.ts';
import { clock } from '../dom/clock.ts';
import type { Layout } from '../dom/layout.ts';
import type { ResolvedStyle } from '../dom/resolved-style.ts';
import { flatContains, lineage } from '../dom/tree.ts';
import { isJpeg } from '../outline/decoration.ts';
import type { Part, Survey } from '../outline/part.ts';
import type { Overlay } from '../overlay/overlay.ts';
import { PileLayer } from '../overlay/pile-layer.ts';
import type { Clearings } from './clearings.ts';
import { confinesOf, containerSnow } from './container.ts';
import { isText, type Occluders, type Showing } from './occluders.ts';
import { zBeside } from './order.ts';
import type { PartSurface, PlacementContext } from './part-surface.ts';
import { fitOverlay, stackOverlay, staysInView } from './stacking.ts';
import type { Target } from './target.ts';
import type { Targets } from './targets.ts';
import { isInTransition } from './view-transition.ts';

export interface PlacerParts {
  engine: EngineHandle;
  /** What it follows: the targets near the view, and whatever clips or hides them. */
  layout: Layout;
  overlay: Overlay;
  targets: Targets;
  occluders: Occluders;
  clearings: Clearings;
  container?: Element;
  zIndex?: number;
  warn: Survey['warn'];
  /** Hears of a target whose outline no longer fits it. */
  onOutdated(element: Element): void;
}

/** With hundreds of piles to place, those that take longer than this wait for the next frame. */
const SLICE_MS = 12;

/** Puts each pile on its element and behind whatever hides that. A pile that nothing has touched costs nothing. */
export class Placer {
  readonly ground = new PileLayer();
  private readonly parts: PlacerParts;
  /** The elements that have moved or changed, and the targets that are yet to be placed because of them. */
  private readonly touched = new Set<Element>();
  private readonly unplaced = new Set<Target>();
  private showing: Showing[] = [];
  /** The z-index above which the page's own paint lies over the overlay. */
  private z = 0;
  private wasInTransition = false;

  constructor(parts: PlacerParts) {
    this.parts = parts;
  }

  get isBehind(): boolean {
    return this.unplaced.size > 0;
  }

  /** Has all that an element holds or hides placed again. */
  touch(element: Element): void {
    this.touched.add(element);
  }

  /** One frame. A scroll of the page moves only what is pinned. Says whether there was anything to do. */
  place({ mayAllHaveMoved = false, sliceMs = SLICE_MS } = {}): boolean {
    const { engine, layout, overlay, clearings, container } = this.parts;
    const deadline = clock.now() + sliceMs;
    overlay.attach();

    // Read the page.
    const isTransition = isInTransition();
    const isRestyled = this.touched.size > 0;
    const hasScrolled = layout.follow();
    const moved = layout.refresh((element) => mayAllHaveMoved || (hasScrolled && layout.resolved(element).isPinned));
    for (const element of moved) this.touch(element);
    // All that is still needed will be asked for again, and the rest is no longer followed.
    if (this.touched.has(doc.documentElement)) layout.forgetPlaces();
    if (isTransition || this.wasInTransition) this.touch(doc.documentElement);
    this.wasInTransition = isTransition;
    if (isRestyled || (mayAllHaveMoved && moved.length)) this.stack();
    if (this.touched.size || hasScrolled) this.findUnplaced(hasScrolled);
    const hasWork = isRestyled || (this.isBehind && (!isTransition || moved.length > 0));

    // Work out.
    if ((isRestyled || moved.length > 0) && clearings.follow(layout, engine.settings.front < 1)) engine.redraw();
    const confines = container && (isRestyled || moved.length > 0) && this.confines(container);
    const writes = this.isBehind ? this.plan(this.context(isTransition), deadline) : [];

    // Write.
    if (confines) overlay.confine(confines);
    for (const write of writes) write();
    if (hasScrolled || confines || hasWork) this.followView();
    return hasWork || this.isBehind || (!!confines && mayAllHaveMoved);
  }

  /** Keeps the flakes and the ground over the viewport. */
  followView(): void {
    const { engine, overlay } = this.parts;
    const { canvas, enclosure, page, view } = overlay;
    const origin = page.element.getBoundingClientRect();
    overlay.locate(origin);
    // The engine's own observer would report a frame late.
    if (enclosure) engine.resize(canvas.clientWidth, canvas.clientHeight);
    overlay.follow([-origin.x, -origin.y], engine.running);
    engine.setOrigin(overlay.x, overlay.y);
    // With a phone's toolbars showing, the canvas reaches past the viewport.
    if (engine.settings.ground) engine.setFloor(enclosure?.floor ?? overlay.y + innerHeight);
    const { ground } = engine;
    if (ground)
      this.ground.place({ anchor: enclosure ?? view, matrix: new DOMMatrix([...ground]), clip: { opacity: 1 } });
  }

  private plan(context: PlacementContext, deadline: number): (() => void)[] {
    const { layout, overlay, onOutdated } = this.parts;
    const writes = [];
    overlay.locate(layout);
    for (const target of this.unplaced) {
      this.unplaced.delete(target);
      writes.push(...target.plan(context));
      if (target.isOutdated(layout)) onOutdated(target.element);
      if (clock.now() > deadline) break;
    }
    return writes;
  }

  private stack(): void {
    const { layout, overlay, targets, occluders, container, zIndex, warn } = this.parts;
    const parts = targets.surfaces.flatMap(({ part }) => part?.element ?? []);
    const snowy = [container ?? [], parts].flat().filter((element) => layout.resolved(element).isShown);
    const showing = occluders.showing(layout);
    const above = [
      ...showing.filter(
        ({ occluder, bounds }) => layout.resolved(occluder.element).isPinned && overlap(bounds, layout.viewport),
      ),
      ...(container ? this.overContainer(container, showing) : []),
    ];
    const z = stackOverlay({ layout, overlay, snowy, above, zIndex, warn });
    if (z !== this.z) this.touch(doc.documentElement);
    this.z = z;
    if (this.touched.has(doc.documentElement)) fitOverlay(layout, overlay);
    // Entering the top layer, or leaving it, can move the world's origin.
    if (layout.follow()) layout.forget();
  }

  /** A pile must be placed again if its element was touched, or if an occluder over it was. */
  private findUnplaced(hasScrolled: boolean): void {
    const { layout, targets, occluders, container } = this.parts;
    const { touched } = this;
    const isTouched = (element: Element) => {
      let at: ResolvedStyle | undefined = layout.resolved(element);
      while (at && !touched.has(at.element)) at = at.parent;
      return !!at;
    };
    const isAll = touched.has(doc.documentElement) || (!!container && isTouched(container));
    const showing = touched.size ? occluders.showing(layout) : this.showing;
    const damage = isAll
      ? []
      : [...this.showing, ...showing].filter((one) => this.cuts(one) && isTouched(one.occluder.element));
    const isUnder = ({ snowy }: PartSurface) =>
      !!snowy && damage.some(({ bounds }) => overlap(bounds, snowy.reach) || overlap(bounds, snowy.body));
    // One that is pinned may have come unstuck without a move.
    const isMoved = ({ element }: Part) => isTouched(element) || (hasScrolled && layout.resolved(element).isPinned);
    const isHit = (surface: PartSurface) =>
      !!surface.part && (isMoved(surface.part) || (damage.length > 0 && isUnder(surface)));
    for (const target of targets.near) {
      if (isAll || isTouched(target.element) || target.surfaces.some(isHit)) this.unplaced.add(target);
    }
    for (const target of this.unplaced) if (!targets.nearby.near.has(target.element)) this.unplaced.delete(target);
    this.showing = showing;
    touched.clear();
  }

  private context(isTransition: boolean): PlacementContext {
    const { layout, overlay, targets, occluders, container, warn } = this.parts;
    const cutting = this.showing.filter((one) => this.cuts(one));
    const boxes = new Map<Element, Part[]>();
    for (const { box } of targets.surfaces) if (box) boxes.set(box.element, [...(boxes.get(box.element) ?? []), box]);
    function warnOfUnread({ occluder: { element, unread } }: Showing): void {
      const file = unread?.find((url) => !isJpeg(url));
      const remedy = 'serve that from this origin';
      if (file) warn(element, `hides the snow under its whole box, as it shows the cross-origin ${file}: ${remedy}`);
    }
    return {
      layout,
      isTransition,
      confines: container && layout.rectangle(container),
      anchorOf: (element) => overlay.enclosure ?? this.anchorOf(element),
      boxesAround: ({ element }) => lineage(element).flatMap((step) => (step !== element && boxes.get(step)) || []),
      occludersOver(snowy, area) {
        const over = occluders.over(layout, cutting, snowy, area);
        if (area === 'reach') over.forEach(warnOfUnread);
        return over;
      },
    };
  }

  private confines(container: Element) {
    const { layout, overlay } = this.parts;
    overlay.locate(layout);
    // A header that is above the overlay would have it cut anew in each frame of a scroll, for nothing.
    const cuts = (one: Showing) => this.isBelow(one) || !layout.resolved(one.occluder.element).isPinned;
    return confinesOf(
      layout,
      container,
      this.anchorOf(container),
      this.overContainer(container, this.showing).filter(cuts),
    );
  }

  /** A container's snow falls in front of text, and of all that it holds. */
  private overContainer(container: Element, showing: Showing[]): Showing[] {
    const { layout, occluders } = this.parts;
    return occluders
      .over(layout, showing, containerSnow(layout, container), 'reach')
      .filter(({ occluder }) => !isText(occluder) && !flatContains(container, occluder.element));
  }

  /** What is above the overlay dims the snow by itself. An opaque box is cut out all the same, for `settled`. */
  private cuts(one: Showing): boolean {
    return (one.hides === 1 && one.occluder.alpha === 1) || this.isBelow(one);
  }

  private isBelow({ occluder }: Showing): boolean {
    return zBeside(this.parts.layout, this.parts.overlay.host, occluder) <= this.z;
  }

  private anchorOf(element: Element) {
    const { layout, overlay } = this.parts;
    return staysInView(layout, layout.resolved(element)) ? overlay.view : overlay.page;
  }
}

import { doc, native } from '../../base/native.ts';
import { areaOf, hasArea, inflate, intersect, overlap } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { childrenNear } from '../dom/children.ts';
import { isGuest } from '../dom/guest.ts';
import { isInSvg } from '../dom/svg.ts';
import { flatContains, isElement, isSvg, lineage } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';
import { LOOKAHEAD } from './nearby.ts';
import type { Occluders, Snowy } from './occluders.ts';
import { Outliers } from './outliers.ts';

export interface OccluderSearchParts {
  survey: Survey;
  occluders: Occluders;
  snowy(): Snowy[];
  /** Hears of each element that is visited. */
  onVisit(element: Element): void;
}

/** Elements that one search visits, and that a check of one changed element does. */
const MOST_SEARCHED = 4000;
const MOST_CHECKED = 24;
const MOST_CHANGED = 16;

/** Finds occluders by their rectangles, so it also finds those that are narrow or let the pointer through. */
export class OccluderSearch {
  readonly outliers = new Outliers();
  private readonly parts: OccluderSearchParts;
  /** The elements that have changed since the last search, and since the last check. */
  private readonly changed = new Set<Element>();
  private readonly unseen = new Set<Element>();
  /** Whether each element that has been in view is fixed or sticky. */
  private readonly pinned = new WeakMap<Element, boolean>();

  constructor(parts: OccluderSearchParts) {
    this.parts = parts;
  }

  markChanged(element: Element): void {
    if (element === doc.body || element === doc.documentElement) return;
    this.pinned.delete(element);
    for (const set of [this.changed, this.unseen]) if (set.size < MOST_CHANGED) set.add(element);
  }

  /** Looks only at what has just changed, which is quick enough for each frame in which a menu opens. */
  checkChanged(): void {
    const { survey, occluders, snowy } = this.parts;
    if (!this.unseen.size) return;
    const areas = snowy().map(({ reach }) => reach);
    survey.layout.forgetPlaces();
    for (const root of this.unseen) {
      survey.layout.restyle(root);
      for (const [element, rectangle] of this.walk([root], MOST_CHECKED)) {
        if (areas.some((area) => overlap(area, rectangle))) occluders.addBoxes(element);
      }
    }
    this.unseen.clear();
  }

  /** Resolves to the number of elements that it has visited. */
  async search(): Promise<number> {
    const { occluders, survey } = this.parts;
    const { layout, scheduler } = survey;
    await scheduler.yieldIfDue();
    const snowy = this.parts.snowy();
    const ancestors = snowy.flatMap(({ part }) => lineage(part.element));
    const shapes = new Set(snowy.flatMap(({ part, reach }) => part.shapesOver?.(reach) ?? []));
    const candidates = new Set([...occluders.elements, ...ancestors, ...shapes]);
    const roots = [...this.changed, ...candidates, ...this.outliers.near(this.area)];
    this.changed.clear();

    const isNearSnow = (element: Element, rectangle: Rectangle) =>
      snowy.some(
        ({ part, reach, body }) =>
          overlap(reach, rectangle) || (overlap(body, rectangle) && !flatContains(part.element, element)),
      );
    let count = 0;
    for (const [element, rectangle] of this.walk(roots, MOST_SEARCHED)) {
      count++;
      if (isNearSnow(element, rectangle) || this.mayArrive(element, rectangle)) candidates.add(element);
      await scheduler.yieldIfDue();
    }
    for (const element of candidates) {
      await scheduler.yieldIfDue();
      await occluders.examine(element, snowy, shapes.has(element));
    }
    for (const { occluder, bounds } of occluders.showing(layout)) {
      for (const { part, reach } of occluder.pseudo ? [] : snowy) {
        const shared = [reach, layout.boundsOf(part.element, part.bounds), layout.viewport].reduce(intersect, bounds);
        if (!hasArea(shared)) continue;
        occluders.checkOrder(occluder.element, part.element, shared);
        await scheduler.yieldIfDue();
      }
    }
    return count;
  }

  private get area(): Rectangle {
    return inflate(this.parts.survey.layout.viewport, LOOKAHEAD);
  }

  /** A header, and the box in it that paints it, have to be known before a pile scrolls under them. */
  private mayArrive(element: Element, rectangle: Rectangle): boolean {
    const { layout } = this.parts.survey;
    if (!overlap(rectangle, layout.viewport)) return false;
    const parent = native(element).parentElement;
    const fillsPinned = () =>
      !!parent && !!this.pinned.get(parent) && areaOf(rectangle) > areaOf(layout.rectangle(parent)) / 2;
    const isPinned =
      this.pinned.get(element) ?? (fillsPinned() || /fixed|sticky/.test(getComputedStyle(element).position));
    this.pinned.set(element, isPinned);
    return isPinned;
  }

  /** The elements near the view that are at or inside the roots, each with its rectangle. */
  private *walk(roots: Element[], most: number): Generator<[Element, Rectangle]> {
    const { survey, onVisit } = this.parts;
    const { area } = this;
    const rectangleOf = (element: Element) => survey.layout.rectangle(element);
    // It grows as it is read.
    const queue = new Set(roots);
    for (const element of queue) {
      if (isGuest(element) || isInSvg(element) || element === doc.head) continue;
      const rectangle = rectangleOf(element);
      if (hasArea(rectangle) && !overlap(area, rectangle)) continue;
      onVisit(element);
      yield [element, rectangle];
      if (isSvg(element) || queue.size >= most) continue;
      for (const child of childrenNear(element, area, rectangleOf)) if (isElement(child)) queue.add(child);
    }
  }
}

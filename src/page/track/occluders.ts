import { boxOf, hasArea, intersect, overlap } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import { isOnTop } from '../dom/top-layer.ts';
import { flatContains, isInPage } from '../dom/tree.ts';
import { drawingOf, drawUnder } from '../outline/cutout.ts';
import type { Part, Survey } from '../outline/part.ts';
import type { Mask } from './clip.ts';
import { boxOccluders, contentOccluders, type Occluder, pseudoOccluders } from './occluder.ts';
import { Order } from './order.ts';
import { openingOf } from './windows.ts';

/** A part that has snow, and the part of the world that its piles would fill. */
export interface Snowy {
  part: Part;
  reach: Rectangle;
}

/** An occluder where it now shows. */
export interface Showing {
  occluder: Occluder;
  bounds: Rectangle;
  /** The share of the snow that it hides, where it is solid. */
  hides: number;
  mask: Mask;
}

/** Boxes that meet, or share a border, do not overlap. */
const TOUCH = 2;

/** The few elements that may hide snow in view. They are found after a change, and then followed by their rectangles. */
export class Occluders {
  readonly order = new Order();
  private readonly byElement = new Map<Element, Occluder[]>();
  /** An occluder is nobody's target, so there is nothing to warn of. */
  private readonly survey: Survey;

  constructor(survey: Survey) {
    this.survey = { ...survey, warn() {} };
  }

  get elements(): Element[] {
    return [...this.byElement.keys()];
  }

  has(element: Element): boolean {
    return this.byElement.has(element);
  }

  /** Takes in the boxes of an element that floats, with no wait. Says whether they are new. */
  glance(element: Element): boolean {
    if (!this.survey.layout.resolved(element).floater) return false;
    const known = this.byElement.get(element) ?? [];
    const boxes = boxOccluders(this.survey, element);
    const isNew = boxes.some((box) => !known.some(({ key }) => key === box.key));
    if (isNew) this.keep(element, boxes);
    return isNew;
  }

  /** Reads all that an element paints near the snow, and forgets it if that is nothing. */
  async examine(element: Element, snowy: Snowy[]): Promise<void> {
    const { survey } = this;
    const { layout } = survey;
    if (!isInPage(element)) return this.keep(element, []);
    const bounds = layout.rectangle(element);
    const { isPinned } = layout.resolved(element);
    const isInTheWay = snowy.some(
      ({ part, reach }) =>
        overlap(bounds, reach) && mayLieOver(layout, element, part) && !liesWithin(layout, element, part),
    );
    const mayArrive = isOnTop(element) || (isPinned && overlap(bounds, layout.viewport));
    const found = pseudoOccluders(survey, element);
    if (isInTheWay || mayArrive) found.push(...boxOccluders(survey, element));
    if (isInTheWay) found.push(...(await contentOccluders(survey, element)));

    const isNear = (occluder: Occluder) =>
      snowy.some(({ reach }) => overlap(layout.boundsOf(occluder.element, occluder.bounds), reach));
    const before = this.byElement.get(element) ?? [];
    const occluders = found
      .filter((occluder) => mayArrive || isNear(occluder))
      .map((occluder) => before.find(({ key, z }) => key === occluder.key && z === occluder.z) ?? occluder);
    for (const occluder of occluders) {
      if (occluder.draw === null && isNear(occluder)) occluder.draw = await drawingOf(occluder).catch(() => null);
    }
    this.keep(element, occluders);
  }

  showing(layout: Layout): Showing[] {
    return [...this.byElement.values()].flat().flatMap((occluder) => {
      const { element, alpha = 1, draw } = occluder;
      const { isShown, opacity } = layout.resolved(element);
      const opening = openingOf(layout, occluder);
      const whole = layout.boundsOf(element, occluder.bounds);
      const bounds = intersect(whole, opening);
      if (!isShown || !opacity || !hasArea(bounds)) return [];
      const hides = alpha * opacity;
      const mask = { matrix: layout.borderBox(element).matrix, box: occluder.bounds, draw: draw ?? undefined, hides };
      const isCut = bounds.some((side, i) => side !== whole[i]);
      return [{ occluder, bounds, hides, mask: isCut ? cutTo(bounds, mask) : mask }];
    });
  }

  /** Those of `showing` that lie over a part's snow. */
  over(layout: Layout, showing: Showing[], { part, reach }: Snowy): Showing[] {
    return showing.filter(({ occluder, bounds }) => {
      if (occluder.draw === null || !overlap(bounds, reach)) return false;
      return mayHide(layout, occluder, bounds, part) && this.order.isOver(layout, occluder, part.element);
    });
  }

  private keep(element: Element, occluders: Occluder[]): void {
    if (occluders.length) this.byElement.set(element, occluders);
    else this.byElement.delete(element);
  }
}

/** A neighbour in the flow hides nothing until it overlaps: piles lie in front of the section above them. */
function mayLieOver(layout: Layout, element: Element, part: Part): boolean {
  if (flatContains(element, part.element)) return false;
  const { floater } = layout.resolved(element);
  if (floater && !flatContains(floater, part.element)) return true;
  // Text is painted over the boxes that share its flow.
  if (part.isContent && flatContains(part.element, element)) return false;
  return overlap(layout.rectangle(element), layout.boundsOf(part.element, part.bounds), TOUCH);
}

/** What a box holds hides its snow only by sticking out above it, as a badge does. */
function isHeld(element: Element, part: Part): boolean {
  return !part.isContent && flatContains(part.element, element);
}

/** A card's title is near its snow, and yet too far down to stick out above it. */
function liesWithin(layout: Layout, element: Element, part: Part): boolean {
  if (!isHeld(element, part)) return false;
  return layout.rectangle(element)[1] > layout.boundsOf(part.element, part.bounds)[1] + TOUCH;
}

function mayHide(layout: Layout, occluder: Occluder, bounds: Rectangle, part: Part): boolean {
  if (occluder.element === part.element && occluder.pseudo === part.pseudo) return false;
  if (!occluder.pseudo && !mayLieOver(layout, occluder.element, part)) return false;
  return !isHeld(occluder.element, part) || bounds[1] < layout.boundsOf(part.element, part.bounds)[1] - TOUCH;
}

/** A mask that an ancestor's overflow has cut down to these bounds in the world. */
function cutTo(bounds: Rectangle, { matrix, draw, hides }: Mask): Mask {
  const box = boxOf(bounds);
  const cut: Mask['draw'] =
    draw &&
    ((context) => {
      context.beginPath();
      context.rect(box.x, box.y, box.width, box.height);
      context.clip();
      drawUnder(context, matrix, draw);
    });
  return { matrix: new DOMMatrix(), box, draw: cut, hides };
}

import { doc, native } from '../../base/native.ts';
import { boxOf, hasArea, intersect, overlap, subtract } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import type { ResolvedStyle } from '../dom/resolved-style.ts';
import { isInSvg } from '../dom/svg.ts';
import { isOnTop } from '../dom/top-layer.ts';
import { flatContains, isInPage, isSvg } from '../dom/tree.ts';
import { drawingOf, drawUnder } from '../outline/cutout.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import { isPicture } from '../outline/picture.ts';
import type { Mask } from './clip.ts';
import { boxOccluders, contentOccluders, type Occluder, pseudoOccluders } from './occluder.ts';
import { Order } from './order.ts';
import { openingOf } from './windows.ts';

/** A part that has snow, with the parts of the world that its piles would fill and that it fills itself. */
export interface Snowy {
  part: Part;
  reach: Rectangle;
  body: Rectangle;
}

/** An occluder where it now shows. */
export interface Showing {
  occluder: Occluder;
  bounds: Rectangle;
  /** The share of the snow that it hides, where it is solid. */
  hides: number;
  mask: Mask;
}

/** What an element paints, as far as that has been read. It holds while the element keeps its style and its size. */
interface Painted {
  key: string;
  pseudos?: Occluder[];
  boxes?: Occluder[];
  content?: Occluder[];
}

/** Boxes that meet, or share a border, do not overlap. */
const TOUCH = 2;

/** The few elements that may hide snow in view. They are found by a search, and then followed by their rectangles. */
export class Occluders {
  private readonly order = new Order();
  private readonly byElement = new Map<Element, Occluder[]>();
  private readonly painted = new WeakMap<ResolvedStyle, Painted>();
  /** An occluder is nobody's target, so there is nothing to warn of. */
  private readonly survey: Survey;
  /** Hears of an element that hides more or less than it did. */
  private readonly onChange: (element: Element) => void;

  constructor(survey: Survey, onChange: Occluders['onChange']) {
    this.survey = { ...survey, warn() {} };
    this.onChange = onChange;
  }

  get elements(): Element[] {
    return [...this.byElement.keys()];
  }

  /** Takes in the boxes of an element that floats, with no wait. */
  addBoxes(element: Element): void {
    if (!this.survey.layout.resolved(element).floater) return;
    const known = this.byElement.get(element) ?? [];
    const boxes = boxOccluders(this.survey, element);
    if (boxes.some((box) => !known.some(({ key }) => key === box.key))) this.keep(element, boxes);
  }

  /**
   * Reads all that an element paints near the snow, and forgets it if that is nothing. One inside an SVG counts only if
   * it `isShapeOver` a target in that SVG, and then wherever it is.
   */
  async examine(element: Element, snowy: Snowy[], isShapeOver: boolean): Promise<void> {
    const { survey } = this;
    const { layout } = survey;
    if (!isInPage(element)) return this.keep(element, []);
    if (isInSvg(element)) {
      const found = isShapeOver ? await contentOccluders(survey, element) : [];
      return this.adopt(element, found, () => true);
    }
    const bounds = layout.rectangle(element);
    const liesOver = (area: 'reach' | 'body') =>
      snowy.some(({ part, [area]: own }) => overlap(bounds, own) && mayLieOver(layout, element, part, area));
    const mayArrive = isOnTop(element) || (layout.resolved(element).isPinned && overlap(bounds, layout.viewport));
    const [isOnPile, isOnBody] = [liesOver('reach'), liesOver('body')];

    const painted = this.paintedBy(element);
    // One that is fixed does not keep its place in its element.
    if (!painted.pseudos || painted.pseudos.some(({ isFixed }) => isFixed)) {
      painted.pseudos = await pseudoOccluders(survey, element);
    }
    const found = [...painted.pseudos];
    if (isOnPile || isOnBody || mayArrive) {
      painted.boxes ??= boxOccluders(survey, element);
      found.push(...painted.boxes);
    }
    if (isOnPile || (isOnBody && isPicture(element))) {
      // What moves inside an SVG changes no style of its root.
      if (isSvg(element)) painted.content = undefined;
      painted.content ??= await contentOccluders(survey, element);
      found.push(...painted.content);
    }

    const isNear = (occluder: Occluder, area: 'reach' | 'body') =>
      snowy.some((one) => overlap(layout.boundsOf(occluder.element, occluder.bounds), one[area]));
    const near = found.filter((occluder) => mayArrive || isNear(occluder, 'reach') || isNear(occluder, 'body'));
    await this.adopt(element, near, (occluder) => isNear(occluder, 'reach'));
  }

  /** Asks the browser which of two elements is on top, within a rectangle where both are. */
  checkOrder(upper: Element, lower: Element, shared: Rectangle): void {
    if (!flatContains(upper, lower) && this.order.check(this.survey.layout, upper, lower, shared)) this.onChange(upper);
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

  /** Those of `showing` that lie over a part's snow, or over the part itself. */
  over(layout: Layout, showing: Showing[], { part, ...areas }: Snowy, area: 'reach' | 'body'): Showing[] {
    return showing.filter(({ occluder, bounds }) => {
      if ((occluder.draw === null && area === 'reach') || !overlap(bounds, areas[area])) return false;
      return mayHide(layout, occluder, bounds, part, area) && this.order.isOver(layout, occluder, part.element);
    });
  }

  /** Keeps what was found of an element, with the drawings that it had and those that it now needs. */
  private async adopt(element: Element, found: Occluder[], needsDrawing: (one: Occluder) => boolean): Promise<void> {
    const before = this.byElement.get(element) ?? [];
    const occluders = found.map((one) => before.find(({ key, z }) => key === one.key && z === one.z) ?? one);
    for (const occluder of occluders.filter((one) => one.draw === null && needsDrawing(one))) {
      occluder.draw = await drawingOf(occluder).catch(() => null);
      if (occluder.draw) this.onChange(element);
    }
    this.keep(element, occluders);
  }

  private paintedBy(element: Element): Painted {
    const { layout } = this.survey;
    const { width, height } = layout.borderBox(element);
    const scroll = element === doc.scrollingElement ? [] : [native(element).scrollLeft, native(element).scrollTop];
    const key = keyOf(width, height, ...scroll);
    const known = this.painted.get(layout.resolved(element));
    const painted = known?.key === key ? known : { key };
    this.painted.set(layout.resolved(element), painted);
    return painted;
  }

  private keep(element: Element, occluders: Occluder[]): void {
    const before = this.byElement.get(element) ?? [];
    if (occluders.length) this.byElement.set(element, occluders);
    else this.byElement.delete(element);
    if (before.length !== occluders.length || before.some((one, i) => one !== occluders[i])) this.onChange(element);
  }
}

export const isText = ({ isContent, pseudo }: Occluder) => isContent && !pseudo;

/** What is left of a rectangle outside the boxes and pictures that are more than half opaque. */
export function outside(rectangle: Rectangle, showing: Showing[]): Rectangle[] {
  return showing
    .filter(({ occluder, hides }) => hides >= 0.5 && !isText(occluder))
    .reduce((left, { bounds }) => left.flatMap((one) => subtract(one, bounds)), [rectangle].filter(hasArea));
}

/** A neighbour in the flow hides nothing until it overlaps: piles lie in front of the section above them. */
function mayLieOver(layout: Layout, element: Element, part: Part, area: 'reach' | 'body'): boolean {
  if (flatContains(element, part.element)) return false;
  // A shape hides only the snow of other shapes. To all else its SVG is one picture.
  if (isInSvg(element)) return isInSvg(part.element) && !flatContains(part.element, element);
  const own = layout.boundsOf(part.element, part.bounds);
  // A card's title is near its snow, and yet too far down to stick out above it.
  if (isHeld(element, part) && (area === 'body' || layout.rectangle(element)[1] > own[1] + TOUCH)) return false;
  const { floater } = layout.resolved(element);
  if (floater && !flatContains(floater, part.element)) return true;
  // Text is painted over the boxes that share its flow.
  if (part.isContent && flatContains(part.element, element)) return false;
  return overlap(layout.rectangle(element), own, TOUCH);
}

/** What a box holds hides its snow only by sticking out above it, as a badge does. */
function isHeld(element: Element, part: Part): boolean {
  return !part.isContent && flatContains(part.element, element);
}

function mayHide(layout: Layout, occluder: Occluder, bounds: Rectangle, part: Part, area: 'reach' | 'body'): boolean {
  if (occluder.element === part.element && occluder.pseudo === part.pseudo) return false;
  if (!occluder.pseudo && !mayLieOver(layout, occluder.element, part, area)) return false;
  if (!isHeld(occluder.element, part)) return true;
  return area === 'reach' && bounds[1] < layout.boundsOf(part.element, part.bounds)[1] - TOUCH;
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

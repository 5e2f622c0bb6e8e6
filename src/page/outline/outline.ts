import { native } from '../../base/native.ts';
import { flatChildren, flatParent, isElement, isInPage, isText, tagOf } from '../dom/tree.ts';
import { withBacking } from './backing.ts';
import { borderBoxParts, boxParts } from './box.ts';
import { isErased } from './decoration.ts';
import { isFullBleedSvg } from './full-bleed.ts';
import { mergeTouching, overPhotographs, worldBounds } from './merge.ts';
import type { Part, Survey } from './part.ts';
import { isPicture, pictureParts } from './picture.ts';
import { pseudoParts } from './pseudo.ts';
import { carriesSnow } from './text/legibility.ts';
import { textParts } from './text/text.ts';

export const OUTLINE_KINDS = ['box', 'text', 'picture'] as const;
export type OutlineKind = (typeof OUTLINE_KINDS)[number];

const MOST_ELEMENTS = 500;
/** Inside painted boxes, this many more are looked at for one that sticks out. */
const MOST_INSIDE = 300;
/** Less than this above a box is the rounding of a layout, or a border that two boxes share. */
const STICKS_OUT = 2;
/** The browser paints these itself, and their children are not what it shows. */
const CONTROLS = ['input', 'select', 'textarea', 'progress', 'meter', 'audio'];

const TOO_SMALL = 'gets no snow, as its text is too small or thin to carry any. A data-snow-depth overrules that';

/** What surrounds an element that is visited. */
interface Context {
  /** The nearest box, which its text is placed in. */
  holder: Element;
  /** False within an inline element that hides its text. */
  showsText: boolean;
  /** The top of the painted box that it is in, in the world. Only what is higher adds to the outline. */
  roof: number;
}

/**
 * What the eye takes for a target's outline. A painted box is that box and a picture is its alpha. Anything else is
 * clear, so its outline is that of its content. A forced `outline` keeps only the content of that kind.
 */
export async function partsOf(
  survey: Survey,
  target: Element,
  outline: OutlineKind | undefined,
  sparesSmallText: boolean,
): Promise<Part[]> {
  if (outline === 'box') return borderBoxParts(survey, target);
  let holder = target;
  while (survey.layout.resolved(holder).style.display === 'contents') holder = flatParent(holder) as Element;
  const walk = new Walk(survey, target, outline, sparesSmallText);
  await walk.visit(target, { holder, showsText: true, roof: Infinity });
  return walk.finish();
}

class Walk {
  private readonly parts: Part[] = [];
  /** Backgrounds and borders that leave the content in sight, as an underline does. */
  private readonly marks: Part[] = [];
  private readonly texts = new Map<Element, { nodes: Text[]; roof: number }>();
  private visited = 0;
  private lookedInside = 0;
  private hasSmallText = false;
  private readonly survey: Survey;
  private readonly target: Element;
  private readonly outline?: OutlineKind;
  private readonly sparesSmallText: boolean;

  constructor(survey: Survey, target: Element, outline: OutlineKind | undefined, sparesSmallText: boolean) {
    this.survey = survey;
    this.target = target;
    this.outline = outline;
    this.sparesSmallText = sparesSmallText;
  }

  async visit(element: Element, outer: Context): Promise<void> {
    const { survey, target, outline } = this;
    await survey.scheduler.yieldIfDue();
    if (element !== target && survey.isTarget(element)) return;
    if (outer.roof < Infinity && !this.risesAbove(element, outer.roof)) return this.lookInside(element, outer);
    if (++this.visited > MOST_ELEMENTS)
      return survey.warn(target, `gets snow on only its first ${MOST_ELEMENTS} elements`);
    const { style } = survey.layout.resolved(element);
    if (style.display === 'none') return;

    // The background of a scene is its sky.
    const painted = outline || isErased(style) || isFullBleedSvg(element) ? [] : boxParts(survey, element);
    const boxes = await Promise.all(painted.map((box) => withBacking(survey, box)));
    const isBacked = boxes.length > 0 && boxes.every(({ isWhole }) => isWhole);
    (isBacked ? this.parts : this.marks).push(...this.above(outer.roof, boxes));
    if (isPicture(element)) {
      if (!isBacked && outline !== 'text')
        this.parts.push(...this.above(outer.roof, await pictureParts(survey, element, true)));
      return;
    }
    if (CONTROLS.includes(tagOf(element))) return this.checkControl(element, boxes);

    const context = this.contextOf(element, style, outer);
    if (isBacked) {
      // Nothing can stick out of a box that clips all that is placed in it.
      if (style.overflowY !== 'visible' && style.position !== 'static') return;
      context.roof = Math.min(outer.roof, ...boxes.map((box) => worldBounds(survey.layout, box)[1]));
    }
    if (outline !== 'picture') this.addPseudos(await pseudoParts(survey, element), context.roof);
    for (const child of shownChildren(element, style)) {
      if (this.visited > MOST_ELEMENTS || (context.roof < Infinity && this.lookedInside > MOST_INSIDE)) break;
      if (isElement(child)) await this.visit(child, context);
      else if (isText(child) && context.showsText && !isBacked && outline !== 'picture')
        this.addText(element, child, context);
    }
  }

  async finish(): Promise<Part[]> {
    const { survey, parts } = this;
    for (const [holder, { nodes, roof }] of this.texts) {
      parts.push(...this.above(roof, await textParts(survey, holder, nodes)));
    }
    if (this.hasSmallText && !parts.length && !this.marks.length) survey.warn(this.target, TOO_SMALL);
    const overlaid = await overPhotographs(survey, [...this.marks, ...parts]);
    const counts = (part: Part) => !overlaid.has(part);
    return mergeTouching(survey, this.marks.filter(counts), parts.filter(counts));
  }

  private contextOf(element: Element, style: CSSStyleDeclaration, outer: Context): Context {
    if (!/^(inline|contents|ruby)$/.test(style.display)) return { ...outer, holder: element, showsText: true };
    // Whether a part shows goes by its own element, so an inline that differs from its holder cannot share it.
    const isVisible = style.visibility === 'visible';
    const isAlike = style.visibility === this.survey.layout.resolved(outer.holder).style.visibility;
    if (style.display !== 'contents' && (element === this.target || (isVisible && !isAlike))) {
      return { ...outer, holder: element, showsText: true };
    }
    return { ...outer, showsText: outer.showsText && isAlike && (+style.opacity > 0 || style.display === 'contents') };
  }

  /** Goes by the rectangle alone, which reads no style. */
  private risesAbove(element: Element, roof: number): boolean {
    const rect = native(element).getBoundingClientRect();
    return (rect.width > 0 || rect.height > 0) && this.survey.layout.toWorld(rect)[1] < roof - STICKS_OUT;
  }

  /** An element that is within a painted box may still have a child that is not. */
  private async lookInside(element: Element, context: Context): Promise<void> {
    this.lookedInside++;
    if (isPicture(element)) return;
    // This is what has its shadow root watched.
    if (native(element).shadowRoot) this.survey.layout.resolved(element);
    for (const child of flatChildren(element)) {
      if (this.lookedInside > MOST_INSIDE) break;
      if (isElement(child)) await this.visit(child, context);
    }
  }

  private above(roof: number, parts: Part[]): Part[] {
    return roof < Infinity
      ? parts.filter((part) => worldBounds(this.survey.layout, part)[1] < roof - STICKS_OUT)
      : parts;
  }

  /** A pseudo-element is often a stripe under or behind the letters. */
  private addPseudos(parts: Part[], roof: number): void {
    for (const part of this.above(roof, parts)) {
      const isBox = 'isWhole' in part;
      if (!isBox && part.room && this.isSmall(part.element, getComputedStyle(part.element, part.pseudo))) continue;
      if (!isBox || !this.outline) (isBox ? this.marks : this.parts).push(part);
    }
  }

  private isSmall(element: Element, style: CSSStyleDeclaration): boolean {
    const { a, b } = this.survey.layout.resolved(element).linear;
    const isSmall = this.sparesSmallText && !carriesSnow(element, style, Math.hypot(a, b));
    // An element that has left the page meanwhile has no font at all.
    this.hasSmallText ||= isSmall && isInPage(element);
    return isSmall;
  }

  private addText(parent: Element, node: Text, { holder, roof }: Context): void {
    const group = this.texts.get(holder) ?? { nodes: [], roof };
    // White space between boxes is no reason to measure their parent.
    if (!group.nodes.length && !/\S/.test(node.data)) return;
    if (this.isSmall(parent, this.survey.layout.resolved(parent).style)) return;
    group.nodes.push(node);
    this.texts.set(holder, group);
  }

  private checkControl(control: Element, boxes: Part[]): void {
    if (control !== this.target || boxes.length || this.outline) return;
    this.survey.warn(
      control,
      'gets no snow, as the browser draws it: give it appearance: none and a background, or data-snow-outline="box"',
    );
  }
}

/** A closed `<details>` keeps the boxes of its content, and paints none of them. */
function shownChildren(element: Element, style: CSSStyleDeclaration): Iterable<Node> {
  if (style.contentVisibility === 'hidden') return [];
  if (native(element).matches('details:not([open])'))
    return native(element).querySelectorAll(':scope>summary:first-of-type');
  return flatChildren(element);
}

import { Chunk } from '../../base/chunk.ts';
import { doc, native } from '../../base/native.ts';
import type { Box, ClosedShape } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/draw-lines.ts';
import { inset } from '../dom/css.ts';
import { Downloads } from '../dom/downloads.ts';
import { isUpright } from '../dom/matrix.ts';
import { isInSvg } from '../dom/svg.ts';
import { tagOf } from '../dom/tree.ts';
import { clipped, type Drawing, filled, rectangle, trace } from '../picture/trace.ts';
import { roundedBox } from './corners.ts';
import { type Decoration, decorationOf, hasRing } from './decoration.ts';
import { keyOf, NEEDS_BLOB, type Part, RASTER_PIXELS, type Survey } from './part.ts';
import { borderImageArea, replicaKey } from './replica-style.ts';

export interface BoxPart extends Part {
  /** Whether its outline is known to be the whole box, so that what is in the box adds nothing to it. */
  isWhole: boolean;
}

const REPLICA = new Chunk('backgrounds and borders', () => import('./replica.ts'));

/** A pile may be this share of a box's shorter side. */
export const BOX_ROOM = 0.22;
/** Only a box's top holds snow, so a very tall one is cut short. */
const TALLEST = 2000;

/** What an element's own background and borders paint: one part, or one for each line that an inline runs over. */
export function boxParts(survey: Survey, element: Element): BoxPart[] {
  const { style } = survey.layout.resolved(element);
  if (style.display === 'contents' || isInSvg(element)) return [];
  if (native(element).matches('input[type=checkbox],input[type=radio]') && style.appearance !== 'none') {
    return [nativeToggle(element as HTMLInputElement, fragmentsOf(survey, element)[0])];
  }
  // A slider's style has a background, which the browser does not paint.
  if (native(element).matches('input[type=range]') && style.appearance !== 'none') return [];
  const decoration = decorationOf(style);
  if (decoration) return decoratedParts(survey, element, decoration);
  return hasRing(style) ? borderBoxParts(survey, element, 0) : [];
}

export function decoratedParts(survey: Survey, element: Element, decoration: Decoration): BoxPart[] {
  const { style } = survey.layout.resolved(element);
  const fragments = fragmentsOf(survey, element);
  const isSliced = !/clone/.test(style.boxDecorationBreak || style.getPropertyValue('-webkit-box-decoration-break'));
  // A wrapped inline is painted as one long box, which is then cut into lines.
  const width = fragments.reduce((sum, fragment) => sum + fragment.width, 0);
  let passed = 0;
  return fragments.flatMap((fragment) => {
    const before = style.direction === 'rtl' ? width - passed - fragment.width : passed;
    const whole = isSliced ? { ...fragment, x: fragment.x - before, width } : fragment;
    passed += fragment.width;
    return decoratedBox(survey, element, style, decoration, whole, fragment) ?? [];
  });
}

/** The same for any computed style, such as a pseudo-element's, at a box in the element's coordinates. */
export function paintedBox(
  survey: Survey,
  element: Element,
  style: CSSStyleDeclaration,
  box: Box,
): BoxPart | undefined {
  const decoration = decorationOf(style);
  return decoration && decoratedBox(survey, element, style, decoration, box, box);
}

/** An element's border box, whether or not anything paints it. */
export function borderBoxParts(survey: Survey, element: Element, alpha = 1): BoxPart[] {
  const { style } = survey.layout.resolved(element);
  return fragmentsOf(survey, element)
    .filter(hasSize)
    .map((box) => plainBox(element, style, box, alpha));
}

const hasSize = ({ width, height }: Box) => width > 0 && height > 0;

/** A rule is thin but long, and holds as much as a small button. */
const roomOn = ({ width, height }: Box) => BOX_ROOM * Math.min(width, Math.max(height, 20));

function fragmentsOf({ layout }: Survey, element: Element): Box[] {
  const { style, linear } = layout.resolved(element);
  const { x = 0, y = 0, width, height, matrix } = layout.borderBox(element);
  const rects = style.display === 'inline' && isUpright(linear) ? [...native(element).getClientRects()] : [];
  if (rects.length < 2) return [inset({ x, y, width, height }, headingInsets(element, style))];
  return rects.map((rect) => ({
    x: (rect.x - layout.x - matrix.e) / linear.a,
    y: (rect.y - layout.y - matrix.f) / linear.d,
    width: rect.width / linear.a,
    height: rect.height / linear.d,
  }));
}

/** A table is painted below its caption, and a fieldset from the middle of its legend. */
function headingInsets(element: Element, style: CSSStyleDeclaration): number[] {
  const { caption } = native(element as HTMLTableElement);
  const legend = tagOf(element) === 'fieldset' && native(element).querySelector<HTMLElement>(':scope>legend');
  if (legend && getComputedStyle(legend).float === 'none') {
    return [Math.max(0, native(legend).offsetHeight - parseFloat(style.borderTopWidth)) / 2, 0, 0, 0];
  }
  if (tagOf(element) !== 'table' || !caption) return [0, 0, 0, 0];
  const { captionSide, marginTop, marginBottom } = getComputedStyle(caption);
  const height = caption.offsetHeight + parseFloat(marginTop) + parseFloat(marginBottom);
  return captionSide === 'top' ? [height, 0, 0, 0] : [0, 0, height, 0];
}

/** The part that shows `shown` of a decorated `box`. The browser is asked only what geometry cannot tell. */
function decoratedBox(
  survey: Survey,
  element: Element,
  style: CSSStyleDeclaration,
  decoration: Decoration,
  box: Box,
  shown: Box,
): BoxPart | undefined {
  if (!hasSize(shown)) return;
  const { layers, borders, hasBorderImage } = decoration;
  const isFramed = !hasBorderImage && borders.every(({ alpha, isUnbroken }) => alpha && isUnbroken);
  const hasNoGap = !hasBorderImage && borders.every(({ width, alpha, isUnbroken }) => !width || (alpha && isUnbroken));
  const grounds = layers.filter(
    ({ isSpread, clip }) =>
      isSpread && (clip === 'border-box' || clip === 'text' || (clip === 'padding-box' && hasNoGap)),
  );
  const alpha = Math.max(0, ...grounds.map(({ alphas }) => alphas[0]));
  const bounds = hasBorderImage ? borderImageArea(shown, style) : shown;
  const isFilled = alpha > 0 && bounds.y === shown.y;
  if (isFilled && layers.every(({ alphas }) => alphas[1] <= alpha)) return plainBox(element, style, shown, alpha);

  const drawn = borders.filter((border) => border.alpha);
  if (!layers.length && !hasBorderImage && drawn.length === 1 && drawn[0].isUnbroken && isSquare(style, borders)) {
    return rule(element, box, shown, borders.indexOf(drawn[0]), drawn[0].width, drawn[0].alpha);
  }

  const { scheduler, chunks } = survey;
  const unread: string[] = [];
  let painting: Promise<Drawing | null> | undefined;
  async function paint() {
    const replica = await chunks.loadFor(element, REPLICA);
    if (!replica) return null;
    painting ??= replica.replicate(scheduler, style, decoration, box, unread);
    const draw = await painting;
    return draw && box.width > shown.width ? clipped(drawLines(rectangle(bounds)), draw) : draw;
  }

  async function traceReplica(): Promise<ClosedShape | null> {
    const draw = await paint();
    if (!draw && REPLICA.module) survey.warn(element, NEEDS_BLOB);
    if (unread.length) {
      // An image that is spread over a whole box is nearly always a photograph.
      const outcome = grounds.length ? 'its box gets the snow' : 'gets no snow';
      const remedy = 'serve it from this origin, or set data-snow-outline="box"';
      survey.warn(element, `cannot read the cross-origin ${unread[0]}, so ${outcome}: ${remedy}`);
      if (!grounds.length) return null;
    }
    await scheduler.yieldIfDue();
    return draw && trace(topOf(bounds), RASTER_PIXELS, draw, scheduler.yieldIfDue);
  }

  const looks = replicaKey(style);
  const revisions = [Downloads.of(scheduler).revisionFor(looks), chunks.revision];
  const key = keyOf(...Object.values(box), shown.x, shown.width, looks, revisions);
  const part = { element, key, bounds, room: roomOn(shown), unread, paint };
  if (isFilled || isFramed) return { ...part, isWhole: true, trace: () => outlineOf(shown, style) };
  return { ...part, isWhole: false, trace: traceReplica };
}

const topOf = (box: Box): Box => ({ ...box, height: Math.min(box.height, Math.max(TALLEST, box.width)) });

function outlineOf(box: Box, style: CSSStyleDeclaration): ClosedShape {
  const bottom = box.y + topOf(box).height;
  return filled([roundedBox(box, style).lines[0].map((value, i) => (i % 2 ? Math.min(value, bottom) : value))]);
}

function plainBox(element: Element, style: CSSStyleDeclaration, box: Box, alpha: number): BoxPart {
  const key = keyOf(...Object.values(box), style.borderRadius);
  return { element, key, bounds: box, room: roomOn(box), alpha, isWhole: true, trace: () => outlineOf(box, style) };
}

/** A thick border beside a clear one is mitred, which is how CSS draws a triangle. */
const isSquare = (style: CSSStyleDeclaration, borders: Decoration['borders']) =>
  style.borderRadius === '0px' && borders.every(({ width, alpha }) => alpha || width <= 2);

/** A border on one side alone. */
function rule(element: Element, box: Box, shown: Box, side: number, width: number, alpha: number): BoxPart | undefined {
  const isVertical = side % 2 > 0;
  const insets = [0, 0, 0, 0];
  insets[(side + 2) % 4] = (isVertical ? box.width : box.height) - width;
  const bounds = inset(isVertical ? box : shown, insets);
  if (bounds.x + bounds.width <= shown.x || bounds.x >= shown.x + shown.width) return;
  const key = keyOf(...Object.values(bounds));
  return { element, key, bounds, room: roomOn(bounds), alpha, isWhole: false, trace: () => rectangle(topOf(bounds)) };
}

/** The browser paints a checkbox or a radio button itself, and its style says nothing of that. */
function nativeToggle(input: HTMLInputElement, box: Box): BoxPart {
  const radius = input.type === 'radio' ? '50%' : '2px';
  const corners = Object.assign(doc.createElement('div').style, { borderRadius: radius });
  return plainBox(input, corners, box, 1);
}

import { hasArea } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { alphaOf, isSet } from '../dom/css.ts';
import { decorationOf, hasRing } from '../outline/decoration.ts';

/** An element as the visitor sees it. */
export interface Appearance {
  element: Element;
  style: CSSStyleDeclaration;
  /** In the world. */
  rectangle: Rectangle;
  width: number;
  height: number;
  /** Whether it paints a box that can be told from what is behind it. */
  isBox: boolean;
}

/** Colours that differ by less than this, in each channel of 255, look the same. */
const LEAST_CONTRAST = 4;

/** Undefined if neither it nor its content shows. */
export function appearanceOf(
  element: Element,
  rectangle: Rectangle,
  behind: string | undefined,
): Appearance | undefined {
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.visibility !== 'visible' || style.contentVisibility === 'hidden') return;
  const [width, height] = [rectangle[2] - rectangle[0], rectangle[3] - rectangle[1]];
  // Whatever is in something a pixel high is for screen readers alone, or is folded away.
  if (Math.min(width, height) <= 1 && style.overflow !== 'visible') return;
  return { element, style, rectangle, width, height, isBox: hasArea(rectangle) && standsOut(style, behind) };
}

/** `behind` is a computed colour, or undefined over a picture. */
export function standsOut(style: CSSStyleDeclaration, behind: string | undefined): boolean {
  const decoration = decorationOf(style);
  if (!decoration) return hasRing(style);
  const { layers, borders } = decoration;
  const isFilled = layers.some(({ isSpread, alphas }) => isSpread && alphas[1] > 0.05);
  if (!isFilled) return borders.every(({ alpha }) => alpha > 0.05) || hasRing(style);
  const hasEdge = borders[0].alpha > 0.05 || isSet(style.boxShadow);
  return hasEdge || isSet(style.backgroundImage) || !behind || differs(style.backgroundColor, behind);
}

/** What is behind an element's children. */
export function backdropOf(style: CSSStyleDeclaration, behind: string | undefined): string | undefined {
  if (isSet(style.backgroundImage)) return undefined;
  return alphaOf(style.backgroundColor) > 0.5 ? style.backgroundColor : behind;
}

function differs(color: string, behind: string): boolean {
  const [front, back] = [color, behind].map((one) => /^rgba?\((\d+), (\d+), (\d+)/.exec(one)?.slice(1).map(Number));
  if (!front || !back) return color !== behind;
  return front.some((channel, i) => alphaOf(color) * Math.abs(channel - back[i]) >= LEAST_CONTRAST);
}

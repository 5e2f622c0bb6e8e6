import { alphaOf, isSet, resolvePair } from '../../dom/css.ts';
import type { Layout } from '../../dom/layout.ts';
import { flatParent } from '../../dom/tree.ts';

/** Solid lines drawn under, over or through a text. */
export interface TextDecoration {
  lines: string;
  thickness: number;
  /** From the baseline down to an underline. */
  offset: number;
}

/** A decoration is not inherited, but is drawn on all the text in the flow of the element that has it. */
export function textDecorationOf(
  layout: Layout,
  owner: Element | null,
  style: CSSStyleDeclaration,
): TextDecoration | undefined {
  if (isSet(style.textDecorationLine)) return read(style);
  const standsApart = /^inline-/.test(style.display) || /absolute|fixed/.test(style.position) || isSet(style.cssFloat);
  if (standsApart || !owner) return undefined;
  return textDecorationOf(layout, flatParent(owner), layout.resolved(owner).style);
}

function read(style: CSSStyleDeclaration): TextDecoration | undefined {
  const isPlain = style.textDecorationStyle === 'solid' && !/under/.test(style.textUnderlinePosition);
  if (!isPlain || alphaOf(style.textDecorationColor) < 0.5) return undefined;
  const size = parseFloat(style.fontSize);
  const length = (value: string, auto: number) => (/\d/.test(value) ? resolvePair(value, size, size)[0] : auto);
  // No browser tells where it draws an automatic line. These shares are between theirs.
  const thickness = Math.max(1, length(style.textDecorationThickness, size / 14));
  return { lines: style.textDecorationLine, thickness, offset: length(style.textUnderlineOffset, size / 14) };
}

import type { Rectangle } from '../../../geometry/shape.ts';
import { alphaOf, isSet, resolvePair } from '../../dom/css.ts';
import type { Layout } from '../../dom/layout.ts';
import { flatParent } from '../../dom/tree.ts';
import type { Run } from './run.ts';

/** Solid lines drawn under, over or through a text. */
export interface Decoration {
  lines: string;
  thickness: number;
  /** From the baseline down to an underline. */
  offset: number;
}

/** A decoration is not inherited, but is drawn on all the text in the flow of the element that has it. */
export function decorationOf(
  layout: Layout,
  owner: Element | null,
  style: CSSStyleDeclaration,
): Decoration | undefined {
  if (isSet(style.textDecorationLine)) return read(style);
  const standsApart = /^inline-/.test(style.display) || /absolute|fixed/.test(style.position) || isSet(style.cssFloat);
  if (standsApart || !owner) return undefined;
  return decorationOf(layout, flatParent(owner), layout.standing(owner).style);
}

function read(style: CSSStyleDeclaration): Decoration | undefined {
  const isPlain = style.textDecorationStyle === 'solid' && !/under/.test(style.textUnderlinePosition);
  if (!isPlain || alphaOf(style.textDecorationColor) < 0.5) return undefined;
  const size = parseFloat(style.fontSize);
  const length = (value: string, auto: number) => (/\d/.test(value) ? resolvePair(value, size, size)[0] : auto);
  // No browser tells where it draws an automatic line. These shares are between theirs.
  const thickness = Math.max(1, length(style.textDecorationThickness, size / 14));
  return { lines: style.textDecorationLine, thickness, offset: length(style.textUnderlineOffset, size / 14) };
}

/** The rectangles of a line's decorations, which also span the spaces between its runs. */
export function rulesOf(runs: Run[]): Rectangle[] {
  return runs.flatMap(({ pen, x, y, width }, i) => {
    const { decoration } = pen.lettering;
    if (!decoration) return [];
    const { lines, thickness, offset } = decoration;
    const next = runs[i + 1];
    const joined =
      next?.pen.lettering.decoration?.lines === lines && Math.abs(next.x - x) < width + next.width + pen.size;
    const [left, right] = joined ? [Math.min(x, next.x), Math.max(x + width, next.x + next.width)] : [x, x + width];
    const tops = { underline: offset, overline: -pen.ascent - thickness / 3, through: -pen.ascent / 3 - thickness / 2 };
    return Object.entries(tops)
      .filter(([name]) => lines.includes(name))
      .map(([, top]): Rectangle => [left, y + top, right, y + top + thickness]);
  });
}

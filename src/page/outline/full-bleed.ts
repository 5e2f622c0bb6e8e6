import { doc, native } from '../../base/native.ts';
import { isInSvg } from '../dom/svg.ts';
import { tagOf } from '../dom/tree.ts';

/** One that is lower than this, and than this share of its width, is a divider or a rule. */
const LOWEST = 120;
const FLATTEST = 0.15;

/** Whether it is an inline SVG that runs from one side of the page to the other, as a hero's scene does. */
export function isFullBleedSvg(element: Element): boolean {
  if (tagOf(element) !== 'svg' || isInSvg(element)) return false;
  const { width, height } = native(element).getBoundingClientRect();
  return height >= Math.min(LOWEST, FLATTEST * width) && width >= 0.95 * native(doc.documentElement).clientWidth;
}

import { doc, native } from '../../../base/native.ts';
import { splitList } from '../../dom/css.ts';
import { TEMPLATES } from './standalone.ts';

const unquote = (family: string) => family.replace(/["']/g, '').toLowerCase();

/** The `<text>` elements in or around `source` that show in a web font. */
export function webFontTexts(source: Element): SVGTextElement[] {
  const families = new Set<string>();
  doc.fonts.forEach(({ family, status }) => void (status === 'loaded' && families.add(unquote(family))));
  if (!families.size) return [];
  const usesOne = (element: Element) =>
    splitList(getComputedStyle(element).fontFamily).some((family) => families.has(unquote(family)));
  const around = native(source).closest('text');
  return (around ? [around] : [...native(source).querySelectorAll('text')]).filter(
    (text) => !text.closest(TEMPLATES) && text.getNumberOfChars() && [text, ...text.children].some(usesOne),
  );
}

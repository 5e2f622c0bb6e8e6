// An SVG file as elements that are never live.
import { native } from '../../base/native.ts';

/** Parsed in another namespace, nothing in a file is a style, a script or a link to the browser. */
const LIVE = 'http://www.w3.org/';
const INERT = 'urn:inert:';
const NAMESPACES = /http:\/\/www\.w3\.org\/(?=2000\/svg|1999\/xhtml)/g;

/** The innermost rules of a style sheet. */
const RULE = /([^{};]+)\{([^{}]*)\}/g;
const COMMENT = /\/\*.*?\*\//gs;

export function parseSvg(markup: string): Element {
  return native(new DOMParser().parseFromString(markup.replace(NAMESPACES, INERT), 'text/xml')).documentElement;
}

export const serialize = (element: Element) => new XMLSerializer().serializeToString(element).replaceAll(INERT, LIVE);

/** The value of a CSS property on each element that is given one. The last wins, which is true of what editors write. */
export function declared(root: Element, property: string): Map<Element, string> {
  const values = new Map<Element, string>();
  const pattern = new RegExp(`(?:^|;)\\s*${property}\\s*:\\s*([^;!]*[^\\s;!])`);
  for (const element of matching(root, `[${property}]`))
    values.set(element, native(element).getAttribute(property) ?? '');
  for (const sheet of matching(root, 'style')) {
    for (const [, selector, body] of (native(sheet).textContent ?? '').replace(COMMENT, '').matchAll(RULE)) {
      const value = pattern.exec(body)?.[1];
      if (value) for (const element of matching(root, selector)) values.set(element, value);
    }
  }
  for (const element of matching(root, `[style*="${property}"]`)) {
    const value = pattern.exec(native(element).getAttribute('style') ?? '')?.[1];
    if (value) values.set(element, value);
  }
  return values;
}

/** As in a style sheet, a selector that is not valid matches nothing. */
function matching(root: Element, selector: string): Element[] {
  try {
    return [...native(native(root).ownerDocument).querySelectorAll(selector)];
  } catch {
    return [];
  }
}

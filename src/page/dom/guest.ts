// The elements that the library adds to a page.

export const OVERLAY_TAG = 'snowsettle-overlay';
export const TOGGLE_TAG = 'snowsettle-toggle';

export const isGuest = ({ localName }: Element) => localName === OVERLAY_TAG || localName === TOGGLE_TAG;

/** Styles that no rule of the page can override. The CSSOM, unlike a style attribute, is allowed by every policy. */
export function pin(element: HTMLElement, declarations: string): void {
  element.style.cssText =
    `all:initial;position:absolute;top:0;left:0;color:inherit;pointer-events:none;${declarations};`.replaceAll(
      ';',
      '!important;',
    );
}

export const force = ({ style }: HTMLElement, property: string, value: string) =>
  style.setProperty(property, value, 'important');

/** Gives an element a style sheet of its own, which is no part of the page's and which every policy allows. */
export function styleHost(host: HTMLElement, rules: string, content: Element, mode: ShadowRootMode = 'closed'): void {
  const shadow = host.attachShadow({ mode });
  shadow.append(content);
  if (!shadow.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  shadow.adoptedStyleSheets = [sheet];
}

/**
 * Puts an element at the end of the body, the one place where a framework that hydrates the document allows a stranger.
 * If that would take a `:last-child` rule from the page's own element, it goes beside the body.
 */
export function moveIn(guest: HTMLElement): void {
  const last = document.body?.lastElementChild;
  const before = looksOf(last);
  document.body?.append(guest);
  if (!guest.isConnected || looksOf(last) !== before) document.documentElement.append(guest);
}

/** All of an element's computed style, as text to compare. */
function looksOf(element?: Element | null): string {
  if (!element?.getClientRects().length) return '';
  const style = getComputedStyle(element);
  return Array.from(style, (property) => style.getPropertyValue(property)).join();
}

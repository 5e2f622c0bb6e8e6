// The elements that the library adds to a page.
import { detach, doc } from '../../base/native.ts';
import { tagOf } from './tree.ts';

export const OVERLAY_TAG = 'snowsettle-overlay';
export const DOCK_TAG = 'snowsettle-dock';
export const TOGGLE_TAG = 'snowsettle-toggle';
/** The highest z-index. */
export const TOP_Z = 2 ** 31 - 1;
const TAGS = [OVERLAY_TAG, DOCK_TAG, TOGGLE_TAG];

/** No rule of the page gives it content, and it is not printed. */
const RULES = `:host::before, :host::after { content: none !important }
  @media print { :host { display: none !important } }`;

/** An element of ours, which no field's name can shadow. */
export interface Guest extends HTMLElement {}

export const isGuest = (element: Element) => TAGS.includes(tagOf(element));

export function createGuest(tag: string, content: Element, rules = '', mode?: ShadowRootMode): Guest {
  for (const one of TAGS) define(one);
  const guest = doc.createElement(tag);
  styleHost(guest, RULES + rules, content, mode);
  return guest;
}

/** Sites hide themselves while any tag is undefined. Another copy of the library may have seen to it. */
function define(tag: string): void {
  if (customElements.get(tag)) return;
  class Defined extends HTMLElement {
    /** A router that restores a saved body brings dead copies, which are those without a shadow root. */
    connectedCallback() {
      if (!hasShadow(this)) detach(this);
    }
  }
  customElements.define(tag, Defined);
}

/** A closed one shows only by refusing a second. */
function hasShadow(guest: Guest): boolean {
  try {
    return !guest.attachShadow({ mode: 'closed' });
  } catch {
    return true;
  }
}

/** Styles that no rule of the page can override. The CSSOM, unlike a style attribute, is allowed by every policy. */
export function pin(element: Guest, declarations: string): void {
  element.style.cssText =
    `all:initial;position:absolute;top:0;left:0;color:inherit;pointer-events:none;${declarations};`.replaceAll(
      ';',
      '!important;',
    );
}

export function force({ style }: Guest, property: string, value: string): void {
  if (style.getPropertyValue(property) !== value) style.setProperty(property, value, 'important');
}

/** Gives an element a style sheet of its own, which is no part of the page's and which every policy allows. */
export function styleHost(host: Guest, rules: string, content: Element, mode: ShadowRootMode = 'closed'): void {
  const shadow = host.attachShadow({ mode });
  shadow.append(content);
  if (!shadow.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  shadow.adoptedStyleSheets = [sheet];
}

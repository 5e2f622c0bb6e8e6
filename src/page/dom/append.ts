// One child more can restyle a page, through `:last-child` and its kin. So the body is compared with it and without.
import { doc, native } from '../../base/native.ts';
import { sharedByCopies } from '../copies.ts';
import { type Guest, OVERLAY_TAG } from './guest.ts';

/** The body's last children have their styles compared, and this many elements in each their bounds. */
const LAST_CHILDREN = 3;
const MOST_INSIDE = 200;

/** They give the overlay a box in the head, and nothing else there. */
const HEAD_RULES = `head { display: contents !important } head > :not(${OVERLAY_TAG}) { display: none !important }`;

/**
 * Puts an element at the end of the body, where a framework that hydrates the document allows a stranger. False if that
 * changes the page's own elements, in which case it must go elsewhere.
 */
export function appendUnnoticed(guest: Guest): boolean {
  const { body } = doc;
  if (!body) return false;
  const last = [...body.children].slice(-LAST_CHILDREN).filter(isRendered);
  const inside = last.flatMap((child) => [...native(child).querySelectorAll('*')].slice(-MOST_INSIDE));
  const describe = () => [[body, ...last].map(stylesOf), inside.map(boundsOf)].join();

  const before = describe();
  const animations = new Set(doc.getAnimations());
  body.append(guest);
  // A transition leaves the styles as they were, for now.
  return describe() === before && doc.getAnimations().every((animation) => animations.has(animation));
}

/** The only other place that such a framework allows. Screen readers never look there. */
export function appendToHead(guest: Guest): void {
  ((doc.adoptedStyleSheets && doc.head) || doc.documentElement).append(guest);
  followHead();
}

/** Has the head rendered for just as long as an overlay is in it. */
export function followHead(): void {
  const { head, adoptedStyleSheets: sheets } = doc;
  const shared = sharedByCopies<{ sheet?: CSSStyleSheet }>('head.1', {});
  const isNeeded = !!head && !!native(head).querySelector(OVERLAY_TAG);
  if (!sheets || isNeeded === sheets.includes(shared.sheet as CSSStyleSheet)) return;
  shared.sheet ??= new CSSStyleSheet();
  shared.sheet.replaceSync(HEAD_RULES);
  if (isNeeded) sheets.push(shared.sheet);
  else sheets.splice(sheets.indexOf(shared.sheet), 1);
}

const isRendered = (element: Element) => native(element).getClientRects().length > 0;

const boundsOf = (element: Element) => JSON.stringify(native(element).getBoundingClientRect());

function stylesOf(element: Element): string[] {
  const [own, ...pseudos] = [null, '::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  const shown = [own, ...pseudos.filter(({ content }) => content !== 'none')];
  return shown.flatMap((style) => [...style].map((property) => style.getPropertyValue(property)));
}

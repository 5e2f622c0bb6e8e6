// One child more can restyle a page, through `:last-child` and its kin. So the body is compared with it and without.
import { doc, native } from '../../base/native.ts';
import { sharedByCopies } from '../copies.ts';
import { DOCK_TAG, type Guest, OVERLAY_TAG } from './guest.ts';

/** The body's last children have their styles compared, and this many elements in each their bounds. */
const LAST_CHILDREN = 3;
const MOST_INSIDE = 200;

/** The head's own children have no boxes, whatever the head has. */
const HEAD_RULES = `head { display: contents !important }
  head > :not(${OVERLAY_TAG}, ${DOCK_TAG}) { display: none !important }`;

/**
 * Puts an element at the end of the body, or at that of the head if it would change the page's own elements. Those are
 * the two places where a framework that hydrates the document allows a stranger.
 */
export function appendUnnoticed(guest: Guest): void {
  const { body } = doc;
  if (!body) {
    appendToHead(guest);
    return;
  }
  const last = [...body.children].slice(-LAST_CHILDREN).filter(isRendered);
  const inside = last.flatMap((child) => [...native(child).querySelectorAll('*')].slice(-MOST_INSIDE));
  const describe = () => [[body, ...last].map(stylesOf), inside.map(boundsOf)].join();

  const before = describe();
  const animations = new Set(doc.getAnimations());
  body.append(guest);
  // A transition leaves the styles as they were, for now.
  const isNoticed = describe() !== before || doc.getAnimations().some((animation) => !animations.has(animation));
  if (isNoticed) appendToHead(guest);
}

export function appendToHead(guest: Guest): void {
  (doc.adoptedStyleSheets && doc.head ? doc.head : doc.documentElement).append(guest);
  followHead();
}

/** Has the head rendered for just as long as an element of ours is in it. */
export function followHead(): void {
  const { head, adoptedStyleSheets: sheets } = doc;
  const shared = sharedByCopies<{ sheet?: CSSStyleSheet }>('head.1', {});
  const isNeeded = !!head && !!native(head).querySelector(`${OVERLAY_TAG},${DOCK_TAG}`);
  if (!sheets || isNeeded === sheets.includes(shared.sheet as CSSStyleSheet)) return;
  shared.sheet ??= new CSSStyleSheet();
  shared.sheet.replaceSync(HEAD_RULES);
  doc.adoptedStyleSheets = isNeeded ? [...sheets, shared.sheet] : sheets.filter((sheet) => sheet !== shared.sheet);
}

const isRendered = (element: Element) => native(element).getClientRects().length > 0;

const boundsOf = (element: Element) => JSON.stringify(native(element).getBoundingClientRect());

function stylesOf(element: Element): string[] {
  const [own, ...pseudos] = [null, '::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  const shown = [own, ...pseudos.filter(({ content }) => content !== 'none')];
  return shown.flatMap((style) => [...style].map((property) => style.getPropertyValue(property)));
}

// One child more can restyle a page, through `:last-child` and its kin. So the body is compared with it and without.
import { doc, native } from '../../base/native.ts';
import type { Guest } from './guest.ts';

/** The body's last children have their styles compared, and this many elements in each their bounds. */
const LAST_CHILDREN = 3;
const MOST_INSIDE = 200;

/**
 * Puts an element at the end of the body, the one place where a framework that hydrates the document allows a stranger.
 * If that would change the page's own elements, it goes beside the body.
 */
export function appendUnnoticed(guest: Guest): void {
  const { body, documentElement } = doc;
  if (!body) {
    documentElement.append(guest);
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
  if (isNoticed) documentElement.append(guest);
}

const isRendered = (element: Element) => native(element).getClientRects().length > 0;

const boundsOf = (element: Element) => JSON.stringify(native(element).getBoundingClientRect());

function stylesOf(element: Element): string[] {
  const [own, ...pseudos] = [null, '::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  const shown = [own, ...pseudos.filter(({ content }) => content !== 'none')];
  return shown.flatMap((style) => [...style].map((property) => style.getPropertyValue(property)));
}

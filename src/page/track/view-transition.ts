// A view transition shows a picture of each named element on its way to where the element now is.
import { doc } from '../../base/native.ts';
import { isSet, resolvePair } from '../dom/css.ts';
import type { Layout } from '../dom/layout.ts';
import { transformOf } from '../dom/matrix.ts';
import type { ResolvedStyle } from '../dom/resolved-style.ts';

const ACTIVE = ':active-view-transition';

let isSupported: boolean | undefined;

export function isInTransition(): boolean {
  isSupported ??= CSS.supports(`selector(${ACTIVE})`);
  return isSupported && doc.documentElement.matches(ACTIVE);
}

/** The nearest element, itself or an ancestor, that a transition would move by itself. */
export function namedAround(resolved?: ResolvedStyle): ResolvedStyle | undefined {
  if (!resolved || resolved.element === doc.documentElement) return;
  return isSet(resolved.transitionName) ? resolved : namedAround(resolved.parent);
}

/** From where a named element is to where its picture is, in the world. Undefined if that cannot be found. */
export function flightOf(layout: Layout, { element, transitionName }: ResolvedStyle) {
  const [group, picture, old] = ['group', 'new', 'old'].map((kind) =>
    getComputedStyle(doc.documentElement, `::view-transition-${kind}(${transitionName})`),
  );
  const { width, matrix } = layout.borderBox(element);
  const scale = parseFloat(group.width) / width;
  if (!(scale > 0)) return;
  const flight = new DOMMatrix().translateSelf(-layout.x, -layout.y);
  for (const style of [group, picture]) {
    const [x, y] = resolvePair(style.transformOrigin, 0, 0);
    flight.translateSelf(x, y).multiplySelf(transformOf(style)).translateSelf(-x, -y);
  }
  // Where the old picture fades into the new one in place, the two show as one.
  const isCrossFade = parseFloat(old.width) > 0 && !transformOf(old) && !transformOf(picture);
  const opacity = +group.opacity * Math.min(1, +picture.opacity + (isCrossFade ? +old.opacity : 0));
  return { matrix: flight.scaleSelf(scale).multiplySelf(matrix.inverse()), opacity };
}

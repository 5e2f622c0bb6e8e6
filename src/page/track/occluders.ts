import { hasArea, intersect } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { backgroundAlpha, isSet } from '../dom/css.ts';
import type { Layout } from '../dom/layout.ts';
import { openingOf } from './clip.ts';

/** A painted box that floats over the page's flow: a sticky header, a dialog, a menu. */
export interface Occluder {
  element: Element;
  rectangle: Rectangle;
  alpha: number;
}

/** How deep inside a clear floating box its painted panels are looked for. */
const PANEL_DEPTH = 3;

/** The element if it is painted, and its painted descendants as long as it can be seen through. */
export function occludersIn(layout: Layout, element: Element, depth = PANEL_DEPTH): Occluder[] {
  const { style, opacity } = layout.standing(element);
  if (style.display === 'none') return [];
  // A picture that lets the pointer through is a texture or a glow, and mostly clear.
  const isDecoration = style.pointerEvents === 'none' && isSet(style.backgroundImage);
  const alpha = opacity * (isSet(style.backdropFilter) ? 1 : isDecoration ? 0 : backgroundAlpha(style));
  const occluders: Occluder[] = [];
  if (alpha > 0.25 && layout.isShown(element)) {
    const rectangle = intersect(layout.rectangle(element), openingOf(layout, element));
    if (hasArea(rectangle)) occluders.push({ element, rectangle, alpha });
  }
  if (alpha > 0.8 || !depth) return occluders;
  // Not `children`, which a form's field of that name would shadow.
  return occluders.concat(
    [...element.querySelectorAll(':scope>*')].slice(0, 8).flatMap((child) => occludersIn(layout, child, depth - 1)),
  );
}

/** The z-index with which an element meets the overlay, in the root's stacking context. */
export const rootZ = (layout: Layout, element: Element) => layout.standing(element).layers[0]?.z ?? 0;

/** Whether the browser paints `upper` over `lower`. */
export function paintsOver(layout: Layout, upper: Element, lower: Element): boolean {
  if (upper.contains(lower) || lower.contains(upper)) return false;
  const [uppers, lowers] = [layout.standing(upper).layers, layout.standing(lower).layers];
  let i = 0;
  while (uppers[i] && uppers[i] === lowers[i]) i++;
  // The flow is painted over negative layers and under all others.
  const a = uppers[i] ?? { element: upper, z: -0.5 };
  const b = lowers[i] ?? { element: lower, z: -0.5 };
  return a.z === b.z ? !!(b.element.compareDocumentPosition(a.element) & Node.DOCUMENT_POSITION_FOLLOWING) : a.z > b.z;
}

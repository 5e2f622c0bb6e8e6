// Which of two things the browser paints on top.
import { native } from '../../base/native.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import type { ResolvedStyle, StackingLayer } from '../dom/resolved-style.ts';
import { flatContains, lineage } from '../dom/tree.ts';
import type { Part } from '../outline/part.ts';

/** An element, or one of its pseudo-elements at its own z-index. */
export type Painter = Pick<Part, 'element' | 'pseudo'> & { z?: number };

/**
 * A hit test has the last word, but it is dear, and blind to whatever is inert, off screen or lets the pointer through.
 * So the stacking layers give a first answer, and this remembers where a hit test has overruled it.
 */
export class Order {
  /** For each upper and lower element, the first answer that proved wrong. */
  private readonly mistakes = new WeakMap<Element, WeakMap<Element, boolean>>();
  private readonly checked = new WeakMap<ResolvedStyle, WeakSet<ResolvedStyle>>();

  isOver(layout: Layout, upper: Painter, lower: Element): boolean {
    const guess = isStackedOver(layout, upper, lower);
    return !upper.pseudo && this.mistakes.get(upper.element)?.get(lower) === guess ? !guess : guess;
  }

  /** Asks the browser, in a rectangle where both are, once until they are restyled. Says whether the answer is new. */
  check(layout: Layout, upper: Element, lower: Element, [left, top, right, bottom]: Rectangle): boolean {
    const lowers = this.checked.get(layout.resolved(upper)) ?? new WeakSet();
    if (lowers.has(layout.resolved(lower))) return false;
    this.checked.set(layout.resolved(upper), lowers.add(layout.resolved(lower)));
    const before = this.isOver(layout, { element: upper }, lower);
    const truth = isHitFirst(upper, lower, (left + right) / 2 + layout.x, (top + bottom) / 2 + layout.y);
    if (truth === undefined || truth === before) return false;
    this.mistakes.set(upper, (this.mistakes.get(upper) ?? new WeakMap()).set(lower, !truth));
    return true;
  }
}

/** The z-index with which an element meets the overlay, in the stacking context that holds them both. */
export function zBeside(layout: Layout, overlay: Element, painter: Painter): number {
  const shared = layout.resolved(overlay).parent?.contexts ?? [];
  return layersOf(layout, painter).find((layer) => !shared.includes(layer))?.z ?? 0;
}

function isHitFirst(upper: Element, lower: Element, x: number, y: number): boolean | undefined {
  // Each tree sees its own elements and those of the trees around it.
  for (const tree of new Set([native(upper).getRootNode(), native(lower).getRootNode()] as Document[])) {
    const { isConnected } = native(tree);
    // Only the single hit is sorted by depth in a 3D scene.
    const stack = isConnected ? [native(tree).elementFromPoint(x, y), ...native(tree).elementsFromPoint(x, y)] : [];
    if (stack.includes(upper) && stack.includes(lower)) return stack.indexOf(upper) < stack.indexOf(lower);
  }
}

function layersOf(layout: Layout, { element, z }: Painter): StackingLayer[] {
  const { contexts, layers } = layout.resolved(element);
  return z === undefined ? layers : [...contexts, { element, z }];
}

function isStackedOver(layout: Layout, upper: Painter, lower: Element): boolean {
  const [uppers, lowers] = [layersOf(layout, upper), layout.resolved(lower).layers];
  let i = 0;
  while (uppers[i] && uppers[i] === lowers[i]) i++;
  // The flow is painted over negative layers and under all others.
  const a = uppers[i] ?? { element: upper.element, z: -0.5 };
  const b = lowers[i] ?? { element: lower, z: -0.5 };
  if (a.z !== b.z) return a.z > b.z;
  if (a.element === b.element) return true;
  return flatContains(a.element, b.element) ? upper.pseudo === '::after' : comesAfter(a.element, b.element);
}

function comesAfter(later: Element, earlier: Element): boolean {
  const [laters, earliers] = [lineage(later).reverse(), lineage(earlier).reverse()];
  const fork = laters.findIndex((element, i) => element !== earliers[i]);
  return (
    !earliers[fork] ||
    !!(native(earliers[fork]).compareDocumentPosition(laters[fork]) & Node.DOCUMENT_POSITION_FOLLOWING)
  );
}

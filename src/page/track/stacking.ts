// Where the overlay sits among the page's own layers.
import { TOP_Z } from '../dom/guest.ts';
import type { Layout } from '../dom/layout.ts';
import type { ResolvedStyle } from '../dom/resolved-style.ts';
import { TOP_LAYER } from '../dom/top-layer.ts';
import type { Survey } from '../outline/part.ts';
import type { Overlay } from '../overlay/overlay.ts';
import type { Showing } from './occluders.ts';
import { zBeside } from './order.ts';

export interface Stacking {
  layout: Layout;
  overlay: Overlay;
  /** The elements that have snow showing. */
  snowy: Element[];
  /** The occluders that had better be above the overlay. */
  above: Showing[];
  /** The caller's choice. */
  zIndex?: number;
  warn: Survey['warn'];
}

/**
 * Stacks it above every target, yet under a header that is above them all: that then hides the snow even in mid-scroll.
 * Returns the z-index above which the page's own paint lies over the overlay.
 */
export function stackOverlay({ layout, overlay, snowy, above, zIndex, warn }: Stacking): number {
  let highest = 0;
  let isLifted = false;
  for (const element of snowy) {
    const z = zBeside(layout, overlay.host, { element });
    if (z < TOP_LAYER) highest = Math.max(highest, z);
    else if (overlay.lift()) isLifted = true;
    else warn(element, 'gets no snow: this browser cannot draw over the top layer. Open its dialog with show()');
  }
  if (!isLifted) overlay.lower();

  const higher = above.map(({ occluder }) => zBeside(layout, overlay.host, occluder)).filter((z) => z > highest);
  const z = zIndex ?? Math.min(TOP_Z, ...higher.map((lowest) => lowest - 1));
  overlay.stack(z);
  return isLifted ? Infinity : z;
}

export function fitOverlay(layout: Layout, overlay: Overlay): void {
  const { parentElement } = overlay.host;
  if (parentElement) overlay.fit(layout.resolved(parentElement).linear, counterFilter(layout.resolved(parentElement)));
}

/** Whether an element is fixed in the viewport, or is stuck there for now. */
export function staysInView(layout: Layout, resolved?: ResolvedStyle): boolean {
  if (!resolved?.isPinned) return false;
  const { position, top, bottom } = resolved.style;
  if (position !== 'sticky') return position === 'fixed' || staysInView(layout, resolved.parent);
  const [own, view] = [layout.rectangle(resolved.element), layout.viewport];
  const gaps = [own[1] - view[1] - parseFloat(top), view[3] - own[3] - parseFloat(bottom)];
  return gaps.some((gap) => Math.abs(gap) < 1) || staysInView(layout, resolved.parent);
}

/** A dark theme may invert the whole page, and turn its hues back. This is the filter that does the opposite. */
function counterFilter(inner: ResolvedStyle): string {
  const steps: string[] = [];
  for (let at: ResolvedStyle | undefined = inner; at; at = at.parent) {
    for (const [, name, amount] of at.style.filter.matchAll(/(invert|hue-rotate)\((-?[\d.]+)/g)) {
      if (name === 'hue-rotate') steps.unshift(`hue-rotate(${-amount}deg)`);
      else if (+amount > 0.5) steps.unshift('invert(1)');
    }
  }
  return steps.includes('invert(1)') ? steps.join(' ') : '';
}

// Where the overlay sits among the page's own layers.
import { doc } from '../../base/native.ts';
import { intersect, overlap } from '../../geometry/rectangles.ts';
import type { Layout } from '../dom/layout.ts';
import { TOP_LAYER } from '../dom/top-layer.ts';
import type { Survey } from '../outline/part.ts';
import { type Overlay, TOP_Z } from '../overlay.ts';
import type { Showing } from './occluders.ts';
import { zBeside } from './order.ts';
import { openingOf } from './windows.ts';

export interface Seating {
  layout: Layout;
  overlay: Overlay;
  /** The elements that have snow showing. */
  snowy: Element[];
  showing: Showing[];
  /** What lies over the container. */
  covers: Showing[];
  /** The caller's choice. */
  zIndex?: number;
  warn: Survey['warn'];
}

/** Puts the overlay in the page, where nothing crops or distorts it. Its corner may move. */
export function mountOverlay(layout: Layout, overlay: Overlay): void {
  const { host } = overlay;
  overlay.attach();
  if (host.parentNode === doc.body && overlay.mayLeaveBody && isCropped(layout, host)) overlay.leaveBody();
  if (host.parentElement) overlay.fit(layout.resolved(host.parentElement).linear);
}

/**
 * Stacks it above every target, yet under a header that is above them all: that then hides the snow even in mid-scroll.
 * Returns the z-index above which the page's own paint covers the overlay.
 */
export function stackOverlay({ layout, overlay, snowy, showing, covers, zIndex, warn }: Seating): number {
  let highest = 0;
  let isLifted = false;
  for (const element of snowy) {
    const z = zBeside(layout, overlay.host, { element });
    if (z < TOP_LAYER) highest = Math.max(highest, z);
    else if (overlay.lift()) isLifted = true;
    else warn(element, 'gets no snow: this browser cannot draw over the top layer. Open its dialog with show()');
  }
  if (!isLifted) overlay.lower();

  const pinned = showing.filter(
    ({ occluder, bounds }) => layout.resolved(occluder.element).isPinned && overlap(bounds, layout.viewport),
  );
  const above = [...pinned, ...covers]
    .map(({ occluder }) => zBeside(layout, overlay.host, occluder))
    .filter((z) => z > highest);
  const z = zIndex ?? Math.min(TOP_Z, ...above.map((lowest) => lowest - 1));
  overlay.stack(z);
  return isLifted ? Infinity : z;
}

/** Whether the body's own clip leaves some of the viewport without snow. */
function isCropped(layout: Layout, element: Element): boolean {
  const { clientWidth, clientHeight } = doc.documentElement;
  const view = layout.toWorld(new DOMRect(0, 0, clientWidth, Math.min(clientHeight, innerHeight)));
  const left = intersect(view, openingOf(layout, { element }));
  return layout.resolved(element).stencilled.length > 0 || left.some((side, i) => Math.abs(side - view[i]) > 1);
}

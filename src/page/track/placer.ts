import type { Layout } from '../dom/layout.ts';
import { isJpeg } from '../outline/decoration.ts';
import type { Survey } from '../outline/part.ts';
import type { Overlay } from '../overlay.ts';
import type { Occluders, Showing } from './occluders.ts';
import { zBeside } from './order.ts';
import type { Mask } from './panes.ts';
import { mountOverlay, stackOverlay } from './seat.ts';
import type { Scene } from './slot.ts';
import type { Targets } from './targets.ts';

export interface PlacerParts {
  layout: Layout;
  overlay: Overlay;
  targets: Targets;
  occluders: Occluders;
  zIndex?: number;
  warn: Survey['warn'];
  /** Hears of a target whose outline no longer fits it. */
  onOutdated(element: Element): void;
}

/** Puts each pile on its element and behind whatever hides that. It says whether any pile moved. */
export function placePiles({ layout, overlay, targets, occluders, zIndex, warn, onOutdated }: PlacerParts): boolean {
  const { near, slots } = targets;
  const snowy = slots.flatMap((slot) => slot.snowy?.part.element ?? []).filter((e) => layout.standing(e).isShown);
  const z = stackOverlay({ layout, overlay, snowy, showing: occluders.showing(layout), zIndex, warn });
  mountOverlay(layout, overlay);
  // Entering the top layer, or leaving the body, can move the world's origin.
  if (layout.follow()) layout.forget();

  // What is above the overlay dims the snow by itself. An opaque box is cut out all the same, for `settled`.
  const isCutOut = ({ occluder, hides }: Showing) =>
    (hides === 1 && occluder.alpha === 1) || zBeside(layout, overlay.host, occluder) <= z;
  const cutOut = occluders.showing(layout).filter(isCutOut);
  function maskOf({ occluder: { element, unread }, mask }: Showing): Mask {
    const file = unread?.find((url) => !isJpeg(url));
    if (file)
      warn(
        element,
        `hides the snow under its whole box, as it shows the cross-origin ${file}: serve that from this origin`,
      );
    return mask;
  }
  const scene: Scene = { layout, occludersOver: (pile) => occluders.over(layout, cutOut, pile).map(maskOf) };
  let hasMoved = false;
  for (const [element, target] of near) {
    if (target.place(scene)) hasMoved = true;
    if (target.isOutdated(scene)) onOutdated(element);
  }
  return hasMoved;
}

import type { Layout } from '../dom/layout.ts';
import { lineage } from '../dom/tree.ts';
import { isJpeg } from '../outline/decoration.ts';
import type { Part, Survey } from '../outline/part.ts';
import type { Overlay } from '../overlay.ts';
import type { Mask } from './clip.ts';
import type { Container } from './container.ts';
import type { Occluders, Showing } from './occluders.ts';
import { zBeside } from './order.ts';
import type { PartSurface, Scene } from './part-surface.ts';
import { mountOverlay, stackOverlay } from './stacking.ts';
import type { Targets } from './targets.ts';

export interface PlacerParts {
  layout: Layout;
  overlay: Overlay;
  targets: Targets;
  occluders: Occluders;
  container?: Container;
  zIndex?: number;
  warn: Survey['warn'];
  /** Hears of a target whose outline no longer fits it. */
  onOutdated(element: Element): void;
}

/** Puts each pile on its element and behind whatever hides that. It says whether any pile moved. */
export function placePiles(parts: PlacerParts): boolean {
  const { layout, overlay, targets, occluders, container, zIndex, warn, onOutdated } = parts;
  const { near, slots } = targets;
  const elements = [container?.element ?? [], slots.flatMap((slot) => slot.snowy?.part.element ?? [])].flat();
  const snowy = elements.filter((element) => layout.resolved(element).isShown);
  const covers = () => container?.covers(layout, occluders) ?? [];
  const z = stackOverlay({
    layout,
    overlay,
    snowy,
    showing: occluders.showing(layout),
    covers: covers(),
    zIndex,
    warn,
  });
  mountOverlay(layout, overlay);
  // Entering the top layer, or leaving the body, can move the world's origin.
  if (layout.follow()) layout.forget();

  const isBelow = ({ occluder }: Showing) => zBeside(layout, overlay.host, occluder) <= z;
  // A header that is above the overlay would have it cut anew in each frame of a scroll, for nothing.
  const cuts = (cover: Showing) => isBelow(cover) || !layout.resolved(cover.occluder.element).isPinned;
  let hasMoved = !!container && overlay.confine(container.confines(layout, covers().filter(cuts)));

  // What is above the overlay dims the snow by itself. An opaque box is cut out all the same, for `settled`.
  const isCutOut = (one: Showing) => (one.hides === 1 && one.occluder.alpha === 1) || isBelow(one);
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
  const boxes = boxesByElement(slots);
  const scene: Scene = {
    layout,
    confines: container && layout.rectangle(container.element),
    occludersOver: (pile) => occluders.over(layout, cutOut, pile).map(maskOf),
    boxesAround: (part) => lineage(part.element).flatMap((step) => (step !== part.element && boxes.get(step)) || []),
  };
  for (const [element, target] of near) {
    if (target.place(scene)) hasMoved = true;
    if (target.isOutdated(scene)) onOutdated(element);
  }
  return hasMoved;
}

function boxesByElement(slots: PartSurface[]): Map<Element, Part[]> {
  const boxes = new Map<Element, Part[]>();
  for (const { box } of slots) if (box) boxes.set(box.element, [...(boxes.get(box.element) ?? []), box]);
  return boxes;
}

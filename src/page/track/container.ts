import { boxOf } from '../../geometry/rectangles.ts';
import type { Layout } from '../dom/layout.ts';
import { flatContains } from '../dom/tree.ts';
import type { Confines } from '../enclosure.ts';
import { ClipBuilder } from './clip.ts';
import type { Occluders, Showing, Snowy } from './occluders.ts';
import { openingOf } from './windows.ts';

/** The container as the tracker follows it: one more thing with snow, which what lies over it can hide. */
export class Container {
  readonly element: Element;
  private readonly glazier = new ClipBuilder();

  constructor(element: Element) {
    this.element = element;
  }

  snowy(layout: Layout): Snowy {
    const { element } = this;
    const { width, height } = layout.borderBox(element);
    const part = { element, key: '', bounds: { x: 0, y: 0, width, height }, room: 0, trace: () => null };
    return { part, reach: layout.rectangle(element) };
  }

  /** The boxes and pictures from outside that lie over it. Its snow falls in front of text, and of all that it holds. */
  covers(layout: Layout, occluders: Occluders): Showing[] {
    return occluders
      .over(layout, occluders.showing(layout), this.snowy(layout))
      .filter(
        ({ occluder }) => (!occluder.isContent || occluder.pseudo) && !flatContains(this.element, occluder.element),
      );
  }

  confines(layout: Layout, covers: Showing[]): Confines {
    const { element } = this;
    const { style, isShown, opacity } = layout.resolved(element);
    const bounds = layout.rectangle(element);
    const opening = { matrix: new DOMMatrix(), box: boxOf(openingOf(layout, { element })) };
    const panes = this.glazier.panesOf(bounds, [opening, ...covers.map(({ mask }) => mask)]);
    return {
      ...layout.borderBox(element),
      borderRadius: style.borderRadius,
      clipPath: style.clipPath,
      opacity: isShown ? opacity : 0,
      bounds,
      // A clip has no shades.
      openings: panes.filter((pane) => pane.opacity >= 0.5).map(({ rectangle }) => rectangle),
    };
  }
}

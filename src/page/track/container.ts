// The container is followed as one more thing with snow, which what lies over it can hide.
import { intersect } from '../../geometry/rectangles.ts';
import type { Layout } from '../dom/layout.ts';
import type { Anchor } from '../overlay/anchor.ts';
import type { Confines } from '../overlay/enclosure.ts';
import { outside, type Showing, type Snowy } from './occluders.ts';
import { openingOf } from './windows.ts';

export function containerSnow(layout: Layout, element: Element): Snowy {
  const { width, height } = layout.borderBox(element);
  const part = { element, key: '', bounds: { x: 0, y: 0, width, height }, room: 0, trace: () => null };
  return { part, reach: layout.rectangle(element), body: layout.rectangle(element) };
}

export function confinesOf(layout: Layout, element: Element, anchor: Anchor, over: Showing[]): Confines {
  const { style, isShown, opacity } = layout.resolved(element);
  const bounds = layout.rectangle(element);
  return {
    ...layout.borderBox(element),
    anchor,
    borderRadius: style.borderRadius,
    clipPath: style.clipPath,
    opacity: isShown ? opacity : 0,
    bounds,
    openings: outside(intersect(bounds, openingOf(layout, { element })), over),
  };
}

import type { Rectangle } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';

const FAR = 1e8;

/** The part of the world that the scrollers and other clipping boxes around an element leave to its snow. */
export function openingOf(layout: Layout, element: Element): Rectangle {
  const own = layout.rectangle(element);
  const opening: [number, number, number, number] = [-FAR, -FAR, FAR, FAR];
  for (const clipper of layout.standing(element).clippers) {
    const [x, y] = layout.rectangle(clipper);
    const { style, linear } = layout.standing(clipper);
    const { clientLeft, clientTop, clientWidth, clientHeight } = clipper;
    const axes = [
      [x, linear.a, clientLeft, clientWidth, clipper.scrollWidth, style.overflowX],
      [y, linear.d, clientTop, clientHeight, clipper.scrollHeight, style.overflowY],
    ] as const;
    axes.forEach(([corner, scale, border, size, content, overflow], axis) => {
      if (overflow === 'visible') return;
      const start = corner + border * Math.abs(scale);
      const end = start + size * Math.abs(scale);
      // A box that fits the element tightly, as a card does its picture, must not cut off the pile on top.
      const scrolls = content > size && /auto|scroll/.test(overflow);
      if (scrolls || own[axis] < start - 1) opening[axis] = Math.max(opening[axis], start);
      if (scrolls || own[axis + 2] > end + 1) opening[axis + 2] = Math.min(opening[axis + 2], end);
    });
  }
  return opening;
}

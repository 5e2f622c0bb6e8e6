import type { Rectangle } from '../../settle/surface.ts';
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
      // A frame that only hugs the element, as a card does its picture, must not cut off the pile on top.
      const scrolls = content > size && /auto|scroll/.test(overflow);
      if (scrolls || own[axis] < start - 1) opening[axis] = Math.max(opening[axis], start);
      if (scrolls || own[axis + 2] > end + 1) opening[axis + 2] = Math.min(opening[axis + 2], end);
    });
  }
  return opening;
}

export const hasArea = ([left, top, right, bottom]: Rectangle) => left < right && top < bottom;

export const intersect = (a: Rectangle, b: Rectangle): Rectangle => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

/** What is left of `from` outside `hole`, as up to four disjoint rectangles. */
export function subtract(from: Rectangle, hole: Rectangle): Rectangle[] {
  const cut = intersect(from, hole);
  if (!hasArea(cut)) return [from];
  const [left, top, right, bottom] = from;
  const pieces: Rectangle[] = [
    [left, top, right, cut[1]],
    [left, cut[1], cut[0], cut[3]],
    [cut[2], cut[1], right, cut[3]],
    [left, cut[3], right, bottom],
  ];
  return pieces.filter(hasArea);
}

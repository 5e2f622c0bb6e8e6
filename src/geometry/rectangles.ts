import type { Box, Rectangle } from './shape.ts';

export const hasArea = ([left, top, right, bottom]: Rectangle) => left < right && top < bottom;

export const areaOf = ([left, top, right, bottom]: Rectangle) => (right - left) * (bottom - top);

export const intersect = (a: Rectangle, b: Rectangle): Rectangle => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

export const overlap = (a: Rectangle, b: Rectangle, by = 0) =>
  Math.min(a[2], b[2]) - Math.max(a[0], b[0]) > by && Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > by;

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

export const boxOf = ([x, y, right, bottom]: Rectangle): Box => ({ x, y, width: right - x, height: bottom - y });

export const rectangleOf = ({ x, y, width, height }: Box): Rectangle => [x, y, x + width, y + height];

export const inflate = ([left, top, right, bottom]: Rectangle, by: number): Rectangle => [
  left - by,
  top - by,
  right + by,
  bottom + by,
];

export const contains = (outer: Rectangle, inner: Rectangle) =>
  outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];

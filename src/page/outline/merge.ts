// A pile knows only its own surface, so one on an underline would run across the letters that stand in it.
import { hasArea, intersect } from '../../geometry/rectangles.ts';
import type { ClosedShape, Line, Rectangle } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import { filled } from '../picture/trace.ts';
import { keyOf, type Part } from './part.ts';

/** The bounds of a part in the coordinates of `element`. */
export function boundsIn(layout: Layout, element: Element, part: Part): Rectangle {
  const { x, y, width, height } = part.bounds;
  const corners = transformLine(
    [x, y, x + width, y, x, y + height, x + width, y + height],
    between(layout, part, element),
  );
  const [xs, ys] = [0, 1].map((axis) => corners.filter((_, i) => i % 2 === axis));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Joins each of `marks` with the `others` that it or its pile would touch. */
export function mergeTouching(layout: Layout, marks: Part[], others: Part[]): Part[] {
  let groups = others.map((part) => [part]);
  for (const mark of marks) {
    const { x, y, width, height } = mark.bounds;
    const reach: Rectangle = [x, y - mark.room, x + width, y + height];
    const touches = (part: Part) => hasArea(intersect(reach, boundsIn(layout, mark.element, part)));
    const touched = groups.filter((group) => group.some(touches));
    groups = [...groups.filter((group) => !touched.includes(group)), [...touched.flat(), mark]];
  }
  return groups.map((group) => (group.length > 1 ? union(layout, group) : group[0]));
}

function union(layout: Layout, parts: Part[]): Part {
  const { element } = parts[0];
  const all = parts.map((part) => boundsIn(layout, element, part));
  const [x, y] = [0, 1].map((side) => Math.min(...all.map((bounds) => bounds[side])));
  const [right, bottom] = [2, 3].map((side) => Math.max(...all.map((bounds) => bounds[side])));
  const matrices = parts.map((part) => between(layout, part, element));
  return {
    element,
    key: parts.map((part, i) => keyOf(part.key, ...all[i])).join(),
    bounds: { x, y, width: right - x, height: bottom - y },
    room: Math.min(...parts.map(({ room }) => room)),
    // An element's overflow does not clip its own borders.
    isContent: parts.every((part) => part.isContent || part.element !== element),
    async trace() {
      const lines: Line[] = [];
      for (const [i, part] of parts.entries()) lines.push(...clockwise(await part.trace(), matrices[i]));
      return lines.length ? filled(lines) : null;
    },
  };
}

function between(layout: Layout, part: Part, element: Element): DOMMatrix {
  if (part.element === element) return new DOMMatrix();
  return layout.borderBox(element).matrix.inverse().multiply(layout.borderBox(part.element).matrix);
}

function transformLine(line: Line, { a, b, c, d, e, f }: DOMMatrix): number[] {
  return line.map((value, i) => (i % 2 ? b * line[i - 1] + d * value + f : a * value + c * line[i + 1] + e));
}

/** Under the nonzero rule, shapes that wind the same way add up to their union. */
function clockwise(shape: ClosedShape | null, matrix: DOMMatrix): Line[] {
  const rings = shape?.lines.map((line) => transformLine(line, matrix)) ?? [];
  let area = 0;
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2)
      area += ring[j] * ring[i + 1] - ring[i] * ring[j + 1];
  }
  return area >= 0 ? rings : rings.map((ring) => ring.map((_, i) => ring[(ring.length - 1 - i) ^ 1]));
}

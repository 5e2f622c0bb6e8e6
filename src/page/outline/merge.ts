// Parts of one target that overlap. A pile knows only its own surface, and would run across the others.
import { indexed } from '../../base/lists.ts';
import { hasArea, intersect } from '../../geometry/rectangles.ts';
import type { ClosedShape, Line, Rectangle } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import { boundsUnder, lineUnder } from '../dom/matrix.ts';
import { flatContains } from '../dom/tree.ts';
import { filled } from '../picture/trace.ts';
import { isPhotograph, isSolid } from './backing.ts';
import { keyOf, type Part, type Survey } from './part.ts';
import { stencilOf } from './stencil.ts';

/** The depth of a pile on lettering, at the most. */
const PILE = 14;

export const worldBounds = (layout: Layout, part: Part) => layout.boundsOf(part.element, part.bounds);

/** Those of `parts` that lie within a photograph among them, as a scrim or a caption does. They add nothing to its outline. */
export async function overPhotographs(survey: Survey, parts: Part[]): Promise<Set<Part>> {
  const { layout, scheduler } = survey;
  const found = new Set<Part>();
  for (const photograph of parts.filter(isPhotograph)) {
    await scheduler.yieldIfDue();
    const { isShown, opacity, clippers } = layout.resolved(photograph.element);
    const clipper = clippers.at(-1);
    const sides = worldBounds(layout, photograph);
    const isWithin = (part: Part) =>
      worldBounds(layout, part).every((side, i) => (i < 2 ? side > sides[i] - 1 : side < sides[i] + 1)) &&
      (!clipper || flatContains(clipper, part.element));
    const within = isShown && opacity ? parts.filter((part) => !isPhotograph(part) && isWithin(part)) : [];
    if (within.length && (await isSolid(survey, photograph))) for (const part of within) found.add(part);
  }
  return found;
}

/** Joins each of `marks` with the parts that it or its pile would touch. */
export async function mergeTouching(survey: Survey, marks: Part[], others: Part[]): Promise<Part[]> {
  if (!marks.length) return others;
  const { layout, scheduler } = survey;
  const bounds = new Map([...marks, ...others].map((part) => [part, worldBounds(layout, part)]));
  let groups = others.map((part) => [part]);
  for (const mark of marks) {
    await scheduler.yieldIfDue();
    const [left, top, right, bottom] = bounds.get(mark) as Rectangle;
    const reach: Rectangle = [left, top - Math.min(mark.room, PILE), right, bottom];
    const touches = (part: Part) =>
      hasArea(intersect(reach, bounds.get(part) as Rectangle)) && showAlike(survey, mark.element, part.element);
    const touched = groups.filter((group) => group.some(touches));
    groups = [...groups.filter((group) => !touched.includes(group)), [...touched.flat(), mark]];
  }
  return groups.map((group) => (group.length > 1 ? union(layout, group) : group[0]));
}

/** A part is hidden and clipped with its element, so only elements that fare alike can share one. */
function showAlike(survey: Survey, ...elements: [Element, Element]): boolean {
  if (elements[0] === elements[1]) return true;
  const [a, b] = elements.map((element) => survey.layout.resolved(element));
  const isAlike = a.opacity > 0 === b.opacity > 0 && a.style.visibility === b.style.visibility;
  const isOneSided = [a, b].some(({ style }) => style.backfaceVisibility === 'hidden');
  const isCut = (element: Element, i: number) => !flatContains(element, elements[1 - i]) && stencilOf(survey, element);
  return isAlike && !isOneSided && !elements.some(isCut);
}

function union(layout: Layout, parts: Part[]): Part {
  const { element } = parts[0];
  const matrices = parts.map((part) => layout.between(part.element, element));
  const all = parts.map((part, i) => boundsUnder(matrices[i], part.bounds));
  const [x, y] = [0, 1].map((side) => Math.min(...all.map((bounds) => bounds[side])));
  const [right, bottom] = [2, 3].map((side) => Math.max(...all.map((bounds) => bounds[side])));
  return {
    element,
    key: parts.map((part, i) => keyOf(part.key, ...all[i])).join(),
    bounds: { x, y, width: right - x, height: bottom - y },
    room: Math.min(...parts.map(({ room }) => room)),
    // An element's overflow does not clip its own borders.
    isContent: parts.every((part) => part.isContent || part.element !== element),
    hasChanged: parts.find((part) => part.hasChanged)?.hasChanged,
    async trace() {
      const lines: Line[] = [];
      for (const [i, part] of indexed(parts)) lines.push(...clockwise(await part.trace(), matrices[i]));
      return lines.length ? filled(lines) : null;
    },
  };
}

/** Under the nonzero rule, shapes that wind the same way add up to their union. */
function clockwise(shape: ClosedShape | null, matrix: DOMMatrix): Line[] {
  const rings = shape?.lines.map((line) => lineUnder(matrix, line)) ?? [];
  let area = 0;
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2)
      area += ring[j] * ring[i + 1] - ring[i] * ring[j + 1];
  }
  return area >= 0 ? rings : rings.map((ring) => ring.map((_, i) => ring[(ring.length - 1 - i) ^ 1]));
}

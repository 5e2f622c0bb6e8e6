// What the overflow of the boxes around a part does to it and to its snow.
import { doc, native } from '../../base/native.ts';
import { boxOf, intersect, overlap } from '../../geometry/rectangles.ts';
import type { Box, Rectangle } from '../../geometry/shape.ts';
import { resolvePair } from '../dom/css.ts';
import type { Layout } from '../dom/layout.ts';
import { boundsUnder } from '../dom/matrix.ts';
import { containsPaint, type ResolvedStyle } from '../dom/resolved-style.ts';
import { radiiOf } from '../outline/corners.ts';
import { type Cutout, cutOut, moved } from '../outline/cutout.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import type { Drawing } from '../picture/trace.ts';
import type { Mask } from './clip.ts';

/** The hole through which a box shows its content, in that box's coordinates. */
interface Window {
  /** Far away on an axis that does not clip. */
  sides: Rectangle;
  scrolls: [x: boolean, y: boolean];
  /** Whether its content is a row that is much wider than it. */
  holdsStrip: boolean;
  /** The bounds of each rounded corner, and the whole rounded shape. */
  corners: Rectangle[];
  draw: Drawing;
  key: string;
}

const FAR = 1e7;
/** A part may stick out this far and still count as inside: the bounds of text have a margin. */
const LEEWAY = 2.5;

const windows = new WeakMap<ResolvedStyle, Window>();

/** The part of the world that the boxes around an element leave to it. */
export function openingOf(layout: Layout, placed: Pick<Part, 'element' | 'isContent'>): Rectangle {
  return clippersOf(layout, placed)
    .map((clipper) => layout.boundsOf(clipper, boxOf(windowOf(layout, clipper).sides)))
    .reduce(intersect, [-FAR, -FAR, FAR, FAR]);
}

/** The windows that cut a part's snow. One that fits it tightly, as a card does its picture, spares the pile on top. */
export function windowsOf(layout: Layout, part: Part, reach: Rectangle): Mask[] {
  return clippersOf(layout, part).map((clipper) => {
    const window = windowOf(layout, clipper);
    const { matrix } = layout.borderBox(clipper);
    const cuts = cutsOf(window, boundsIn(layout, clipper, part));
    const isAtCorner = () => window.corners.some((corner) => overlap(boundsUnder(matrix, boxOf(corner)), reach));
    if (cuts[1] && isAtCorner()) return { matrix, box: boxOf(window.sides), draw: window.draw };
    const [left, top, right, bottom] = window.sides.map((side, i) => (cuts[i] ? side : i < 2 ? -FAR : FAR));
    return { matrix, box: boxOf([left, top, right, bottom]) };
  });
}

/** Where there is room for snow: in the container, and below the top of the page, or of the view for what is pinned. */
export function skyOver(layout: Layout, { element }: Part, confines: Rectangle = [-FAR, -FAR, FAR, FAR]): Rectangle {
  const top = layout.resolved(element).isPinned ? layout.viewport[1] : layout.top;
  return intersect(confines, [-FAR, top, FAR, FAR]);
}

/** The rounded windows that take a corner off a part for good, and leave its top. */
export function roundedCutouts(layout: Layout, part: Part): Cutout[] {
  return clippersOf(layout, part).flatMap((element) => {
    const window = windowOf(layout, element);
    const { corners, scrolls, key, draw } = window;
    if (!corners.length || scrolls.includes(true)) return [];
    const bounds = boundsIn(layout, element, part);
    const isFramed = !cutsOf(window, bounds)[1] && corners.some((corner) => overlap(corner, bounds, LEEWAY));
    return isFramed ? [{ element, stencil: { key, paint: async () => draw } }] : [];
  });
}

/** The window that a part fills, as a cropped picture does its card. The frame of a page or of a carousel is none. */
export function cropperOf(layout: Layout, part: Part): Element | undefined {
  const { clippers, stencils } = layout.resolved(part.element);
  const element = clippers.at(-1);
  if (!element || part.isContent || layout.resolved(element).stencils !== stencils) return;
  const { sides, scrolls, holdsStrip } = windowOf(layout, element);
  if (scrolls.includes(true) || sides[3] - sides[1] > innerHeight - LEEWAY) return;
  const excess = boundsIn(layout, element, part).map((side, i) => (i < 2 ? sides[i] - side : side - sides[i]));
  return Math.min(...excess) > -LEEWAY && (!holdsStrip || excess[1] > LEEWAY) ? element : undefined;
}

/** What shows of a solid part through its cropper. It belongs to that, and so stays put as the picture zooms or pans. */
export function cropped(survey: Survey, part: Part, element: Element): Part {
  const { layout } = survey;
  const { sides, key, draw } = windowOf(layout, element);
  const inside = { ...moved(part, layout.between(part.element, element)), element, bounds: boxOf(sides) };
  return { ...cutOut(survey, inside, [{ element, stencil: { key, paint: async () => draw } }]), key: part.key + key };
}

/** A part's bounds in the coordinates of another element. */
export function boundsIn(layout: Layout, other: Element, { element, bounds }: Part): Rectangle {
  return boundsUnder(layout.between(element, other), bounds);
}

function clippersOf(layout: Layout, { element, isContent }: Pick<Part, 'element' | 'isContent'>): Element[] {
  const resolved = layout.resolved(element);
  return isContent ? resolved.childClippers.static : resolved.clippers;
}

/** For each side, whether the part runs past it or can be scrolled past it. */
function cutsOf({ sides, scrolls }: Window, bounds: Rectangle): boolean[] {
  return sides.map((side, i) => scrolls[i % 2] || (i < 2 ? side - bounds[i] : bounds[i] - side) > LEEWAY);
}

function windowOf(layout: Layout, element: Element): Window {
  const resolved = layout.resolved(element);
  const window = windows.get(resolved) ?? readWindow(resolved, layout.borderBox(element));
  windows.set(resolved, window);
  return window;
}

function readWindow({ element, style }: ResolvedStyle, { width, height }: Pick<Box, 'width' | 'height'>): Window {
  const { clientLeft: x, clientTop: y, scrollWidth, scrollHeight } = native(element);
  // In quirks mode the body's client size is the viewport's.
  const isBody = element === doc.body;
  const innerWidth = isBody ? width - 2 * x : native(element).clientWidth;
  const innerHeight = isBody ? height - 2 * y : native(element).clientHeight;
  const overflows = [style.overflowX, style.overflowY];
  const [clipsX, clipsY] = overflows.map((overflow) => overflow !== 'visible' || containsPaint(style));
  const [mayScrollX, mayScrollY] = overflows.map((overflow) => /auto|scroll/.test(overflow));
  const margin = /hidden|auto|scroll/.test(overflows.join()) ? 0 : resolvePair(style.overflowClipMargin ?? '', 0, 0)[1];

  const radii = radiiOf(style, width, height);
  const corners = radii.flatMap(([radiusX, radiusY], i): Rectangle[] => {
    const [left, top] = [i % 3 ? width - radiusX : 0, i > 1 ? height - radiusY : 0];
    return clipsX && clipsY && !margin && radiusX && radiusY ? [[left, top, left + radiusX, top + radiusY]] : [];
  });
  const innerRadii = radii.map(([radiusX, radiusY]) => ({ x: Math.max(0, radiusX - x), y: Math.max(0, radiusY - y) }));
  return {
    sides: [
      clipsX ? x - margin : -FAR,
      clipsY ? y - margin : -FAR,
      clipsX ? x + innerWidth + margin : FAR,
      clipsY ? y + innerHeight + margin : FAR,
    ],
    scrolls: [mayScrollX && scrollWidth > innerWidth + 1, mayScrollY && scrollHeight > innerHeight + 1],
    holdsStrip: scrollWidth > 1.5 * innerWidth,
    corners,
    key: keyOf(x, y, innerWidth, innerHeight, ...radii.flat()),
    draw(context) {
      context.beginPath();
      context.roundRect(x, y, innerWidth, innerHeight, innerRadii);
      context.fill();
    },
  };
}

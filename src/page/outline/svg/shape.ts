// An element inside an SVG. It is traced in its own coordinates, so a move or a turn leaves its outline as it is.
import { boxOf, hasArea, inflate, intersect } from '../../../geometry/rectangles.ts';
import type { Box, Rectangle } from '../../../geometry/shape.ts';
import { boundsUnder } from '../../dom/matrix.ts';
import { inkBounds, rasterize, trace } from '../../picture/trace.ts';
import { moved } from '../cutout.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from '../part.ts';
import { looksOf, motionIn } from './looks.ts';
import { type Painting, paintSvg } from './paint.ts';
import { shapesOver } from './paint-order.ts';
import { Paintings } from './paintings.ts';
import { clippersOf, isNestedSvg, matrixFrom, viewOf } from './pose.ts';

interface Surroundings {
  root: SVGSVGElement;
  content: Box;
  room: number;
}

/** These attributes and styles only move a shape, or dim it. */
const OF_ITS_PLACE = /^(transform.*|translate|rotate|scale|opacity|c?[xy])$/;
/** In px. What is painted reaches this far past a shape's box and its strokes, and further for a marker or a `<use>`. */
const MARGIN = 4;
const UNSEEN_MARGIN = 60;
/** The bounds of its ink are found on a grid of this many cells a side, at the most. */
const GRID = 256;

const paintings = new Paintings<Painting & { ink?: Box }>();

export async function shapeParts(
  survey: Survey,
  element: SVGElement,
  { root, content, room }: Surroundings,
): Promise<Part[]> {
  const { layout, scheduler } = survey;
  const shape = element as SVGGraphicsElement;
  const { x = 0, y = 0, width, height, matrix } = layout.borderBox(shape);
  if (!shape.getBBox || !root.contains(shape) || !matrix.inverse().is2D) return [];

  // It is painted at about the size that it shows in. Steps of a power of two spare one that only pulses.
  const scale = 2 ** Math.round(Math.log2(Math.hypot(matrix.a, matrix.b, matrix.c, matrix.d) / Math.SQRT2));
  const looks = looksOf(survey, shape, attributesOf(shape));
  const hasUnseen = /<use|marker/.test(shape.outerHTML);
  const margin = 2 * looks.stroke * Math.max(scale, 1) + (hasUnseen ? UNSEEN_MARGIN : MARGIN);
  // In Firefox the bounding box of a nested <svg> is in other units than its matrix.
  const own = isNestedSvg(shape)
    ? boxOf(boundsUnder(matrix.inverse(), boxOf(layout.rectangle(shape))))
    : { x, y, width, height };
  const whole = inflate(boundsUnder(new DOMMatrix().scaleSelf(scale), own), margin);
  const view = boundsUnder(layout.between(root, shape).preMultiplySelf(new DOMMatrix().scaleSelf(scale)), content);
  const area = intersect(snapped(whole, 1), around(view));
  if (!hasArea(area)) return [];

  const stateNow = () => motionIn(shape) + clippersOf(root, shape).map((group) => keyOfMatrix(group, shape, scale));
  const state = stateNow();
  const key = keyOf(`${scale}`, ...area, state, shape.matches('text,tspan') && survey.fonts.revision, looks.key);
  const box = boxOf(area);
  const { draw, faults, ink } = await paintings.of(scheduler, shape, key, async () => {
    const painting = await paintSvg(survey, root, shape, box, () => viewOf(root, content, shape, scale));
    await scheduler.yieldIfDue();
    const [columns, rows] = [box.width, box.height].map((length) => Math.min(length, GRID));
    return { ...painting, ink: inkBounds(box, rasterize(box, columns, rows, painting.draw ?? (() => {})), columns) };
  });
  for (const fault of faults) survey.warn(root, fault);

  const painted: Part = {
    element,
    key,
    bounds: ink ?? box,
    room,
    isDrawing: true,
    pictureHeight: content.height,
    order: [...root.querySelectorAll('*')].indexOf(shape),
    paint: async () => (ink ? draw : null),
    trace: async () => draw && trace(box, RASTER_PIXELS, draw, scheduler.yieldIfDue),
    shapesOver: (reach) => shapesOver(survey, root, shape, reach),
    hasChanged: () => stateNow() !== state,
  };
  return [moved(painted, new DOMMatrix().scaleSelf(1 / scale))];
}

function attributesOf(shape: SVGElement): string {
  const attributes = [...shape.attributes].flatMap(({ name, value }) => (name === 'style' ? [] : [[name, value]]));
  const styles = [...shape.style].map((name) => [name, shape.style.getPropertyValue(name)]);
  return [...attributes, ...styles].filter(([name]) => !OF_ITS_PLACE.test(name)).join();
}

/** What is far out of the SVG's view is cut off, in steps so large that few moves change the cut. */
function around(view: Rectangle): Rectangle {
  const { width, height } = boxOf(view);
  const step = 2 ** Math.ceil(Math.log2(Math.max(width, height)));
  return snapped(inflate(view, step), step);
}

function snapped([left, top, right, bottom]: Rectangle, step: number): Rectangle {
  const snap = (side: number) => step * Math.round(side / step + 0.01);
  return [snap(left), snap(top), snap(right), snap(bottom)];
}

function keyOfMatrix(group: SVGGraphicsElement, shape: SVGGraphicsElement, scale: number): string {
  const { a, b, c, d, e, f } = matrixFrom(group, shape);
  return keyOf(...[a, b, c, d].map((entry) => 100 * entry), scale * e, scale * f);
}

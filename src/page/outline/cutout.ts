import { indexed } from '../../base/lists.ts';
import { doc } from '../../base/native.ts';
import { boxOf } from '../../geometry/rectangles.ts';
import type { Box, ClosedShape } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/draw-lines.ts';
import { boundsUnder, lineUnder } from '../dom/matrix.ts';
import { type Drawing, trace } from '../picture/trace.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from './part.ts';
import type { Stencil } from './stencil.ts';

/** A clip that gives a part its outline, as a rounded card does to the picture that fills it. */
export interface Cutout {
  element: Element;
  stencil: Stencil;
}

/** What is left of a part inside all its cutouts. */
export function cutOut({ layout, scheduler }: Survey, part: Part, cutouts: Cutout[]): Part {
  if (!cutouts.length) return part;
  const matrices = cutouts.map(({ element }) => layout.between(element, part.element));

  async function cut(whole: Drawing | null): Promise<Drawing | null> {
    const stencils = await Promise.all(cutouts.map(({ stencil }) => stencil.paint()));
    if (!whole || stencils.includes(null)) return null;
    return (context) => {
      drawUnder(context, new DOMMatrix(), whole);
      context.globalCompositeOperation = 'destination-in';
      for (const [i, stencil] of indexed(stencils)) drawUnder(context, matrices[i], stencil as Drawing);
    };
  }

  return {
    ...part,
    key: keyOf(part.key, ...cutouts.map(({ stencil }) => stencil.key), ...matrices.flatMap(({ e, f }) => [e, f])),
    alpha: undefined,
    isDrawing: false,
    async trace() {
      const drawing = await cut(fillOf(await part.trace()));
      return drawing && trace(part.bounds, RASTER_PIXELS, drawing, scheduler.yieldIfDue);
    },
    async paint() {
      const drawing = await cut(await drawingOf(part));
      return drawing && flattened(part.bounds, drawing);
    },
  };
}

/** The part as it lies once `matrix` has moved it. */
export function moved(part: Part, matrix: DOMMatrix): Part {
  const move = (shape: ClosedShape | null) =>
    shape && { ...shape, lines: shape.lines.map((line) => lineUnder(matrix, line)) };
  const bounds = boundsUnder(matrix, part.bounds);
  const { a, b, c, d } = matrix;
  const { paint } = part;
  return {
    ...part,
    key: keyOf(part.key, ...bounds, ...[a, b, c, d].map((entry) => 100 * entry)),
    bounds: boxOf(bounds),
    trace() {
      const shape = part.trace();
      return shape && 'then' in shape ? shape.then(move) : move(shape);
    },
    paint:
      paint &&
      (async () => {
        const draw = await paint();
        return draw && ((context) => drawUnder(context, matrix, draw));
      }),
  };
}

/** Draws a part with its true alpha. */
export async function drawingOf(part: Part): Promise<Drawing | null> {
  return part.paint ? part.paint() : fillOf(await part.trace(), part.alpha);
}

export function fillOf(shape: ClosedShape | null, alpha = 1): Drawing | null {
  if (!shape) return null;
  const outline = drawLines(shape);
  return (context) => {
    context.globalAlpha *= alpha;
    context.fill(outline, shape.fillRule);
  };
}

export function drawUnder(context: CanvasRenderingContext2D, { a, b, c, d, e, f }: DOMMatrix, draw: Drawing): void {
  context.save();
  context.transform(a, b, c, d, e, f);
  draw(context);
  context.restore();
}

/** The same picture as one image, so that its erasing does not reach whatever it is drawn over. */
function flattened({ x, y, width, height }: Box, draw: Drawing): Drawing {
  const scale = Math.min(1, Math.sqrt((4 * RASTER_PIXELS) / (width * height)));
  const canvas = doc.createElement('canvas');
  canvas.width = Math.ceil(width * scale) || 1;
  canvas.height = Math.ceil(height * scale) || 1;
  const layer = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  drawUnder(layer, new DOMMatrix().scale(canvas.width / width, canvas.height / height).translate(-x, -y), draw);
  return (context) => context.drawImage(canvas, x, y, width, height);
}

import { contours } from 'd3-contour';
import { canReadPixels } from '../../core/index.ts';
import type { Box, ClosedShape, Line, Point } from '../../geometry/shape.ts';
import { simplifyPoints } from '../../geometry/simplify.ts';
import { blankContext } from './image.ts';

/** Draws in the coordinates of the box that is traced. */
export type Drawing = (context: CanvasRenderingContext2D) => void;

/** Alpha above this share of the picture's peak is solid: tinted glass holds snow, a soft shadow does not. */
const SOLID = 0.3;
/** In raster pixels. Under half of the thinnest traced stroke, so that no stroke collapses. */
const TOLERANCE = 0.45;
const MAX_SCALE = 3;
const MAX_SIDE = 4096;
/** Ledges of this length in all, in the units of the box, are cut well within one task. */
const MOST_LEDGE = 5000;
const FEWEST_LAYERS = 3;

export function filled(lines: Line[]): ClosedShape {
  return { kind: 'closed', lines, fillRule: 'nonzero' };
}

export function rectangle({ x, y, width, height }: Box): ClosedShape {
  return filled([[x, y, x + width, y, x + width, y + height, x, y + height]]);
}

export function clipped(area: Path2D, draw: Drawing): Drawing {
  return (context) => {
    context.save();
    context.clip(area, 'evenodd');
    draw(context);
    context.restore();
  };
}

/** Draws a box on a raster of `columns` by `rows`. */
export function drawRaster(box: Box, columns: number, rows: number, draw: Drawing): CanvasRenderingContext2D {
  const context = blankContext(columns, rows);
  context.imageSmoothingQuality = 'high';
  context.scale(columns / box.width, rows / box.height);
  context.translate(-box.x, -box.y);
  draw(context);
  return context;
}

/** It is blank where a privacy mode would scramble it. Throws a SecurityError for a cross-origin picture. */
export function alphaIn(context: CanvasRenderingContext2D): Uint8Array {
  const { width, height } = context.canvas;
  return canReadPixels() ? alphaOf(context.getImageData(0, 0, width, height)) : new Uint8Array(width * height);
}

export function alphaOf({ data }: ImageData): Uint8Array {
  const alpha = new Uint8Array(data.length / 4);
  for (let i = 0; i < alpha.length; i++) alpha[i] = data[i * 4 + 3];
  return alpha;
}

export const rasterize = (...raster: Parameters<typeof drawRaster>) => alphaIn(drawRaster(...raster));

/** The part of `box` that has any ink on a raster of it, and `margin` pixels more. Undefined if there is none. */
export function inkBounds(box: Box, alpha: Uint8Array, columns: number, margin = 0): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let i = 0; i < alpha.length; i++) {
    if (!alpha[i]) continue;
    left = Math.min(left, i % columns);
    right = Math.max(right, (i % columns) + 1);
    top = Math.min(top, Math.floor(i / columns));
    bottom = Math.floor(i / columns) + 1;
  }
  if (!right) return;
  const [unitX, unitY] = [box.width / columns, (box.height * columns) / alpha.length];
  return {
    x: box.x + (left - margin) * unitX,
    y: box.y + (top - margin) * unitY,
    width: (right - left + 2 * margin) * unitX,
    height: (bottom - top + 2 * margin) * unitY,
  };
}

/**
 * The outline of what `draw` paints inside `box`, or null if it paints nothing. The raster has about `pixels` at most,
 * and the work stays in proportion to that, however busy the drawing.
 *
 * A caller that must keep its tasks short gives a `pause`, which is awaited between the steps. Of a very busy drawing
 * it then gets only the highest layers, which shelter the rest.
 */
export async function trace(
  box: Box,
  pixels: number,
  draw: Drawing,
  pause?: () => Promise<void>,
  detail = 1,
): Promise<ClosedShape | null> {
  const { width, height } = box;
  const scale = detail * Math.min(MAX_SCALE, Math.sqrt(pixels / (width * height)), MAX_SIDE / Math.max(width, height));
  const columns = Math.ceil(width * scale);
  const rows = Math.ceil(height * scale);
  const alpha = rasterize(box, columns, rows, draw);
  await pause?.();

  let peak = 0;
  let least = 255;
  for (let i = 0; i < alpha.length; i++) {
    if (alpha[i] > peak) peak = alpha[i];
    if (alpha[i] < least) least = alpha[i];
  }
  if (!peak) return null;
  const level = peak * SOLID;
  if (least > level) return rectangle(box);

  const field = raiseHairlines(alpha, columns, level);
  await pause?.();
  // A coarser raster averages dither and halftone into a tint.
  if (isTooBusy(field, columns, level, pixels)) return trace(box, pixels, draw, pause, 0.7 * detail);
  await pause?.();
  if (pause) keepHighest(field, columns, level, MOST_LEDGE * scale);
  await pause?.();
  const rings = contourOf(field, columns, level);
  await pause?.();
  return shapeOf(rings, box, columns, rows);
}

/** The rings around all that reaches `level`, in raster pixels. */
export function contourOf(field: Uint8Array, columns: number, level: number): Point[][] {
  const { coordinates } = contours()
    .size([columns, field.length / columns])
    .contour(field as unknown as number[], level);
  return coordinates.flat() as unknown as Point[][];
}

export function shapeOf(
  rings: Point[][],
  { x, y, width, height }: Box,
  columns: number,
  rows: number,
): ClosedShape | null {
  const lines = rings
    // A contour's last point repeats its first, and a shape's ring does not.
    .map((ring) => simplifyPoints(ring, TOLERANCE).slice(0, -1))
    .filter((ring) => ring.length > 2)
    .map((ring) => ring.flatMap(([u, v]) => [x + (u * width) / columns, y + (v * height) / rows]));
  return lines.length ? filled(lines) : null;
}

/** A stroke thinner than a pixel is only a faint ridge of alpha. This lifts such ridges above `level`. */
export function raiseHairlines(alpha: Uint8Array, columns: number, level: number): Uint8Array {
  const field = alpha.slice();
  const beside = (i: number, step: number) => Math.max(alpha[i - step] ?? 0, alpha[i + step] ?? 0);
  for (let i = 0; i < alpha.length; i++) {
    const value = alpha[i];
    if (value < 4 || value > 2 * level) continue;
    if (value > 3 * Math.min(beside(i, 2), beside(i, 2 * columns))) field[i] = 2 * level;
  }
  return field;
}

/** Clears each column below as many layers of solid as leave about `most` pixels of upper edge in all. */
function keepHighest(field: Uint8Array, columns: number, level: number, most: number): void {
  const layerOf = new Uint16Array(field.length);
  const lengths: number[] = [];
  for (let i = 0; i < field.length; i++) {
    const above = i < columns ? 0 : layerOf[i - columns];
    const isEdge = field[i] >= level && (i < columns || field[i - columns] < level);
    layerOf[i] = isEdge ? above + 1 : above;
    if (isEdge) lengths[above] = (lengths[above] ?? 0) + 1;
  }
  let kept = 0;
  for (let sum = 0; kept < lengths.length && (sum < most || kept < FEWEST_LAYERS); ) sum += lengths[kept++];
  if (kept < lengths.length) for (let i = 0; i < field.length; i++) if (layerOf[i] > kept) field[i] = 0;
}

/** Estimates d3-contour's work: it makes every edge, then tests every hole against the edges of the islands. */
export function isTooBusy(field: Uint8Array, columns: number, level: number, pixels: number): boolean {
  let edges = 0;
  let holes = 0;
  for (let i = columns; i < field.length; i++) {
    const solid = field[i] >= level;
    const left = field[i - 1] >= level;
    const above = field[i - columns] >= level;
    if (solid !== left) edges++;
    if (solid !== above) edges++;
    if (!solid && left && above && field[i - columns + 1] >= level) holes++;
  }
  return edges * (60 + holes / 4) > 6 * pixels;
}

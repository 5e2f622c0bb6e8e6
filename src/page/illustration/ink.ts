// What the pixels of one part say about it.
import { boxOf } from '../../geometry/rectangles.ts';
import { Segments } from '../../geometry/segments.ts';
import type { Box, ClosedShape, Point } from '../../geometry/shape.ts';
import { alphaOf, contourOf, isTooBusy, raiseHairlines, shapeOf, trace } from '../picture/trace.ts';
import { type Cutout, drawCutout } from './cutout.ts';

export interface Ink {
  readonly shape: ClosedShape;
  readonly segments: Segments;
  /** The box of its shape, and the share of that which it fills. */
  readonly box: Box;
  readonly fill: number;
  /** Its highest alpha, and its red, green and blue at the middle or else at the top, from 0 to 1. */
  readonly opacity: number;
  readonly color: number[];
  /** Whether it fades out upwards, and has no edge. */
  readonly isSoft: boolean;
  /** Points along the edges that face up. */
  readonly tops: Point[];
}

/** Within three pixels, a crisp edge gains this share of the part's alpha. */
const CRISP = 0.45;
/** A texture may take as long to trace as a plain raster of this size. */
const MOST_WORK = 250_000;

export async function inkOf(pixels: ImageData, cutout: Cutout): Promise<Ink | undefined> {
  const { width: columns, height: rows, data } = pixels;
  const { bounds } = cutout;
  const alpha = alphaOf(pixels);
  const peak = peakOf(alpha);
  if (!peak) return;
  // At half, the outline lies on the edge, and clear of a glow or a shadow that a filter adds.
  const level = peak / 2;
  const field = raiseHairlines(alpha, columns, level);
  const shape = isTooBusy(field, columns, level, MOST_WORK)
    ? await trace(bounds, MOST_WORK, (context) => drawCutout(context, cutout))
    : shapeOf(contourOf(field, columns, level), bounds, columns, rows);
  if (!shape) return;

  const [unitX, unitY] = [bounds.width / columns, bounds.height / rows];
  const { edges, solid } = upperEdgesOf(field, columns, level);
  const isSoft = (i: number) => i >= columns && [columns, 1, -1].every((step) => riseAt(field, i, step) < CRISP * peak);
  const segments = new Segments(shape);
  const box = boxOf([segments.minX, segments.minY, segments.maxX, segments.maxY]);
  const middle = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  const painted = 4 * (field[middle] >= level ? middle : edges[0]);
  return {
    shape,
    segments,
    box,
    fill: (solid * unitX * unitY) / (box.width * box.height),
    opacity: peak / 255,
    color: [...data.subarray(painted, painted + 3)].map((channel) => channel / 255),
    isSoft: edges.filter(isSoft).length > edges.length / 2,
    tops: edges.map((i) => [bounds.x + ((i % columns) + 0.5) * unitX, bounds.y + Math.floor(i / columns) * unitY]),
  };
}

/** The solid pixels that have none above them, and the number of all. */
function upperEdgesOf(field: Uint8Array, columns: number, level: number): { edges: number[]; solid: number } {
  const edges = [];
  let solid = 0;
  for (let i = 0; i < field.length; i++) {
    if (field[i] < level) continue;
    solid++;
    if (i < columns || field[i - columns] < level) edges.push(i);
  }
  return { edges, solid };
}

function peakOf(alpha: Uint8Array): number {
  let peak = 0;
  for (let i = 0; i < alpha.length; i++) if (alpha[i] > peak) peak = alpha[i];
  return peak;
}

const riseAt = (field: Uint8Array, i: number, step: number) =>
  Math.max(field[i], field[i + step] ?? 0) - (field[i - 2 * step] ?? 0);

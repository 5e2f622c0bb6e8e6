// Finds what each piece of a drawing paints, from the browser's own pixels.
import { areaOf, boxOf, intersect, rectangleOf } from '../../geometry/rectangles.ts';
import type { Box } from '../../geometry/shape.ts';
import { alphaOf, inkBounds } from '../picture/trace.ts';
import type { Cutout } from './cutout.ts';
import { type Ink, inkOf } from './ink.ts';
import type { Piece } from './pieces.ts';
import { picturesOf } from './sheets.ts';

export interface Measured {
  readonly cutout: Cutout;
  /** A group has none, and nor has what is too faint to trace. */
  readonly ink?: Ink;
}

/** The pixels in which one piece is looked for, and in which all are. */
const SEARCH_PIXELS = 20_000;
const ALL_SEARCH_PIXELS = 3e6;
/** The pixels in which one piece is traced, and in which all are. */
const TRACE_PIXELS = 500_000;
const ALL_TRACE_PIXELS = 4e6;
const HIGHEST_SCALE = 2;

/** Those that paint nothing are left out. */
export async function measure(root: Element, frame: Box, pieces: Piece[]): Promise<Map<Piece, Measured>> {
  const found = await findBounds(root, frame, pieces);
  const total = found.reduce((sum, { bounds }) => sum + areaOf(rectangleOf(bounds)), 0);
  const most = Math.min(HIGHEST_SCALE, Math.sqrt(ALL_TRACE_PIXELS / total));
  const requests = found.map((one) => ({
    ...one,
    scale: Math.min(most, Math.sqrt(TRACE_PIXELS / areaOf(rectangleOf(one.bounds)))),
  }));

  const measured = new Map<Piece, Measured>();
  for await (const { piece, cutout, pixels } of picturesOf(root, frame, requests)) {
    measured.set(piece, { cutout, ink: piece.children.length ? undefined : await inkOf(pixels, cutout) });
  }
  return measured;
}

/** An element that is not in the page has no box to ask for, so each is drawn small first. */
async function findBounds(root: Element, frame: Box, pieces: Piece[]) {
  const scale = Math.sqrt(Math.min(SEARCH_PIXELS, ALL_SEARCH_PIXELS / pieces.length) / areaOf(rectangleOf(frame)));
  const requests = pieces.map((piece) => ({ piece, bounds: frame, scale }));
  const found = [];
  for await (const { piece, pixels } of picturesOf(root, frame, requests)) {
    const rough = inkBounds(frame, alphaOf(pixels), pixels.width, 1);
    if (rough) found.push({ piece, bounds: boxOf(intersect(rectangleOf(rough), rectangleOf(frame))) });
  }
  return found;
}

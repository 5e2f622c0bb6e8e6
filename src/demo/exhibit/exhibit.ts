import { openPicture } from '../../page/picture/file.ts';
import { type Illustration, illustration } from '../../page.ts';
import { contextOf } from '../art/brush.ts';
import { make } from '../dom.ts';
import type { Box } from '../fit.ts';
import { backgroundOf, clearBackground, hasDarkEdges, hasWhiteInside, WHITE } from './pixels.ts';

const LONGEST_SIDE = 800;
/** The sides at which a picture is judged, and at which its background is cleared, at most. */
const JUDGED_SIDE = 256;
const CLEARED_SIDE = 1400;

/** A picture in its layers, filling `frame`. */
export interface Exhibit {
  frame: Box;
  art: Illustration;
  /** Whether the file has a plain background, and whether its snow lies on that as on a slab. */
  hasBackground: boolean;
  isSlab: boolean;
  /** Whether the night would swallow some of it. */
  isDark: boolean;
}

/** `isCleared` asks for a plain background to be taken as clear. */
export async function prepareExhibit(file: Blob, isCleared: boolean): Promise<Exhibit> {
  // The library's own reader, so that every file which it can trace can also be shown.
  const { image: original, aspect, markup } = await openPicture(file);
  const frame = { x: 0, y: 0, ...sizeOf(aspect, LONGEST_SIDE) };
  const background = backgroundOf(pixelsOf(original, aspect, JUDGED_SIDE));

  const cleared = background && isCleared ? clearedOf(original, aspect, background) : undefined;
  const image = cleared ?? original;
  const isDark = hasDarkEdges(pixelsOf(image, aspect, JUDGED_SIDE));
  const isSlab = !!background && !cleared && !markup;
  return { frame, art: await illustration(cleared ?? file, frame), hasBackground: Boolean(background), isSlab, isDark };
}

/** The file itself, unless it has a plain background to take away, or white marks that should be holes. */
export async function withoutBackground(file: Blob): Promise<Blob | HTMLCanvasElement> {
  const { image, aspect } = await openPicture(file);
  const pixels = pixelsOf(image, aspect, JUDGED_SIDE);
  const background = backgroundOf(pixels) ?? (hasWhiteInside(pixels) && WHITE);
  return background ? clearedOf(image, aspect, background) : file;
}

function clearedOf(image: CanvasImageSource, aspect: number, background: readonly number[]): HTMLCanvasElement {
  // Enlarging it first would blur its edges into a fringe.
  const own = image instanceof ImageBitmap ? Math.max(image.width, image.height) : Infinity;
  const pixels = clearBackground(pixelsOf(image, aspect, Math.min(own, CLEARED_SIDE)), background);
  const cleared = make('canvas', { width: pixels.width, height: pixels.height });
  contextOf(cleared).putImageData(pixels, 0, 0);
  return cleared;
}

function sizeOf(aspect: number, side: number) {
  return { width: Math.max(side * Math.min(aspect, 1), 1), height: Math.max(side / Math.max(aspect, 1), 1) };
}

function pixelsOf(image: CanvasImageSource, aspect: number, side: number): ImageData {
  const { width, height } = sizeOf(aspect, side);
  const canvas = make('canvas', { width: Math.round(width), height: Math.round(height) });
  const context = contextOf(canvas);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

// Crops a picture to what it paints, before it is traced, so that a small logo on a large page keeps its detail.
import { openPicture } from '../page/picture/file.ts';
import { contextOf } from './art/brush.ts';
import { make } from './dom.ts';
import { backgroundOf } from './exhibit/pixels.ts';
import { type Box, inset } from './fit.ts';

/** The longer side at which a picture is searched for paint, and the longest of a cropped bitmap. */
const SEARCHED_SIDE = 512;
const LONGEST_SIDE = 1600;
/** A pixel is painted if a channel differs from the margin by more than this, of 255. */
const FAINTEST = 12;
/** The share of the paint's size that is left around it, by which a background is still known. */
const RIM = 0.02;
/** A picture that fills this share of its width and its height is left as it is. */
const FULL = 0.85;

/** The file without its clear margins. With `isCleared`, a plain background counts as clear. */
export async function withoutMargins(file: Blob, isCleared: boolean): Promise<Blob> {
  const { image, aspect, markup } = await openPicture(file);
  const [width, height] = [Math.min(aspect, 1), Math.min(1 / aspect, 1)].map((side) => Math.ceil(side * SEARCHED_SIDE));
  const whole = { x: 0, y: 0, width, height };
  const pixels = contextOf(render(image, whole, whole, 1)).getImageData(0, 0, width, height);
  const background = isCleared ? backgroundOf(pixels) : undefined;
  const box = paintedBox(pixels, background);
  if (!box || (box.width > FULL * width && box.height > FULL * height)) return file;
  // An SVG keeps its layers, unless its background is to go.
  if (markup && !background) return cropSvg(markup, whole, box);

  const own = image instanceof ImageBitmap ? image.width / width : Infinity;
  const canvas = render(image, whole, box, Math.min(own, LONGEST_SIDE / Math.max(box.width, box.height)));
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file)));
}

/** Nothing, if the picture is blank. */
function paintedBox({ data, width, height }: ImageData, background?: readonly number[]): Box | undefined {
  const isPainted = (at: number) =>
    data[at + 3] > FAINTEST &&
    (!background || background.some((level, i) => Math.abs(data[at + i] - level) > FAINTEST));
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (!isPainted(at)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (!right) return;
  const paint = { x: left, y: top, width: right - left, height: bottom - top };
  const box = inset(paint, -Math.ceil(RIM * Math.max(paint.width, paint.height)));
  const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  return { x, y, width: Math.min(box.x + box.width, width) - x, height: Math.min(box.y + box.height, height) - y };
}

/** The `part` of an image that fills `whole`. */
function render(image: CanvasImageSource, whole: Box, part: Box, scale: number): HTMLCanvasElement {
  const canvas = make('canvas', { width: Math.ceil(part.width * scale), height: Math.ceil(part.height * scale) });
  const context = contextOf(canvas);
  context.imageSmoothingQuality = 'high';
  context.scale(canvas.width / part.width, canvas.height / part.height);
  context.drawImage(image, -part.x, -part.y, whole.width, whole.height);
  return canvas;
}

/** It goes inside another SVG, since a new view box of its own would change what its percentages mean. */
function cropSvg(markup: string, whole: Box, part: Box): Blob {
  const file = new DOMParser().parseFromString(markup, 'image/svg+xml');
  const drawing = file.documentElement;
  for (const [name, length] of Object.entries(whole)) drawing.setAttribute(name, `${length}`);
  const frame = file.createElementNS(drawing.namespaceURI, 'svg');
  frame.setAttribute('viewBox', `${part.x} ${part.y} ${part.width} ${part.height}`);
  frame.append(drawing);
  return new Blob([new XMLSerializer().serializeToString(frame)]);
}

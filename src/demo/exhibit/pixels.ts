// What the picture scene needs to know of a picture's pixels. A pixel is given by the index of its red.

type Rgb = readonly number[];

/** How far a channel may stray from the background, of 255. JPEG rings by about this much around an edge. */
const TOLERANCE = 28;
/** A logo may touch the border, so this share of it is enough. */
const PLAIN_SHARE = 0.7;
/** The brightness, of 255, below which ink is lost against the night, and the share of an outline that may be. */
const DARK = 70;
const DARK_SHARE = 0.15;

export const WHITE: Rgb = [255, 255, 255];

function distance(data: Uint8ClampedArray, at: number, [red, green, blue]: Rgb): number {
  return Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue));
}

function pixelsWhere({ width, height }: ImageData, test: (x: number, y: number, at: number) => boolean): number[] {
  const found = [];
  for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++, at += 4) if (test(x, y, at)) found.push(at);
  return found;
}

const isOnBorder = ({ width, height }: ImageData, x: number, y: number) =>
  x === 0 || y === 0 || x === width - 1 || y === height - 1;

/** The steps to the four pixels next to one. */
const stepsIn = ({ width }: ImageData) => [-4, 4, -4 * width, 4 * width];

/** The one opaque colour around a picture, if it has such a background and something on it. */
export function backgroundOf(pixels: ImageData): Rgb | undefined {
  const { data } = pixels;
  const border = pixelsWhere(pixels, (x, y) => isOnBorder(pixels, x, y));
  const median = (channel: number) => border.map((at) => data[at + channel]).sort((a, b) => a - b)[border.length >> 1];
  const color = [0, 1, 2].map(median);
  const plain = border.filter((at) => data[at + 3] > 250 && distance(data, at, color) <= TOLERANCE);
  const ink = pixelsWhere(pixels, (_x, _y, at) => data[at + 3] > 250 && distance(data, at, color) > 2 * TOLERANCE);
  return plain.length >= PLAIN_SHARE * border.length && ink.length > 0 ? color : undefined;
}

/** The picture without that colour. A pixel at an edge is a mix of it and the ink beside, and keeps the ink's share. */
export function clearBackground(pixels: ImageData, background: Rgb): ImageData {
  const { data, width, height } = pixels;
  const cleared = new ImageData(width, height);
  const steps = stepsIn(pixels);
  const strength = (at: number) => (data[at + 3] ? distance(data, at, background) : 0);
  for (let at = 0; at < data.length; at += 4) {
    if (strength(at) <= TOLERANCE) continue;
    let ink = at;
    if (steps.some((step) => strength(at + step) <= TOLERANCE)) {
      for (const step of steps) if (strength(at + step) > strength(ink)) ink = at + step;
    }
    for (let channel = 0; channel < 3; channel++) cleared.data[at + channel] = data[ink + channel];
    cleared.data[at + 3] = (data[at + 3] * strength(at)) / strength(ink);
  }
  return cleared;
}

function outlineOf(pixels: ImageData): number[] {
  const steps = stepsIn(pixels);
  const isInk = (at: number) => pixels.data[at + 3] > 96;
  return pixelsWhere(
    pixels,
    (x, y, at) => isInk(at) && (isOnBorder(pixels, x, y) || steps.some((step) => !isInk(at + step))),
  );
}

/** As a white letter on a red disc is, and a white word beside one is not. */
export function hasWhiteInside(pixels: ImageData): boolean {
  const { data } = pixels;
  const isWhite = (at: number) => data[at + 3] > 96 && distance(data, at, WHITE) <= TOLERANCE;
  const outline = outlineOf(pixels);
  return (
    outline.filter(isWhite).length < 0.1 * outline.length && pixelsWhere(pixels, (_x, _y, at) => isWhite(at)).length > 0
  );
}

/** Only the outline meets the sky, so dark lettering counts even beside a large, bright mark. */
export function hasDarkEdges(pixels: ImageData): boolean {
  const { data } = pixels;
  const outline = outlineOf(pixels);
  const dark = outline.filter((at) => 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2] < DARK);
  return dark.length > DARK_SHARE * outline.length;
}

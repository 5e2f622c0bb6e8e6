// Where the snow is. A box is [left, top, right, bottom].
import { ok } from './expect.js';

export function grainsOf(snow) {
  const flat = snow.settled();
  return Array.from({ length: flat.length / 3 }, (_, i) => ({
    x: flat[3 * i],
    y: flat[3 * i + 1],
    radius: flat[3 * i + 2],
  }));
}

export const within = (points, [left, top, right, bottom]) =>
  points.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);

/** Room for a pile of any shape, up to 10 px deep, on top of a box. */
export const atop = ([left, top, right]) => [left - 15, top - 20, right + 15, top + 12];

export const countOn = (snow, box) => within(grainsOf(snow), atop(box)).length;

/** How far the snow reaches above a box. */
export const depthOn = (snow, [left, top, right]) =>
  within(grainsOf(snow), [left, -Infinity, right, Infinity]).reduce(
    (most, { y, radius }) => Math.max(most, top - y + radius),
    0,
  );

/** Snow lies on top of each box, and nowhere else. */
export function liesOn(snow, boxes, what) {
  const counts = boxes.map((box) => countOn(snow, box));
  const all = grainsOf(snow).length;
  const isSo = counts.every((count) => count > 0) && counts.reduce((sum, count) => sum + count, 0) === all;
  ok(isSo, `${what}: snow lies on ${JSON.stringify(boxes)} alone, which hold [${counts}] of ${all} grains`);
}

export function boundsOf({ lines }) {
  const [xs, ys] = [0, 1].map((axis) => lines.flatMap((line) => line.filter((_, i) => i % 2 === axis)));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export function isInside({ toPath2D }, shape, x, y) {
  return new OffscreenCanvas(1, 1).getContext('2d').isPointInPath(toPath2D(shape), x, y, shape.fillRule);
}

/** The pixels of a picture that stand out against black. */
export function lightIn(picture) {
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const light = [];
  for (let i = 0; i < width * height; i++) {
    const [red, green, blue] = data.subarray(4 * i, 4 * i + 3);
    if (Math.max(red, green, blue) > 50) light.push({ x: i % width, y: Math.floor(i / width), red, green, blue });
  }
  return light;
}

/** The same for the page as its visitor sees it, however the snow is laid over it. */
export async function lightOnScreen() {
  const bytes = Uint8Array.from(atob(await visitor('screenshot')), (character) => character.charCodeAt(0));
  return lightIn(await createImageBitmap(new Blob([bytes])));
}

export const isMostlyRed = (pixels) => pixels.filter(({ red, green }) => red > green + 30).length > pixels.length / 2;

// A canvas with snow on it, taken down when the test ends.
import { onTestFinished } from 'vitest';
import { createSnow } from '../../src/index.ts';
import { grainsOf } from './oracle.js';

export function addCanvas(width = 400, height = 300) {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = `position: absolute; left: 0; top: 0; width: ${width}px; height: ${height}px`;
  document.body.append(canvas);
  onTestFinished(() => canvas.remove());
  return canvas;
}

/** Copies what a canvas shows. `at` gives the alpha, from 0 to 1, at a point in CSS pixels. */
export function pictureOf(canvas, cssWidth = canvas.clientWidth || canvas.width) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const scale = width / cssWidth;
  const rgba = (x, y) => {
    const [column, row] = [Math.floor(x * scale), Math.floor(y * scale)];
    if (column < 0 || column >= width || row < 0 || row >= height) return [0, 0, 0, 0];
    return [...data.subarray(4 * (row * width + column), 4 * (row * width + column) + 4)];
  };
  return { width, height, scale, data, rgba, at: (x, y) => rgba(x, y)[3] / 255 };
}

/** The mean alpha of a picture over a rectangle. */
export function snowIn({ at }, left, top, right, bottom) {
  let sum = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += at(x + 0.5, y + 0.5);
  return sum / ((right - left) * (bottom - top));
}

/** Paused, seeded snow of 4,000 flakes. Any other option goes to `createSnow`. */
export function stage({ width = 400, height = 300, canvas = addCanvas(width, height), ...options } = {}) {
  const errors = [];
  const onError = (error) => errors.push(error);
  const snow = createSnow({ canvas, seed: 1, autoplay: false, adaptive: false, count: 4000, onError, ...options });
  onTestFinished(() => {
    snow.destroy();
    // A page holds only a few contexts, and the library loses none that it did not make.
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  });

  /** All that is drawn. It pauses the snow. */
  async function picture() {
    await snow.advance(0);
    return pictureOf(canvas);
  }

  /** The picture without the falling flakes. */
  async function piles() {
    const { opacity } = snow.settings;
    snow.set({ opacity: 0 });
    const pixels = await picture();
    snow.set({ opacity });
    return pixels;
  }

  return { snow, canvas, width, height, errors, picture, piles, grains: () => grainsOf(snow.settled()) };
}

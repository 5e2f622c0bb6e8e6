// A small scene on the page's #sky canvas, and ways to measure it.
import { createSnow, curve, polygon } from 'snowsettle';

const WIDTH = 320;
const HEIGHT = 240;
const BAR = { left: 20, right: 140, top: 150 };
const SAG = [
  [180, 100],
  [220, 180],
  [260, 180],
  [300, 100],
];

const canvas = document.querySelector('#sky');
export const faults = [];
export const onError = (error) => faults.push(String(error));
addEventListener('error', (event) => onError(event.message));
addEventListener('unhandledrejection', (event) => onError(event.reason));
console.warn = console.error = onError;

const once = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

export async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

export async function until(condition) {
  while (!condition() && faults.length === 0) await frames(1);
}

/** Flakes of one size that fall straight down at 50 px/s. */
export const PLAIN = { count: 500, size: [3, 3], speed: [50, 50], gusts: 0, sway: { amplitude: 0, period: 1 } };

export function start(options) {
  return createSnow({
    canvas,
    seed: 7,
    count: 4000,
    pixelRatio: 1,
    adaptive: false,
    autoplay: false,
    onError,
    ...options,
  });
}

export function addShapes(snow) {
  const { left, right, top } = BAR;
  snow.add(
    polygon([
      [left, top],
      [right, top],
      [right, top + 30],
      [left, top + 30],
    ]),
  );
  snow.add(curve(SAG, { width: 3 }));
}

/** Draws, and returns the RGBA pixels. */
export async function pixelsOf(snow) {
  await snow.advance(0);
  const context = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, WIDTH, HEIGHT).data;
}

export const alphaOf = async (snow) => (await pixelsOf(snow)).filter((_, index) => index % 4 === 3);

/** The share of the bar that has solid snow drawn just above it. */
export function drawnCover(alpha) {
  const row = alpha.subarray((BAR.top - 2) * WIDTH).subarray(BAR.left + 5, BAR.right - 5);
  return row.filter((value) => value > 200).length / row.length;
}

export function grainsOf(snow) {
  const settled = snow.settled();
  return Array.from({ length: settled.length / 3 }, (_, i) => [settled[3 * i], settled[3 * i + 1]]);
}

/** How far down `after` must be read to match `before` best. */
export function dropBetween(before, after) {
  const overlap = (rows) => before.reduce((sum, value, i) => sum + value * (after[i + rows * WIDTH] ?? 0), 0);
  const overlaps = Array.from({ length: 61 }, (_, i) => overlap(i - 10));
  return overlaps.indexOf(Math.max(...overlaps)) - 10;
}

/** Loses the canvas's context, and returns the function that restores it. */
export async function loseContext() {
  const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  await Promise.all([once('webglcontextlost'), control.loseContext()]);
  await nextTask();
  return async () => {
    await Promise.all([once('webglcontextrestored'), control.restoreContext()]);
  };
}

const LAMP = { x: 240, y: 50, radius: 50, color: 'red' };
export const STORM = { wind: 90, turbulence: 0.6, mist: 0.8, motionBlur: 0.03, front: 0, lights: [LAMP] };

/** The share of the view that is painted, the same within the bar, and red less blue at the lamp. */
export function stormIn(pixels) {
  const painted = (from, to) => {
    const part = pixels.subarray(4 * from, 4 * to);
    return part.filter((value, i) => i % 4 === 3 && value > 0).length / (to - from);
  };
  const inBar = (BAR.top + 15) * WIDTH;
  const atLamp = 4 * (LAMP.y * WIDTH + LAMP.x);
  return {
    sky: painted(0, HEIGHT * WIDTH),
    bar: painted(inBar + BAR.left + 5, inBar + BAR.right - 5),
    glow: pixels[atLamp] - pixels[atLamp + 2],
  };
}

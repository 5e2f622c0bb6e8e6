// Shapes to put in the snow, and measurements of the pictures that come out.
import { polygon, toPath2D } from '../../src/index.ts';
import { maskOfPath } from './oracle.js';

/** Flakes that fall straight down. */
export const CALM = { wind: 0, gusts: 0, sway: { amplitude: 0, period: 4 } };

/** The default fall at five times its pace: as many flakes land in 6 s as in 30, and each brings as much snow. */
export const HURRIED = { speed: [130, 650], sway: { amplitude: 12, period: 0.8 }, growth: 3.5 };

export const ring = (x, y, width, height) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];
export const bar = (...box) => polygon(ring(...box));

export const maskOfShape = (size, shape, matrix) => maskOfPath(size, toPath2D(shape), { ...shape, matrix });

export function turnAbout(x, y, degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y];
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The area in px² that is painted within a box: the whole picture by default. */
export function inkIn({ data, width, height, scale }, left = 0, top = 0, right = Infinity, bottom = Infinity) {
  let sum = 0;
  for (let row = Math.round(top * scale); row < Math.min(height, Math.round(bottom * scale)); row++) {
    for (let column = Math.round(left * scale); column < Math.min(width, Math.round(right * scale)); column++) {
      sum += data[4 * (row * width + column) + 3];
    }
  }
  return sum / 255 / scale ** 2;
}

/** The mean depth of the pile on a level ledge at `y`: the height of its solid body, without halo or shadow. */
export function depthIn(piles, left, right, y) {
  const step = 1 / piles.scale;
  const depths = [];
  for (let x = left + step / 2; x < right; x += step) {
    let depth = 0;
    while (piles.at(x, y - depth - step / 2) >= 0.5) depth += step;
    depths.push(depth);
  }
  return mean(depths);
}

/** The picture with every painted pixel opaque. It shows where flakes are, however a veil dims them. */
export const footprint = (picture) => ({ ...picture, data: picture.data.map((value) => (value ? 255 : 0)) });

/** The picture with only what is at least half opaque, which leaves out shadows and powder. */
export const solid = (picture) => ({ ...picture, data: picture.data.map((value) => (value >= 128 ? 255 : 0)) });

/** The ink in each cell of a grid, as a share of the mean. */
export function densities(picture, columns, rows) {
  const [width, height] = [picture.width / picture.scale / columns, picture.height / picture.scale / rows];
  const inks = Array.from({ length: columns * rows }, (_, i) => {
    const [x, y] = [(i % columns) * width, Math.floor(i / columns) * height];
    return inkIn(picture, x, y, x + width, y + height);
  });
  return inks.map((ink) => ink / mean(inks));
}

/** The shift [x, y], of at most `reach` whole pixels each way, that lays one picture best over a later one. */
export function shiftBetween(before, after, reach) {
  const { width, height } = before;
  const marks = [];
  for (let i = 0; i < width * height; i++) if (before.data[4 * i + 3] > 40) marks.push(i);
  let best = { overlap: 0 };
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      let overlap = 0;
      for (const i of marks) overlap += before.data[4 * i + 3] * (after.data[4 * (i + y * width + x) + 3] ?? 0);
      if (overlap > best.overlap) best = { overlap, shift: [x, y] };
    }
  }
  return best.shift;
}

/** How many pixels differ between two pictures of one size. */
export function countChanged(a, b) {
  const [first, second] = [a, b].map(({ data }) => new Uint32Array(data.buffer));
  return first.reduce((count, pixel, i) => count + (pixel !== second[i]), 0);
}

/** The patches of touching pixels with more than `alpha`, largest first, each with its area and its box. */
export function blobsIn({ data, width, height }, alpha = 0.1) {
  const open = Uint8Array.from({ length: width * height }, (_, i) => data[4 * i + 3] > 255 * alpha);
  const blobs = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const blob = { area: 0, left: width, top: height, right: 0, bottom: 0 };
    open[start] = 0;
    for (const waiting = [start]; waiting.length; blob.area++) {
      const at = waiting.pop();
      const [x, y] = [at % width, Math.floor(at / width)];
      [blob.left, blob.top] = [Math.min(blob.left, x), Math.min(blob.top, y)];
      [blob.right, blob.bottom] = [Math.max(blob.right, x + 1), Math.max(blob.bottom, y + 1)];
      for (const next of [x > 0 && at - 1, x + 1 < width && at + 1, at - width, at + width]) {
        if (!open[next]) continue;
        open[next] = 0;
        waiting.push(next);
      }
    }
    blobs.push(blob);
  }
  return blobs.sort((a, b) => b.area - a.area);
}

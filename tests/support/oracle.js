// Judges snow against the browser's own drawing of a shape. Lengths are CSS pixels.
import { expect } from 'vitest';

const SIDEWAYS = 4;
/** The widest gap that snow bridges, as a share of its depth. */
const BRIDGED = 1.05;
/** The outline is sampled in columns this wide, so a grain is sunk only when it is further inside. */
const SKIN = 1;
const FLAT = Math.tan((35 * Math.PI) / 180);

/** The alpha of whatever `draw(context)` paints on a 2D canvas, at `scale` cells to a pixel. */
export function maskOf({ width, height, scale = 3 }, draw) {
  const context = new OffscreenCanvas(width * scale, height * scale).getContext('2d', { willReadFrequently: true });
  context.scale(scale, scale);
  draw(context);
  const { data } = context.getImageData(0, 0, width * scale, height * scale);
  const cell = (column, row) =>
    column >= 0 && column < width * scale && row >= 0 && row < height * scale
      ? data[4 * (row * width * scale + column) + 3] / 255
      : 0;
  return { width, height, scale, cell, at: (x, y) => cell(Math.floor(x * scale), Math.floor(y * scale)) };
}

/** The mask of a Path2D: filled, or stroked when `width` is given. `size` is anything with a width and a height. */
export function maskOfPath(size, outline, { fillRule = 'nonzero', width, matrix = [1, 0, 0, 1, 0, 0] } = {}) {
  return maskOf(size, (context) => {
    context.transform(...matrix);
    if (width === undefined) return context.fill(outline, fillRule);
    Object.assign(context, { lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    context.stroke(outline);
  });
}

/** The result of `settled()` as a list of { x, y, radius }. */
export function grainsOf(settled) {
  return Array.from({ length: settled.length / 3 }, (_, i) => {
    const [x, y, radius] = settled.subarray(3 * i, 3 * i + 3);
    return { x, y, radius };
  });
}

/** Grains that have no shape within `maxDepth` below them, give or take 4 px sideways, and are not part of a bridge. */
export function floating({ cell, scale }, grains, maxDepth) {
  const widestGap = BRIDGED * maxDepth;
  const distanceToShape = ({ x, y }, side) => {
    for (let step = 0; step <= Math.max(SIDEWAYS, widestGap) * scale; step++) {
      for (let row = Math.floor(y * scale); row <= Math.ceil((y + maxDepth) * scale); row++) {
        if (cell(Math.floor(x * scale) + side * step, row) > 0) return step / scale;
      }
    }
    return Infinity;
  };
  return grains.filter((grain) => {
    const [left, right] = [distanceToShape(grain, -1), distanceToShape(grain, 1)];
    return Math.min(left, right) > SIDEWAYS && left + right > widestGap;
  });
}

/** Grains whose centre is more than 1 px inside the shape. */
export function sunk({ cell, scale }, grains) {
  const isSunk = ({ x, y }) => {
    for (let row = Math.floor((y - SKIN) * scale); row <= (y + SKIN) * scale; row++) {
      for (let column = Math.floor((x - SKIN) * scale); column <= (x + SKIN) * scale; column++) {
        const apart = (index, value) => Math.max(0, index / scale - value, value - (index + 1) / scale);
        if (Math.hypot(apart(column, x), apart(row, y)) <= SKIN && cell(column, row) < 0.99) return false;
      }
    }
    return true;
  };
  return grains.filter(isSunk);
}

/** The top of the mask, as an { x, y } for each 1 px column where it is flatter than 35°. */
export function flatSkyline({ width, height, scale, cell }) {
  const tops = Array.from({ length: width }, (_, x) => {
    const column = Math.floor((x + 0.5) * scale);
    for (let row = 0; row < height * scale; row++) {
      if (cell(column, row) >= 0.5) return (row + 1 - cell(column, row) - cell(column, row - 1)) / scale;
    }
    return Number.NaN;
  });
  const isFlat = (y, x) => Math.abs(y - tops[x - 1]) < FLAT && Math.abs(y - tops[x + 1]) < FLAT;
  return tops.flatMap((y, x) => (isFlat(y, x) ? [{ x: x + 0.5, y }] : []));
}

/** The points of a skyline that have no grain over them. */
export function bareOfGrains(skyline, grains, maxDepth) {
  const isOver = (grain, { x, y }) =>
    Math.abs(grain.x - x) <= grain.radius && grain.y - grain.radius <= y && grain.y + grain.radius >= y - maxDepth;
  return skyline.filter((point) => !grains.some((grain) => isOver(grain, point)));
}

/** The points of a skyline that have no snow just above them in `pixels`: a mask, or a picture from the stage. */
export function bareInPixels(skyline, pixels) {
  return skyline.filter(({ x, y }) => pixels.at(x, y - 0.5) < 0.5);
}

/**
 * Expects that no grain floats or is sunk, and that `cover` of the flat skyline is under snow: in `settled`, and in
 * `pixels` if they are given. Returns how many grains and skyline columns it judged.
 */
export function expectSettledOn(mask, { settled, pixels, maxDepth = 14, cover = 0.95, name = 'the shape' }) {
  const grains = grainsOf(settled);
  const skyline = flatSkyline(mask);
  const report = (points) => {
    const places = points.slice(0, 8).map(({ x, y }) => `(${x.toFixed(1)}, ${y.toFixed(1)})`);
    return `${points.length}, at ${places.join(' ')}`;
  };
  const expectAtMost = (limit, what, points) =>
    expect.soft(points.length, `on ${name}, ${what}: ${report(points)}`).toBeLessThanOrEqual(limit);

  expectAtMost(0, 'floating grains', floating(mask, grains, maxDepth));
  expectAtMost(0, 'sunk grains', sunk(mask, grains));
  const spare = (1 - cover) * skyline.length;
  expectAtMost(spare, `columns of ${skyline.length} without a grain`, bareOfGrains(skyline, grains, maxDepth));
  if (pixels) expectAtMost(spare, `columns of ${skyline.length} bare in the pixels`, bareInPixels(skyline, pixels));
  return { grains: grains.length, columns: skyline.length };
}

import type { Box } from '../geometry/shape.ts';
import type { Light, Matrix, Point } from '../index.ts';

export type { Box };

/** The transform that makes `frame` as large as fits in `area`. `alignY` is 0.5 to centre it, 1 to stand it on the floor. */
export function fitInto(frame: Box, area: Box, alignY = 0.5): Matrix {
  const scale = Math.max(Math.min(area.width / frame.width, area.height / frame.height), 0.02);
  const x = area.x + (area.width - frame.width * scale) / 2 - frame.x * scale;
  const y = area.y + (area.height - frame.height * scale) * alignY - frame.y * scale;
  return [scale, 0, 0, scale, x, y];
}

/** Takes a point of the window back through a transform made by `fitInto`. */
export function unfit([scale, , , , left, top]: Matrix, [x, y]: Point): Point {
  return [(x - left) / scale, (y - top) / scale];
}

export function inset({ x, y, width, height }: Box, byX: number, byY = byX): Box {
  return { x: x + byX, y: y + byY, width: Math.max(width - 2 * byX, 1), height: Math.max(height - 2 * byY, 1) };
}

/** A line as a shape stores it, x0, y0, x1, y1, …, as points. */
export function pointsOf(line: readonly number[]): Point[] {
  return Array.from({ length: line.length / 2 }, (_, i) => [line[2 * i], line[2 * i + 1]]);
}

export function corners({ x, y, width, height }: Box): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** A light of the plan, in the window. */
export function fitLight([scale, , , , left, top]: Matrix, light: Light): Light {
  return { ...light, x: left + scale * light.x, y: top + scale * light.y, radius: scale * light.radius };
}

import { checkNumber, refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { Line } from '../geometry/shape.ts';

export function isCoordinate(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= LIMITS.coordinate;
}

export function checkCoordinate(name: string, value: unknown): number {
  return checkNumber(name, value, -LIMITS.coordinate, LIMITS.coordinate);
}

export function checkPointCount(name: string, count: number): void {
  if (count > LIMITS.points) refuse(`the number of points in ${name}`, `at most ${LIMITS.points}`, count, RangeError);
}

/** The larger of the width and the height of some lines. */
export function extentOf(lines: readonly Line[]): number {
  let extent = 0;
  for (let axis = 0; axis < 2; axis++) {
    let min = Infinity;
    let max = -Infinity;
    for (const line of lines) {
      for (let i = axis; i < line.length; i += 2) {
        min = Math.min(min, line[i]);
        max = Math.max(max, line[i]);
      }
    }
    extent = Math.max(extent, max - min);
  }
  return extent;
}

/** Checks that `lines` are lists of x, y pairs, within the limits. */
export function checkLines(name: string, lines: readonly Line[]): void {
  let count = 0;
  for (const line of lines) {
    if (!Array.isArray(line) || line.length === 0 || line.length % 2) refuse(`a line of ${name}`, 'x, y pairs', line);
    count += line.length / 2;
    checkPointCount(name, count);
    for (const value of line) if (!isCoordinate(value)) checkCoordinate(`a coordinate of ${name}`, value);
  }
  const extent = extentOf(lines);
  if (extent > LIMITS.extent) refuse(`the extent of ${name}`, `at most ${LIMITS.extent} px`, extent, RangeError);
}

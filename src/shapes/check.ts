import { checkChoice, checkNumber, refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import { extentOf, type FillRule, type Line, type Shape } from '../geometry/shape.ts';

/** The quick test, for loops that would otherwise build a name for every value. */
export function isCoordinate(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= LIMITS.coordinate;
}

export function checkCoordinate(name: string, value: unknown): number {
  return checkNumber(name, value, -LIMITS.coordinate, LIMITS.coordinate);
}

export function checkPointCount(name: string, count: number): void {
  if (count > LIMITS.points) refuse(`the number of points in ${name}`, `at most ${LIMITS.points}`, count, RangeError);
}

export function checkFillRule(value: unknown): FillRule {
  return checkChoice('fillRule', value, ['nonzero', 'evenodd']);
}

/** Checks a shape by its content, so that one posted to a worker passes too. */
export function checkShape(name: string, value: unknown): void {
  const shape = value as Shape | undefined;
  if (!Array.isArray(shape?.lines) || (shape.kind !== 'closed' && shape.kind !== 'open')) {
    refuse(name, 'a shape from polygon, star, curve, path or silhouette', value);
  }
  if (shape.kind === 'closed') checkFillRule(shape.fillRule);
  else checkNumber('width', shape.width, 0.001, LIMITS.extent);
  checkLines(name, shape.lines);
}

/** Checks a new shape and freezes it, lines and all. */
export function finishShape(name: string, shape: Shape): Shape {
  checkShape(name, shape);
  // A canvas draws nothing for a line that stays on one point, not even a stroke's cap, so no snow may land there.
  const lines = shape.lines.filter((line) => extentOf([line]) > 0).map((line) => Object.freeze(line));
  return Object.freeze({ ...shape, lines: Object.freeze(lines) });
}

function checkLines(name: string, lines: readonly Line[]): void {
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

import type { Box, Line, Rectangle } from '../../geometry/shape.ts';
import { isSet } from './css.ts';

export const isUpright = ({ b, c }: DOMMatrix) => Math.abs(b) + Math.abs(c) < 1e-6;

export function boundsUnder({ a, b, c, d, e, f }: DOMMatrix, { x, y, width, height }: Box): Rectangle {
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const [centreX, centreY] = [a * middleX + c * middleY + e, b * middleX + d * middleY + f];
  const halfWidth = (Math.abs(a) * width + Math.abs(c) * height) / 2;
  const halfHeight = (Math.abs(b) * width + Math.abs(d) * height) / 2;
  return [centreX - halfWidth, centreY - halfHeight, centreX + halfWidth, centreY + halfHeight];
}

export function lineUnder({ a, b, c, d, e, f }: DOMMatrix, line: Line): number[] {
  return line.map((value, i) => (i % 2 ? b * line[i - 1] + d * value + f : a * value + c * line[i + 1] + e));
}

/** `rotate`, `scale` and `transform` as one list of functions. Most elements have none. */
export function transformsOf({ rotate, scale, transform }: CSSStyleDeclaration): string {
  const parts = [isSet(rotate) && rotationOf(rotate), isSet(scale) && `scale(${scale.split(' ', 2)})`];
  return [...parts, isSet(transform) && transform].filter(Boolean).join(' ');
}

/** The same as a matrix, about the transform's origin. */
export function transformOf(style: CSSStyleDeclaration): DOMMatrix | undefined {
  const list = transformsOf(style);
  return list ? new DOMMatrix(list) : undefined;
}

/** The property gives an angle, after the name or the three numbers of an axis if it has one. */
function rotationOf(rotate: string): string {
  const words = rotate.split(' ');
  if (words.length === 2) return `rotate${words[0]}(${words[1]})`;
  return `${words.length === 1 ? 'rotate' : 'rotate3d'}(${words})`;
}

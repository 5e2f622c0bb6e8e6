import type { Point } from '../../index.ts';

/** What is left of a pointer's path: its turning points, as whole numbers around the middle of the drawing. */
export interface Stroke {
  closed: boolean;
  points: Point[];
}

export const DRAWING_LIMITS = { strokes: 100, points: 400, coordinate: 2047, length: 60_000 } as const;

/** Whether a drawing has more strokes, or more line in all, than can be painted without a long wait. */
export function isTooLarge(strokes: readonly Stroke[]): boolean {
  const steps = strokes.flatMap(({ points }) =>
    points.slice(1).map(([x, y], i) => Math.hypot(x - points[i][0], y - points[i][1])),
  );
  return strokes.length > DRAWING_LIMITS.strokes || steps.reduce((sum, step) => sum + step, 0) > DRAWING_LIMITS.length;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const OFFSET = 2048;

const writeCoordinate = (value: number) => DIGITS[(value + OFFSET) >> 6] + DIGITS[(value + OFFSET) & 63];
const readCoordinate = (text: string, at: number) =>
  64 * DIGITS.indexOf(text[at]) + DIGITS.indexOf(text[at + 1]) - OFFSET;

/** The number of strokes comes last, so that a link which was cut short cannot pass for a smaller drawing. */
export function writeDrawing(strokes: readonly Stroke[]): string {
  const parts = strokes.map(({ closed, points }) => (closed ? 'p' : 'c') + points.flat().map(writeCoordinate).join(''));
  return [...parts, strokes.length].join('.');
}

export function readDrawing(text: string): Stroke[] {
  const parts = text.split('.');
  if (parts.pop() !== `${parts.length}`) throw new Error('the drawing is cut short');
  const strokes = parts.map((part, index) => {
    const closed = part[0] === 'p';
    const count = (part.length - 1) / 4;
    const isWhole = Number.isInteger(count) && count >= (closed ? 3 : 2) && count <= DRAWING_LIMITS.points;
    if (!isWhole || !/^[cp][\w-]+$/.test(part)) throw new Error(`stroke ${index + 1} of the drawing is damaged`);
    const pointAt = (i: number): Point => [readCoordinate(part, 1 + 4 * i), readCoordinate(part, 3 + 4 * i)];
    return { closed, points: Array.from({ length: count }, (_, i) => pointAt(i)) };
  });
  if (isTooLarge(strokes)) throw new Error('the drawing must be smaller: it has too many strokes, or too much line');
  return strokes;
}

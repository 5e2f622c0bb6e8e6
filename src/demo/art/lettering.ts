import { make } from '../dom.ts';
import type { Box } from '../fit.ts';
import { breakLines } from '../line-breaks.ts';
import { type Context, contextOf, linear, type Stops } from './brush.ts';

export const FAMILY = '"Iowan Old Style", "Palatino Linotype", Palatino, P052, Georgia, serif';
export const LEADING = 1.12;

const LARGEST = 240;
/** The face of a letter, from 0.75 of its size above the baseline to 0.2 below, and its side. */
export const GILT: Stops = [
  [0, '#e0902a'],
  [0.55, '#ffc955'],
  [1, '#e2672f'],
];
export const SIDE = '#5a1f2c';

export const fontOf = (size: number) => `bold ${size}px ${FAMILY}`;

interface Type {
  size: number;
  lines: string[];
}

/** The largest type in which these lines fit a box. */
export function fitType(lines: string[], box: Box): Type {
  const context = contextOf(make('canvas'));
  context.font = fontOf(100);
  const widest = Math.max(0, ...lines.map((line) => context.measureText(line).width / 100));
  const size = Math.min(LARGEST, box.width / widest, box.height / (lines.length * LEADING));
  return { size: Math.max(Math.floor(size), 1), lines };
}

/** The lines of `text`, and the largest type in which they fit a box. */
export const setType = (text: string, box: Box): Type => fitType(breakLines(text), box);

function write(context: Context, line: string, size: number, x: number, y: number): void {
  context.font = fontOf(size);
  context.textAlign = 'center';
  context.fillText(line, x, y);
}

/** A line alone on a canvas, and the box which that canvas takes around the middle of the baseline. */
export function stencil(line: string, size: number): { canvas: HTMLCanvasElement; box: Box } {
  const canvas = make('canvas');
  const context = contextOf(canvas);
  context.font = fontOf(size);
  canvas.width = Math.ceil(context.measureText(line).width + size);
  canvas.height = 2 * size;
  const box = { x: -canvas.width / 2, y: -1.4 * size, width: canvas.width, height: canvas.height };
  write(context, line, size, -box.x, -box.y);
  return { canvas, box };
}

/** Gilt letters with some thickness, centred on `x` and standing on `y`. */
export function paintLettering(context: Context, line: string, size: number, x: number, y: number): void {
  context.fillStyle = SIDE;
  for (let depth = size * 0.035; depth > 0; depth -= 0.75) write(context, line, size, x + depth * 0.5, y + depth);
  context.fillStyle = linear(context, [0, y - size * 0.75], [0, y + size * 0.2], GILT);
  write(context, line, size, x, y);
}

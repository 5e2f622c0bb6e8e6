import type { Rectangle } from '../../../geometry/shape.ts';
import type { TextFill } from './fill.ts';
import type { Pen } from './pen.ts';

/** A word, or the piece of one that lies on one line, in one direction and one lettering. */
export interface Run {
  text: string;
  pen: Pen;
  /** The left end of its baseline. */
  x: number;
  y: number;
  width: number;
  /** The page's width over the canvas's, which absorbs their different rounding. */
  stretch: number;
  ink: Rectangle;
  fill?: TextFill;
  isBeforeSpace?: boolean;
}

export function runAt(pen: Pen, text: string, x: number, y: number, stretch = 1, metrics = pen.measure(text)): Run {
  // A mitred corner reaches this far from the glyph.
  const reach = 2 * pen.lettering.stroke;
  const ink: Rectangle = [
    x - stretch * metrics.actualBoundingBoxLeft - reach,
    y - metrics.actualBoundingBoxAscent - reach,
    x + stretch * metrics.actualBoundingBoxRight + reach,
    y + metrics.actualBoundingBoxDescent + reach,
  ];
  return { text, pen, x, y, width: stretch * metrics.width, stretch, ink };
}

import type { Matrix, Point } from '../../index.ts';
import type { Context } from '../art/brush.ts';
import { type Box, fitInto, inset } from '../fit.ts';
import { INK, SANS } from './ink.ts';

/** Every figure is drawn in this frame. */
export const FRAME = { x: 0, y: 0, width: 300, height: 190 };

/** A titled card with a figure in it and a caption under that. */
export class Panel {
  box: Box = FRAME;
  /** The room between title and caption. */
  inner: Box = FRAME;
  matrix: Matrix = [1, 0, 0, 1, 0, 0];
  private readonly title: string;
  private fontSize = 14;

  constructor(title: string) {
    this.title = title;
  }

  layOut(context: Context, box: Box): void {
    const isSmall = box.width < 280 || box.height < 180;
    this.box = box;
    this.fontSize = isSmall ? 11.5 : 14;
    context.font = `bold ${this.fontSize + 1}px ${SANS}`;
    const fits = context.measureText(this.title).width <= box.width - 24;
    const lines = fits ? [this.title] : this.title.replace(/([:,]) /g, '$1\n').split('\n');
    const [above, below] = [this.fontSize * (1 + 1.3 * lines.length), this.fontSize * (box.width < 520 ? 3.4 : 2.2)];
    this.inner = inset({ ...box, y: box.y + above, height: box.height - above - below }, 8, 0);
    this.matrix = fitInto(FRAME, this.inner);

    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, 14);
    context.fillStyle = '#0d1840';
    context.fill();
    context.lineWidth = 1;
    context.strokeStyle = '#ffffff22';
    context.stroke();
    context.textAlign = 'left';
    context.fillStyle = INK.text;
    lines.forEach((line, i) => {
      context.fillText(line, box.x + 12, box.y + this.fontSize * (1.7 + 1.3 * i), box.width - 24);
    });
  }

  toWindow([x, y]: Point): Point {
    const [scale, , , , left, top] = this.matrix;
    return [left + scale * x, top + scale * y];
  }

  /** The two halves share a line where there is room. */
  caption(context: Context, first: string, second: string): void {
    const { x, y, width, height } = this.box;
    const lines = width < 520 ? [first, second] : [`${first} ${second}`];
    context.font = `${this.fontSize}px ${SANS}`;
    context.textAlign = 'left';
    context.textBaseline = 'alphabetic';
    context.fillStyle = INK.faint;
    lines.forEach((line, i) => {
      context.fillText(line, x + 12, y + height - this.fontSize * (0.9 + 1.3 * (lines.length - 1 - i)), width - 24);
    });
  }
}

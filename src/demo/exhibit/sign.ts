import { TAU } from '../../base/numbers.ts';
import type { Matrix } from '../../index.ts';
import type { Illustration } from '../../page.ts';
import type { Context } from '../art/brush.ts';
import type { Box } from '../fit.ts';
import { Prop } from '../prop.ts';

/** From the corner of cabin.svg, in its units: its width, the sign's hook, and all that the sign sweeps. */
const ART_WIDTH = 960;
const HOOK = [818, 199] as const;
const SWEEP = { x: 730, y: 180, width: 180, height: 170 };
/** In degrees and seconds. A saved clip holds two whole swings. */
const SWING = 8;
const PERIOD = 3;

/** The cabin's swinging sign. Only the patch around it is painted again, on a small canvas of its own. */
export class Sign {
  private readonly art: Illustration;
  private readonly parent: HTMLElement;
  private readonly unit: number;
  private time = 0;
  private placed?: { matrix: Matrix; patch: Prop; pixelRatio: number };

  /** `width` is that of the frame in which the art was read. */
  constructor(art: Illustration, width: number, parent: HTMLElement) {
    this.art = art;
    this.parent = parent;
    this.unit = width / ART_WIDTH;
  }

  /** Takes the matrix that fits the art to the window, and clips its patch out of what is drawn next. */
  layOut(context: Context, matrix: Matrix, pixelRatio: number): void {
    const [scale, , , , left, top] = matrix;
    // Fours are whole device pixels at the usual ratios.
    const inWindow = (length: number, from = 0) => 4 * Math.round((from + scale * this.unit * length) / 4);
    const [x, y] = [inWindow(SWEEP.x, left), inWindow(SWEEP.y, top)];
    const box: Box = { x, y, width: inWindow(SWEEP.width, 4), height: inWindow(SWEEP.height, 4) };
    this.parent.replaceChildren();
    this.placed = { matrix, patch: new Prop(this.parent, box), pixelRatio };
    this.placed.patch.setTransform([1, 0, 0, 1, 0, 0]);
    this.step(0);
    context.beginPath();
    context.rect(-1e4, -1e4, 3e4, 3e4);
    context.rect(x + 1, y + 1, box.width - 2, box.height - 2);
    context.clip('evenodd');
  }

  step(seconds: number): void {
    if (!this.placed) return;
    const { matrix, patch, pixelRatio } = this.placed;
    const [x, y] = HOOK.map((length) => length * this.unit);
    this.time += seconds;
    const angle = SWING * Math.sin((TAU * this.time) / PERIOD);
    this.art.move('#sign', new DOMMatrix([...matrix]).translate(x, y).rotate(angle).translate(-x, -y));
    this.art.draw(patch.begin(pixelRatio));
  }
}

import type { Inspector } from '../../core/inspect.ts';
import { toPath2D } from '../../index.ts';
import { type Context, disc, glow, seeded } from '../art/brush.ts';
import { addLayer, beginLayer, type StageLayer } from './layer.ts';

/** The colour of each pixel of depth, from the top down. */
const COATS = ['#ffffff', '#ffffff', '#ffffff', '#f4f7ff', '#e8efff', '#d8e3fa', '#c3d3f5'];

/** Painted snow for a browser without WebGL2: flakes that hang in the air, and a cap on every shape. */
export class StillLayer implements StageLayer {
  private readonly canvas = addLayer('still');
  private readonly inspector: Inspector;
  private painted: unknown[] = [];

  constructor(inspector: Inspector) {
    this.inspector = inspector;
  }

  draw(width: number, height: number): void {
    const figures = this.inspector.figures();
    const subject = [width, height, ...figures.flatMap(({ shape, matrix }) => [shape, ...matrix])];
    if (subject.length === this.painted.length && subject.every((part, i) => part === this.painted[i])) return;
    this.painted = subject;

    const context = beginLayer(this.canvas, width, height);
    const stamp = (layer: typeof figures, rise: number, color: string) => {
      for (const { shape, matrix } of layer) {
        const [a, b, c, d, e, f] = matrix;
        context.save();
        context.transform(a, b, c, d, e, f - rise);
        context.fillStyle = context.strokeStyle = color;
        context.lineCap = context.lineJoin = 'round';
        if (shape.kind === 'open') {
          context.lineWidth = shape.width;
          context.stroke(toPath2D(shape));
        } else context.fill(toPath2D(shape), shape.fillRule);
        context.restore();
      }
    };
    // A shape moved up, less the shape itself, is the snow on it.
    for (const depth of [...new Set(figures.map(({ z }) => z))].sort((a, b) => a - b)) {
      const layer = figures.filter(({ z }) => z === depth);
      const snowy = layer.filter(({ maxDepth }) => maxDepth > 0);
      for (const [i, color] of COATS.entries()) stamp(snowy, COATS.length - i, color);
      context.globalCompositeOperation = 'destination-out';
      stamp(layer, 0, '#000');
      context.globalCompositeOperation = 'source-over';
    }
    paintFlakes(context, width, height);
  }

  dispose(): void {
    this.canvas.remove();
  }
}

function paintFlakes(context: Context, width: number, height: number): void {
  const random = seeded(5);
  for (let i = 0; i < (width * height) / 700; i++) {
    const nearness = random() ** 4;
    const centre = [random(0, width), random(0, height)] as const;
    if (nearness > 0.93) glow(context, centre, random(7, 14), '255 255 255', 0.8);
    else disc(context, centre, 0.6 + 1.8 * nearness, `rgb(255 255 255 / ${0.4 + 0.6 * nearness})`);
  }
}

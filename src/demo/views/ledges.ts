import type { Inspector } from '../../core/inspect.ts';
import { strokeLine } from '../art/brush.ts';
import { pointsOf } from '../fit.ts';
import { addLayer, beginLayer, type StageLayer } from './layer.ts';

/** Outlines every stretch that can hold snow. Neighbours differ in colour, so a break between two shows. */
export class LedgeLayer implements StageLayer {
  private readonly canvas = addLayer('ledges');
  private readonly inspector: Inspector;

  constructor(inspector: Inspector) {
    this.inspector = inspector;
  }

  draw(width: number, height: number): void {
    const context = beginLayer(this.canvas, width, height);
    for (const { ledges } of this.inspector.figures()) {
      ledges().forEach((line, index) => {
        strokeLine(context, pointsOf(line), index % 2 ? '#19e3b1' : '#ff3d9a', 2.5);
      });
    }
  }

  dispose(): void {
    this.canvas.remove();
  }
}

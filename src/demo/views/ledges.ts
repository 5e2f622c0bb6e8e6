import { ledgeLines } from '../../settle/ledge-lines.ts';
import { strokeLine } from '../art/brush.ts';
import { pointsOf } from '../frame.ts';
import { addLayer, beginLayer } from './layer.ts';
import type { Engine, Overlay } from './views.ts';

/** Outlines every stretch that can hold snow. Neighbours differ in colour, so a break between two shows. */
export class LedgeView implements Overlay {
  private readonly canvas = addLayer('ledges');
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  draw(width: number, height: number): void {
    const context = beginLayer(this.canvas, width, height);
    for (const body of this.engine.scenery.bodies) {
      ledgeLines(body).forEach((line, index) => {
        strokeLine(context, pointsOf(line), index % 2 ? '#19e3b1' : '#ff3d9a', 2.5);
      });
    }
  }

  dispose(): void {
    this.canvas.remove();
  }
}

import type { Engine } from '../core/engine.ts';
import { ledgeLines } from '../settle/ledge-lines.ts';
import { drawLines } from '../shapes/path2d.ts';
import type { Overlay } from './overlay.ts';

/** Adds a canvas to the overlay, and returns what draws on it each outline in magenta and each ledge in green. */
export function debugView(engine: Engine, overlay: Overlay): () => void {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  overlay.mount(canvas);
  return () => {
    canvas.width = overlay.canvas.clientWidth * devicePixelRatio;
    canvas.height = overlay.canvas.clientHeight * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(-overlay.x, -overlay.y);
    for (const body of engine.scenery.bodies) {
      if (body.clip?.length === 0) continue;
      const outline = new Path2D();
      outline.addPath(drawLines(body.outline.shape), new DOMMatrix([...body.matrix]));
      context.strokeStyle = '#f0f';
      context.stroke(outline);
      context.strokeStyle = '#0d4';
      context.stroke(new Path2D(ledgeLines(body).reduce((data, line) => `${data}M${line}`, '')));
    }
  };
}

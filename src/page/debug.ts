import type { EngineHandle } from '../core/index.ts';
import { drawLines } from '../shapes/path2d.ts';
import type { Overlay } from './overlay.ts';

/** Adds a canvas to the overlay, and returns what draws on it each outline in magenta and each ledge in green. */
export function debugView(engine: EngineHandle, overlay: Overlay): () => void {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  overlay.mount(canvas);
  return () => {
    canvas.width = overlay.canvas.clientWidth * devicePixelRatio;
    canvas.height = overlay.canvas.clientHeight * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(-overlay.x, -overlay.y);
    for (const { shape, matrix, ledges } of engine.figures()) {
      const outline = new Path2D();
      outline.addPath(drawLines(shape), new DOMMatrix([...matrix]));
      context.strokeStyle = '#f0f';
      context.stroke(outline);
      context.strokeStyle = '#0d4';
      context.stroke(drawLines({ kind: 'open', lines: ledges(), width: 1 }));
    }
  };
}

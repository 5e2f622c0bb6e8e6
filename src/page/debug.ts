import { doc, native } from '../base/native.ts';
import type { EngineHandle } from '../core/index.ts';
import { drawLines } from '../shapes/draw-lines.ts';
import type { Overlay } from './overlay/overlay.ts';
import type { Tracker } from './track/tracker.ts';

/** Adds a canvas to the overlay, and returns what draws on it each outline in magenta and each ledge in green. */
export function debugView(engine: EngineHandle, overlay: Overlay, tracker: Tracker): () => void {
  const canvas = doc.createElement('canvas');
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
    labelChoices(context, tracker);
  };
}

/** Names what each target was taken for, where the snow has chosen for itself. */
function labelChoices(context: CanvasRenderingContext2D, { chooser, targets, layout }: Tracker): void {
  if (!chooser) return;
  context.font = '11px sans-serif';
  for (const { element } of targets.near.filter((one) => layout.resolved(one.element).isShown)) {
    const depth = native(element).getAttribute('data-snow-depth');
    const label = depth === null ? (chooser.choices.get(element)?.role ?? '') : `data-snow-depth=${depth}`;
    const [left, , , bottom] = layout.rectangle(element);
    context.fillStyle = '#a0a';
    context.fillRect(left, bottom - 14, context.measureText(label).width + 6, 14);
    context.fillStyle = '#fff';
    context.fillText(label, left + 3, bottom - 3);
  }
}

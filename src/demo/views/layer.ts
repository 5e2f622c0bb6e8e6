import { type Context, contextOf } from '../art/brush.ts';
import { byId, make } from '../dom.ts';

/** Something drawn over the snow, on a canvas of its own. */
export interface StageLayer {
  draw(width: number, height: number): void;
  dispose(): void;
}

/** A transparent canvas over the whole stage. */
export function addLayer(id: string): HTMLCanvasElement {
  return byId('stage').appendChild(make('canvas', { id }));
}

/** Sizes a layer, and returns its pixel ratio. */
export function sizeLayer(canvas: HTMLCanvasElement, width: number, height: number): number {
  const ratio = Math.min(devicePixelRatio, 2);
  const [columns, rows] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  return ratio;
}

/** A blank context in CSS pixels. */
export function beginLayer(canvas: HTMLCanvasElement, width: number, height: number): Context {
  const ratio = sizeLayer(canvas, width, height);
  const context = contextOf(canvas);
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

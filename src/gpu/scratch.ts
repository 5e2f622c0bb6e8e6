import { doc } from '../base/native.ts';

/** A small 2D canvas for reading back, on a page or in a worker. */
export function scratchContext(size: number) {
  const canvas = typeof OffscreenCanvas === 'undefined' ? doc.createElement('canvas') : new OffscreenCanvas(1, 1);
  canvas.width = canvas.height = size;
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

import { Chunk } from '../base/chunk.ts';
import type { Box, Shape } from '../geometry/shape.ts';

const TRACER = new Chunk('silhouette', () => import('./picture/trace-source.ts'));

/** The outline of a picture, fitted inside `box` and centred. A string is a URL. */
export async function silhouette(source: Blob | URL | string | CanvasImageSource, box: Box): Promise<Shape> {
  if (TRACER.module) return TRACER.module.traceSource(source, box);
  const [{ traceSource }, picture] = await Promise.all([TRACER.load(), asItIsNow(source)]);
  return traceSource(picture, box);
}

/** A canvas or a video may show something else by the time that the code has come. One that gives no copy is refused later. */
async function asItIsNow(source: unknown): Promise<unknown> {
  const mayChange = /Canvas|Video/.test(Object.prototype.toString.call(source));
  return mayChange ? createImageBitmap(source as ImageBitmapSource).catch(() => source) : source;
}

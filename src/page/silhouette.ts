import { Chunk } from '../base/chunk.ts';
import type { Box, Shape } from '../geometry/shape.ts';
import { asItIsNow, type PictureSource } from './picture-source.ts';

const TRACER = new Chunk('silhouette', () => import('./picture/trace-source.ts'));

/** The outline of a picture, fitted inside `box` and centred. A string is a URL. */
export async function silhouette(source: PictureSource, box: Box): Promise<Shape> {
  if (TRACER.module) return TRACER.module.traceSource(source, box);
  const [{ traceSource }, picture] = await Promise.all([TRACER.load(), asItIsNow(source)]);
  return traceSource(picture, box);
}

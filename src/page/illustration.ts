import { Chunk } from '../base/chunk.ts';
import type { Box } from '../geometry/shape.ts';
import type { Illustration, IllustrationOptions } from './api.ts';
import { asItIsNow, type PictureSource } from './picture-source.ts';

const READER = new Chunk('illustration', () => import('./illustration/read.ts'));

/** The layers of an SVG, fitted inside `box` and centred. A string is a URL, and a bitmap is one layer. */
export async function illustration(
  source: PictureSource,
  box: Box,
  options?: IllustrationOptions,
): Promise<Illustration> {
  const [{ readIllustration }, picture] = await Promise.all([READER.load(), asItIsNow(source)]);
  return readIllustration(picture, box, options);
}

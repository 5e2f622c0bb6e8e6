import { fetchPicture } from '../picture/bytes.ts';
import { isSameOrigin } from '../picture/image.ts';

/** The bytes of an image, where asking for them breaks neither CORS nor a policy of `connect-src 'self'`. */
export async function fileOf({ currentSrc }: HTMLImageElement): Promise<Blob | undefined> {
  return isSameOrigin(currentSrc) ? fetchPicture(currentSrc, 'force-cache').catch(() => undefined) : undefined;
}

/** A canvas decodes an image on the main thread. This decodes its file off it, and scales that the quick way. */
export async function shrunk(
  image: HTMLImageElement,
  file: Blob | undefined,
  width: number,
): Promise<CanvasImageSource> {
  return file ? createImageBitmap(file, { resizeWidth: width, resizeQuality: 'low' }).catch(() => image) : image;
}

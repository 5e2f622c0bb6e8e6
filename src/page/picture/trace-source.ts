import { checkNumber, refuse, show } from '../../base/check.ts';
import { LIMITS } from '../../base/limits.ts';
import { canReadPixels, SCRAMBLING } from '../../core/index.ts';
import type { Box, Shape } from '../../geometry/shape.ts';
import { checkCoordinate, finishShape } from '../../shapes/check.ts';
import { fail, fetchPicture } from './bytes.ts';
import { checkPixels, openPicture, type Picture } from './file.ts';
import { trace } from './trace.ts';

const RASTER_PIXELS = 1_000_000;
const LINK_REMEDY = 'embed that image, or pass the URL of the SVG and serve both from one origin';

/** The work of `silhouette`. */
export async function traceSource(source: unknown, box: Box): Promise<Shape> {
  if (typeof box !== 'object' || !box) refuse('box', 'an object with x, y, width and height', box);
  const x = checkCoordinate('box.x', box.x);
  const y = checkCoordinate('box.y', box.y);
  const boxWidth = checkNumber('box.width', box.width, 1, LIMITS.extent);
  const boxHeight = checkNumber('box.height', box.height, 1, LIMITS.extent);

  if (!canReadPixels()) fail(`cannot be traced: ${SCRAMBLING}`);

  const { image, aspect, missing = [] } = await open(source);
  const width = Math.min(boxWidth, boxHeight * aspect);
  const height = Math.min(boxHeight, boxWidth / aspect);
  const fitted = { x: x + (boxWidth - width) / 2, y: y + (boxHeight - height) / 2, width, height };
  try {
    const shape = await trace(fitted, RASTER_PIXELS, (context) =>
      context.drawImage(image, fitted.x, fitted.y, width, height),
    );
    const lack = missing.length ? ` without ${show(missing[0])}, which it links to: ${LINK_REMEDY}` : '';
    if (!shape) fail(`is empty: it draws nothing${lack}`);
    if (lack) console.warn(`snowsettle: the picture is traced${lack}`);
    return finishShape('the silhouette', shape);
  } catch (error) {
    if ((error as Error).name === 'SecurityError') fail('is from another origin, and CORS does not allow reading it');
    throw error;
  } finally {
    if (image !== source && image instanceof ImageBitmap) image.close();
  }
}

async function open(source: unknown): Promise<Picture> {
  // Tags, unlike instanceof, also know the objects of other frames.
  const tag = Object.prototype.toString.call(source).slice(8, -1);
  if (tag === 'Blob' || tag === 'File') return openPicture(source as Blob);
  if (tag === 'URL' || (tag === 'String' && /^\s*[^\s<]/.test(source as string))) {
    return openPicture(await fetchPicture(String(source)), String(source));
  }
  if (!/^(HTML(Image|Canvas|Video)Element|SVGImageElement|OffscreenCanvas|ImageBitmap|VideoFrame)$/.test(tag)) {
    refuse('source', 'a URL, a Blob (which may hold SVG markup), an image or a canvas', source);
  }

  const image = source as HTMLImageElement & HTMLVideoElement & VideoFrame;
  if (tag.endsWith('ImageElement') && !image.naturalWidth) {
    await image.decode().catch(() => fail('is broken or unreachable: the image did not load'));
  }
  const { width, height } =
    tag === 'SVGImageElement'
      ? await createImageBitmap(image)
      : {
          width: image.naturalWidth ?? image.videoWidth ?? image.displayWidth ?? image.width,
          height: image.naturalHeight ?? image.videoHeight ?? image.displayHeight ?? image.height,
        };
  if (!width || !height) fail('is empty: it has no width or no height');
  checkPixels(width, height);
  return { image, aspect: width / height };
}

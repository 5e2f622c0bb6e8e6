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

/** A picture, and the part of a box that it fills. */
export interface FittedPicture extends Picture {
  frame: Box;
}

/** The work of `silhouette`. */
export async function traceSource(source: unknown, box: Box): Promise<Shape> {
  const picture = await fitSource(source, box);
  try {
    return await traceWhole(picture);
  } finally {
    if (picture.image !== source && picture.image instanceof ImageBitmap) picture.image.close();
  }
}

export async function fitSource(source: unknown, box: Box): Promise<FittedPicture> {
  if (typeof box !== 'object' || !box) refuse('box', 'an object with x, y, width and height', box);
  const x = checkCoordinate('box.x', box.x);
  const y = checkCoordinate('box.y', box.y);
  const boxWidth = checkNumber('box.width', box.width, 1, LIMITS.extent);
  const boxHeight = checkNumber('box.height', box.height, 1, LIMITS.extent);

  if (!canReadPixels()) fail(`cannot be traced: ${SCRAMBLING}`);

  const picture = await open(source);
  const width = Math.min(boxWidth, boxHeight * picture.aspect);
  const height = Math.min(boxHeight, boxWidth / picture.aspect);
  return { ...picture, frame: { x: x + (boxWidth - width) / 2, y: y + (boxHeight - height) / 2, width, height } };
}

export async function traceWhole(picture: FittedPicture): Promise<Shape> {
  const { image, frame } = picture;
  const shape = await trace(frame, RASTER_PIXELS, (context) =>
    context.drawImage(image, frame.x, frame.y, frame.width, frame.height),
  ).catch((error: Error) => {
    if (error.name === 'SecurityError') fail('is from another origin, and CORS does not allow reading it');
    throw error;
  });
  if (!shape) fail(`is empty: it draws nothing${lackOf(picture)}`);
  warnOfLack(picture);
  return finishShape('the silhouette', shape);
}

export function warnOfLack(picture: Picture): void {
  if (lackOf(picture)) console.warn(`snowsettle: the picture is traced${lackOf(picture)}`);
}

const lackOf = ({ missing }: Picture) =>
  missing?.length ? ` without ${show(missing[0])}, which it links to: ${LINK_REMEDY}` : '';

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

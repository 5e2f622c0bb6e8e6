import { checkBytes, fail, gunzip } from './bytes.ts';
import { headOf, loadImage, MOST_PIXELS } from './image.ts';
import { drawSvg, readSvg } from './svg-file.ts';
import { inlineLinks } from './svg-links.ts';

export interface Picture {
  image: CanvasImageSource;
  /** Width over height. */
  aspect: number;
  /** If it is an SVG file. */
  markup?: string;
  /** The images that it links to and is drawn without, since they could not be had. */
  missing?: string[];
}

/** The browser decodes these. Their first bytes tell them from SVG, and name the format of a broken file. */
const FORMATS = { PNG: /^.PNG/s, JPEG: /^\xff\xd8/, GIF: /^GIF8/, WebP: /^RIFF....WEBP/s, AVIF: /^....ftypavi/s };

export function checkPixels(width: number, height: number): void {
  if (width * height <= MOST_PIXELS) return;
  fail(
    `is too large: ${width} by ${height} pixels, and the limit is ${Math.floor(MOST_PIXELS / 1e6)} megapixels`,
    RangeError,
  );
}

/** `address` is where the file came from, which the links in an SVG are relative to. */
export async function openPicture(file: Blob, address?: string): Promise<Picture> {
  checkBytes(file.size);
  const isPacked = (await headOf(file)).startsWith('\x1f\x8b');
  const blob = isPacked ? await gunzip(file) : file;
  if (!blob.size) fail('is empty: the file has no bytes');
  const head = await headOf(blob);
  const format = Object.entries(FORMATS).find(([, signature]) => signature.test(head))?.[0];

  const svg = !format && (await readSvg(blob));
  if (svg) {
    const { after, missing } = await inlineLinks(svg.after, address);
    const picture = (await drawSvg({ ...svg, after })) ?? fail('is broken: its SVG is not well-formed XML');
    return { ...picture, missing };
  }

  // With no MIME type to mislead it, the browser goes by the content.
  const untyped = new Blob([blob]);
  const image = await loadImage(untyped);
  if (!image) {
    if (format) fail(`is broken: its ${format} data cannot be decoded`);
    if (/^\s*<(!doctype|html)/i.test(head)) fail('is in an unsupported format: it is a web page, so check its address');
    fail(
      `is in an unsupported format: use SVG, PNG, WebP or JPEG${isPacked ? ', which this gzip file does not hold' : ''}`,
    );
  }
  checkPixels(image.naturalWidth, image.naturalHeight);
  // Unlike drawing the image, this decodes off the main thread, and it notices a file that was cut short.
  const bitmap = await createImageBitmap(untyped).catch(() =>
    fail(`is broken: its ${format ?? 'image'} data cannot be decoded`),
  );
  return { image: bitmap, aspect: bitmap.width / bitmap.height };
}

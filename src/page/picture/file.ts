import { show } from '../../base/check.ts';
import { loadImage } from './image.ts';
import { drawSvg, readSvg } from './svg-file.ts';

/** The limits on a picture's file, and on the picture itself. */
export const MOST_BYTES = 32 * 1024 * 1024;
const MOST_PIXELS = 8192 * 8192;

export interface Picture {
  image: CanvasImageSource;
  /** Width over height. */
  aspect: number;
}

const FETCH_SECONDS = 60;
const HEAD_BYTES = 200;
/** The browser decodes these. Their first bytes tell them from SVG, and name the format of a broken file. */
const FORMATS = { PNG: /^.PNG/s, JPEG: /^\xff\xd8/, GIF: /^GIF8/, WebP: /^RIFF....WEBP/s, AVIF: /^....ftypavi/s };

export function fail(cause: string, Kind = Error): never {
  throw new Kind(`snowsettle: the picture ${cause}`);
}

export function checkPixels(width: number, height: number): void {
  if (width * height <= MOST_PIXELS) return;
  fail(`is too large: ${width} by ${height} pixels, and the limit is ${MOST_PIXELS} in all`, RangeError);
}

function checkBytes(size: number): void {
  if (size > MOST_BYTES) fail(`is too large: the limit is ${MOST_BYTES} bytes`, RangeError);
}

export async function fetchPicture(url: string, cache?: RequestCache): Promise<Blob> {
  const unreachable = (why: string) => fail(`at ${show(url)} is unreachable: ${why}`);
  const lost = ({ name }: Error) =>
    unreachable(
      name === 'TimeoutError'
        ? `it did not arrive in ${FETCH_SECONDS} seconds`
        : 'the address is wrong, the network is down, or CORS or a content security policy forbids reading it',
    );
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(FETCH_SECONDS * 1000) }).catch(lost);
  if (!response.ok) unreachable(`the server answered ${response.status}`);

  // Counted as it arrives, so that an endless response is cut off.
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; reader; ) {
    const { value } = await reader.read().catch(lost);
    if (!value) break;
    size += value.length;
    if (size > MOST_BYTES) await reader.cancel();
    checkBytes(size);
    chunks.push(value);
  }
  return new Blob(chunks, { type: response.headers.get('content-type') ?? '' });
}

export async function openPicture(blob: Blob): Promise<Picture> {
  checkBytes(blob.size);
  if (!blob.size) fail('is empty: the file has no bytes');
  const head = String.fromCharCode(...new Uint8Array(await blob.slice(0, HEAD_BYTES).arrayBuffer()));
  const format = Object.entries(FORMATS).find(([, signature]) => signature.test(head))?.[0];

  const svg = !format && (await readSvg(blob, head));
  if (svg) return (await drawSvg(svg)) ?? fail('is broken: its SVG is not well-formed XML');

  // With no MIME type to mislead it, the browser goes by the content.
  const untyped = new Blob([blob]);
  const image = await loadImage(untyped);
  if (!image) {
    if (format) fail(`is broken: its ${format} data cannot be decoded`);
    if (/^\s*<(!doctype|html)/i.test(head)) fail('is in an unsupported format: it is a web page, so check its address');
    fail('is in an unsupported format: use SVG, PNG, WebP or JPEG');
  }
  checkPixels(image.naturalWidth, image.naturalHeight);
  // Unlike drawing the image, this decodes off the main thread, and it notices a file that was cut short.
  const bitmap = await createImageBitmap(untyped).catch(() =>
    fail(`is broken: its ${format ?? 'image'} data cannot be decoded`),
  );
  return { image: bitmap, aspect: bitmap.width / bitmap.height };
}

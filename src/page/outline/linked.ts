// An SVG image can load nothing, so whatever a replica links to is fetched here and written into it.
import { localId, splitList, urlsIn } from '../dom/css.ts';
import { Downloads } from '../dom/downloads.ts';
import type { Scheduler } from '../dom/scheduler.ts';
import { blankContext, isReadable, loadImage, toDataUrl } from '../picture/image.ts';
import { fileOf, shrunk } from './image-file.ts';
import { shared } from './shared-loads.ts';

export interface LinkedImage {
  /** A data URL. Where the pixels cannot be read, it is of a solid rectangle of their size. */
  url: string;
  isRead: boolean;
}

export const CLEAR = 'linear-gradient(transparent,transparent)';

/** A longer side is scaled down to this, since an SVG image decodes what it holds on the main thread. */
const LONGEST_SIDE = 768;

/** Null if the image does not load or has yet to, in which case the page shows none either. A page loads its masks by CORS. */
export async function linkedImage(scheduler: Scheduler, url: string, isMask = false): Promise<LinkedImage | null> {
  if (url.startsWith('data:')) return { url, isRead: true };
  const download = shared(scheduler, `image ${isMask} ${url}`, async () => {
    const image = await loadImage(url, isMask ? 'anonymous' : null);
    if (!image) return null;
    const { naturalWidth: width, naturalHeight: height } = image;
    if (!isReadable(image)) return { url: wrapped(image, '<rect width="1" height="1"/>'), isRead: false };
    const file = await fileOf(image);
    // A vector's size may depend on where it is used, so it goes in as it is.
    if (file?.type.includes('svg')) return { url: await toDataUrl(file), isRead: true };
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    const context = blankContext(Math.ceil(width * scale), Math.ceil(height * scale));
    const { canvas } = context;
    const bitmap = await shrunk(image, file, canvas.width);
    await scheduler.yieldIfDue();
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    // Only the alpha matters, and one colour is quick to encode. A mask may go by luminance.
    context.globalCompositeOperation = 'source-in';
    if (!isMask) context.fillRect(0, 0, canvas.width, canvas.height);
    const copy = canvas.toDataURL();
    const stretched = `<image width="1" height="1" preserveAspectRatio="none" href="${copy}"/>`;
    return { url: scale < 1 ? wrapped(image, stretched) : copy, isRead: true };
  });
  return (await Downloads.of(scheduler).awaitBriefly(download)) ?? null;
}

/** An image with the natural size of `original`, over which a unit square of SVG is stretched. */
function wrapped({ naturalWidth, naturalHeight }: HTMLImageElement, content: string): string {
  const size = `width="${naturalWidth}" height="${naturalHeight}" viewBox="0 0 1 1" preserveAspectRatio="none"`;
  return `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`)}`;
}

/** A computed list of CSS images with their files written in. Those that cannot be read are added to `unread`. */
export async function inlineImages(
  scheduler: Scheduler,
  list: string,
  unread: string[],
  isMask = false,
): Promise<string> {
  const images = splitList(list).map(async (image) => {
    const [url] = urlsIn(image);
    if (!url || localId(url)) return image;
    const linked = await linkedImage(scheduler, url, isMask);
    if (!linked) return CLEAR;
    if (!linked.isRead) unread.push(url);
    // The candidates of an image set are all one picture, so the first serves.
    const resolution = +(/"\) ([\d.]+)(?:x|dppx)/.exec(image)?.[1] ?? 1);
    const inlined = `url("${linked.url.replace(/["\\\n]/g, encodeURIComponent)}")`;
    return resolution === 1 ? inlined : `-webkit-image-set(${inlined} ${resolution}x)`;
  });
  return (await Promise.all(images)).join();
}

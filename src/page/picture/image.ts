import { doc } from '../../base/native.ts';

/** The limit on a picture's size. */
export const MOST_PIXELS = 8192 * 8192;

/**
 * Loads an image, in which no script runs and nothing is fetched. Null if the browser cannot read it.
 * It is not decoded yet, so it can still be refused for its size.
 */
export function loadImage(source: Blob | string, crossOrigin: string | null = null): Promise<HTMLImageElement | null> {
  const image = Object.assign(new Image(), { crossOrigin });
  image.src = typeof source === 'string' ? source : URL.createObjectURL(source);
  return new Promise((resolve) => {
    image.onload = image.onerror = (event) => {
      if (typeof source !== 'string') URL.revokeObjectURL(image.src);
      resolve((event as Event).type === 'load' ? image : null);
    };
  });
}

/** A <foreignObject> in a blob makes a canvas unreadable, so each becomes a group, which draws no HTML. */
export const loadSvg = (markup: string) => loadSvgWithHtml(markup.replace(/(<\/?)foreignObject/g, '$1g'));

export async function loadSvgWithHtml(markup: string): Promise<HTMLImageElement | null> {
  const image = await loadImage(new Blob([markup], { type: 'image/svg+xml' }));
  if (image && markup.includes('data:') && isReadable(image)) await embeddedImages(image);
  return image;
}

/** WebKit and Firefox report an SVG as loaded before the images in it are. So this waits until it holds still. */
async function embeddedImages(image: HTMLImageElement): Promise<void> {
  for (let tries = 0, before = 0; tries < 10; tries++) {
    const context = blankContext(32, 32);
    context.drawImage(image, 0, 0, 32, 32);
    const ink = context.getImageData(0, 0, 32, 32).data.reduce((sum, value) => sum + value);
    if (ink && ink === before) return;
    before = ink;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** A file's first bytes, a character each. */
export const headOf = async (file: Blob) =>
  String.fromCharCode(...new Uint8Array(await file.slice(0, 200).arrayBuffer()));

export const escapeXml = (text: string) => text.replace(/[&<"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const isSameOrigin = (url: string) => url.startsWith(`${origin}/`);

export function blankContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(doc.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Whether a canvas can still be read once this is drawn on it. It is drawn out of sight, so nothing is decoded. */
export function isReadable(image: CanvasImageSource): boolean {
  const context = blankContext(1, 1);
  try {
    context.drawImage(image, 4, 4, 1, 1);
    return !!context.getImageData(0, 0, 1, 1);
  } catch {
    return false;
  }
}

export function toDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

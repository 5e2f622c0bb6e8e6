import type { Box } from '../../geometry/shape.ts';
import { headOf, loadImage, loadSvg } from './image.ts';
import { inkBounds, rasterize } from './trace.ts';

/** An SVG file, split around the attributes of its root so that these can be mended. */
export interface SvgFile {
  prolog: string;
  /** The root's start tag, up to its attributes. */
  tag: string;
  attributes: Map<string, string>;
  after: string;
}

export interface DrawnSvg {
  image: HTMLImageElement;
  aspect: number;
  /** The file as it was mended and loaded. */
  markup: string;
}

// The file is not parsed here: a parsed <style> would break the page's content security policy.
const PROLOG = /\s+|<!--.*?-->|<\?.*?\?>|<!(?!--)(?:"[^"]*"|'[^']*'|[^"'>[])*[>[]|\]\s*>/sy;
const ROOT = /<(?:[\w-]+:)?svg(?=[\s/>])/y;
const ATTRIBUTE = /\s*([^\s=>]+)\s*=\s*("[^"]*"|'[^']*')/y;
const PIXELS_IN = { '': 1, px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16, em: 16, rem: 16, ex: 8 };
/** How far from the origin a drawing that states no size is looked for, in its own units. */
const SEARCH_EXTENT = 16384;
const SEARCH_PIXELS = 512;

/** Null if the file is not SVG. */
export async function readSvg(file: Blob): Promise<SvgFile | null> {
  // The text is written out again as UTF-8, so its declaration no longer holds.
  const text = (await readText(file, statedEncoding(await headOf(file)))).replace(/^\s*<\?xml\s[^>]*>/, '');
  let position = 0;
  const take = (token: RegExp) => {
    token.lastIndex = position;
    const match = token.exec(text);
    if (match) position = token.lastIndex;
    return match;
  };
  while (take(PROLOG));
  const tag = take(ROOT)?.[0];
  if (!tag) return null;

  const prolog = text.slice(0, position - tag.length);
  const attributes = new Map([
    ['xmlns', '"http://www.w3.org/2000/svg"'],
    ['xmlns:xlink', '"http://www.w3.org/1999/xlink"'],
  ]);
  for (let match = take(ATTRIBUTE); match; match = take(ATTRIBUTE)) attributes.set(match[1], match[2]);
  // Nothing after the last tag is kept: DOS editors end a file with Ctrl-Z, and some writers pad it with zeros.
  const end = text.lastIndexOf('>') + 1;
  return { prolog, tag, attributes, after: text.slice(position, end) };
}

export const rootOf = ({ tag, attributes, after }: SvgFile) =>
  tag + [...attributes].map(([name, value]) => ` ${name}=${value}`).join('') + after;

/** What an XML file says of itself: by the width of its first character, or in its declaration. */
function statedEncoding(head: string): string | undefined {
  const wide = ['utf-16be', 'utf-16le'][head.indexOf('\0')];
  // A declaration that reads as single bytes is in no wide encoding, whatever it claims.
  return wide ?? /encoding\s*=\s*["'](?![\w-]*(?:utf|unicode|ucs))([\w-]+)/i.exec(head)?.[1];
}

/** The browser decodes it: by its byte-order mark, or else as `encoding`, or else as UTF-8. */
function readText(file: Blob, encoding?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/** Loads the file with a definite size and view box, which every browser then scales alike. Null if it is broken. */
export async function drawSvg(file: SvgFile): Promise<DrawnSvg | null> {
  const read = (name: string) => file.attributes.get(name)?.slice(1, -1).trim() ?? '';
  const stated = { x: 0, y: 0, width: toPixels(read('width')), height: toPixels(read('height')) };
  const [x, y, width, height] = read('viewBox')
    .split(/[\s,]+/)
    .map(Number);
  const view = [{ x, y, width, height }, stated].find(hasArea) ?? (await findInk(file));
  const size = hasArea(stated) ? stated : view;
  const aspect = size.width / size.height;
  const markup = markupOf(file, view, aspect);
  const image = await loadMarkup(markup);
  return image && { image, aspect, markup };
}

const hasArea = ({ width, height }: Box) => width > 0 && height > 0 && width * height < Infinity;

/** NaN for a percentage, and for anything else that is not a length. */
function toPixels(length: string): number {
  const [, number, unit] = /^([\d.e+-]*\d)\s*([a-z]*)$/.exec(length.toLowerCase()) ?? [];
  return Number(number) * PIXELS_IN[unit as keyof typeof PIXELS_IN];
}

function markupOf(file: SvgFile, view: Box, aspect: number): string {
  const attributes = new Map(file.attributes)
    .set('viewBox', `"${view.x} ${view.y} ${view.width} ${view.height}"`)
    .set('width', `"${2048 * Math.min(1, aspect)}"`)
    .set('height', `"${2048 / Math.max(1, aspect)}"`);
  return file.prolog + rootOf({ ...file, attributes });
}

export async function loadMarkup(markup: string): Promise<HTMLImageElement | null> {
  // HTML inside SVG can be read back only from a data URL, which a content security policy may forbid.
  const hasHtml = markup.includes('<foreignObject') && markup.includes('/1999/xhtml');
  return (hasHtml && (await loadImage(`data:image/svg+xml,${encodeURIComponent(markup)}`))) || loadSvg(markup);
}

/** The bounds of a drawing that states no size, found by closing in on them over a few draws. */
async function findInk(file: SvgFile): Promise<Box> {
  const around = (extent: number) => ({ x: -extent, y: -extent, width: 2 * extent, height: 2 * extent });
  let view = around(SEARCH_EXTENT);
  for (let pass = 0, found = false; pass < 4; pass++) {
    const image = await loadMarkup(markupOf(file, view, view.width / view.height));
    if (!image) break;
    const alpha = rasterize(view, SEARCH_PIXELS, SEARCH_PIXELS, (context) =>
      context.drawImage(image, view.x, view.y, view.width, view.height),
    );
    // Coarse passes can miss faint ink at the rim, so they keep a margin.
    const ink = inkBounds(view, alpha, SEARCH_PIXELS, pass < 3 ? 2 : 0);
    found ||= !!ink;
    view = ink ?? (found ? view : around(view.width / 32));
  }
  return view;
}

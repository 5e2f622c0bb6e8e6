// Loading an image takes milliseconds, so the pieces of a drawing are pictured side by side on a few sheets.
import { native } from '../../base/native.ts';
import type { Box } from '../../geometry/shape.ts';
import { fail } from '../picture/bytes.ts';
import { blankContext } from '../picture/image.ts';
import { loadMarkup } from '../picture/svg-file.ts';
import type { Piece } from './pieces.ts';
import { serialize } from './svg-tree.ts';

/** Asks for what a piece paints within `bounds`, at `scale` pixels to a px. */
export interface Request {
  readonly piece: Piece;
  readonly bounds: Box;
  readonly scale: number;
}

interface Cell extends Request {
  readonly from: Box;
}

const SIDE = 2048;
/** Keeps a piece that is drawn smaller from showing a line of its neighbour. */
const GAP = 4;
/** The file's own rules for `svg` would reach the elements that are put around it. */
const PLAIN = 'style="overflow:hidden;background:none"';

/** Gives the picture of each request and its pixels, in no order. The drawing's root fills `frame`. */
export async function* picturesOf(root: Element, frame: Box, requests: Request[]) {
  // The whole drawing comes first, so that every reference finds its original.
  const definitions = `<defs>${serialize(root)}</defs>`;
  for (const cells of pack(requests)) {
    const width = Math.max(...cells.map(({ from }) => from.x + from.width));
    const height = Math.max(...cells.map(({ from }) => from.y + from.height));
    const content = definitions + cells.map((cell) => markupOf(cell, frame)).join('');
    const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    const markup = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${PLAIN}>${content}</svg>`;
    const image = (await loadMarkup(markup)) ?? fail('is broken: its parts cannot be drawn');
    const context = blankContext(width, height);
    context.drawImage(image, 0, 0);
    for (const { piece, bounds, from } of cells) {
      const pixels = context.getImageData(from.x, from.y, from.width, from.height);
      yield { piece, cutout: { image, from, bounds }, pixels };
    }
  }
}

/** In rows, the tallest first. */
function pack(requests: Request[]): Cell[][] {
  const sized = requests.map((request) => {
    const { bounds, scale } = request;
    const [width, height] = [bounds.width, bounds.height].map((side) => Math.min(Math.ceil(side * scale), SIDE));
    return { request, width, height };
  });
  const sheets: Cell[][] = [];
  let [x, y, nextRow] = [SIDE, 0, SIDE];
  for (const { request, width, height } of sized.sort((a, b) => b.height - a.height)) {
    if (x + width > SIDE) [x, y] = [0, nextRow];
    if (y + height > SIDE) {
      sheets.push([]);
      y = 0;
    }
    if (x === 0) nextRow = y + height + GAP;
    sheets[sheets.length - 1].push({ ...request, from: { x, y, width, height } });
    x += width + GAP;
  }
  return sheets;
}

/** A piece, inside bare copies of all that is around it. */
function markupOf({ piece: { elements }, bounds, from }: Cell, frame: Box): string {
  let copies = elements.map((element) => native(element).cloneNode(true) as Element);
  for (let group = native(elements[0]).parentElement; group; group = native(group).parentElement) {
    const copy = native(group).cloneNode() as HTMLElement;
    native(copy).append(...copies);
    copies = [copy];
  }
  for (const [name, value] of Object.entries(frame)) native(copies[0]).setAttribute(name, `${value}`);
  const place = `x="${from.x}" y="${from.y}" width="${from.width}" height="${from.height}"`;
  const view = `viewBox="${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}" preserveAspectRatio="none"`;
  return `<svg ${place} ${view} ${PLAIN}>${serialize(copies[0])}</svg>`;
}

// From a source to its parts, and to what each does with snow.
import { checkKeys } from '../../base/check.ts';
import { doc, native } from '../../base/native.ts';
import type { Box } from '../../geometry/shape.ts';
import type { Illustration, IllustrationOptions } from '../api.ts';
import { type FittedPicture, fitSource, traceWhole, warnOfLack } from '../picture/trace-source.ts';
import { handleOf, select } from './handle.ts';
import { type Measured, measure } from './measure.ts';
import type { Figure } from './part.ts';
import { flatten, type Piece, piecesOf } from './pieces.ts';
import { giveShapes, type InkedPart } from './shapes.ts';
import { parseSvg } from './svg-tree.ts';

const SVG_ADDRESS = /^data:image\/svg|^[^?#]*\.svgz?($|[?#])/i;

/** The work of `illustration`. */
export async function readIllustration(
  source: unknown,
  box: Box,
  options: IllustrationOptions = {},
): Promise<Illustration> {
  checkKeys('the options of illustration', options, ['settle']);
  // An <img> has only pixels, and its file has the layers.
  const image = source as Partial<HTMLImageElement> | undefined;
  const address = image?.currentSrc || image?.src || '';
  const file = SVG_ADDRESS.test(address) && (await fitSource(address, box).catch(() => null));
  const picture = file || (await fitSource(source, box));
  return handleOf((await inLayers(picture, options.settle)) ?? (await asOneLayer(picture)));
}

async function asOneLayer(picture: FittedPicture): Promise<Figure> {
  const element = native(doc.implementation.createDocument(null, 'svg')).documentElement;
  const part = { elements: [element], shape: await traceWhole(picture), holdsSnow: true };
  return { parts: [part], cutout: { image: picture.image, bounds: picture.frame }, children: [] };
}

async function inLayers(picture: FittedPicture, settle?: string): Promise<Figure | undefined> {
  const { image, frame, markup } = picture;
  if (!markup) return;
  const root = parseSvg(markup);
  const top = piecesOf(root);
  const pictured = flatten(top).filter(({ children, hasEffect }) => !children.length || hasEffect);
  const measured = await measure(root, frame, pictured);

  const inked: InkedPart[] = [];
  function figureOf(piece: Piece): Figure {
    const { cutout, ink }: Partial<Measured> = measured.get(piece) ?? {};
    const children = piece.children.map(figureOf);
    const parts = cutout && !children.length ? [{ elements: piece.elements }] : children.flatMap(({ parts }) => parts);
    if (ink) inked.push({ piece, ink, part: parts[0] });
    return { parts, cutout, children, blend: piece.blend };
  }
  const figure = figureOf(top);
  if (!inked.length) return;
  giveShapes(inked, frame, settle === undefined ? undefined : select('settle', settle, figure.parts));
  warnOfLack(picture);
  return { ...figure, cutout: { image, bounds: frame } };
}

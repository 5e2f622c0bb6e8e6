import { Chunk } from '../../../base/chunk.ts';
import { native } from '../../../base/native.ts';
import type { Box } from '../../../geometry/shape.ts';
import { drawLines } from '../../../shapes/draw-lines.ts';
import { clipped, type Drawing, rectangle } from '../../picture/trace.ts';
import { drawUnder } from '../cutout.ts';
import { NEEDS_BLOB, type Survey } from '../part.ts';
import { renderSvg } from '../svg-image.ts';
import { Standalone, TEMPLATES } from './standalone.ts';
import { webFontTexts } from './web-fonts.ts';

export interface Painting {
  draw: Drawing | null;
  /** What is missing from it, each as a warning. */
  faults: string[];
}

/** Where a painting has the root of its SVG. */
export interface View {
  /** The root's content box, and the matrix that this is drawn under. */
  place: Box;
  matrix?: DOMMatrix;
  /** From the pixels of that box on the page to the painting. */
  fromContent: DOMMatrix;
  leftOut?: Element[];
  pinned?: Map<Element, string>;
}

const LETTERING = new Chunk('web fonts in SVG', () => import('./lettering.ts'));

/** The browser parses an image in one task, so a large SVG is spread over images of about this many elements. */
const BATCH = 800;

/** Paints `source`, all or part of `root`, as far as `bounds`. It asks for the view once nothing is left to wait for. */
export async function paintSvg(
  survey: Survey,
  root: Element,
  source: Element,
  bounds: Box,
  viewOf: () => View,
): Promise<Painting> {
  const texts = webFontTexts(source);
  const letterer = texts.length ? await survey.chunks.loadFor(source, LETTERING) : undefined;
  const lettering = letterer ? texts.map(letterer.drawText) : [];
  const faults = lettering.includes(null)
    ? ['gets no snow on its <text> in a web font: turn that text into paths']
    : [];
  const { place, matrix, fromContent, leftOut = [], pinned } = viewOf();
  const picture = { root, leftOut: new Set([...texts, ...leftOut]), pinned };
  const transform = new DOMMatrix().translateSelf(-bounds.x, -bounds.y).multiplySelf(matrix);
  const layers: Drawing[] = [];
  for (const siblings of batchesOf(source)) {
    const standalone = new Standalone(survey);
    const markup = await standalone.picture(picture, siblings, { ...place, overflow: 'visible' });
    const layer = await renderSvg(bounds, `<g transform="${transform}">${markup}</g>${await standalone.definitions()}`);
    if (!layer) return { draw: null, faults: [NEEDS_BLOB] };
    layers.push(layer);
    faults.push(...standalone.faults);
  }
  const draw: Drawing = (context) => {
    for (const layer of layers) layer(context);
    for (const drawLetters of lettering) if (drawLetters) drawUnder(context, fromContent, drawLetters);
  };
  return { draw: clipped(drawLines(rectangle(bounds)), draw), faults };
}

const sizeOf = (element: Element) => 1 + native(element).getElementsByTagName('*').length;
const isLarge = (element: Element) => native(element).matches('svg,g,a') && sizeOf(element) > BATCH;

/** Runs of siblings that together draw all that `group` does. */
function batchesOf(group: Element): Element[][] {
  if (!isLarge(group)) return [[group]];
  const nested: Element[][] = [];
  const batches: Element[][] = [];
  let size = Infinity;
  for (const child of native(group).children) {
    if (isLarge(child)) nested.push(...batchesOf(child));
    if (isLarge(child) || native(child).matches(TEMPLATES)) continue;
    if (size > BATCH) {
      batches.push([]);
      size = 0;
    }
    batches[batches.length - 1].push(child);
    size += sizeOf(child);
  }
  return [...batches, ...nested];
}

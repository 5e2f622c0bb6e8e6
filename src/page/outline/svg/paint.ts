import { native } from '../../../base/native.ts';
import type { Box } from '../../../geometry/shape.ts';
import { drawLines } from '../../../shapes/draw-lines.ts';
import { clipped, type Drawing, rectangle } from '../../picture/trace.ts';
import { NEEDS_BLOB, type Survey } from '../part.ts';
import { renderSvg } from '../svg-image.ts';
import { drawText, webFontTexts } from './lettering.ts';
import { Standalone, TEMPLATES } from './standalone.ts';

export interface Painting {
  draw: Drawing | null;
  /** What is missing from it, each as a warning. */
  faults: string[];
}

/** The browser parses an image in one task, so a large SVG is spread over images of about this many elements. */
const BATCH = 800;

/** Paints `source`, all or part of the `root` whose content box is `content`, as far as `bounds`. */
export async function paintSvg(
  survey: Survey,
  root: Element,
  source: Element,
  content: Box,
  bounds: Box,
  leftOut: Element[] = [],
): Promise<Painting> {
  const texts = webFontTexts(source);
  const lettering = texts.map(drawText);
  const faults = lettering.includes(null)
    ? ['gets no snow on its <text> in a web font: turn that text into paths']
    : [];
  const place = { ...content, x: content.x - bounds.x, y: content.y - bounds.y, overflow: 'visible' };
  const layers: Drawing[] = [];
  for (const siblings of batchesOf(source)) {
    const standalone = new Standalone(survey);
    const markup = await standalone.picture(root, siblings, place, new Set([...texts, ...leftOut]));
    const layer = await renderSvg(bounds, markup + (await standalone.definitions()));
    if (!layer) return { draw: null, faults: [NEEDS_BLOB] };
    layers.push(layer);
    faults.push(...standalone.faults);
  }
  const draw: Drawing = (context) => {
    for (const layer of layers) layer(context);
    context.translate(content.x, content.y);
    for (const drawLetters of lettering) drawLetters?.(context);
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

// The shape that the storm gathers into.
import type { Shape } from '../../index.ts';
import { silhouette } from '../../page.ts';
import { contextOf } from '../art/brush.ts';
import { fontOf, LEADING, setType } from '../art/lettering.ts';
import { make } from '../dom.ts';
import { withoutBackground } from '../exhibit/exhibit.ts';
import type { Box } from '../fit.ts';

/** Nothing, for words that draw nothing. */
export async function shapeOfWords(words: string, box: Box): Promise<Shape | undefined> {
  const { size, lines } = setType(words, box);
  const canvas = make('canvas', { width: Math.ceil(box.width), height: Math.ceil(box.height) });
  const context = Object.assign(contextOf(canvas), { font: fontOf(size), textAlign: 'center' });
  const top = (box.height - lines.length * size * LEADING) / 2;
  for (const [row, line] of lines.entries()) context.fillText(line, box.width / 2, top + (row + 0.78) * size * LEADING);
  const hasInk = context.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  return hasInk ? silhouette(canvas, box) : undefined;
}

export async function shapeOfLogo(file: Blob, box: Box): Promise<Shape> {
  return silhouette(await withoutBackground(file), box);
}

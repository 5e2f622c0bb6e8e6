// A mask, as the browser paints it in an SVG image.
import type { Box } from '../../geometry/shape.ts';
import { declarationsOf, insetsOf, splitList } from '../dom/css.ts';
import type { Drawing } from '../picture/trace.ts';
import { CLEAR } from './linked.ts';
import { WHOLE_LAYER } from './mask-style.ts';
import { renderBox } from './svg-image.ts';

/** The declarations of a mask with these images. `listOf` gives the value of each property in `MASK_LAYOUT`. */
export function maskCss(images: string, listOf: (property: string) => string): string {
  const layers = splitList(images);
  const layout = Object.entries(WHOLE_LAYER).map(([property, whole]) => {
    const values = splitList(listOf(property) || whole);
    return `${property}:${whole},${layers.map((_, i) => values[i % values.length])};`;
  });
  // In an SVG image Chromium ignores a mask that paints nothing, so a clear layer comes first.
  return `${layout.join('')}-webkit-mask-image:${CLEAR},${images};`;
}

/** Draws what the mask in `css` lets through of a box with the border and padding of `style`. */
export function renderMask(
  box: Box,
  style: CSSStyleDeclaration,
  css: string,
  definitions = '',
): Promise<Drawing | null> {
  const { width, height } = box;
  // The root of an image clips its content to its content box, so the border and a shadow ink the rest.
  const rim = `box-shadow:inset 0 0 0 ${width + height}px #000;border:solid #000;${declarationsOf(style, ['border-width', 'padding'])}`;
  const ink = `<rect x="${-width}" y="${-height}" width="${3 * width}" height="${3 * height}"/>`;
  return renderBox(box, rim + css, insetsOf(style, 'content-box'), definitions + ink);
}

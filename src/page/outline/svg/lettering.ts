// An SVG image cannot use the page's web fonts, and a canvas can. So text in one of those is drawn there.

import { alphaOf } from '../../dom/css.ts';
import { isText } from '../../dom/tree.ts';
import { blankContext } from '../../picture/image.ts';
import type { Drawing } from '../../picture/trace.ts';

/** Draws a text in the pixels of its `<svg>`. Null unless it is made of straight runs that a canvas sets alike. */
export function drawText(text: SVGTextElement): Drawing | null {
  const matrix = text.getCTM();
  const hasLooseText = [...text.childNodes].some((node) => isText(node) && node.data.trim());
  const spans = hasLooseText ? [text] : [...text.querySelectorAll<SVGTSpanElement>('tspan,textPath')];
  const runs = spans.filter((span) => span.getNumberOfChars()).map(drawRun);
  if (!matrix || text.ownerSVGElement?.ownerSVGElement || runs.includes(null)) return null;
  return (context) => {
    context.save();
    context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    for (const draw of runs) draw?.(context);
    context.restore();
  };
}

function drawRun(span: SVGTextContentElement): Drawing | null {
  const style = getComputedStyle(span);
  if (style.visibility !== 'visible') return () => {};
  const words = (span.textContent ?? '').trim().replace(/\s+/g, ' ');
  const pen = {
    font: `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
    letterSpacing: `${parseFloat(style.letterSpacing) || 0}px`,
    lineWidth: parseFloat(style.strokeWidth),
  };
  if (!words) return () => {};
  const metrics = Object.assign(blankContext(1, 1), pen).measureText(words);
  const start = Math.min(span.getNumberOfChars() - words.length, /^\s/.test(span.textContent ?? '') ? 1 : 0);
  const isPlaced = ['x', 'dx', 'y', 'dy'].some((name) => /\S[\s,]+\S/.test(span.getAttribute(name) ?? ''));
  if (start < 0 || span.childElementCount || isPlaced || span.hasAttribute('textLength')) return null;
  const [first, last] = [start, start + words.length - 1].map((i) => span.getExtentOfChar(i));
  const left = Math.min(first.x, last.x);
  const width = span.getSubStringLength(start, words.length);
  const slack = 0.06 * parseFloat(style.fontSize);
  const isStraight = Math.abs(first.y - last.y) < slack && !span.getRotationOfChar(start);
  if (!isStraight || Math.abs(width - metrics.width) > slack + 0.01 * metrics.width) return null;

  const baseline = first.y + (first.height + metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / 2;
  const [fills, strokes] = [style.fill, style.stroke].map((paint) => paint !== 'none' && alphaOf(paint) > 0);
  return (context) => {
    Object.assign(context, pen, { textAlign: 'left' });
    if (fills) context.fillText(words, left, baseline, width);
    if (strokes) context.strokeText(words, left, baseline, width);
  };
}

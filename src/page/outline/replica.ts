// A box's background and borders, as the browser paints them.
import type { Box } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/draw-lines.ts';
import { declarationsOf, insetsOf, isSet, splitList } from '../dom/css.ts';
import type { Scheduler } from '../dom/scheduler.ts';
import { clipped, type Drawing } from '../picture/trace.ts';
import { roundedBox } from './corners.ts';
import type { Decoration } from './decoration.ts';
import { CLEAR, inlineImages } from './linked.ts';
import { maskCss, renderMask } from './mask.ts';
import { BACKGROUND, BORDER, BORDER_IMAGE, borderImageArea } from './replica-style.ts';
import { renderBox } from './svg-image.ts';

/** Draws a box's background and borders. Images that cannot be read are drawn solid, and added to `unread`. */
export async function replicate(
  scheduler: Scheduler,
  style: CSSStyleDeclaration,
  { layers, borders, hasBorderImage }: Decoration,
  box: Box,
  unread: string[],
): Promise<Drawing | null> {
  // A root's background would fill the whole image. A mask takes the same values, and keeps to its box.
  async function background(clip: string): Promise<Drawing | null> {
    const area = drawLines(roundedBox(box, style, insetsOf(style, clip)));
    if (clip === 'border-area') area.addPath(drawLines(roundedBox(box, style, insetsOf(style, 'padding-box'))));
    const clips = splitList(style.backgroundClip);
    const images = splitList(style.backgroundImage).map((image, i) =>
      clips[i % clips.length] === clip && isSet(image) ? image : CLEAR,
    );
    const color = clips[(images.length - 1) % clips.length] === clip ? style.backgroundColor : 'transparent';
    const css = maskCss(await inlineImages(scheduler, images.join(), unread), (property) => {
      const own = property.replace('-webkit-mask', 'background');
      return BACKGROUND.includes(own) ? style.getPropertyValue(own) : '';
    });
    const drawImages = await renderMask(box, style, css);
    if (!drawImages) return null;
    return clipped(area, (context) => {
      context.fillStyle = color;
      context.fillRect(box.x, box.y, box.width, box.height);
      drawImages(context);
    });
  }

  async function border(): Promise<Drawing | null> {
    const css = declarationsOf(style, [...BORDER, ...BORDER_IMAGE]);
    const source = await inlineImages(scheduler, style.borderImageSource, unread);
    const area = hasBorderImage ? borderImageArea(box, style) : box;
    return renderBox(area, `${css}border-image-source:${source}`, insetsOf(style, 'padding-box'));
  }

  const loads = [...new Set(layers.map(({ clip }) => clip))].map(background);
  if (hasBorderImage || borders.some(({ alpha }) => alpha)) loads.push(border());
  const drawings = await Promise.all(loads);
  if (drawings.includes(null)) return null;
  return (context) => {
    for (const draw of drawings) draw?.(context);
  };
}

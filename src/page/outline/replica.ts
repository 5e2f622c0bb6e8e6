// The browser paints CSS for us on the root of an SVG image, which is a box like any other. A <foreignObject> would be
// the usual way, but Chromium and WebKit let one be read back only from a data URL, which a strict policy forbids.
import type { Box } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/path2d.ts';
import { declarationsOf, inset, insetsOf, isSet, SIDES, splitList } from '../dom/css.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import { escapeXml, isReadable, loadSvg } from '../picture/image.ts';
import { clipped, type Drawing } from '../picture/trace.ts';
import { roundedBox } from './corners.ts';
import type { Decoration } from './decoration.ts';
import { CLEAR, inlineImages } from './linked.ts';

export const NEEDS_BLOB =
  'gets no snow, as a copy of it cannot be drawn: allow img-src blob: in the content security policy';

const BACKGROUND = ['size', 'position', 'repeat', 'origin'].map((name) => `background-${name}`);
const BORDER = ['width', 'style', 'color', 'radius'].map((name) => `border-${name}`);
const BORDER_IMAGE = ['slice', 'width', 'repeat'].map((name) => `border-image-${name}`);
const OTHERS = [
  'background-color',
  'background-image',
  'background-clip',
  'border-image-source',
  'border-image-outset',
];

/** Everything that `replicate` reads of a style. */
export const replicaKey = (style: CSSStyleDeclaration) =>
  declarationsOf(style, [...BACKGROUND, ...BORDER, ...BORDER_IMAGE, ...OTHERS, 'padding']);

/**
 * Draws an `<svg>` with these styles and this content so that its border box is `box`. `rim` is what the styles give it
 * of border and padding. Null if the browser will not have it read.
 */
export async function styledRoot(box: Box, css: string, content = '', rim = [0, 0, 0, 0]): Promise<Drawing | null> {
  // An image is as large as its root's content box, so the root is scaled down until its rim shows too.
  const inner = inset(box, rim);
  const [width, height] = [inner.width, inner.height].map((length) => Math.max(1, Math.round(length)));
  const scale = [width / (width + rim[1] + rim[3]), height / (height + rim[0] + rim[2])];
  const style = escapeXml(`overflow:visible;transform-origin:0 0;transform:scale(${scale});${css}`);
  const image = await loadSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" style="${style}">${content}</svg>`,
  );
  return image && isReadable(image) ? (context) => context.drawImage(image, box.x, box.y, box.width, box.height) : null;
}

/** Draws what the mask in `css` lets through of a box with the border and padding of `style`. */
export function maskedBox(
  box: Box,
  style: CSSStyleDeclaration,
  css: string,
  definitions = '',
): Promise<Drawing | null> {
  const { width, height } = box;
  const spacing = `border:solid transparent;${declarationsOf(style, ['border-width', 'padding'])}`;
  const ink = `<rect x="${-width}" y="${-height}" width="${3 * width}" height="${3 * height}"/>`;
  return styledRoot(box, spacing + css, definitions + ink, insetsOf(style, 'content-box'));
}

/** The border box, grown by as much as a border image reaches out of it. */
export function borderImageArea(box: Box, style: CSSStyleDeclaration): Box {
  const [top, right = top, bottom = top, left = right] = style.borderImageOutset.split(' ');
  const outsets = [top, right, bottom, left].map((outset, i) =>
    outset.endsWith('px') ? parseFloat(outset) : +outset * parseFloat(style[`border${SIDES[i]}Width`]),
  );
  return inset(
    box,
    outsets.map((outset) => -outset || 0),
  );
}

/** Draws a box's background and borders. Images that cannot be read are drawn solid, and added to `unread`. */
export async function replicate(
  life: Lifetime,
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
    const layout = declarationsOf(style, BACKGROUND).replaceAll('background-', '-webkit-mask-');
    const css = `${layout}-webkit-mask-image:${await inlineImages(life, images.join(), unread)}`;
    const drawImages = await maskedBox(box, style, css);
    if (!drawImages) return null;
    return clipped(area, (context) => {
      context.fillStyle = color;
      context.fillRect(box.x, box.y, box.width, box.height);
      drawImages(context);
    });
  }

  async function border(): Promise<Drawing | null> {
    const css = declarationsOf(style, [...BORDER, ...BORDER_IMAGE]);
    const source = await inlineImages(life, style.borderImageSource, unread);
    const area = hasBorderImage ? borderImageArea(box, style) : box;
    return styledRoot(area, `${css}border-image-source:${source}`, '', insetsOf(style, 'padding-box'));
  }

  const loads = [...new Set(layers.map(({ clip }) => clip))].map(background);
  if (hasBorderImage || borders.some(({ alpha }) => alpha)) loads.push(border());
  const drawings = await Promise.all(loads);
  if (drawings.includes(null)) return null;
  return (context) => {
    for (const draw of drawings) draw?.(context);
  };
}

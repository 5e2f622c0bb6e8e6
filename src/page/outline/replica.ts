// The browser paints CSS for us on the root of an SVG image, which is a box like any other. A <foreignObject> would be
// the usual way, but Chromium and WebKit let one be read back only from a data URL, which a strict policy forbids.
import type { Box } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/path2d.ts';
import { declarationsOf, inset, insetsOf, SIDES, splitList } from '../dom/css.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import { escapeXml, isReadable, loadSvg } from '../picture/image.ts';
import { clipped, type Drawing } from '../picture/trace.ts';
import { roundedBox } from './corners.ts';
import type { Decoration } from './decoration.ts';
import { inlineImages } from './linked.ts';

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

/** Draws an `<svg>` with these styles and this content at `box`. Null if the browser will not have it read. */
export async function styledRoot(box: Box, css: string, content = ''): Promise<Drawing | null> {
  const [width, height] = [box.width, box.height].map((length) => Math.max(1, Math.round(length)));
  const style = escapeXml(`box-sizing:border-box;overflow:visible;${css}`);
  const image = await loadSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" style="${style}">${content}</svg>`,
  );
  return image && isReadable(image) ? (context) => context.drawImage(image, box.x, box.y, box.width, box.height) : null;
}

/** Gives a replica the padding box and the content box of the original. */
export const spacingOf = (style: CSSStyleDeclaration) =>
  `border:solid transparent;${declarationsOf(style, ['border-width', 'padding'])}`;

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
  // A root's background fills the whole image whatever its clip, so each clip gets an image of its own.
  async function background(clip: string): Promise<Drawing | null> {
    const clips = splitList(style.backgroundClip);
    const images = splitList(style.backgroundImage).map((image, i) =>
      clips[i % clips.length] === clip ? image : 'none',
    );
    const color = clips[(images.length - 1) % clips.length] === clip ? style.backgroundColor : 'transparent';
    const area = drawLines(roundedBox(box, style, insetsOf(style, clip)));
    if (clip === 'border-area') area.addPath(drawLines(roundedBox(box, style, insetsOf(style, 'padding-box'))));
    const css = `${spacingOf(style)}${declarationsOf(style, BACKGROUND)}background-color:${color};`;
    const draw = await styledRoot(box, `${css}background-image:${await inlineImages(life, images.join(), unread)}`);
    return draw && clipped(area, draw);
  }

  async function border(): Promise<Drawing | null> {
    const css = declarationsOf(style, [...BORDER, ...BORDER_IMAGE]);
    if (!hasBorderImage) return styledRoot(box, css);
    const area = borderImageArea(box, style);
    return styledRoot(area, `${css}border-image-source:${await inlineImages(life, style.borderImageSource, unread)}`);
  }

  const loads = [...new Set(layers.map(({ clip }) => clip))].map(background);
  if (hasBorderImage || borders.some(({ alpha }) => alpha)) loads.push(border());
  const drawings = await Promise.all(loads);
  if (drawings.includes(null)) return null;
  return (context) => {
    for (const draw of drawings) draw?.(context);
  };
}

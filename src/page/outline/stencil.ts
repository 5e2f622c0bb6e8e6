import { native } from '../../base/native.ts';
import type { Box } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/path2d.ts';
import { declarationsOf, inset, insetsOf, isSet, localId, splitList, urlsIn } from '../dom/css.ts';
import { Downloads } from '../dom/downloads.ts';
import { isSvg } from '../dom/tree.ts';
import { blankContext, escapeXml } from '../picture/image.ts';
import type { Drawing } from '../picture/trace.ts';
import { roundedBox } from './corners.ts';
import { inlineImages } from './linked.ts';
import { MASK_LAYOUT, maskCss, renderMask } from './mask.ts';
import { keyOf, type Survey } from './part.ts';
import { referentOf, Standalone } from './svg/standalone.ts';
import { NEEDS_BLOB, renderSvg } from './svg-image.ts';

/** What an element's `clip-path`, mask and `clip` let through. */
export interface Stencil {
  key: string;
  /** Draws that alpha in one call, in the coordinates of the border box. Null, with a warning, if it cannot be had. */
  paint(): Promise<Drawing | null>;
}

/** A clip path is followed this far beyond the box. */
const REACH = 1000;
const GEOMETRY_BOX = /(?:^| )(\w+-box)$|^(\w+-box) /;
const MASK_BORDER = ['slice', 'width', 'repeat'].map((name) => `-webkit-mask-box-image-${name}`);
const [LAYERS, BORDER] = ['-webkit-mask-image', '-webkit-mask-box-image-source'];

/** Undefined unless the element has a `clip-path`, a mask or a `clip`. Inside an SVG these are part of the picture. */
export function stencilOf(survey: Survey, element: Element): Stencil | undefined {
  const { style } = survey.layout.resolved(element);
  const { clipPath } = style;
  const masks = [LAYERS, BORDER].filter((name) => splitList(style.getPropertyValue(name)).some(isSet));
  const clip = /absolute|fixed/.test(style.position) && /^rect\((.*)\)$/.exec(style.getPropertyValue('clip'))?.[1];
  if (!isSet(clipPath) && !masks.length && !clip) return;
  if (style.display === 'contents' || (isSvg(element) && isSvg(element.parentNode))) return;

  const { scheduler } = survey;
  const { width, height } = survey.layout.borderBox(element);
  const box = { x: 0, y: 0, width, height };
  const images = declarationsOf(style, masks);
  const maskLayout = masks.length
    ? declarationsOf(style, [...MASK_LAYOUT, ...MASK_BORDER, 'border-width', 'padding'])
    : '';
  const referents = (value: string) => urlsIn(value).flatMap((url) => referentOf(element, url) ?? []);
  function definitions(value: string): Promise<string> {
    const standalone = new Standalone(scheduler);
    for (const referent of referents(value)) standalone.borrow(referent);
    return standalone.definitions();
  }
  const refuse = (message: string) => {
    survey.warn(element, message);
    return null;
  };

  const [, last, first] = GEOMETRY_BOX.exec(clipPath) ?? [];
  const insets = insetsOf(style, (last ?? first ?? '').replace('fill', 'content'));

  async function paintGeometryBox(): Promise<Drawing> {
    // Firefox leaves the corners of an inner box square, so the browser is asked to paint those.
    const isInner = insets.some((side) => side > 0);
    const rendered = isInner && (await renderMask(box, style, declarationsOf(style, ['clip-path', 'border-radius'])));
    return rendered || ((context) => context.fill(drawLines(roundedBox(box, style, insets))));
  }

  async function paintClipPath(): Promise<Drawing | null> {
    const shape = clipPath.replace(GEOMETRY_BOX, '');
    if (!shape) return paintGeometryBox();
    const [url] = urlsIn(shape);
    if (url && !localId(url)) return refuse('gets no snow, as its clip-path is in another file: put it in the page');
    const reference = inset(box, insets);
    // The path's own box is the one that the shape refers to, and its stroke is the ink that the shape cuts.
    const ink = `<path d="M0 0h${reference.width || 0.01}v${reference.height || 0.01}H0z" stroke="red"
      stroke-width="${2 * REACH}" style="clip-path:${escapeXml(url ? shape : `${shape} fill-box`)}"/>`;
    const content = `${await definitions(shape)}<g transform="translate(${REACH} ${REACH})">${ink}</g>`;
    const area = {
      x: reference.x - REACH,
      y: reference.y - REACH,
      width: Math.ceil(reference.width) + 2 * REACH,
      height: Math.ceil(reference.height) + 2 * REACH,
    };
    return (await renderSvg(area, content)) ?? refuse(NEEDS_BLOB);
  }

  async function paintMask(): Promise<Drawing | null> {
    const listOf = (property: string) => style.getPropertyValue(property);
    const inlined = (property: string) => inlineImages(scheduler, listOf(property), [], true);
    let css = masks.includes(LAYERS) ? maskCss(await inlined(LAYERS), listOf) : '';
    if (masks.includes(BORDER)) css += `${declarationsOf(style, MASK_BORDER)}${BORDER}:${await inlined(BORDER)}`;
    return (await renderMask(box, style, css, await definitions(images))) ?? refuse(NEEDS_BLOB);
  }

  async function paint(): Promise<Drawing | null> {
    const drawings = await Promise.all([
      ...(isSet(clipPath) ? [paintClipPath()] : []),
      ...(masks.length ? [paintMask()] : []),
      ...(clip ? [paintClip(clip, box)] : []),
    ]);
    return drawings.every((drawing) => drawing !== null) ? intersection(drawings) : null;
  }

  const markup = referents(clipPath + images).map((referent) => native(referent).outerHTML);
  const revision = Downloads.of(scheduler).revisionFor(images + markup);
  return {
    key: keyOf(width, height, clipPath, ...insets, style.borderRadius, images, maskLayout, clip, markup, revision),
    paint,
  };
}

function paintClip(sides: string, { width, height }: Box): Drawing {
  const automatic = [0, width, height, 0];
  const [top, right, bottom, left] = sides
    .split(/,? /)
    .map((side, i) => (side === 'auto' ? automatic[i] : parseFloat(side)));
  return (context) => context.fillRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
}

/** Each drawing gets a sheet as large as the canvas, so the result is as sharp as that and covers all of it. */
function intersection(drawings: Drawing[]): Drawing {
  return (context) => {
    const [common, ...others] = drawings.map((draw) => {
      const sheet = blankContext(context.canvas.width, context.canvas.height);
      sheet.setTransform(context.getTransform());
      draw(sheet);
      sheet.resetTransform();
      return sheet;
    });
    common.globalCompositeOperation = 'destination-in';
    for (const { canvas } of others) common.drawImage(canvas, 0, 0);
    context.save();
    context.resetTransform();
    context.drawImage(common.canvas, 0, 0);
    context.restore();
  };
}

// What a clip path, a mask and a `clip` let through, as the browser paints it.
import type { Box } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/draw-lines.ts';
import { declarationsOf, inset, localId, urlsIn } from '../dom/css.ts';
import { referentsIn } from '../dom/referent.ts';
import { blankContext, escapeXml } from '../picture/image.ts';
import type { Drawing } from '../picture/trace.ts';
import { roundedBox } from './corners.ts';
import { inlineImages } from './linked.ts';
import { maskCss, renderMask } from './mask.ts';
import { MASK_BORDER, MASK_BORDER_LAYOUT, MASK_IMAGE } from './mask-style.ts';
import { NEEDS_BLOB, type Survey } from './part.ts';
import { Standalone } from './svg/standalone.ts';
import { renderSvg } from './svg-image.ts';

interface Cuts {
  element: Element;
  style: CSSStyleDeclaration;
  box: Box;
  /** The clip path without its reference box, and how far that lies inside `box`. */
  shape?: string;
  insets: number[];
  /** The properties that give it a mask. */
  masks: string[];
  /** The sides of its `clip`. */
  clip?: string;
}

/** A clip path is followed this far beyond the box. */
const REACH = 1000;

export async function paintStencil(survey: Survey, cuts: Cuts): Promise<Drawing | null> {
  const { box, shape, masks, clip } = cuts;
  const drawings = await Promise.all([
    ...(shape === undefined ? [] : [shape ? paintClipPath(survey, cuts, shape) : paintGeometryBox(cuts)]),
    ...(masks.length ? [paintMask(survey, cuts)] : []),
    ...(clip ? [paintClip(clip, box)] : []),
  ]);
  return drawings.every((drawing) => drawing !== null) ? intersection(drawings) : null;
}

async function paintGeometryBox({ style, box, insets }: Cuts): Promise<Drawing> {
  // Firefox leaves the corners of an inner box square, so the browser is asked to paint those.
  const isInner = insets.some((side) => side > 0);
  const rendered = isInner && (await renderMask(box, style, declarationsOf(style, ['clip-path', 'border-radius'])));
  return rendered || ((context) => context.fill(drawLines(roundedBox(box, style, insets))));
}

async function paintClipPath(survey: Survey, { element, box, insets }: Cuts, shape: string): Promise<Drawing | null> {
  const [url] = urlsIn(shape);
  if (url && !localId(url))
    return refuse(survey, element, 'gets no snow, as its clip-path is in another file: put it in the page');
  const reference = inset(box, insets);
  // The path's own box is the one that the shape refers to, and its stroke is the ink that the shape cuts.
  const ink = `<path d="M0 0h${reference.width || 0.01}v${reference.height || 0.01}H0z" stroke="red"
    stroke-width="${2 * REACH}" style="clip-path:${escapeXml(url ? shape : `${shape} fill-box`)}"/>`;
  const content = `${await definitions(survey, element, shape)}<g transform="translate(${REACH} ${REACH})">${ink}</g>`;
  const area = {
    x: reference.x - REACH,
    y: reference.y - REACH,
    width: Math.ceil(reference.width) + 2 * REACH,
    height: Math.ceil(reference.height) + 2 * REACH,
  };
  return (await renderSvg(area, content)) ?? refuse(survey, element, NEEDS_BLOB);
}

async function paintMask(survey: Survey, { element, style, box, masks }: Cuts): Promise<Drawing | null> {
  const listOf = (property: string) => style.getPropertyValue(property);
  const inlined = (property: string) => inlineImages(survey.scheduler, listOf(property), [], true);
  let css = masks.includes(MASK_IMAGE) ? maskCss(await inlined(MASK_IMAGE), listOf) : '';
  if (masks.includes(MASK_BORDER))
    css += `${declarationsOf(style, MASK_BORDER_LAYOUT)}${MASK_BORDER}:${await inlined(MASK_BORDER)}`;
  const referred = await definitions(survey, element, declarationsOf(style, masks));
  return (await renderMask(box, style, css, referred)) ?? refuse(survey, element, NEEDS_BLOB);
}

function definitions(survey: Survey, element: Element, value: string): Promise<string> {
  const standalone = new Standalone(survey);
  for (const referent of referentsIn(element, value)) standalone.borrow(referent);
  return standalone.definitions();
}

function refuse({ warn }: Survey, element: Element, message: string): null {
  warn(element, message);
  return null;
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

import { Chunk } from '../../base/chunk.ts';
import { native } from '../../base/native.ts';
import { declarationsOf, insetsOf, isSet, splitList } from '../dom/css.ts';
import { Downloads } from '../dom/downloads.ts';
import { referentsIn } from '../dom/referent.ts';
import { isInSvg } from '../dom/svg.ts';
import type { Drawing } from '../picture/trace.ts';
import { MASK_BORDER, MASK_BORDER_LAYOUT, MASK_IMAGE, MASK_LAYOUT } from './mask-style.ts';
import { keyOf, type Survey } from './part.ts';

/** What an element's `clip-path`, mask and `clip` let through. */
export interface Stencil {
  key: string;
  /** Draws that alpha in one call, in the coordinates of the border box. Null, with a warning, if it cannot be had. */
  paint(): Promise<Drawing | null>;
}

const PAINTER = new Chunk('clip paths and masks', () => import('./stencil-paint.ts'));

const GEOMETRY_BOX = /(?:^| )(\w+-box)$|^(\w+-box) /;

/** Undefined unless the element has a `clip-path`, a mask or a `clip`. Inside an SVG these are part of the picture. */
export function stencilOf(survey: Survey, element: Element): Stencil | undefined {
  const { layout, scheduler, chunks } = survey;
  const { style } = layout.resolved(element);
  const { clipPath } = style;
  const masks = [MASK_IMAGE, MASK_BORDER].filter((name) => splitList(style.getPropertyValue(name)).some(isSet));
  const isPlaced = /absolute|fixed/.test(style.position);
  const clip = isPlaced ? /^rect\((.*)\)$/.exec(style.getPropertyValue('clip'))?.[1] : undefined;
  if (!isSet(clipPath) && !masks.length && !clip) return;
  if (style.display === 'contents' || isInSvg(element)) return;

  const { width, height } = layout.borderBox(element);
  const [, last, first] = GEOMETRY_BOX.exec(clipPath) ?? [];
  const insets = insetsOf(style, (last ?? first ?? '').replace('fill', 'content'));
  const shape = isSet(clipPath) ? clipPath.replace(GEOMETRY_BOX, '') : undefined;
  const cuts = { element, style, box: { x: 0, y: 0, width, height }, shape, insets, masks, clip };

  const images = declarationsOf(style, masks);
  const maskLayout =
    images && declarationsOf(style, [...MASK_LAYOUT, ...MASK_BORDER_LAYOUT, 'border-width', 'padding']);
  const markup = referentsIn(element, clipPath + images).map((referent) => native(referent).outerHTML);
  const revisions = [Downloads.of(scheduler).revisionFor(images + markup), chunks.revision];
  return {
    key: keyOf(width, height, clipPath, ...insets, style.borderRadius, images, maskLayout, clip, markup, revisions),
    paint: async () => (await chunks.loadFor(element, PAINTER))?.paintStencil(survey, cuts) ?? null,
  };
}

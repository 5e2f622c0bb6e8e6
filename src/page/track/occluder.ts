import type { ClosedShape } from '../../geometry/shape.ts';
import { alphaOf, isSet } from '../dom/css.ts';
import { isOnTop } from '../dom/top-layer.ts';
import { flatChildren, isText } from '../dom/tree.ts';
import { boxParts } from '../outline/box.ts';
import { roundedBox } from '../outline/corners.ts';
import { cutOut, fillOf } from '../outline/cutout.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import { isPicture, pictureParts } from '../outline/picture.ts';
import { pseudoParts } from '../outline/pseudo.ts';
import { textParts } from '../outline/text/text.ts';
import type { Drawing } from '../picture/trace.ts';
import { stencilsAround } from './stencils.ts';
import { roundedCutouts } from './windows.ts';

/** A part that may lie over snow: a header's background, a menu, a badge, a dialog's backdrop. */
export interface Occluder extends Part {
  /** The z-index of a pseudo-element, and whether that is fixed. */
  z?: number;
  isFixed?: boolean;
  /** Absent for a plain rectangle, and null while it has nothing to draw. */
  draw?: Drawing | null;
}

/** Frosted glass leaves no detail of what is behind it, and stands for a veil of this alpha. */
const FROST = 0.6;
const EVERYWHERE = { x: -1e5, y: -1e5, width: 2e5, height: 2e5 };

/** An element's background and borders, and the backdrop that it has in the top layer. */
export function boxOccluders(survey: Survey, element: Element): Occluder[] {
  const { style } = survey.layout.resolved(element);
  // A blend tints what is behind it, and hides nothing.
  if (style.mixBlendMode !== 'normal' || style.display === 'contents') return [];
  const parts: Part[] = boxParts(survey, element);
  if (isFrosted(style)) {
    const { width, height } = survey.layout.borderBox(element);
    const bounds = { x: 0, y: 0, width, height };
    const key = keyOf('frost', width, height, style.borderRadius);
    parts.push({ element, key, bounds, room: 0, alpha: FROST, trace: () => roundedBox(bounds, style) });
  }
  return [...parts.map((part) => occluderOf(survey, part)), ...backdropOf(element)];
}

/** Those that are out of the flow, as a scrim or a ribbon is. */
export async function pseudoOccluders(survey: Survey, element: Element): Promise<Occluder[]> {
  return (await pseudoParts(survey, element)).flatMap((part) => {
    const { position, zIndex, mixBlendMode } = getComputedStyle(element, part.pseudo);
    const floats = /absolute|fixed/.test(position) && mixBlendMode === 'normal';
    return floats ? [{ ...occluderOf(survey, part), z: +zIndex || 0, isFixed: position === 'fixed' }] : [];
  });
}

/** An element's picture, or its own text. */
export async function contentOccluders(survey: Survey, element: Element): Promise<Occluder[]> {
  const { style } = survey.layout.resolved(element);
  if (style.mixBlendMode !== 'normal' || style.display === 'contents') return [];
  const nodes = [...flatChildren(element)].filter(isText).filter(({ data }) => data.trim());
  const parts = await (isPicture(element) ? pictureParts(survey, element) : textParts(survey, element, nodes));
  return parts.map((part) => occluderOf(survey, part));
}

function occluderOf(survey: Survey, whole: Part): Occluder {
  const part = cutOut(survey, whole, [...stencilsAround(survey, whole), ...roundedCutouts(survey.layout, whole)]);
  const key = `${part.key} ${part.alpha}`;
  if (part.alpha === undefined) return { ...part, key, draw: null };
  const shape = part.trace() as ClosedShape | null;
  const isRectangle = shape?.lines.length === 1 && shape.lines[0].length === 8;
  return { ...part, key, draw: isRectangle ? undefined : fillOf(shape) };
}

function backdropOf(element: Element): Occluder[] {
  if (!isOnTop(element)) return [];
  const style = getComputedStyle(element, '::backdrop');
  const clearness =
    (1 - alphaOf(style.backgroundColor)) * (isFrosted(style) || isSet(style.backgroundImage) ? 1 - FROST : 1);
  const alpha = style.display === 'none' ? 0 : (1 - clearness) * +style.opacity;
  return alpha ? [{ element, key: `backdrop ${alpha}`, bounds: EVERYWHERE, room: 0, alpha, trace: () => null }] : [];
}

const isFrosted = (style: CSSStyleDeclaration) =>
  /blur\((?!0px)/.test(style.backdropFilter || style.getPropertyValue('-webkit-backdrop-filter'));

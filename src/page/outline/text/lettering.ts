import { native } from '../../../base/native.ts';
import { alphaOf } from '../../dom/css.ts';
import type { Layout } from '../../dom/layout.ts';
import { flatParent, hostOf, lineage } from '../../dom/tree.ts';
import { type TextDecoration, textDecorationOf } from './text-decoration.ts';

/** A canvas has no setting for these. Chromium and WebKit take them from the canvas element's own style. */
export const FEATURES = [
  'font-feature-settings',
  'font-variation-settings',
  'font-variant-ligatures',
  'font-variant-numeric',
  'font-variant-east-asian',
  'font-variant-alternates',
  'font-variant-position',
  'font-size-adjust',
] as const;

export const TYPE_PROPERTIES = [
  ...FEATURES,
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'font-stretch',
  'font-variant-caps',
  'font-kerning',
  'font-optical-sizing',
  'font-synthesis',
  'letter-spacing',
  'text-rendering',
  'text-transform',
  'text-align',
  'direction',
  'hyphens',
] as const;

export type Type = Record<(typeof TYPE_PROPERTIES)[number], string>;

/** All that decides which glyphs a text is painted with. It is plain data, so two can be compared as JSON. */
export interface Lettering {
  type: Type;
  lang: string;
  isFilled: boolean;
  /** The width of its stroke, if that shows. */
  stroke: number;
  decoration?: TextDecoration;
}

/** Fainter paint holds no snow. */
export const FAINT = 0.1;

/** `style` is that of `owner`, or of one of its pseudo-elements. */
export function letteringOf(layout: Layout, owner: Element, style: CSSStyleDeclaration): Lettering {
  const isClippedToText = (element: Element) => /text/.test(layout.resolved(element).style.backgroundClip);
  const isInked = alphaOf(style.webkitTextFillColor || style.color) > FAINT;
  const showsBackground = !isInked && (/text/.test(style.backgroundClip) || lineage(owner).some(isClippedToText));
  const stroke = parseFloat(style.webkitTextStrokeWidth) || 0;
  return {
    type: typeOf(style),
    lang: languageOf(owner),
    isFilled: isInked || showsBackground,
    stroke: stroke && (showsBackground || alphaOf(style.webkitTextStrokeColor) > FAINT) ? stroke : 0,
    decoration: textDecorationOf(layout, owner, style),
  };
}

const typeOf = (style: CSSStyleDeclaration) =>
  Object.fromEntries(TYPE_PROPERTIES.map((name) => [name, style.getPropertyValue(name)])) as Type;

export const cssOf = (type: Type) => TYPE_PROPERTIES.map((name) => `${name}:${type[name]};`).join('');

export const sizeOf = ({ type }: Lettering) => parseFloat(type['font-size']);

export const resized = (lettering: Lettering, size: number): Lettering => ({
  ...lettering,
  type: { ...lettering.type, 'font-size': `${size}px` },
});

/** Language passes down the DOM and into shadow roots, but not through slots. */
export function languageOf(element: Element): string {
  const own = native(native(element).closest('[lang]'))?.getAttribute('lang');
  const host = hostOf(native(element).getRootNode());
  return own ?? (host ? languageOf(host) : '');
}

/** The box whose lines hold what is in `element`. */
export function blockOf(layout: Layout, element: Element): Element {
  const parent = flatParent(element);
  return parent && /^(inline|contents)$/.test(layout.resolved(element).style.display)
    ? blockOf(layout, parent)
    : element;
}

// Readers for computed values, in which lengths are always px or %.
import { doc } from '../../base/native.ts';
import type { Box } from '../../geometry/shape.ts';

export const SIDES = ['Top', 'Right', 'Bottom', 'Left'] as const;

/** Splits a pair such as `calc(50% + 2px) 4px` and resolves each half. A lone value serves as both. */
export function resolvePair(value: string, width: number, height: number): [number, number] {
  const [first = '', second = first] = value.match(/\w+\(.*?\)|\S+/g) ?? [];
  return [resolve(first, width), resolve(second, height)];
}

function resolve(length: string, whole: number): number {
  let sum = 0;
  for (const [, number, unit] of length.replaceAll(' ', '').matchAll(/(-?[\d.]+(?:e[+-]?\d+)?)(%|px)/g)) {
    sum += +number * (unit === '%' ? whole / 100 : 1);
  }
  return sum;
}

export const alphaOf = (color: string) =>
  color === 'transparent' ? 0 : +(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(color)?.[1] ?? 1);

/** False for `none`, and for a property that this browser lacks. */
export const isSet = (value: string | undefined) => !!value && value !== 'none';

/** How opaque the box's own background is. One that is clipped to its text paints no box. */
export function backgroundAlpha(style: CSSStyleDeclaration): number {
  if (/text/.test(style.backgroundClip)) return 0;
  return isSet(style.backgroundImage) ? 1 : alphaOf(style.backgroundColor);
}

/** Splits a list at the commas that are in no function and no string. */
export function splitList(value: string): string[] {
  const items = [''];
  let depth = 0;
  for (const [token] of value.matchAll(/"(?:[^"\\]+|\\.)*"|[(),]|[^"(),]+/g)) {
    if (token === '(') depth++;
    if (token === ')') depth--;
    if (token === ',' && !depth) items.push('');
    else items[items.length - 1] += token;
  }
  return items.map((item) => item.trim());
}

/** The address in each `url()`. */
export const urlsIn = (value: string) =>
  [...value.matchAll(/url\("((?:[^"\\]+|\\.)*)"\)/g)].map(([, url]) =>
    url.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi, (_, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16))),
  );

/** The id that an address names, if that is in this document. */
export function localId(url: string): string | undefined {
  const [file, id] = url.split('#');
  return !file || file === doc.URL.split('#')[0] ? id : undefined;
}

/** These properties as the text of a `style` attribute, less those that this browser lacks. */
export const declarationsOf = (style: CSSStyleDeclaration, names: readonly string[]) =>
  names
    .map((name) => `${name}:${style.getPropertyValue(name)};`)
    .filter((declaration) => !declaration.endsWith(':;'))
    .join('');

/** How far each side of a `content-box`, `padding-box` or `margin-box` lies inside the border box. */
export function insetsOf(style: CSSStyleDeclaration, name: string): number[] {
  const pixels = (value: string) => parseFloat(value) || 0;
  return SIDES.map((side) => {
    if (name === 'margin-box') return -pixels(style[`margin${side}`]);
    if (name !== 'padding-box' && name !== 'content-box') return 0;
    return pixels(style[`border${side}Width`]) + (name === 'content-box' ? pixels(style[`padding${side}`]) : 0);
  });
}

export function inset({ x, y, width, height }: Box, [top, right, bottom, left]: readonly number[]): Box {
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
}

/** Whether the style is that of a pseudo-element that exists. */
export const isGenerated = ({ content, display }: CSSStyleDeclaration) =>
  !/^(none|normal|)$/.test(content) && display !== 'none';

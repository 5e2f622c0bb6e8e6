// Readers for computed values, in which lengths are always px or %.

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

export const alphaOf = (color: string) => +(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(color)?.[1] ?? 1);

/** False for `none`, and for a property that this browser lacks. */
export const isSet = (value: string | undefined) => !!value && value !== 'none';

/** How opaque the box's own background is. One that is clipped to its text paints no box. */
export function backgroundAlpha(style: CSSStyleDeclaration): number {
  if (/text/.test(style.backgroundClip)) return 0;
  return isSet(style.backgroundImage) ? 1 : alphaOf(style.backgroundColor);
}

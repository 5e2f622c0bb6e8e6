import type { Body } from './surface.ts';

/** Each ledge of a body as a polyline in the world, for views that show them. */
export function ledgeLines({ pile, toWorld: [a, b, c, d, e, f] }: Body): number[][] {
  const { list, base } = pile.ledges;
  return list.map(({ start, end, toColumn }) =>
    Array.from(base.subarray(start, end)).flatMap((y, i) => {
      const x = start + i + toColumn + 0.5;
      return [a * x + c * y + e, b * x + d * y + f];
    }),
  );
}

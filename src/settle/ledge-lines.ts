import { vec2 } from 'gl-matrix';
import type { Surface } from './surface.ts';

/** Each ledge of a surface as a polyline in the world, for views that show them. */
export function ledgeLines({ pile, toWorld }: Surface): number[][] {
  const { list, base } = pile.ledges;
  return list.map(({ start, end, toColumn }) =>
    [...base.subarray(start, end)].flatMap(
      (y, i) => vec2.transformMat2d([0, 0], [start + i + toColumn + 0.5, y], toWorld) as number[],
    ),
  );
}

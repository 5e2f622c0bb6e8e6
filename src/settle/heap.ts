import { indexed } from '../base/lists.ts';
import { clamp, hash, hashBits, TAU } from '../base/numbers.ts';
import type { Ledge } from './ledges.ts';
import type { Pile } from './pile.ts';
import { stationsOf } from './stations.ts';
import type { Trim } from './trim.ts';

/** A sprite of a full heap. It shows once its cell's depth has reached its height, as a grain does. */
export interface Heaped {
  cell: number;
  height: number;
  /** From 0 to 1. It chooses the picture. */
  chance: number;
  angle: number;
}

/** In widths of a sprite: from one stack of a heap to the next, and from one sprite of a stack to the next. */
const STACK_PITCH = 0.4;
const LAYER_PITCH = 0.26;

/** The width of the sprites in a pile's heap. Large ones would bury small lettering. */
export const spriteSizeOn = ({ mould }: Pile, { heap }: Trim) => clamp(2 * mould.holds, Math.min(8, heap), heap);

/** The share of a heap, in px², that one sprite is. */
export const areaOfSprite = (size: number) => STACK_PITCH * LAYER_PITCH * size * size;

/** The sprites on a ledge when it is full, so a heap is bounded by the geometry. */
export function heapOn(pile: Pile, ledge: Ledge, size: number): Heaped[] {
  const stations = stationsOf(pile, ledge);
  const stackAt = (i: number) => Math.floor(stations[i].along / (STACK_PITCH * size));
  const isNarrow = stations.length < 2 * STACK_PITCH * size;
  const sprites: Heaped[] = [];
  for (const [i, station] of indexed(stations)) {
    if (isNarrow ? i !== stations.length >> 1 : i === 0 || stackAt(i) === stackAt(i - 1)) continue;
    const [cell, seed] = [ledge.start + i, hashBits(station.seed, stackAt(i))];
    for (let layer = 0; ; layer++) {
      const height = 0.2 + (layer + hash(seed, 3 * layer)) * LAYER_PITCH * size;
      if (height >= pile.capacity(cell)) break;
      sprites.push({ cell, height, chance: hash(seed, 3 * layer + 1), angle: TAU * hash(seed, 3 * layer + 2) });
    }
  }
  return sprites;
}

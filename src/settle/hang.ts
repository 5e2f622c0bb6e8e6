import { blur, dilate } from '../base/numbers.ts';
import type { Ledge } from './ledges.ts';
import { SIDES } from './links.ts';
import type { Pile } from './pile.ts';

/** A mantle is full under this share of a full pile, and runs out over this many cells where there is none. */
const FULL_FROM = 0.8;
const LAG = 30;

/** How far a ledge's mantle hangs now. It follows the pile loosely, and runs on in under a roof, where that is thin. */
export function hangOf(pile: Pile, ledge: Ledge): Float32Array | undefined {
  const full = pile.mantles.get(ledge);
  if (!full) return;
  const { start } = ledge;
  const grown = full.map((_, i) => Math.min(pile.depth[start + i] / (FULL_FROM * pile.capacity(start + i)) || 0, 1));
  dilate(grown, 1 / LAG);
  for (const side of SIDES) {
    for (let i = side > 0 ? 1 : full.length - 2; i >= 0 && i < full.length; i += side) {
      if (pile.ledges.headroom[start + i] < Infinity) grown[i] = Math.max(grown[i], grown[i - side]);
    }
  }
  for (let pass = 0; pass < 8; pass++) blur(grown);
  return full.map((length, i) => length * grown[i]);
}

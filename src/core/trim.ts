import { clamp } from '../base/numbers.ts';
import type { Settings } from '../settings/settings.ts';
import type { Trim } from '../settle/trim.ts';

/** What the settings add to the piles. Icicles hang below snow only, and a heap needs sprites to be made of. */
export function trimOf({ piles, sprites, size: [smallest, largest], icicles }: Settings): Trim {
  if (piles === 'snow' || sprites.length === 0) return { icicles, heap: 0 };
  // Most flakes are near the smallest, but it is the larger ones that the eye follows.
  return { icicles: 0, heap: Math.round(clamp(Math.sqrt(smallest * largest), 8, 128)) };
}

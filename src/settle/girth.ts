import { dilate, erode, smoothstep } from '../base/numbers.ts';
import type { Ledge, Ledges } from './ledges.ts';

/** How thick the solid is under each cell of a ledge, as the eye takes it: a tall stem counts by its width. */
export function girthsOf({ thickness, overhang }: Ledges, { start, end, ends }: Ledge): Float32Array {
  const own = thickness.slice(start, end).map((value, i) => (overhang[start + i] ? 0 : value));
  const girths = own.slice();
  if (ends[0] === 'free') girths[0] = Math.min(girths[0], 1);
  if (ends[1] === 'free') girths[own.length - 1] = Math.min(girths[own.length - 1], 1);
  erode(girths, 2);
  // The corner of a card is as stout as its middle.
  dilate(girths, 0.5);
  return girths.map((girth, i) => Math.min(girth, thickness[start + i]));
}

/** How much of a stroke this thick a hem may hide: next to none of a hairline, and a quarter of heavy type. */
export const roomOn = (girth: number) => girth * (0.05 + 0.2 * smoothstep(2, 18, girth));

// Cells are renumbered whenever ledges are laid anew. What must stay put through that is dealt by its station instead.

import { mat2d, vec2 } from 'gl-matrix';
import { times } from '../base/lists.ts';
import { hashBits } from '../base/numbers.ts';
import type { Ledge } from './ledges.ts';
import type { Pile } from './pile.ts';

/** A place on the outline, in the shape's own frame. */
export interface Station {
  /** About one to a px. */
  along: number;
  /** Tells apart the ledges that lie over one another, and the surfaces. */
  seed: number;
}

/** In px: ledges that are further apart than this have different seeds. */
const TIER = 64;

/** The station of each cell of a ledge. */
export function stationsOf({ ledges, mould }: Pile, { start, end }: Ledge): Station[] {
  const { toRest } = ledges.spans;
  const toOwn = mat2d.invert(new Float64Array(6), toRest) as Float64Array;
  const axis = Math.abs(toRest[0]) >= Math.abs(toRest[2]) ? 0 : 1;
  // In steps of √2, so that a slight change of scale moves no station.
  const scaleOf = (i: number) => Math.SQRT2 ** Math.round(2 * Math.log2(Math.hypot(toRest[2 * i], toRest[2 * i + 1])));
  const [scaleAlong, scaleAcross] = [scaleOf(axis), scaleOf(1 - axis)];
  return times(end - start, (i) => {
    const own = vec2.transformMat2d([0, 0], [ledges.xOf(start + i), ledges.base[start + i]], toOwn);
    // The odd offset keeps a ledge at a round height off the border between two tiers.
    const tier = Math.floor((own[1 - axis] * scaleAcross + 0.37) / TIER);
    return { along: own[axis] * scaleAlong, seed: hashBits(mould.seed, tier) };
  });
}

import { clamp } from '../../base/numbers.ts';
import { type Contour, lipOf } from '../../settle/contour.ts';
import { endOf, type Ledge, LIP_CELLS, lastCellOf } from '../../settle/ledges.ts';
import { SIDES, type Side } from '../../settle/links.ts';
import type { Pile } from '../../settle/pile.ts';
import { SHARED } from '../constants.ts';

export const BAND_FLOATS = 4;
/** Cells in a piece of band. */
const LONGEST_PIECE = 12;
/** In px. */
const MOST_STRETCH = 2;
/** The two triangles of a piece. */
export const CORNERS = [0, 1, 2, 3, 2, 1];

/** Where two pieces meet: a place along the cells, and the y of the band's edges there. */
interface Knot {
  along: number;
  top: number;
  bottom: number;
}

/**
 * Triangles along the ledges that snow has reached. piles.vert lifts their even vertices over the snow, and lowers the
 * rest under its hem. A vertex is x, y, the place along the cells, and the nearest place that has a profile.
 */
export function bandOf(pile: Pile, contour: Contour): Float32Array {
  const vertices: number[] = [];
  const footOf = (ledge: Ledge) => {
    const atWalls = SIDES.filter((side) => endOf(ledge, side) === 'wall').map((side) => lastCellOf(ledge, side));
    return Math.max(...[(ledge.start + ledge.end) >> 1, ...atWalls].map((cell) => pile.ledges.base[cell]));
  };
  const holding = pile.reached
    .filter((ledge) => holdsAny(pile, ledge))
    .map((ledge) => ({ ledge, foot: footOf(ledge) }));
  // The lowest come first, so that a lip hangs over the pile under it.
  const ledges = holding.sort((a, b) => b.foot - a.foot).map(({ ledge }) => ledge);
  const collars = contour.collars.map((collar): Ledge => ({ ...collar, ends: ['wall', 'wall'], isCeded: false }));
  for (const ledge of [...ledges, ...collars]) {
    const knots = knotsOf(pile, ledge, contour);
    for (let i = 0; i + 1 < knots.length; i++) {
      for (const corner of CORNERS) {
        const { along, top, bottom } = knots[i + (corner >> 1)];
        const profiled = clamp(along, ledge.start - LIP_CELLS + 1, ledge.end + LIP_CELLS - 1);
        vertices.push(along + ledge.toColumn, corner & 1 ? bottom : top, along, profiled);
      }
    }
  }
  return new Float32Array(vertices);
}

function holdsAny(pile: Pile, { start, end }: Ledge): boolean {
  for (let cell = start; cell < end; cell++) if (pile.canHold(cell)) return true;
  return false;
}

function knotsOf(pile: Pile, ledge: Ledge, contour: Contour): Knot[] {
  const [first, last] = [ledge.start - LIP_CELLS, ledge.end + LIP_CELLS - 1];
  const bedAt = (along: number) => {
    const cell = clamp(Math.floor(along - 0.5), first, last - 1);
    return contour.bedAt(cell) + (contour.bedAt(cell + 1) - contour.bedAt(cell)) * (along - 0.5 - cell);
  };
  const [left, right] = [edgeOf(pile, ledge, -1), edgeOf(pile, ledge, 1)];
  const stops = [left];
  for (let along = first + 1; along < last; along += LONGEST_PIECE) stops.push(along);
  stops.push(last, right);

  const places = [...new Set(stops.map((along) => clamp(along, left, right)))];
  const knots = places.map((along) => ({ along, top: bedAt(along), bottom: bedAt(along) }));
  for (let i = 0; i + 1 < knots.length; i++) {
    // A piece slopes with its chord, and widens by as much as the bed strays from that.
    const [from, to] = [places[i], places[i + 1]];
    const slope = (bedAt(to) - bedAt(from)) / (to - from);
    // A slope also stretches the shadow, upwards and downwards.
    const stretch = MOST_STRETCH * Math.min(Math.abs(slope), 1);
    let [above, below] = [0, 0];
    for (let along = Math.round(from) + 0.5; along < to; along++) {
      const stray = bedAt(along) - bedAt(from) - slope * (along - from);
      above = Math.min(above, stray);
      below = Math.max(below, stray);
    }
    // Neighbouring pieces share their corners, so the band has no cracks when it turns.
    for (const knot of [knots[i], knots[i + 1]]) {
      knot.top = Math.min(knot.top, bedAt(knot.along) + above - stretch);
      knot.bottom = Math.max(knot.bottom, bedAt(knot.along) + below + stretch);
    }
  }
  return knots;
}

/** The place along the cells at which a ledge's band stops. */
function edgeOf({ mould }: Pile, ledge: Ledge, side: Side): number {
  const end = endOf(ledge, side);
  if (typeof end === 'object') return end.x - ledge.toColumn;
  // A wall lies somewhere between two cells' centres. Reaching the far one leaves no gap.
  const reach = end === 'wall' ? 1 : 0.5 + lipOf(mould.holds, 1) + SHARED.SHADOW;
  return lastCellOf(ledge, side) + 0.5 + side * reach;
}

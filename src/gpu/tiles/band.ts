import { type Ledge, LIP_CELLS } from '../../settle/ledges.ts';
import type { Pile } from '../../settle/pile.ts';

export const BAND_FLOATS = 4;
/** Room over the snow for its fluff, and under the outline for the hem and its shadow. */
const ABOVE = 1;
const BELOW = 6;
/** Cells in a piece of band. */
const LONGEST_PIECE = 12;
/** The distance to a free end, for a ledge that has none. */
const FAR = 1000;
/** The two triangles of a piece. */
const CORNERS = [0, 1, 2, 3, 2, 1];

/** Where two pieces meet, with the band's edges as heights below the outline. */
interface Knot {
  cell: number;
  top: number;
  bottom: number;
}

/**
 * Triangles along the outline. Their even vertices are on the upper edge, which piles.vert lifts over the snow.
 * A vertex is x, y, the place along the cells and the distance to the ledge's nearer free end.
 */
export function bandOf({ ledges, mould }: Pile): Float32Array {
  const allKnots = ledges.list.map((ledge) => knotsOf(ledge, ledges.base));
  const pieces = allKnots.reduce((sum, knots) => sum + knots.length - 1, 0);
  const vertices = new Float32Array(pieces * CORNERS.length * BAND_FLOATS);
  let at = 0;
  for (const [index, knots] of allKnots.entries()) {
    const { start, end, toColumn, wallAtStart, wallAtEnd } = ledges.list[index];
    const hasEnds = !mould.isGround && !(wallAtStart && wallAtEnd);
    for (let i = 0; i + 1 < knots.length; i++) {
      for (const corner of CORNERS) {
        const { cell, top, bottom } = knots[i + (corner >> 1)];
        const centre = cell + 0.5;
        const toEnd = Math.min(wallAtStart ? Infinity : centre - start, wallAtEnd ? Infinity : end - centre);
        vertices[at++] = centre + toColumn;
        vertices[at++] = ledges.base[cell] + (corner & 1 ? bottom : top);
        vertices[at++] = centre;
        vertices[at++] = hasEnds ? toEnd : FAR;
      }
    }
  }
  return vertices;
}

function knotsOf({ start, end, wallAtStart, wallAtEnd }: Ledge, base: Float32Array): Knot[] {
  // A wall lies somewhere between two cells' centres. Reaching the far one leaves no gap.
  const last = end - 1 + (wallAtEnd ? 1 : LIP_CELLS);
  const knots = [{ cell: start - (wallAtStart ? 1 : LIP_CELLS), top: 0, bottom: 0 }];
  // The distance to the nearer end turns here, so no piece may straddle it.
  const middle = (start + end) >> 1;
  for (let from = knots[0]; from.cell < last; from = knots[knots.length - 1]) {
    const first = from.cell;
    const cell = Math.min(first < middle ? middle : last, first + LONGEST_PIECE);
    // A piece slopes with its chord, and widens by as much as the outline strays from that.
    let top = -ABOVE;
    let bottom = BELOW;
    for (let i = first; i < cell; i++) {
      const stray = base[i] - base[first] - ((base[cell] - base[first]) * (i - first)) / (cell - first);
      top = Math.min(top, stray - ABOVE);
      bottom = Math.max(bottom, stray + BELOW);
    }
    // Neighbouring pieces share their corners, so the band has no cracks when it turns.
    from.top = Math.min(from.top, top);
    from.bottom = Math.max(from.bottom, bottom);
    knots.push({ cell, top, bottom });
  }
  return knots;
}

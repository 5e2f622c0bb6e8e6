import { LIP_CELLS } from '../settle/ledges.ts';
import type { Pile } from '../settle/pile.ts';

/** Room under the outline for the hem and its shadow. */
const BELOW = 6;
/** A piece of band ends after this many cells, or when the outline has risen or dropped this far. */
const LONGEST_PIECE = 64;
const TALLEST_PIECE = 8;

/** Triangles that cover wherever a pile can be, and little else. A vertex is x, y and the place along the cells. */
export function bandOf({ ledges, mould }: Pile): Float32Array {
  const { base } = ledges;
  const vertices: number[] = [];
  for (const { start, end, toColumn, wallAtStart, wallAtEnd } of ledges.list) {
    const above = Math.min(mould.maxDepth, end - start + 2) + 2;
    // The wall lies somewhere between two cells' centres. Reaching the far one leaves no gap.
    const last = end - 1 + (wallAtEnd ? 1 : LIP_CELLS);
    const knots = [{ cell: start - (wallAtStart ? 1 : LIP_CELLS), top: Infinity, bottom: -Infinity }];
    for (let from = knots[0]; from.cell < last; from = knots[knots.length - 1]) {
      let { cell } = from;
      let top = base[cell];
      let bottom = top;
      do {
        top = Math.min(top, base[++cell]);
        bottom = Math.max(bottom, base[cell]);
      } while (cell < last && cell - from.cell < LONGEST_PIECE && bottom - top < TALLEST_PIECE);
      // Neighbouring pieces share their corners, so the band has no cracks when it turns.
      from.top = Math.min(from.top, top - above);
      from.bottom = Math.max(from.bottom, bottom + BELOW);
      knots.push({ cell, top: top - above, bottom: bottom + BELOW });
    }
    for (let i = 0; i + 1 < knots.length; i++) {
      for (const corner of [0, 1, 2, 2, 1, 3]) {
        const { cell, top, bottom } = knots[i + (corner >> 1)];
        vertices.push(cell + toColumn + 0.5, corner & 1 ? bottom : top, cell + 0.5);
      }
    }
  }
  return new Float32Array(vertices);
}

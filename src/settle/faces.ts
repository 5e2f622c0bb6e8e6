import { clamp } from '../base/numbers.ts';
import { roomOn } from './girth.ts';
import { type Ledge, type Ledges, LIP_CELLS } from './ledges.ts';
import { spanReaching } from './spans.ts';

export const FACE_FLOATS = 4;
/** The y of a solid that is not there. */
const NOWHERE = 1e6;
/** A hem reaches at least this far into a stroke that has the room, or a gap would show between the two. */
const OVERLAP = 0.25;
/** A solid whose top is further above the bed than this stands in the snow's way, and does not carry it. */
const PROUD = 1.5;

/**
 * The parts of a shape that its own snow leaves in sight, however that bulges: so a cap sits on a stroke, and goes behind
 * a dot. Each cell has two stretches of y: the solid under it, from where it must show, and the solid over it.
 */
export class Faces {
  readonly stretches: Float32Array;
  /** Goes up with each change. */
  revision = 0;
  private readonly ledges: Ledges;

  constructor(ledges: Ledges, cells: number) {
    this.ledges = ledges;
    this.stretches = new Float32Array(cells * FACE_FLOATS).fill(NOWHERE);
  }

  /** `allowed` is how far a hem may hang below each cell of the ledge. */
  lay(ledge: Ledge, bedAt: (cell: number) => number, allowed: Float32Array, mantle?: Float32Array): void {
    const { spans, base, overhang } = this.ledges;
    const { start, end, toColumn } = ledge;
    for (let cell = start - LIP_CELLS; cell < end + LIP_CELLS; cell++) {
      const [column, i] = [cell + toColumn, clamp(cell, start, end - 1) - start];
      const y = cell === start + i && !overhang[cell] ? base[cell] : bedAt(cell);
      const [first, past] = [spans.first[column] ?? 0, spans.first[column + 1] ?? 0];
      if (column < 0 || first >= past) continue;
      let under = spanReaching(spans, column, y);
      if (under < 0) under = past;
      else if (spans.top[under] < y - PROUD) under++;
      if (under > first) this.setOver(cell, spans.top[under - 1], spans.bottom[under - 1]);
      if (under === past) continue;
      const [top, bottom] = [spans.top[under], spans.bottom[under]];
      const hidden = Math.max(
        Math.min(Math.max(allowed[i], OVERLAP), roomOn(bottom - top)),
        mantle?.[i] ? mantle[i] + 2 : 0,
      );
      this.setUnder(cell, Math.min(top + hidden, bottom + OVERLAP), bottom);
    }
  }

  setUnder(cell: number, from: number, to: number): void {
    this.stretches.set([from, to], cell * FACE_FLOATS);
    this.revision++;
  }

  setOver(cell: number, from: number, to: number): void {
    this.stretches.set([from, to], cell * FACE_FLOATS + 2);
    this.revision++;
  }
}

import { clamp } from '../base/numbers.ts';
import { roomOn } from './girth.ts';
import { type Ledge, type Ledges, LIP_CELLS } from './ledges.ts';
import { type Spans, spanReaching } from './spans.ts';

export const FACE_FLOATS = 4;
/** The y of a solid that is not there. */
const NOWHERE = 1e6;
/** A hem reaches at least this far into a stroke that has the room, or a gap would show between the two. */
const LEAST_HEM = 0.4;
/** A solid that is thinner than this hardly shows, and is not worth a gap under the snow. */
const SLIVER = 0.4;
/** A mantle goes this far past an underside, to cover its soft edge. */
const OVERLAP = 0.25;
/** A solid whose top is further above the bed than this stands in the snow's way, and does not carry it. */
const PROUD = 1.5;
/** The snow on a lip or a bridge ends this many px below its bed. */
const LOWEST_LIP = 8;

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
      const isFooting = cell >= start && cell < end && !overhang[cell];
      const y = isFooting ? base[cell] : bedAt(cell);
      const { over, under } = solidsAround(spans, cell + toColumn, y);
      if (over >= 0) this.setOver(cell, spans.top[over], spans.bottom[over]);
      // A lip takes after the cell beside it.
      const i = clamp(cell, start, end - 1) - start;
      // A lip or a bridge has no face for a mantle to hang on.
      const hasFace = isFooting || (under >= 0 && spans.top[under] < y + LOWEST_LIP);
      if (mantle && !hasFace) this.setUnder(cell, y + LOWEST_LIP, y + LOWEST_LIP);
      else if (under >= 0 && spans.bottom[under] - spans.top[under] > SLIVER) {
        const [top, bottom] = [spans.top[under], spans.bottom[under]];
        const hem = Math.min(Math.max(allowed[i], LEAST_HEM), roomOn(bottom - top));
        const hidden = Math.max(hem, mantle?.[i] ? mantle[i] + 2 : 0);
        this.setUnder(cell, Math.min(top + hidden, bottom + OVERLAP), bottom);
      }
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

/** The spans of a column that are over and under snow whose bed is at `y`, or -1. */
function solidsAround(spans: Spans, column: number, y: number): { over: number; under: number } {
  if (column < 0 || column >= spans.width) return { over: -1, under: -1 };
  const [first, past] = [spans.first[column], spans.first[column + 1]];
  const reaching = spanReaching(spans, column, y);
  let under = reaching < 0 ? past : reaching;
  if (under < past && spans.top[under] < y - PROUD) under++;
  return { over: under > first ? under - 1 : -1, under: under < past ? under : -1 };
}

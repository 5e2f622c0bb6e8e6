import type { Shape } from '../../geometry/shape.ts';
import type { Cutout } from './cutout.ts';

/** The matrix that one selector was last given. Parts that share it have moved as one. */
export interface Motion {
  matrix: DOMMatrix;
}

/** One leaf of a drawing. */
export interface Part {
  readonly elements: Element[];
  motion?: Motion;
  /** Only a part that holds snow, or hides it, has one. */
  shape?: Shape;
  holdsSnow?: boolean;
  /** How far snow hangs down it, where a `drape` of `'auto'` would leave it bare. */
  drape?: number;
  /** The part that it is an inlay of, whose snow lies over both. */
  host?: Part;
  /** The parts that lie over its ledges, if they leave none in sight. */
  covers?: Part[];
}

/** A part or a group, as it is painted. */
export interface Figure {
  readonly parts: Part[];
  /** Shows all of it, while its parts keep together. A plain group has none. */
  readonly cutout?: Cutout;
  readonly blend?: string;
  readonly children: Figure[];
}

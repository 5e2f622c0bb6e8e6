/** Where a step meets a shape. Queries fill in the caller's record, so that they allocate nothing. */
export interface Contact {
  /** How far along the step, from 0 to 1. */
  t: number;
  /** The point on the shape's skin. */
  x: number;
  y: number;
  /** Points out of the shape. Its length is arbitrary. */
  normalX: number;
  normalY: number;
}

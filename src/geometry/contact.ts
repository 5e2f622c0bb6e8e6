// Queries run for every sampled flake, so they take and fill records that the caller reuses.

/** A straight path, such as a flake's from one sample to the next. */
export type Step = Record<'x0' | 'y0' | 'x1' | 'y1', number>;

export function createStep(): Step {
  return { x0: 0, y0: 0, x1: 0, y1: 0 };
}

/** Where a step meets a shape. */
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

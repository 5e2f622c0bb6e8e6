export type Point = readonly [x: number, y: number];
export type FillRule = 'nonzero' | 'evenodd';

/** A polyline as x0, y0, x1, y1, … */
export type Line = readonly number[];

/** A filled area. Each line is a ring: its last point joins its first. */
export interface ClosedShape {
  readonly kind: 'closed';
  readonly lines: readonly Line[];
  readonly fillRule: FillRule;
}

/** A stroke with round caps and joins. */
export interface OpenShape {
  readonly kind: 'open';
  readonly lines: readonly Line[];
  readonly width: number;
}

/** Plain, immutable data that can be posted to a worker. */
export type Shape = ClosedShape | OpenShape;

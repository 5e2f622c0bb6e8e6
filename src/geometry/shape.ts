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

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Rectangle = readonly [left: number, top: number, right: number, bottom: number];

/** The larger of the width and the height of some lines. */
export function extentOf(lines: readonly Line[]): number {
  let extent = 0;
  for (let axis = 0; axis < 2; axis++) {
    let min = Infinity;
    let max = -Infinity;
    for (const line of lines) {
      for (let i = axis; i < line.length; i += 2) {
        min = Math.min(min, line[i]);
        max = Math.max(max, line[i]);
      }
    }
    extent = Math.max(extent, max - min);
  }
  return extent;
}

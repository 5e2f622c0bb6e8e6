import type { ClosedShape } from '../../geometry/shape.ts';
import type { Layout } from '../dom/layout.ts';
import type { Lifetime } from '../dom/lifetime.ts';

/** One surface's worth of a target: a box, a picture or a line of text. */
export interface Part {
  /** The shape is in the coordinates of this element's border box. */
  element: Element;
  /** Cheap to make, and different whenever the shape would be. */
  key: string;
  /** The deepest pile that suits its size. */
  room: number;
  trace(): ClosedShape | Promise<ClosedShape | null>;
}

/** What measuring needs from the `snowOn` that asks for it. */
export interface Survey {
  layout: Layout;
  life: Lifetime;
  isTarget(element: Element): boolean;
  /** Warns once for each topic. */
  warn(message: string, topic?: string): void;
}

/** A raster of this size is traced in a few milliseconds. */
export const RASTER_PIXELS = 120_000;

/** Rounds numbers, so that the jitter of a moving transform does not count as a change. */
export const keyOf = (...values: unknown[]) =>
  values.map((value) => (typeof value === 'number' ? Math.round(value + 0.01) : value)).join();

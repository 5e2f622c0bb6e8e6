import type { Box, ClosedShape, Rectangle } from '../../geometry/shape.ts';
import type { Chunks } from '../dom/chunks.ts';
import type { Fonts } from '../dom/fonts.ts';
import type { Layout } from '../dom/layout.ts';
import type { Scheduler } from '../dom/scheduler.ts';
import type { Drawing } from '../picture/trace.ts';

/** Something that an element paints: a box, a picture or a line of text. It can hold snow, and it can hide it. */
export interface Part {
  /** The part moves with this element, and is in the coordinates of its border box. */
  element: Element;
  /** Cheap to make, and different whenever the shape would be. */
  key: string;
  bounds: Box;
  /** The deepest pile that suits its size. */
  room: number;
  /** Whether the element's own overflow clips it, as it does text and not a background. */
  isContent?: boolean;
  /** Whether it is a picture that is cut out, as a tree or a logo is, and no box, text or photograph. */
  isDrawing?: boolean;
  /** For one shape of an SVG: the height of that in px, and the shape's place in its order of painting. */
  pictureHeight?: number;
  order?: number;
  /** Whether its outline changes too fast to be followed. Its snow is hidden meanwhile. */
  isRestless?: boolean;
  /** The y of a line of text. */
  baseline?: number;
  /** The pseudo-element that paints it. */
  pseudo?: '::before' | '::after';
  /** How opaque it is, if that is the same all over its shape. Its `trace` is then immediate. */
  alpha?: number;
  /** The files that `paint` has had to draw as solid, since they are from another origin. */
  unread?: string[];
  /** Null if it paints nothing, or if its real outline cannot be had. */
  trace(): ClosedShape | null | Promise<ClosedShape | null>;
  /** Draws it with its true alpha, where that varies. It never taints a canvas. */
  paint?(): Promise<Drawing | null>;
  /** The other shapes of its SVG that may hide the snow in this part of the world. */
  shapesOver?(reach: Rectangle): Element[];
  /**
   * A picture that can change in place, with no event, has this. One that is dear to read and has long been still may
   * answer without looking, unless it `mustLook`.
   */
  hasChanged?(mustLook: boolean): boolean | Promise<boolean>;
}

/** What measuring needs from the `snowOn` that asks for it. */
export interface Survey {
  layout: Layout;
  scheduler: Scheduler;
  fonts: Fonts;
  chunks: Chunks;
  isTarget(element: Element): boolean;
  /** Says once what is wrong with an element, and what would mend it. The message follows the element's name. */
  warn(element: Element, message: string): void;
}

/** A raster of this size is traced in a few milliseconds. */
export const RASTER_PIXELS = 120_000;

export const NEEDS_BLOB =
  'gets no snow, as a copy of it cannot be drawn: allow img-src blob: in the content security policy';

/** Rounds numbers, so that the jitter of a moving transform does not count as a change. */
export const keyOf = (...values: unknown[]) =>
  values.map((value) => (typeof value === 'number' ? Math.round(value + 0.01) : value)).join();

import type { Contact, Step } from '../geometry/contact.ts';
import type { Segments } from '../geometry/segments.ts';
import type { Shape } from '../geometry/shape.ts';

/** Hears that the centre line of a column enters (positive) or leaves something at height y. */
export type Crossing = (column: number, y: number, direction: number) => void;

/** A shape made ready to stop flakes, and to be cut into columns. Closed and open shapes each have their own kind. */
export interface Collider {
  readonly shape: Shape;
  readonly segments: Segments;
  /** How far the solid reaches from its segments: half a stroke's width, and nothing for a fill. */
  readonly radius: number;
  /** Whether a place is solid, given the signed sum of the crossings above it. */
  isSolid(winding: number): boolean;
  /** Finds where a flake's step first meets the shape. */
  meet(step: Step, contact: Contact): boolean;
  /** Reports, in any order, where columns 1 px wide cross the transformed shape. */
  scan(transform: Float64Array, cross: Crossing): void;
}

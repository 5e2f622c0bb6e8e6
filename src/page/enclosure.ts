import { doc } from '../base/native.ts';
import { clamp } from '../base/numbers.ts';
import type { Point, Rectangle } from '../geometry/shape.ts';
import { force, pin } from './dom/guest.ts';

/** A container as it now stands. */
export interface Confines {
  /** Its border box, and the matrix from there to the world. */
  width: number;
  height: number;
  matrix: DOMMatrix;
  borderRadius: string;
  clipPath: string;
  opacity: number;
  /** Its bounds in the world, and the parts of those that nothing clips or covers. */
  bounds: Rectangle;
  openings: Rectangle[];
}

/** Steps of 4 px are whole device pixels at every common ratio, so piles never shimmer. */
export const PIXEL_STEP = 4;

/**
 * Two boxes that cut the overlay's canvases to a container. The outer is its double, so the browser draws its curves.
 * The inner is upright in the world again, and is cut to the openings.
 */
export class Enclosure {
  readonly outer = doc.createElement('div');
  readonly inner = doc.createElement('div');
  /** The inner box's top left, in the world. */
  corner: Point = [0, 0];
  /** What a canvas would need to cover all of it. */
  size: Point = [0, 0];
  /** Its bottom edge, in the world. */
  floor = 0;
  private key = '';

  constructor() {
    this.outer.append(this.inner);
    this.hide();
  }

  /** Says whether anything has changed. */
  fit({ width, height, matrix, borderRadius, clipPath, opacity, bounds, openings }: Confines): boolean {
    const toWorld = DOMMatrix.fromMatrix(matrix);
    // A canvas that a fraction of a pixel had moved there and back would be blurred.
    [toWorld.e, toWorld.f] = [Math.round(matrix.e), Math.round(matrix.f)];
    const fromWorld = toWorld.inverse();
    if (!opacity || !openings.length || !fromWorld.is2D) return this.hide();

    const [left, top, right, bottom] = bounds;
    // The spare step keeps its size the same wherever it moves to.
    const span = (length: number) => PIXEL_STEP * (Math.ceil(length / PIXEL_STEP - 0.01) + 1);
    const size: Point = [span(right - left), span(bottom - top)];
    const [x, y] = [left, top].map((edge) => PIXEL_STEP * Math.floor(edge / PIXEL_STEP));
    const rings = openings.map((opening) => ringOf(opening, x, y)).join('');
    const cut = `${openings}` === `${bounds}` ? 'none' : `path("${rings}")`;
    const outer =
      `display:block;contain:strict;width:${width.toFixed(1)}px;height:${height.toFixed(1)}px;opacity:${opacity};` +
      `transform-origin:0 0;transform:${toWorld};border-radius:${borderRadius}`;
    // WebKit cuts away all that overflows a box with a clip path, so this one holds the whole container.
    const inner =
      `width:${size[0]}px;height:${size[1]}px;clip-path:${cut};` +
      `transform-origin:0 0;transform:${fromWorld.translate(x, y)}`;
    const key = outer + inner + clipPath;
    if (key === this.key) return false;

    this.key = key;
    this.floor = bottom + toWorld.f - matrix.f;
    this.size = size;
    this.corner = [x, y];
    pin(this.outer, outer);
    pin(this.inner, inner);
    force(this.outer, 'clip-path', clipPath);
    return true;
  }

  /** With no box the canvas has no size, and so the snow rests. Says whether it was showing. */
  hide(): boolean {
    const wasShowing = !!this.key;
    this.key = '';
    pin(this.outer, 'display:none');
    return wasShowing;
  }

  /** The place nearest to `wanted` at which a canvas stays inside. */
  hold(wanted: Point, { clientWidth, clientHeight }: HTMLCanvasElement): Point {
    const { corner, size } = this;
    const along = (axis: number, length: number) =>
      clamp(wanted[axis], corner[axis], corner[axis] + size[axis] - length);
    return [along(0, clientWidth), along(1, clientHeight)];
  }
}

function ringOf(rectangle: Rectangle, x: number, y: number): string {
  const [left, top, right, bottom] = rectangle.map(Math.round);
  return `M${left - x} ${top - y}H${right - x}V${bottom - y}H${left - x}Z`;
}

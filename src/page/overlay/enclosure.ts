import { doc } from '../../base/native.ts';
import { clamp } from '../../base/numbers.ts';
import type { Point, Rectangle } from '../../geometry/shape.ts';
import { type Anchor, attachTo } from './anchor.ts';
import { pathOf } from './pile-layer.ts';

/** A container as it now stands. */
export interface Confines {
  /** What it moves with. */
  anchor: Anchor;
  /** Its border box, and the matrix from there to the world. */
  width: number;
  height: number;
  matrix: DOMMatrix;
  borderRadius: string;
  clipPath: string;
  opacity: number;
  /** Its bounds in the world, and the parts of those that nothing clips or hides. */
  bounds: Rectangle;
  openings: Rectangle[];
}

/** Steps of 4 px are whole device pixels at every common ratio, so piles are never blurred. */
const PIXEL_STEP = 4;
const CORNER = 'position:absolute;top:0;left:0;transform-origin:0 0;';

/**
 * Two boxes that cut the snow to a container. The outer is its double, so the browser draws its curves. The inner is
 * upright in the world again, is cut to the openings, and is the anchor of all the snow.
 */
export class Enclosure implements Anchor {
  readonly element = doc.createElement('div');
  x = 0;
  y = 0;
  /** What a canvas would need to fill it. */
  size: Point = [0, 0];
  /** Its bottom edge, in the world. */
  floor = 0;
  private readonly outer = doc.createElement('div');

  constructor(anchor: Anchor) {
    this.outer.append(this.element);
    attachTo(anchor, this.outer);
    this.hide();
  }

  fit({ anchor, width, height, matrix, borderRadius, clipPath, opacity, bounds, openings }: Confines): void {
    const toWorld = DOMMatrix.fromMatrix(matrix);
    // A canvas that a fraction of a pixel had moved there and back would be blurred.
    [toWorld.e, toWorld.f] = [Math.round(matrix.e), Math.round(matrix.f)];
    const fromWorld = toWorld.inverse();
    if (!opacity || !openings.length || !fromWorld.is2D) {
      this.hide();
      return;
    }

    const [left, top, right, bottom] = bounds;
    // The spare step keeps its size the same wherever it moves to.
    const span = (length: number) => PIXEL_STEP * (Math.ceil(length / PIXEL_STEP - 0.01) + 1);
    this.size = [span(right - left), span(bottom - top)];
    [this.x, this.y] = [left, top].map((edge) => PIXEL_STEP * Math.floor(edge / PIXEL_STEP));
    this.floor = bottom + toWorld.f - matrix.f;

    const from = ({ x, y }: Anchor) => new DOMMatrix().translateSelf(-x, -y);
    this.outer.style.cssText = `${CORNER}contain:strict;width:${width.toFixed(1)}px;height:${height.toFixed(1)}px;
      opacity:${opacity};transform:${from(anchor).multiplySelf(toWorld)};border-radius:${borderRadius}`;
    this.outer.style.clipPath = clipPath;
    // WebKit cuts away all that overflows a box with a clip path, so this one holds the whole container.
    this.element.style.cssText = `${CORNER}width:${this.size[0]}px;height:${this.size[1]}px;
      clip-path:${`${openings}` === `${bounds}` ? 'none' : pathOf(openings, from(this))};
      transform:${fromWorld.translateSelf(this.x, this.y)}`;
    attachTo(anchor, this.outer);
  }

  /** With no box the canvas has no size, and so the snow rests. */
  hide(): void {
    this.outer.style.display = 'none';
  }

  /** The place nearest to this one at which a canvas stays inside. */
  hold([x, y]: Point, { clientWidth, clientHeight }: HTMLCanvasElement): Point {
    const [width, height] = this.size;
    return [clamp(x, this.x, this.x + width - clientWidth), clamp(y, this.y, this.y + height - clientHeight)];
  }
}

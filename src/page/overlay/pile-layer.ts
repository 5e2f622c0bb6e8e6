import { detach, doc } from '../../base/native.ts';
import type { PilePicture } from '../../core/index.ts';
import type { Box, Rectangle } from '../../geometry/shape.ts';
import { lineUnder } from '../dom/matrix.ts';
import { type Anchor, attachTo, createPoint } from './anchor.ts';

/** What lets a pile show. Its geometry is in the world. */
export interface Clip {
  opacity: number;
  /** It shows only within these, if there are any. */
  rectangles?: Rectangle[];
  /** For what rectangles cannot say: an image of how strongly it is hidden over a box. */
  mask?: { image: HTMLCanvasElement; box: Box };
}

export interface Placement {
  anchor: Anchor;
  /** Its surface's transform. */
  matrix: DOMMatrix;
  clip: Clip;
  /** Of the piles that have one, those with a higher one are in front. */
  order?: number;
  /** From where its element is to where a view transition shows that. */
  flight?: DOMMatrix;
  /** Whether a view transition would take its element away. */
  mayFly?: boolean;
}

/** A view transition first takes a picture of the page as it was, in which such a pile would be left behind. */
export const LAYER_RULES = ':host-context(:active-view-transition) .may-fly { visibility: hidden }';

/** The picture of one pile, which the browser scrolls, moves and clips. */
export class PileLayer {
  private readonly element = createPoint();
  private readonly canvas = createCanvas();
  /** Shows in the place of `canvas` while there is a mask. */
  private masked?: { canvas: HTMLCanvasElement; image?: HTMLCanvasElement; key?: string };
  private picture: Omit<PilePicture, 'pieces'> | null = null;
  private placement?: Placement;

  readonly paint = (picture: PilePicture | null): void => {
    this.picture = picture && { box: picture.box, matrix: picture.matrix, ratio: picture.ratio };
    const { width = 0, height = 0 } = picture?.box ?? {};
    const context = blank(this.canvas, width, height, picture?.ratio ?? 1);
    for (const { bitmap, from, x, y } of picture?.pieces ?? []) {
      context.drawImage(bitmap, from.x, from.y, from.width, from.height, x, y, from.width, from.height);
    }
    if (this.masked) this.masked.key = undefined;
    this.place(this.placement);
  };

  /** With no placement it is hidden. */
  place(placement?: Placement): void {
    const { element, picture } = this;
    this.placement = placement;
    element.style.visibility = placement && picture ? '' : 'hidden';
    if (!placement || !picture) return;

    const { anchor, matrix, clip, order, flight, mayFly } = placement;
    const toWorld = matrix.multiply(new DOMMatrix([...picture.matrix]).invertSelf());
    toWorld.translateSelf(picture.box.x, picture.box.y);
    const canvas = this.canvasFor(clip, toWorld, picture);
    canvas.style.opacity = `${clip.opacity}`;
    // Gaining a clip path would cost a layout.
    canvas.style.clipPath = clip.rectangles ? pathOf(clip.rectangles, toWorld.inverse()) : 'inset(0)';
    if (canvas.parentNode !== element) element.replaceChildren(canvas);

    const { a, b, c, d, e, f } = flight?.multiply(toWorld) ?? toWorld;
    element.style.transform = `matrix(${[a, b, c, d, onPixel(e - anchor.x), onPixel(f - anchor.y)]})`;
    // They all stay under the flakes.
    element.style.zIndex = `${order === undefined ? '' : order - 1e6}`;
    element.classList.toggle('may-fly', !!mayFly && !flight);
    attachTo(anchor, element);
  }

  remove(): void {
    this.placement = undefined;
    detach(this.element);
  }

  /** A CSS mask would need the address of an image, which a strict policy forbids. So a mask is drawn into a copy. */
  private canvasFor({ mask }: Clip, toWorld: DOMMatrix, { box, ratio }: Omit<PilePicture, 'pieces'>) {
    this.masked = mask && (this.masked ?? { canvas: createCanvas() });
    if (!mask || !this.masked) return this.canvas;
    const { image, box: area } = mask;
    const { a, b, c, d, e, f } = toWorld.inverse().translateSelf(area.x, area.y);
    const key = `${[a, b, c, d, e, f].map((entry) => entry.toFixed(2))}`;
    const { canvas } = this.masked;
    if (this.masked.image === image && this.masked.key === key) return canvas;

    this.masked = { canvas, image, key };
    const context = blank(canvas, box.width, box.height, ratio);
    context.save();
    context.drawImage(this.canvas, 0, 0);
    context.globalCompositeOperation = 'destination-out';
    context.scale(ratio, ratio);
    context.transform(a, b, c, d, e, f);
    context.drawImage(image, 0, 0, area.width, area.height);
    context.restore();
    return canvas;
  }
}

function createCanvas(): HTMLCanvasElement {
  const canvas = doc.createElement('canvas');
  canvas.style.cssText = 'position:absolute;top:0;left:0';
  return canvas;
}

/** Clears a canvas, at a size in CSS pixels. */
function blank(canvas: HTMLCanvasElement, width: number, height: number, ratio: number): CanvasRenderingContext2D {
  const [columns, rows] = [width, height].map((length) => Math.round(length * ratio) || 1);
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  Object.assign(canvas.style, { width: `${columns / ratio}px`, height: `${rows / ratio}px` });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.clearRect(0, 0, columns, rows);
  return context;
}

/** Between two device pixels a picture would be blurred. */
export const onPixel = (length: number) => Math.round(length * devicePixelRatio) / devicePixelRatio;

export function pathOf(rectangles: Rectangle[], matrix: DOMMatrix): string {
  const rings = rectangles.map(([left, top, right, bottom]) => {
    const corners = lineUnder(matrix, [left, top, right, top, right, bottom, left, bottom]);
    return `M${corners.map((length) => +length.toFixed(2))}Z`;
  });
  return `path("${rings.join('')}")`;
}

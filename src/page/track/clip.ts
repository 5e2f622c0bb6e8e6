import { canReadPixels } from '../../core/index.ts';
import { boxOf, contains, hasArea, inflate, intersect, subtract } from '../../geometry/rectangles.ts';
import type { Box, Rectangle } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/draw-lines.ts';
import { boundsUnder, isUpright } from '../dom/matrix.ts';
import { drawUnder } from '../outline/cutout.ts';
import { type Clip, onPixel } from '../overlay/pile-layer.ts';
import { alphaIn, type Drawing, drawRaster, rectangle } from '../picture/trace.ts';

/** Something between a pile and the eye: a window that it shows through, or an occluder in front of it. */
export interface Mask {
  /** From its own coordinates to the world. */
  matrix: DOMMatrix;
  box: Box;
  /** Its shape and alpha, unless it simply fills its box. */
  draw?: Drawing;
  /** The share of the snow that it hides. A window has none, and hides all that is outside it. */
  hides?: number;
}

/** A clip that can also be asked about a point. */
export interface BuiltClip extends Clip {
  rectangles: Rectangle[];
  mask?: Clip['mask'] & { alpha: Uint8Array };
}

const MOST_PIXELS = 150_000;
/** Snow that shows less strongly than this counts as hidden. */
const FAINTEST = 0.02;

/** Works out where one pile shows. Upright boxes take only arithmetic; any other mask is drawn. */
export class ClipBuilder {
  /** The masks that were last drawn, from the corner of their area. */
  private drawn?: { key: string; drawings: unknown[]; image: HTMLCanvasElement; alpha: Uint8Array };

  build(reach: Rectangle, masks: Mask[]): BuiltClip {
    let rectangles = [reach];
    let opacity = 1;
    const shaped: Mask[] = [];
    for (const mask of masks) {
      const { matrix, box, draw, hides } = mask;
      const bounds = boundsUnder(matrix, box);
      if (draw || !isUpright(matrix)) shaped.push(mask);
      else if (hides === undefined) rectangles = rectangles.map((one) => intersect(one, bounds)).filter(hasArea);
      else if (hides > 1 - FAINTEST) rectangles = rectangles.flatMap((one) => subtract(one, bounds));
      else if (contains(bounds, reach)) opacity *= 1 - hides;
      else shaped.push(mask);
    }
    return { rectangles, opacity, mask: shaped.length && rectangles.length ? this.draw(reach, shaped) : undefined };
  }

  private draw(reach: Rectangle, masks: Mask[]): BuiltClip['mask'] {
    const box = boxOf(extentOf(reach, masks));
    const numbers = masks.flatMap(({ matrix: { a, b, c, d, e, f }, box: own, hides = -1 }) => {
      return [100 * a, 100 * b, 100 * c, 100 * d, e - box.x, f - box.y, ...Object.values(own), 10 * hides];
    });
    const key = [box.width, box.height, devicePixelRatio, ...numbers].map((number) => number.toFixed(1)).join();
    const drawings = masks.map(({ draw }) => draw);
    if (this.drawn?.key !== key || this.drawn.drawings.some((drawing, i) => drawing !== drawings[i])) {
      const context = drawMasks(box, masks);
      this.drawn = { key, drawings, image: context.canvas, alpha: alphaIn(context) };
    }
    return { box, image: this.drawn.image, alpha: this.drawn.alpha };
  }
}

export function showsAt({ rectangles, mask }: BuiltClip, x: number, y: number): boolean {
  if (!rectangles.some(([left, top, right, bottom]) => x >= left && x < right && y >= top && y < bottom)) return false;
  // A privacy mode lets a mask be drawn, but not read.
  if (!mask || !canReadPixels()) return true;
  const { box, image, alpha } = mask;
  const column = Math.floor(((x - box.x) / box.width) * image.width);
  const row = Math.floor(((y - box.y) / box.height) * image.height);
  if (column < 0 || row < 0 || column >= image.width || row >= image.height) return true;
  return alpha[row * image.width + column] < 255 * (1 - FAINTEST);
}

/** The part of the reach that the masks can change, on whole pixels of the screen so that their edges stay sharp. */
function extentOf(reach: Rectangle, masks: Mask[]): Rectangle {
  const all = masks.map(({ matrix, box, hides }) => (hides ? intersect(reach, boundsUnder(matrix, box)) : reach));
  const sides = (i: number) => all.map((bounds) => onPixel(bounds[i]));
  return inflate(
    [Math.min(...sides(0)), Math.min(...sides(1)), Math.max(...sides(2)), Math.max(...sides(3))],
    onPixel(2),
  );
}

function drawMasks(area: Box, masks: Mask[]): CanvasRenderingContext2D {
  const scale = devicePixelRatio * Math.min(1, Math.sqrt(MOST_PIXELS / (area.width * area.height)));
  return drawRaster(area, Math.round(area.width * scale), Math.round(area.height * scale), (context) => {
    context.fillRect(area.x, area.y, area.width, area.height);
    for (const { matrix, box, hides, draw } of masks) {
      context.globalCompositeOperation = hides === undefined ? 'destination-in' : 'destination-out';
      context.globalAlpha = hides ?? 1;
      // Under a turn, WebKit can leave a window that `fillRect` draws with no effect.
      drawUnder(context, matrix, draw ?? (() => context.fill(drawLines(rectangle(box)))));
    }
    // From what shows to what is hidden.
    Object.assign(context, { globalCompositeOperation: 'xor', globalAlpha: 1 });
    context.fillRect(area.x, area.y, area.width, area.height);
  });
}

import { canReadPixels } from '../../core/index.ts';
import { hasArea, intersect, type Pane, subtract } from '../../geometry/rectangles.ts';
import type { Box, Rectangle } from '../../geometry/shape.ts';
import { boundsUnder, isUpright } from '../dom/matrix.ts';
import { drawUnder } from '../outline/cutout.ts';
import { type Drawing, rasterize } from '../picture/trace.ts';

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

const MOST_PIXELS = 150_000;
/** Each pane is a draw call. */
const MOST_PANES = 400;
const OPACITY_STEPS = 12;

/** Works out where one pile shows. Upright boxes take only arithmetic; any other mask is drawn, and read back. */
export class ClipBuilder {
  /** The last masks that were drawn, and their panes, both from the corner of the reach. */
  private drawn?: { key: string; drawings: unknown[]; panes: Pane[] };

  panesOf(reach: Rectangle, masks: Mask[]): Pane[] {
    // Where nothing can be read back, an occluder hides all in its bounds.
    const isPlain = ({ draw, matrix, hides }: Mask) => (!draw && isUpright(matrix)) || (!!hides && !canReadPixels());
    const shaped = masks.filter((mask) => !isPlain(mask));
    let panes = shaped.length ? this.draw(reach, shaped) : [{ rectangle: reach, opacity: 1 }];
    for (const { matrix, box, hides } of masks.filter(isPlain)) {
      panes = panes.flatMap((pane) => split(pane, boundsUnder(matrix, box), hides));
    }
    return panes.filter(({ opacity }) => opacity > 0.02);
  }

  private draw([left, top, right, bottom]: Rectangle, masks: Mask[]): Pane[] {
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    const numbers = masks.flatMap(({ matrix: { a, b, c, d, e, f }, box, hides = -1 }) => {
      return [100 * a, 100 * b, 100 * c, 100 * d, e - left, f - top, box.x, box.y, box.width, box.height, 10 * hides];
    });
    const key = [area.width, area.height, ...numbers].map((number) => number.toFixed(1)).join();
    const drawings = masks.map(({ draw }) => draw);
    if (this.drawn?.key !== key || this.drawn.drawings.some((drawing, i) => drawing !== drawings[i])) {
      this.drawn = { key, drawings, panes: drawPanes(area, masks) };
    }
    return this.drawn.panes.map(({ rectangle: [x0, y0, x1, y1], opacity }) => ({
      rectangle: [x0 + left, y0 + top, x1 + left, y1 + top],
      opacity,
    }));
  }
}

/** What is left of panes inside a rectangle. */
export const within = (panes: Pane[], bounds: Rectangle) => panes.flatMap((pane) => split(pane, bounds));

function split({ rectangle, opacity }: Pane, by: Rectangle, hides?: number): Pane[] {
  const inside = { rectangle: intersect(rectangle, by), opacity: opacity * (1 - (hides ?? 0)) };
  const outside = hides === undefined ? [] : subtract(rectangle, by);
  return [inside, ...outside.map((rest) => ({ rectangle: rest, opacity }))].filter((pane) => hasArea(pane.rectangle));
}

function drawPanes(area: Box, masks: Mask[]): Pane[] {
  const draw: Drawing = (context) => {
    context.fillRect(area.x, area.y, area.width, area.height);
    for (const { matrix, box, hides, draw } of masks) {
      context.globalCompositeOperation = hides === undefined ? 'destination-in' : 'destination-out';
      context.globalAlpha = hides ?? 1;
      drawUnder(context, matrix, draw ?? (() => context.fillRect(box.x, box.y, box.width, box.height)));
    }
  };
  for (let cell = Math.max(1, Math.sqrt((area.width * area.height) / MOST_PIXELS)); ; cell *= 1.5) {
    const [columns, rows] = [Math.ceil(area.width / cell), Math.ceil(area.height / cell)];
    const runs = runsOf(rasterize(area, columns, rows, draw), columns);
    if (runs.length > MOST_PANES) continue;
    const [width, height] = [area.width / columns, area.height / rows];
    return runs.map(({ left, top, right, bottom, step }) => ({
      rectangle: [left * width, top * height, right * width, bottom * height],
      opacity: step / OPACITY_STEPS,
    }));
  }
}

interface Run {
  left: number;
  top: number;
  right: number;
  bottom: number;
  step: number;
}

/** Cuts each row into runs of one opacity. A run that repeats the one above it makes that one taller. */
function runsOf(alpha: Uint8Array, columns: number): Run[] {
  const runs: Run[] = [];
  const lastAt: (Run | undefined)[] = new Array(columns);
  const stepAt = (i: number) => Math.round((alpha[i] * OPACITY_STEPS) / 255);
  for (let top = 0, row = 0; row < alpha.length; top++, row += columns) {
    for (let left = 0, right = 0; left < columns; left = right) {
      const step = stepAt(row + left);
      while (right < columns && stepAt(row + right) === step) right++;
      const above = lastAt[left];
      if (above?.bottom === top && above.right === right && above.step === step) above.bottom++;
      else if (step) lastAt[left] = runs[runs.push({ left, top, right, bottom: top + 1, step }) - 1];
    }
  }
  return runs;
}

import type { Matrix, Shape, Surface } from '../../index.ts';
import { strokeLine } from '../art/brush.ts';
import { paintLandscape } from '../art/landscape.ts';
import { causeOf } from '../cause.ts';
import { button, hint } from '../dom.ts';
import { type Box, fitInto, pointsOf, unfit } from '../fit.ts';
import type { Scene } from '../scene.ts';
import { enoughFlakes } from '../settings.ts';
import { call } from '../share/code.ts';
import { isTooLarge, type Stroke } from '../share/drawing.ts';
import { EXAMPLE } from '../sketchpad/example.ts';
import { colorOf, paintStroke } from '../sketchpad/paint.ts';
import { followPen } from '../sketchpad/pen.ts';
import { STROKE_WIDTH, toCubics, toShape, toStroke } from '../sketchpad/strokes.ts';

/** Wide enough for the whole drawing, which may have been made in a window of another shape. */
function frameOf(strokes: Stroke[]): Box {
  const points = strokes.flatMap((stroke) => stroke.points);
  const reach = (axis: number, least: number) => points.reduce((most, p) => Math.max(most, Math.abs(p[axis])), least);
  const [x, y] = [reach(0, 480), reach(1, 400)];
  return { x: -x, y: -y, width: 2 * x, height: 2 * y };
}

export const draw: Scene = {
  description: 'Snow settles on what you draw: an open stroke becomes tinsel, and a closed one a solid shape.',
  settings: { count: enoughFlakes(), growth: 3, maxDepth: 14, wind: 6 },

  start(stage) {
    const { snow, work } = stage;
    const placed = new Map<Stroke, { shape: Shape; surface: Surface }>();
    work.extras.earlierDrawings ??= [];
    const history = work.extras.earlierDrawings;
    let strokes: Stroke[] = [];
    let frame: Matrix = [1, 0, 0, 1, 0, 0];
    let fitted = '';

    function place(next: Stroke[]): void {
      for (const [stroke, { surface }] of placed) {
        if (next.includes(stroke)) continue;
        surface.remove();
        placed.delete(stroke);
      }
      for (const stroke of next.filter((stroke) => !placed.has(stroke))) {
        try {
          const shape = toShape(stroke);
          placed.set(stroke, { shape, surface: snow.add(shape) });
        } catch (error) {
          stage.say(`A stroke was left out: ${causeOf(error)}`);
        }
      }
      strokes = next.filter((stroke) => placed.has(stroke));
      undo.disabled = history.length === 0;
    }

    function change(next: Stroke[] | undefined, isUndo = false): void {
      if (!next) return;
      if (!isUndo) history.push(strokes);
      place(next);
      stage.keep({ drawing: strokes });
      stage.layOut();
    }

    const undo = button('Undo', () => change(history.pop(), true));
    const erase = button('Erase all', () => change(strokes.length > 0 ? [] : undefined));
    stage.tools.append(hint('Draw a line, or close a loop.'), undo, erase);
    addEventListener(
      'keydown',
      ({ key, ctrlKey, metaKey, target }) => {
        if (key === 'z' && (ctrlKey || metaKey) && !(target instanceof HTMLInputElement)) undo.click();
      },
      { signal: stage.signal },
    );
    const livePath = followPen(stage, (path) => {
      const stroke = toStroke(
        path.map((point) => unfit(frame, point)),
        1 / frame[0],
      );
      if (!stroke) return;
      if (isTooLarge([...strokes, stroke])) stage.say('The page is full. Undo or erase to draw more.');
      else change([...strokes, stroke]);
    });
    place(work.link.content.drawing ?? EXAMPLE);

    return {
      layOut(context, view) {
        // Only a new window moves the drawing; a new stroke must stay under the pen.
        if (fitted !== JSON.stringify(view)) frame = fitInto(frameOf(strokes), view.area);
        fitted = JSON.stringify(view);
        paintLandscape(context, view);
        context.transform(...frame);
        strokes.forEach((stroke, index) => {
          const { shape, surface } = placed.get(stroke) as { shape: Shape; surface: Surface };
          surface.setTransform(frame);
          paintStroke(context, stroke, shape, index);
        });
      },
      paint: (context) => strokeLine(context, livePath(), '#ffd983', 5),
      sketch: () => ({
        frame: frameOf(strokes),
        leftOut: 'the landscape, the tinsel and the stitching: each stroke is in flat colour',
        figures: strokes.map((stroke, index) => ({
          code: stroke.closed
            ? call('polygon', pointsOf(toShape(stroke).lines[0].map(Math.round)))
            : call('curve', toCubics(stroke), { width: STROKE_WIDTH }),
          color: colorOf(stroke, index),
        })),
      }),
    };
  },
};

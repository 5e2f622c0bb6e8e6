import { indexed } from '../../../base/lists.ts';
import { hasArea } from '../../../geometry/rectangles.ts';
import type { Box, Rectangle } from '../../../geometry/shape.ts';
import { type Drawing, drawRaster, trace } from '../../picture/trace.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from '../part.ts';
import { eraserOf } from './fill.ts';
import { rulesOf } from './rules.ts';
import type { Run } from './run.ts';

/** A pile may be this share of the font size, which is enough to bridge the gaps in a word. */
const TEXT_ROOM = 0.2;
/** A line is traced in pieces of this many ems, so that a very long one keeps its detail. */
const LONGEST = 120;
/** On a line that is taller than this many device pixels, one of them does not show. */
const MOST_ROWS = 400;

export function linesOf(runs: Run[]): Run[][] {
  const lines: Run[][] = [];
  for (const [i, run] of indexed(runs)) {
    const previous = runs[i - 1];
    if (!previous || Math.abs(run.y - previous.y) > 0.6 * Math.max(run.pen.size, previous.pen.size)) lines.push([]);
    lines[lines.length - 1].push(run);
  }
  return lines;
}

/** The parts that a line paints: one, unless it is unseen or very long. */
export function lineParts(survey: Survey, element: Element, line: Run[]): Part[] {
  const pieces: Run[][] = [];
  for (const run of line) {
    const { isFilled, stroke } = run.pen.lettering;
    if (!hasArea(run.ink) || !(isFilled || stroke)) continue;
    const piece = pieces.at(-1);
    if (piece && Math.abs(run.x - piece[0].x) < LONGEST * run.pen.size) piece.push(run);
    else pieces.push([run]);
  }
  return pieces.map((runs) => partOf(survey, element, runs));
}

function partOf(survey: Survey, element: Element, runs: Run[]): Part {
  const rules = rulesOf(runs);
  const inks = [...runs.map(({ ink }) => ink), ...rules];
  const sides = (side: number) => inks.map((ink) => ink[side]);
  const [x, y] = [Math.min(...sides(0)), Math.min(...sides(1))];
  const bounds = { x, y, width: Math.max(...sides(2)) - x, height: Math.max(...sides(3)) - y };
  const baseline = runs[0].y;
  const pens = [...new Set(runs.map(({ pen }) => pen))];
  const fills = [...new Set(runs.flatMap(({ fill }) => fill ?? []))];
  async function paint(): Promise<Drawing> {
    const erasers = new Map(await Promise.all(fills.map(async (fill) => [fill.key, await eraserOf(fill)] as const)));
    return (context) => drawLine(context, runs, rules, erasers);
  }
  return {
    element,
    key: keyOf(
      ...[...pens, ...fills].map(({ key }) => key),
      ...runs.flatMap(({ text, pen, ink }) => [text, pens.indexOf(pen), ...ink]),
    ),
    bounds,
    room: TEXT_ROOM * Math.min(...pens.map(({ size }) => size)),
    isContent: true,
    baseline,
    trace: async () => traceLine(survey, element, bounds, baseline, await paint()),
    paint,
  };
}

/** Hinting moves a glyph's top by up to a pixel. So the line is first drawn as the page has it: on the screen's own rows. */
function traceLine({ layout, scheduler }: Survey, element: Element, ink: Box, baseline: number, draw: Drawing) {
  const { c, d } = layout.borderBox(element).matrix;
  const ratio = Math.min(devicePixelRatio * Math.max(1, Math.hypot(c, d)), MOST_ROWS / ink.height);
  const [above, below] = [baseline - ink.y, ink.y + ink.height - baseline].map((part) => Math.ceil((part + 2) * ratio));
  const box = { x: ink.x - 2, y: baseline - above / ratio, width: ink.width + 4, height: (above + below) / ratio };
  const drawHinted: Drawing = (context) => {
    const { canvas } = drawRaster(box, context.canvas.width, above + below, draw);
    context.drawImage(canvas, box.x, box.y, box.width, box.height);
  };
  return trace(box, RASTER_PIXELS, drawHinted, scheduler.yieldIfDue);
}

function drawLine(
  target: CanvasRenderingContext2D,
  runs: Run[],
  rules: Rectangle[],
  erasers: Map<string, Drawing>,
): void {
  for (const [left, top, right, bottom] of rules) target.fillRect(left, top, right - left, bottom - top);
  const kindOf = ({ pen, fill }: Run) => pen.key + fill?.key;
  for (const [kind, { pen, fill }] of new Map(runs.map((run) => [kindOf(run), run]))) {
    const { isFilled, stroke } = pen.lettering;
    pen.drawOn(target, (context) => {
      for (const { text, x, y, stretch } of runs.filter((run) => kindOf(run) === kind)) {
        context.save();
        context.transform(stretch, 0, 0, 1, x, y);
        const directed = pen.direct(context, text);
        if (isFilled) context.fillText(directed, 0, 0);
        if (stroke) context.strokeText(directed, 0, 0);
        context.restore();
      }
      if (fill) erasers.get(fill.key)?.(context);
    });
  }
}

import { hasArea, intersect } from '../../../geometry/rectangles.ts';
import type { Rectangle } from '../../../geometry/shape.ts';
import { isUpright, type Layout } from '../../dom/layout.ts';
import { type Drawing, trace } from '../../picture/trace.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from '../part.ts';

/** A word, or the piece of one that lies on one line in one direction. */
interface Run {
  text: string;
  pen: Pen;
  fontSize: number;
  /** Where its baseline starts. */
  x: number;
  y: number;
  /** The page's width over the canvas's, which absorbs the font features that a canvas lacks. */
  stretch: number;
  ink: Rectangle;
}

type Pen = ReturnType<typeof penOf>;

/** A pile may be this share of the font size. */
const TEXT_ROOM = 0.11;
const MOST_CHARACTERS = 2000;

let ruler: CanvasRenderingContext2D | undefined;

/** One part for each line of the text in `nodes`, in the coordinates of `element`. */
export async function textParts({ layout, life, warn }: Survey, element: Element, nodes: Text[]): Promise<Part[]> {
  const lines: Run[][] = [];
  let previous: Run | undefined;
  let count = 0;
  for (const run of runsOf(layout, element, nodes)) {
    count += run.text.length;
    if (count > MOST_CHARACTERS) {
      warn(element, `gets snow on its first ${MOST_CHARACTERS} characters only.`);
      break;
    }
    if (!previous || Math.abs(run.y - previous.y) > 0.6 * Math.max(run.fontSize, previous.fontSize)) lines.push([]);
    lines[lines.length - 1].push(run);
    previous = run;
  }
  return lines.map((runs) => ({
    element,
    isContent: true,
    key: runs.map(({ text, pen, ink }) => keyOf(text, pen.font, ...ink)).join(),
    bounds: { x: 0, y: 0, ...layout.borderBox(element) },
    room: TEXT_ROOM * Math.min(...runs.map((run) => run.fontSize)),
    trace: () => traceLine(runs, life.breathe),
  }));
}

/** The page has already shaped, wrapped and ordered the text. This asks it where each run ended up. */
function* runsOf(layout: Layout, element: Element, nodes: Text[]): Generator<Run> {
  ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const { matrix } = layout.borderBox(element);
  const toLocal = matrix.inverse();
  for (const node of nodes) {
    const { style, childClippers } = layout.standing(node.parentElement ?? element);
    const windows = childClippers.static.filter((box) => element.contains(box)).map((box) => layout.rectangle(box));
    const pen = penOf(style);
    const fontSize = parseFloat(style.fontSize);
    Object.assign(ruler, pen);
    for (const [characters, rect, startsWord] of fragmentsOf(node)) {
      const bounds = layout.toWorld(rect);
      // Text that is cut off, or kept for screen readers alone, holds no snow.
      const [left, top, right, bottom] = windows.reduce(intersect, bounds);
      if (right - left < rect.width / 2 || bottom - top < rect.height / 2) continue;

      const text = transformText(characters, style.textTransform, startsWord);
      const metrics = ruler.measureText(text);
      const stretch = isUpright(matrix) ? rect.width / Math.abs(matrix.a) / metrics.width : 1;
      const centre = toLocal.transformPoint({ x: (bounds[0] + bounds[2]) / 2, y: (bounds[1] + bounds[3]) / 2 });
      const x = centre.x - (stretch * metrics.width) / 2;
      const y = centre.y + (metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / 2;
      const ink: Rectangle = [
        x - stretch * metrics.actualBoundingBoxLeft,
        y - metrics.actualBoundingBoxAscent,
        x + stretch * metrics.actualBoundingBoxRight,
        y + metrics.actualBoundingBoxDescent,
      ];
      if (hasArea(ink)) yield { text, pen, fontSize, x, y, stretch, ink };
    }
  }
}

/** Each word with its box. A word that wraps, or changes direction, is split where it does. */
function* fragmentsOf(node: Text): Generator<[text: string, rect: DOMRect, startsWord: boolean]> {
  const range = new Range();
  const rectsOf = (start: number, end: number) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((rect) => rect.width);
  };
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    for (let start = index, last = index + word.length; start < last; ) {
      // Bisects for the longest stretch in one box. Most words are whole, so it tries that first.
      let end = start + 1;
      let rects: DOMRect[] | undefined;
      for (let beyond = last + 1, guess = last; guess > end; guess = (end + beyond) >> 1) {
        const found = rectsOf(start, guess);
        if (found.length > 1) beyond = guess;
        else [end, rects] = [guess, found];
      }
      const [rect] = rects ?? rectsOf(start, end);
      if (rect) yield [node.data.slice(start, end), rect, start === index];
      start = end;
    }
  }
}

function penOf(style: CSSStyleDeclaration) {
  const { font, fontStyle, fontWeight, fontSize, fontFamily, letterSpacing } = style;
  return {
    // The shorthand is empty when a property that it cannot express is set.
    font: font || `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`,
    letterSpacing: `${parseFloat(letterSpacing) || 0}px`,
    fontKerning: style.fontKerning,
    direction: style.direction,
    textAlign: 'left',
  };
}

function transformText(text: string, transform: string, startsWord: boolean): string {
  if (transform === 'uppercase') return text.toUpperCase();
  if (transform === 'lowercase') return text.toLowerCase();
  return transform === 'capitalize' && startsWord ? text.replace(/(^\P{L}*|-)\p{L}/gu, (s) => s.toUpperCase()) : text;
}

function traceLine(runs: Run[], pause: () => Promise<void>) {
  const sides = (side: number) => runs.map(({ ink }) => ink[side]);
  const x = Math.min(...sides(0)) - 2;
  const y = Math.min(...sides(1)) - 2;
  const box = { x, y, width: Math.max(...sides(2)) + 2 - x, height: Math.max(...sides(3)) + 2 - y };
  const draw: Drawing = (context) => {
    for (const run of runs) {
      context.save();
      context.transform(run.stretch, 0, 0, 1, run.x, run.y);
      Object.assign(context, run.pen).fillText(run.text, 0, 0);
      context.restore();
    }
  };
  return trace(box, RASTER_PIXELS, draw, pause);
}

import type { Box } from '../../../geometry/shape.ts';
import type { Layout } from '../../dom/layout.ts';
import type { Frame } from './frame.ts';
import { blockOf, type Lettering, letteringOf } from './lettering.ts';
import type { Pen } from './pen.ts';
import { graphemesOf, type Run, runAt } from './run.ts';

const ELLIPSIS = '…';

/** How a block ends its lines with an ellipsis. Ranges tell where the text would have been without one. */
export interface Truncation {
  lettering: Lettering;
  /** 1 if lines end on the right, and -1 if on the left. */
  way: number;
  /** Where they end, times `way`. */
  edge: number;
  /** The last line that shows, counted from 1. At 0, each line that overflows is cut. */
  clamp: number;
}

export function truncationOf(layout: Layout, element: Element, frame: Frame): Truncation | undefined {
  const block = blockOf(layout, element);
  const { style } = layout.standing(block);
  const clamp = (block === element && style.webkitBoxOrient === 'vertical' && +style.webkitLineClamp) || 0;
  const cutsLines =
    style.textOverflow === 'ellipsis' && style.overflowX !== 'visible' && !/flex|grid/.test(style.display);
  if (!clamp && !cutsLines) return undefined;
  const box = frame.boxOf(block.getBoundingClientRect(), (block as HTMLElement).offsetHeight);
  const way = style.direction === 'rtl' ? -1 : 1;
  const side = way > 0 ? 'Right' : 'Left';
  const inset = parseFloat(style[`padding${side}`]) + parseFloat(style[`border${side}Width`]);
  return { lettering: letteringOf(layout, block, style), way, edge: Math.round(endOf(box, way) - inset), clamp };
}

/** The lines as they show. `boxes` are those of the whole text, and `pen` is the block's. */
export function truncate(lines: Run[][], boxes: Box[], truncation: Truncation, pen: Pen): Run[][] {
  const { way, edge, clamp } = truncation;
  return lines.map((runs, i) => {
    const { y } = runs[0];
    const overflows = (box: Box) => box.y < y && y < box.y + box.height && endOf(box, way) > edge + 1;
    const isCut = clamp ? i === clamp - 1 && lines.length > clamp : boxes.some(overflows);
    return isCut ? cut(runs, truncation, pen) : runs;
  });
}

function cut(runs: Run[], { way, edge, clamp }: Truncation, pen: Pen): Run[] {
  const { width } = pen.measure(ELLIPSIS);
  const limit = edge - width + 0.5;
  const kept = runs.flatMap((run) => (endOf(run, way) <= limit ? run : (startOf(run, way, limit) ?? [])));
  if (!kept.length) return [];
  const last = kept.reduce((one, other) => (endOf(other, way) > endOf(one, way) ? other : one));
  let end = endOf(last, way);
  const space = last.isBeforeSpace && (!clamp || last !== runs.at(-1)) ? last.pen.measure(' ').width : 0;
  if (end + space <= limit) end += space;
  return [...kept, runAt(pen, ELLIPSIS, way > 0 ? end : -end - width, last.y)];
}

/** As many of a run's letters as end before `limit`. */
function startOf(run: Run, way: number, limit: number): Run | undefined {
  const { pen, text, stretch } = run;
  const room = limit - endOf(run, way) + run.width;
  if (room <= 0 || (pen.directionOf(text) === 'rtl') !== way < 0) return undefined;
  for (const { index } of graphemesOf(text).reverse()) {
    const start = text.slice(0, index);
    const width = stretch * pen.measure(start).width;
    if (start && width <= room) return runAt(pen, start, way > 0 ? run.x : run.x + run.width - width, run.y, stretch);
  }
}

const endOf = ({ x, width }: Pick<Box, 'x' | 'width'>, way: number) => (way > 0 ? x + width : -x);

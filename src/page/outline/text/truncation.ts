import { graphemesOf } from '../../../base/graphemes.ts';
import { native } from '../../../base/native.ts';
import type { Box } from '../../../geometry/shape.ts';
import { inset, insetsOf } from '../../dom/css.ts';
import type { Layout } from '../../dom/layout.ts';
import type { ResolvedStyle } from '../../dom/resolved-style.ts';
import { blockOf, type Lettering, letteringOf } from './lettering.ts';
import type { LocalSpace } from './local-space.ts';
import type { Pen } from './pen.ts';
import { type Run, runAt } from './run.ts';

const ELLIPSIS = '…';

/** How a block ends its lines with an ellipsis. Ranges tell where the text would have been without one. */
export interface Truncation {
  lettering: Lettering;
  /** 1 if lines end on the right, and -1 if on the left. */
  way: number;
  /** Where they end, times `way`. */
  edge: number;
  /** Lines after this many, or below this floor, are left out. Without it, each line that overflows is cut. */
  clamp?: { lines: number } | { floor: number };
}

export function truncationOf(layout: Layout, element: Element, space: LocalSpace): Truncation | undefined {
  const contentBox = (of: Element) => {
    const box = space.boxOf(native(of).getBoundingClientRect(), native(of as HTMLElement).offsetHeight);
    return inset(box, insetsOf(layout.resolved(of).style, 'content-box'));
  };
  const block = blockOf(layout, element);
  const { style } = layout.resolved(block);
  const clamper = clamperOf(layout.resolved(block));
  const cutsLines =
    style.textOverflow === 'ellipsis' && style.overflowX !== 'visible' && !/flex|grid/.test(style.display);
  if (!clamper && !cutsLines) return undefined;
  const way = style.direction === 'rtl' ? -1 : 1;
  const truncation = {
    lettering: letteringOf(layout, block, style),
    way,
    edge: Math.round(endOf(contentBox(block), way)),
  };
  if (!clamper) return truncation;
  if (clamper === element) return { ...truncation, clamp: { lines: +style.webkitLineClamp } };
  // The lines of other elements count too, so its height tells which is the last.
  const { y, height } = contentBox(clamper);
  return { ...truncation, clamp: { floor: Math.round(y + height) } };
}

/** A clamp also counts the lines of the blocks in it. */
function clamperOf({ element, style, parent }: ResolvedStyle): Element | undefined {
  if (+style.webkitLineClamp && style.webkitBoxOrient === 'vertical') return element;
  return parent && style.display === 'block' && style.overflowX === 'visible' ? clamperOf(parent) : undefined;
}

/** The lines as they show. `boxes` are those of the whole text, and `pen` is the block's. */
export function truncate(lines: Run[][], boxes: Box[], truncation: Truncation, pen: Pen): Run[][] {
  const { way, edge, clamp } = truncation;
  if (clamp) {
    const shown = 'lines' in clamp ? clamp.lines : lines.filter(([{ y }]) => y < clamp.floor).length;
    return lines.map((runs, i) => (i === shown - 1 && lines.length > shown ? cut(runs, truncation, pen) : runs));
  }
  return lines.map((runs) => {
    const { y } = runs[0];
    const overflows = (box: Box) => box.y < y && y < box.y + box.height && endOf(box, way) > edge + 1;
    return boxes.some(overflows) ? cut(runs, truncation, pen) : runs;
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

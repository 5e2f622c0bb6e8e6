import { grouped, make } from '../dom.ts';
import { HEIGHT, WIDTH } from './contestant.ts';
import type { Spread } from './measure.ts';
import { LONGEST_FRAME_MS, type Result, ROUNDS } from './race.ts';

const HEADS = ['Flakes', 'Floor, ms', 'snowsettle, ms', 'Ratio', 'Main thread, ms'];

const median = (ms: Spread) => ms.median.toFixed(1);
const withRange = (ms: Spread) => `${median(ms)} (${ms.min.toFixed(1)}–${ms.max.toFixed(1)})`;

function rowsOf(results: Result[], write: (ms: Spread) => string): string[][] {
  return results.map(({ count, floorMs, snowMs, mainMs }) => [
    grouped(count),
    write(floorMs),
    write(snowMs),
    (snowMs.median / floorMs.median).toFixed(2),
    mainMs.median.toFixed(2),
  ]);
}

/** How a run ended that left these counts out. It tells only of what was measured. */
export function endingOf(results: Result[], leftOut: number[]): string {
  if (leftOut.length === 0) return 'Done.';
  const { count, snowMs } = results[results.length - 1];
  const counts = new Intl.ListFormat('en-GB').format(leftOut.map(grouped));
  return (
    `Done. A frame of ${grouped(count)} flakes took ${median(snowMs)} ms. ` +
    `A run ends above ${LONGEST_FRAME_MS} ms, so it did not try ${counts}.`
  );
}

/** Without the ranges, so that it fits a phone. */
export function asTable(results: Result[]): HTMLElement[] {
  if (results.length === 0) return [];
  const rowOf = (tag: 'th' | 'td', cells: string[]) => make('tr', {}, ...cells.map((cell) => make(tag, {}, cell)));
  const rows = rowsOf(results, median).map((cells) => rowOf('td', cells));
  return [make('table', { ariaLabel: 'Result' }, rowOf('th', HEADS), ...rows), make('p', {}, results[0].renderer)];
}

/** It also reads well as plain text. */
export function asMarkdown(results: Result[], ending: string): string {
  const rows = rowsOf(results, withRange);
  const widths = HEADS.map((head, i) => Math.max(head.length, ...rows.map((row) => row[i].length)));
  const rule = widths.map((width) => `${'-'.repeat(width - 1)}:`);
  return [
    `${WIDTH}x${HEIGHT}, 3 px flakes, time a frame: median (range) of ${ROUNDS} turns`,
    results[0].renderer,
    '',
    ...[HEADS, rule, ...rows].map((row) => `| ${row.map((cell, i) => cell.padStart(widths[i])).join(' | ')} |`),
    '',
    ending,
  ].join('\n');
}

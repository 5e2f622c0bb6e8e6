// The results as tables. Those for the terminal have the targets too.
import { figure, raceLines } from './lines.js';
import { MIN_COVERAGE, NAMES, pairedRatio, RIVALS } from './race.js';

const DRIVER_NAMES = { swiftshader: 'SwiftShader', llvmpipe: 'llvmpipe' };

/** Markdown, padded so that it also reads in a terminal. */
export function table(rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const ruled = [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)];
  return ruled.map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`).join('\n');
}

export const driversOf = (results) =>
  Object.entries(results.drivers).map(([driver, result]) => ({ name: DRIVER_NAMES[driver], ...result }));

export const setUpOf = (results) => `Chromium ${driversOf(results)[0].browser} at 1280x720, on ${results.machine}.`;

export function raceTable(drivers) {
  const cells = (entries, name) => {
    if (!entries[name]) return ['too slow', '', ''];
    const { frameMs, mainMs, coverage } = entries[name];
    const thinness = RIVALS.includes(name) && coverage < MIN_COVERAGE ? `, coverage ${figure(coverage)}` : '';
    const ratio = pairedRatio(frameMs, entries.floor.frameMs);
    return [figure(frameMs.median) + thinness, figure(ratio), figure(mainMs.median)];
  };
  const rows = Object.entries(drivers[0].race).flatMap(([count, entries]) =>
    Object.keys(entries).map((name, i) => [
      i === 0 ? Number(count).toLocaleString('en') : '',
      NAMES[name],
      ...drivers.flatMap(({ race }) => cells(race[count], name)),
    ]),
  );
  const headings = drivers.flatMap(({ name }) => [`${name}: frame, ms`, '/ floor', 'main thread, ms']);
  return table([['Flakes', 'Contestant', ...headings], ...rows]);
}

function targetTable(drivers) {
  const columns = drivers.map(({ race, lines }) => [...(race ? raceLines(race) : []), ...Object.values(lines).flat()]);
  const verdict = ({ measured, missed }) => (missed ? `${measured}, **${missed}**` : measured);
  const rows = columns[0].map(({ what, target }, i) => [what, target, ...columns.map((lines) => verdict(lines[i]))]);
  return table([['Measure', 'Target', ...drivers.map(({ name }) => name)], ...rows]);
}

export function tabulate(results) {
  const drivers = driversOf(results);
  const tables = [...(drivers[0].race ? [raceTable(drivers)] : []), targetTable(drivers)];
  return [`Software drivers, not a GPU: ${setUpOf(results)}`, ...tables].join('\n\n');
}

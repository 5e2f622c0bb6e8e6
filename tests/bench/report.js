import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/system.js';
import { chart } from './chart.js';
import { figure, raceLines } from './lines.js';
import { MIN_COVERAGE, NAMES, RIVALS } from './race.js';

const DRIVER_NAMES = { swiftshader: 'SwiftShader', llvmpipe: 'llvmpipe' };
const marked = (name) => new RegExp(`(<!-- npm run bench -- --write: ${name} -->\\n).*?(\\n<!-- end -->)`, 's');

/** Markdown, padded so that it also reads in a terminal. */
function table(rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const ruled = [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)];
  return ruled.map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`).join('\n');
}

function raceTable(drivers) {
  const cells = (entry, name) => {
    if (!entry) return ['too slow', ''];
    const spread = ({ median, min, max }) => `${figure(median)} (${figure(min)}–${figure(max)})`;
    const isThin = RIVALS.includes(name) && entry.coverage < MIN_COVERAGE;
    return [spread(entry.frameMs) + (isThin ? `, coverage ${figure(entry.coverage)}` : ''), spread(entry.mainMs)];
  };
  const rows = Object.entries(drivers[0].race).flatMap(([count, entries]) =>
    Object.keys(entries).map((name, i) => [
      i === 0 ? Number(count).toLocaleString('en') : '',
      NAMES[name],
      ...drivers.flatMap(({ race }) => cells(race[count][name], name)),
    ]),
  );
  return table([
    ['Flakes', 'Contestant', ...drivers.flatMap(({ name }) => [`${name}: frame`, 'main thread'])],
    ...rows,
  ]);
}

function targetTable(drivers, linesOf) {
  const columns = drivers.map(linesOf);
  const verdict = ({ measured, missed }) => (missed ? `${measured}, **${missed}**` : measured);
  const rows = columns[0].map(({ what, target }, i) => [what, target, ...columns.map((lines) => verdict(lines[i]))]);
  return table([['Measure', 'Target', ...drivers.map(({ name }) => name)], ...rows]);
}

const driversOf = (results) =>
  Object.entries(results.drivers).map(([driver, result]) => ({ name: DRIVER_NAMES[driver], ...result }));

/** The text for the canvas and that for the page, as far as each was measured. */
function sectionsOf(results) {
  const drivers = driversOf(results);
  const [{ browser, race, lines, pageLines }] = drivers;
  const peers = Object.entries(results.peers).map((peer) => peer.join(' '));
  const setUp =
    `Software drivers, not a GPU: Chromium ${browser} at 1280x720 on ${results.machine}.\n` +
    `Peers: ${peers.join(', ')}.`;
  const canvas = (race || lines.length > 0) && [
    ...(race ? ['Milliseconds a frame, as median (range) of the turns:', raceTable(drivers)] : []),
    'The targets, on the same software drivers:',
    targetTable(drivers, (one) => [...(one.race ? raceLines(one.race) : []), ...one.lines]),
  ];
  const page = pageLines.length > 0 && [targetTable(drivers, (one) => one.pageLines)];
  return Object.entries({ canvas, page }).flatMap(([name, parts]) =>
    parts ? [[name, [setUp, ...parts].join('\n\n')]] : [],
  );
}

export const tabulate = (results) =>
  sectionsOf(results)
    .map(([, text]) => text)
    .join('\n\n');

export function writeDocs(results) {
  const file = join(ROOT, 'docs/performance.md');
  let manual = readFileSync(file, 'utf8');
  for (const [name, text] of sectionsOf(results)) {
    manual = manual.replace(marked(name), (_, open, close) => `${open}\n${text}\n${close}`);
    if (name === 'canvas') writeFileSync(join(ROOT, 'docs/performance.svg'), chart(driversOf(results)));
  }
  writeFileSync(file, manual);
}

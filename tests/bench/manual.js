// Puts the results in docs/performance.md, between its marks.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/system.js';
import { chart } from './chart.js';
import { driversOf, raceTable, setUpOf, table } from './report.js';

/** The manual's tables beside the race's, and the parts that fill each. */
const TABLES = { costs: ['start', 'aged', 'piles', 'storm'], page: ['loading', 'scrolling', 'rest'] };
export const MANUAL_PARTS = ['race', ...Object.values(TABLES).flat()];

function factTable(drivers, parts) {
  const columns = drivers.map(({ lines }) => parts.flatMap((part) => lines[part]).filter((line) => line.isInManual));
  const rows = columns[0].map(({ what }, i) => [what, ...columns.map((lines) => lines[i].measured)]);
  return table([['', ...drivers.map(({ name }) => name)], ...rows]);
}

function put(name, text) {
  const file = join(ROOT, 'docs/performance.md');
  const marked = new RegExp(`(<!-- npm run bench -- --write: ${name} -->\\n).*?(<!-- end -->)`, 's');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(marked, (_, open, close) => `${open}\n${text}\n\n${close}`),
  );
}

export function writeManual(results) {
  const drivers = driversOf(results);
  const [{ race, lines }] = drivers;
  if (race) {
    const peers = Object.entries(results.peers).map((peer) => peer.join(' '));
    put('race', `${raceTable(drivers)}\n\n${setUpOf(results)}\nPeers: ${peers.join(', ')}.`);
    writeFileSync(join(ROOT, 'docs/performance.svg'), chart(drivers));
  }
  for (const [name, parts] of Object.entries(TABLES))
    if (parts.every((part) => lines[part])) put(name, `${factTable(drivers, parts)}\n\n${setUpOf(results)}`);
}

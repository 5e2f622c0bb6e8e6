import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/chromium.js';
import { installLlvmpipe, installPeers, PEERS, serveArena } from './arena.js';
import { CHECKS } from './checks.js';
import { MANUAL_PARTS, writeManual } from './manual.js';
import { NAMES, race } from './race.js';
import { tabulate } from './report.js';

const DRIVERS = ['swiftshader', 'llvmpipe'];
const PARTS = ['race', ...Object.keys(CHECKS)];
/** The kind of page that a part needs, if it is not the plain one. */
const PAGE_OF = { loading: 'demo', scrolling: 'campaign', rest: 'campaign', pages: 'large', scenes: 'demo' };
const USAGE = `npm run bench -- [flags]
  --parts     ${PARTS.join(',')}
  --drivers   ${DRIVERS.join(',')}
  --names     ${Object.keys(NAMES).join(',')}
  --counts    10000,200000,1000000
  --rounds    turns for each contestant in the race (15 up to 200,000 flakes, else 5)
  --dist      the dist/ of another build, for the part loading
  --save      a file for the figures, as JSON
  --load      such a file, to report instead of measuring
  --write     run the parts of docs/performance.md, and rewrite each table there whose parts have all run`;

function fail(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readFlags() {
  const valued = ['parts', 'drivers', 'names', 'counts', 'rounds', 'dist', 'save', 'load'];
  const options = Object.fromEntries(valued.map((name) => [name, { type: 'string' }]));
  try {
    return parseArgs({ options: { ...options, write: { type: 'boolean' }, help: { type: 'boolean' } } }).values;
  } catch (error) {
    fail(error.message);
  }
}

function choose(flag, known) {
  const chosen = flags[flag]?.split(',') ?? known;
  for (const name of chosen) if (!known.includes(name)) fail(`--${flag} does not know "${name}".`);
  return known.filter((name) => chosen.includes(name));
}

function wholeNumbers(flag) {
  const numbers = flags[flag]?.split(',').map(Number);
  if (numbers?.some((n) => !Number.isInteger(n) || n < 1)) fail(`--${flag} takes whole numbers, not "${flags[flag]}".`);
  return numbers?.sort((a, b) => a - b);
}

async function rendererIn(browser) {
  const page = await browser.newPage();
  const renderer = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL) ?? 'no WebGL2';
  });
  await page.close();
  return renderer;
}

async function measureDriver(driver, url) {
  const browser = await launchChromium({ driver });
  try {
    const arena = { browser, url, dist: flags.dist };
    const renderer = await rendererIn(browser);
    // Chromium falls back to another driver without a word.
    if (!renderer.toLowerCase().includes(driver)) throw new Error(`Asked for ${driver}, but got ${renderer}`);

    const result = { browser: browser.version(), lines: {} };
    for (const part of parts) {
      console.error(`${driver}: ${part}`);
      if (part === 'race') result.race = await race(arena, field);
      else result.lines[part] = await CHECKS[part](arena);
    }
    return result;
  } finally {
    await browser.close();
  }
}

async function measure() {
  const kinds = new Set(parts.map((part) => PAGE_OF[part] ?? 'plain'));
  // The other kinds of page hold peers.
  if ([...kinds].some((kind) => kind === 'plain' || kind === 'campaign')) installPeers();
  if (drivers.includes('llvmpipe')) installLlvmpipe();
  const server = await serveArena([...kinds]);
  try {
    const results = { machine: `${cpus().length} cores of ${cpus()[0].model.trim()}`, peers: PEERS, drivers: {} };
    for (const driver of drivers) results.drivers[driver] = await measureDriver(driver, server.url);
    return results;
  } finally {
    await server.close();
  }
}

const flags = readFlags();
if (flags.help) {
  console.log(USAGE);
  process.exit();
}
const parts = flags.write && !flags.parts ? MANUAL_PARTS : choose('parts', PARTS);
const drivers = choose('drivers', DRIVERS);
const field = {
  names: [...new Set(['floor', ...choose('names', Object.keys(NAMES))])],
  counts: wholeNumbers('counts') ?? [10_000, 200_000, 1_000_000],
  rounds: wholeNumbers('rounds')?.[0],
};
if (flags.write && (flags.drivers || flags.names || flags.counts || flags.dist)) {
  fail('--write needs every driver, contestant and count, and this build.');
}

const results = flags.load ? JSON.parse(readFileSync(flags.load, 'utf8')) : await measure();
if (flags.save) writeFileSync(flags.save, JSON.stringify(results, null, 1));
console.log(`\n${tabulate(results)}`);
if (flags.write) writeManual(results);

import { Tab, withTabs } from './arena.js';
import { rest, scrolling } from './campaign.js';
import { atMost, fact, figure, inManual, line, whole } from './lines.js';
import { loading } from './loading.js';
import { pages } from './pages.js';
import { fps, HEADLINE_COUNT, median, pairedRatio, takeTurns } from './race.js';
import { scenes } from './scenes.js';

/** At full size a software compositor alone takes most of a refresh, and leaves no room to hold the display's rate. */
const small = (arena) => ({ ...arena, viewport: { width: 640, height: 360 } });

async function start(arena) {
  const inFreshTab = async (probe, count) => {
    const tab = await Tab.open(arena);
    await tab.call('probe', 'watchBuffers');
    const result = await tab.call('probe', probe, count);
    await tab.close();
    return result;
  };
  const tries = [];
  for (let i = 0; i < 3; i++) tries.push(await inFreshTab('longestStartTask', 1_000_000));
  const longest = median(tries);
  const bytes = ((await inFreshTab('bufferBytes', 1_000_000)) - (await inFreshTab('bufferBytes', 200_000))) / 800_000;
  return [
    line('Tasks of 50 ms in starting 1,000,000 flakes', 'none', longest ? `${whole(longest)} ms` : 'none', !longest),
    atMost('GPU bytes for each added flake', bytes, 32),
  ].map(inManual);
}

function pacing(arena) {
  const entrants = [
    ['floor', 4000],
    ['floor', 1000],
    ['plain', 1000],
  ];
  return withTabs(small(arena), entrants, async (tabs) => {
    const [roomy, floor, plain] = (await takeTurns(tabs, 3, { ms: 1500 })).map(fps);
    const measured = `${figure(plain)} (floor ${figure(floor)}; at 4,000, ${figure(roomy)})`;
    return [line('Frames a second, 1,000 flakes at 640x360', 'the floor’s, to 2%', measured, plain >= 0.98 * floor)];
  });
}

/** The order in which the flakes draw fastest is of use only if it outlasts the gusts. */
function aged(arena) {
  const entrants = ['floor', 'plain', 'plain'].map((name) => [name, HEADLINE_COUNT]);
  return withTabs(arena, entrants, async (tabs) => {
    await tabs[2].call('probe', 'advance', 300);
    const [floor, ...ours] = await takeTurns(tabs, 15);
    const ratios = ours.map(({ frameMs }) => figure(pairedRatio(frameMs, floor.frameMs)));
    return [fact('Frame / floor, 200,000 flakes: at the start; after five simulated minutes', ratios.join('; '))];
  });
}

function piles(arena) {
  const entrants = ['bare', 'buried'].map((name) => [name, HEADLINE_COUNT]);
  return withTabs(arena, entrants, async (tabs) => {
    const [bare, buried] = await takeTurns(tabs, 11);
    const { grains } = await tabs[1].call('stats');
    if (grains < 50_000) throw new Error(`The full piles hold only ${grains} grains`);
    const what = 'Frame with / without twelve full piles across the view, 200,000 flakes';
    return [inManual(atMost(what, pairedRatio(buried.frameMs, bare.frameMs), 1.2))];
  });
}

function storm(arena) {
  const entrants = ['fall', 'storm'].map((name) => [name, 600_000]);
  return withTabs(arena, entrants, async (tabs) => {
    const [plain, stormy] = await takeTurns(tabs, 7, { ms: 3000 });
    const what = 'Frame with / without `turbulence`, `motionBlur`, `mist`, `front` and 16 lamps, 600,000 flakes';
    return [
      inManual(atMost(what, pairedRatio(stormy.frameMs, plain.frameMs), 1.6, 1.1)),
      atMost('Main thread, the whole storm / plain fall', pairedRatio(stormy.mainMs, plain.mainMs), 1.5, 1.1),
    ];
  });
}

async function outline(arena) {
  const turn = (tab) => tab.call('probe', 'settleTurn', 1000);
  const lines = [];
  for (const kind of ['polygon', 'curve']) {
    const entrants = ['Coarse', 'Fine'].map((cut) => [kind + cut, 20_000]);
    const [few, many] = await withTabs(arena, entrants, (tabs) => takeTurns(tabs, 7, { turn }));
    lines.push(atMost(`Settle pass on a ${kind}, 100,000 / 1,000 edges`, pairedRatio(many.settleMs, few.settleMs), 3));
  }
  return lines;
}

async function adaptiveStart(arena) {
  const tab = await Tab.open(small(arena));
  // In one task, so that the first frame is a playing one.
  const history = await tab.page.evaluate(() =>
    bench.enter('adaptive', 4_000_000).then(() => bench.probe('countHistory', 10_000)),
  );
  const held = history.filter(({ ms }) => ms >= 3000).map(({ count }) => count);
  const count = median(held);
  const swing = Math.max(...held.map((other) => Math.abs(other / count - 1)));
  const rate = (1000 * (held.length - 1)) / (history.at(-1).ms - 3000);
  await tab.call('probe', 'set', { adaptive: false, count: Math.round(1.5 * count) });
  const beyond = fps((await takeTurns([tab], 2))[0]);
  await tab.close();
  return { count, swing, rate, beyond };
}

async function adaptive(arena) {
  const starts = [];
  for (let i = 0; i < 7; i++) starts.push(await adaptiveStart(arena));
  const [count, swing, rate, beyond] = Object.keys(starts[0]).map((key) => median(starts.map((start) => start[key])));
  const steady = starts.filter((start) => start.swing <= 0.2).length;
  return [
    line(
      '`adaptive` at 640x360: count from 3 to 10 s',
      'steady, to 20%',
      `${whole(count)} ± ${whole(100 * swing)}%; steady in ${steady} of ${starts.length}`,
      swing <= 0.2,
    ),
    line(
      '`adaptive`: frames a second there, and at 1.5 times the count',
      '≥ 54; 5% fewer',
      `${figure(rate)}; ${figure(beyond)}`,
      rate >= 54 && beyond <= 0.95 * rate,
    ),
  ];
}

function census(arena) {
  return withTabs(arena, [['look', HEADLINE_COUNT]], async ([tab]) => {
    const { count, drawn, inView, faintest } = await tab.call('probe', 'census');
    const shares = `${figure((100 * drawn) / count)}%; ${figure((100 * inView) / count)}%`;
    return [
      line('Of `stats().count`: drawn; in view', '100%; ≥ 85%', shares, drawn === count && inView >= 0.85 * count),
      line('Alpha under the faintest flake, of 255', '> 0', String(faintest), faintest > 0),
    ];
  });
}

/** Each takes the arena and returns lines for the table of targets. */
export const CHECKS = {
  start,
  pacing,
  aged,
  piles,
  storm,
  outline,
  adaptive,
  census,
  scenes,
  loading,
  scrolling,
  rest,
  pages,
};

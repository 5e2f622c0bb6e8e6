// What snowOn costs the main thread on a page of 20,000 elements. Times are the thread's own CPU time, which leaves out
// waiting for a core.
import { Tab } from './arena.js';
import { figure, line, whole } from './lines.js';
import { HEAVY_NAMES } from './page/large-content.js';
import { median, pairedRatio, takeTurns } from './race.js';

const TURN_MS = 1500;
/** A target that is added in view is bare if it waits longer than this for snow. The wait is timed up to a limit. */
const PATIENCE_MS = 250;
const LONGEST_WAIT_MS = 1500;
const SCRIPT_EVENTS = ['FunctionCall', 'TimerFire', 'FireAnimationFrame', 'RunMicrotasks'];
/** A heavy page with fewer grains has been spared its long tasks by getting no snow. */
const FEWEST_GRAINS = 20;

/** Opens a tab for each `[shop, habit, options]`, and gives their turns and what `use` then makes of the tabs. */
async function compare(arena, entrants, { rounds = 3, ms = TURN_MS, use } = {}) {
  const sessions = new Map();
  for (const entrant of entrants) {
    const tab = await Tab.open(arena, 'large');
    await tab.call('enter', ...entrant);
    sessions.set(tab, await tab.page.context().newCDPSession(tab.page));
    await sessions.get(tab).send('Performance.enable', { timeDomain: 'threadTicks' });
  }
  async function busyMs(tab) {
    const { metrics } = await sessions.get(tab).send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  async function turn(tab) {
    const before = await busyMs(tab);
    const counts = await tab.call('turn', ms);
    const spent = (await busyMs(tab)) - before;
    const { frames, seconds, styles, rectangles } = counts;
    const rates = { busy: spent / seconds, styleRate: styles / seconds, rectangleRate: rectangles / seconds };
    return { ...counts, ...rates, mainMs: spent / frames };
  }
  const tabs = [...sessions.keys()];
  const turns = await takeTurns(tabs, rounds, { ms, turn });
  const used = await use?.(tabs);
  for (const tab of tabs) await tab.close();
  return { turns, used };
}

const watchArrivals = async ([tab]) => [
  await tab.call('addTargets', LONGEST_WAIT_MS),
  await tab.call('scrollIn', 4000),
];

function bareTargets(what, waits, scrolledIn) {
  const arrivals = [waits.map((ms) => ms <= PATIENCE_MS), scrolledIn];
  const [added, scrolled] = arrivals.map((all) => `${all.filter((hasSnow) => !hasSnow).length} of ${all.length}`);
  const measured = `${added} (wait ${whole(median(waits))} ms); ${scrolled}`;
  return line(`${what} bare targets, added; scrolled in`, 'none', measured, arrivals.flat().every(Boolean));
}

async function bodyClass(arena) {
  const entrants = [
    ['plain', 'bodyClass'],
    ['plain', 'bodyClass', null],
    ['plain', 'rest'],
  ];
  const { turns, used } = await compare(arena, entrants, { use: watchArrivals });
  const [ours, alone, resting] = turns.map(({ busy }) => whole(busy.median));
  const { styleRate, rectangleRate, frameMs } = turns[0];
  const what = 'A class on `<body>` in each frame:';
  return [
    line(`${what} ms of tasks a second`, '', `${ours} (no snow ${alone}; snow and no class ${resting})`, true),
    line(
      `${what} style reads a second`,
      '< 5,000',
      `${whole(styleRate.median)} (rectangles ${whole(rectangleRate.median)}; ${whole(1000 / frameMs.median)} frames)`,
      styleRate.median < 5000,
    ),
    bareTargets(what, ...used),
  ];
}

async function choosing(arena) {
  const lines = [];
  for (const [habit, what] of Object.entries({ scroll: 'at 120 px/s', bodyClass: 'a class on `<body>`' })) {
    const entrants = ['auto', '.on'].map((targets) => ['plain', habit, { targets }]);
    const { turns, used } = await compare(arena, entrants, { use: habit === 'bodyClass' ? watchArrivals : undefined });
    const ratio = pairedRatio(turns[0].busy, turns[1].busy);
    const measured = `${figure(ratio)} (${whole(turns[0].styleRate.median)} style reads a second)`;
    lines.push(line(`Tasks, \`'auto'\` / a selector: ${what}`, '≤ 1.5', measured, ratio <= 1.5));
    if (used) lines.push(bareTargets("`'auto'`, a class on `<body>`:", ...used));
  }
  return lines;
}

const FAR_OFF = { far: 'absolute elements, 5,000', faded: 'finished animations, 1,000' };

async function farElements(arena) {
  const entrants = ['plain', ...Object.keys(FAR_OFF)].map((shop) => [shop, 'rest']);
  const [none, ...others] = (await compare(arena, entrants, { rounds: 7, ms: 1000 })).turns.map(({ mainMs }) => mainMs);
  return Object.values(FAR_OFF).map((what, i) => {
    const ratio = pairedRatio(others[i], none);
    const measured = `${figure(ratio)} (${figure(others[i].median)} and ${figure(none.median)} ms)`;
    return line(`Tasks a frame at rest, far-off ${what} / none`, '≤ 1.3', measured, ratio <= 1.3);
  });
}

async function rootVariable(arena) {
  const [turns] = (await compare(arena, [['plain', 'rootVariable']])).turns;
  const sum = (kind) => turns[kind].values.reduce((total, value) => total + value);
  const [traced, measured, ranges] = ['traced', 'measured', 'ranges'].map((kind) => sum(kind) / sum('seconds'));
  return [
    line(
      'A variable on `<html>` in each frame: calls a second that trace; measure text',
      'none',
      `${figure(traced)}; ${figure(measured)} (rectangles of ranges ${whole(ranges)})`,
      traced + measured === 0,
    ),
  ];
}

/** The CPU time, in ms, of the longest task that ran a script, with any layout and painting that shared the task. */
async function longestTask(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const calls = traceEvents.filter(({ name }) => SCRIPT_EVENTS.includes(name));
  const holds = (task, call) =>
    call.pid === task.pid && call.tid === task.tid && call.ts >= task.ts && call.ts <= task.ts + task.dur;
  const tasks = traceEvents.filter(({ name, tdur }) => name === 'RunTask' && tdur).sort((a, b) => b.tdur - a.tdur);
  const longest = tasks.find((task) => calls.some((call) => holds(task, call)));
  if (!longest) throw new Error('The trace holds no task that ran a script');
  return longest.tdur / 1000;
}

async function heavyTargets(arena) {
  const lines = [];
  for (const name of HEAVY_NAMES) {
    const tab = await Tab.open(arena, 'large');
    await tab.call('enterHeavy', name);
    const ms = await longestTask(tab.page, () => tab.call('traceHeavy'));
    const hasSnow = (await tab.call('grains')) >= FEWEST_GRAINS;
    await tab.close();
    const measured = `${whole(ms)} ms${hasSnow ? '' : ', and no snow'}`;
    lines.push(line(`Longest task: ${name}`, '≤ 50 ms', measured, ms <= 50 && hasSnow));
  }
  return lines;
}

async function landings(arena) {
  const entrants = ['rest', 'scroll'].map((habit) => ['plain', habit, { count: 4000 }]);
  const [rest, scroll] = (await compare(arena, entrants, { ms: 3000 })).turns.map((turns) => turns.landings.median);
  const measured = `${figure(rest)}; ${figure(scroll)}`;
  return [
    line('Landings a second, at rest; at 120 px/s', 'alike, to 25%', measured, Math.abs(scroll / rest - 1) <= 0.25),
  ];
}

export async function pages(arena) {
  const lines = [];
  for (const check of [bodyClass, choosing, farElements, rootVariable, heavyTargets, landings])
    lines.push(...(await check(arena)));
  return lines;
}

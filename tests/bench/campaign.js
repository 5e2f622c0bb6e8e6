// The campaign page under snowOn, under the floor, under tsParticles and with no snow.
import { withTabs } from './arena.js';
import { atMost, figure, line, whole } from './lines.js';
import { median, pairedRatio, takeTurns } from './race.js';

/** Long enough to scroll down the whole page, so that the turns after the first are over ground already seen. */
const SCROLL_MS = 5000;

export function scrolling(arena) {
  const entrants = ['page', 'floor', 'snowsettle', 'tsparticles'].map((name) => [name, 800, 'campaign']);
  return withTabs(arena, entrants, async (tabs) => {
    const sessions = new Map();
    for (const tab of tabs) {
      sessions.set(tab, await tab.page.context().newCDPSession(tab.page));
      await sessions.get(tab).send('Performance.enable');
    }
    async function busyMs(tab) {
      const { metrics } = await sessions.get(tab).send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
    }
    async function turn(tab) {
      const before = await busyMs(tab);
      const { frames, pageFrames, reads, seconds } = await tab.call('turn', SCROLL_MS, 10);
      const main = ((await busyMs(tab)) - before) / seconds;
      return { snowRate: frames / seconds, pageRate: pageFrames / seconds, main, reads: (60 * reads) / pageFrames };
    }
    const [page, floor, ours, theirs] = await takeTurns(tabs, 5, { warm: turn, turn });
    const entries = { ours, floor, tsParticles: theirs, 'no snow': page };
    const each = (key) => Object.entries(entries).map(([name, turns]) => `${name} ${whole(turns[key].median)}`);
    function beside(what, key, ratio, target, met) {
      const measured = `${figure(ratio)} (${each(key).join(', ')})`;
      return line(`Campaign page, scrolling, 800 flakes: ${what} / the floor’s`, target, measured, met);
    }
    const added = (turns) => ({ values: turns.main.values.map((ms, round) => ms - page.main.values[round]) });
    const [snowRate, pageRate] = ['snowRate', 'pageRate'].map((key) => pairedRatio(ours[key], floor[key]));
    const main = pairedRatio(added(ours), added(floor));
    const reads = ours.reads.median;
    return [
      beside('snow frames a second', 'snowRate', snowRate, '≥ 0.8', snowRate >= 0.8),
      beside('page frames a second', 'pageRate', pageRate, '≥ 0.98', pageRate >= 0.98),
      beside('ms a second added to the main thread', 'main', main, '≤ 1.75', main <= 1.75),
      line('The same: style reads and hit tests in 60 frames', '≤ 60', whole(reads), reads <= 60),
    ];
  });
}

/** Milliseconds of CPU time so far, of a tab's main thread and of all the browser's processes. */
async function clocksOf(tab, browserSession) {
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const { processInfo } = await browserSession.send('SystemInfo.getProcessInfo');
    return {
      main: 1000 * metrics.find(({ name }) => name === 'TaskDuration').value,
      all: 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    };
  };
}

export function rest(arena) {
  const entrants = ['page', 'equal', 'snowsettle', 'defaults', 'tsparticles'].map((name) => [name, 400, 'campaign']);
  return withTabs(arena, entrants, async (tabs) => {
    const browserSession = await arena.browser.newBrowserCDPSession();
    const clocks = new Map();
    for (const tab of tabs) clocks.set(tab, await clocksOf(tab, browserSession));
    async function turn(tab) {
      await tab.call('rest', true);
      await tab.page.waitForTimeout(1000);
      const [before, start] = [await clocks.get(tab)(), performance.now()];
      await tab.page.waitForTimeout(3000);
      const [after, seconds] = [await clocks.get(tab)(), (performance.now() - start) / 1000];
      await tab.call('rest', false);
      return { main: (after.main - before.main) / seconds, all: (after.all - before.all) / seconds };
    }
    const [page, equal, uncapped, defaults, theirs] = await takeTurns(tabs, 5, { warm: turn, turn });
    function added(what, ours, clock, required, aim) {
      const [own, other] = [ours, theirs].map((turns) =>
        turns[clock].values.map((ms, round) => ms - page[clock].values[round]),
      );
      const result = atMost(
        `Campaign page at rest, ${what} / tsParticles’`,
        median(own.map((ms, round) => ms / other[round])),
        required,
        aim,
      );
      return {
        ...result,
        measured: `${result.measured} (${whole(median(own))} and ${whole(median(other))} ms a second)`,
      };
    }
    return [
      added('400 flakes: main thread added', equal, 'main', 0.15, 0.05),
      added('the same without `adaptive`, at the full rate', uncapped, 'main', 0.15, 0.05),
      added('the defaults: CPU added in all processes', defaults, 'all', 0.6, 0.3),
    ];
  });
}

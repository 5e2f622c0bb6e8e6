// The campaign page under snowOn, under tsParticles and with no snow.
import { withTabs } from './arena.js';
import { atMost, figure, line, whole } from './lines.js';
import { fps, median, takeTurns } from './race.js';

export function campaign(arena) {
  const entrants = ['page', 'snowsettle', 'tsparticles'].map((name) => [name, 400, 'campaign']);
  return withTabs(arena, entrants, async (tabs) => {
    const sessions = new Map();
    for (const tab of tabs) {
      sessions.set(tab, await tab.page.context().newCDPSession(tab.page));
      await sessions.get(tab).send('Performance.enable');
    }
    const turn = async (tab) => {
      const read = async () => {
        const { metrics } = await sessions.get(tab).send('Performance.getMetrics');
        return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
      };
      const before = await read();
      const { frames, frameMs } = await tab.call('turn', 2000, 10);
      const after = await read();
      return { frameMs, mainMs: (1000 * (after.TaskDuration - before.TaskDuration)) / frames };
    };
    const [page, ours, theirs] = await takeTurns(tabs, 3, { ms: 2000, turn });
    const beside = (what, of, met) =>
      line(what, 'tsParticles’', `${of(ours)} (tsParticles ${of(theirs)}; no snow ${of(page)})`, met);
    return [
      beside(
        'Campaign page, scrolling: frames a second',
        (timing) => figure(fps(timing)),
        fps(ours) >= 0.98 * fps(theirs),
      ),
      beside(
        'Campaign page, scrolling: ms of all tasks a frame',
        (timing) => figure(timing.mainMs.median),
        ours.mainMs.median <= theirs.mainMs.median,
      ),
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

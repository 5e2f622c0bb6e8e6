// The campaign page under snowOn, under the floor, under tsParticles and with no snow.
import { withTabs } from './arena.js';
import { atMost, fact, figure, line, whole } from './lines.js';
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
    const added = (turns) => ({ values: turns.main.values.map((ms, round) => ms - page.main.values[round]) });
    const entries = { snowsettle: ours, tsParticles: theirs, floor };
    const each = (figureOf) =>
      Object.entries(entries)
        .map(([name, turns]) => `${name} ${whole(figureOf(turns))}`)
        .join('; ');
    function atLeast(what, key, least) {
      const ratio = pairedRatio(ours[key], floor[key]);
      return line(`Scrolling: ${what} / the floor’s`, `≥ ${least}`, figure(ratio), ratio >= least);
    }
    return [
      fact(
        'Scrolling: the page’s frames a second',
        `${each((turns) => turns.pageRate.median)}; no snow ${whole(page.pageRate.median)}`,
      ),
      fact(
        'Scrolling: ms a second added to the main thread',
        each((turns) => median(added(turns).values)),
      ),
      atLeast('the snow’s frames a second', 'snowRate', 0.8),
      atLeast('the page’s frames a second', 'pageRate', 0.98),
      atMost('Scrolling: main thread added / the floor’s', pairedRatio(added(ours), added(floor)), 1.75),
      atMost('Scrolling: style reads and hit tests in 60 frames', ours.reads.median, 60),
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
      return [
        fact(`At rest: ${what}`, `snowsettle ${whole(median(own))}; tsParticles ${whole(median(other))}`),
        atMost('The same, as a ratio', median(own.map((ms, round) => ms / other[round])), required, aim),
      ];
    }
    return [
      ...added('ms a second added to the main thread', equal, 'main', 0.15, 0.05),
      ...added('the same without `adaptive`, at the display’s rate', uncapped, 'main', 0.15, 0.05),
      ...added('ms a second of CPU added in all processes, with the defaults', defaults, 'all', 0.6, 0.3),
    ];
  });
}

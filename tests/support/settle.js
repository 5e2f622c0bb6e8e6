// Waits for the page layer to finish, by its own word and not by the time. These run in the page, after /snow.js.

/**
 * Takes over the page layer's clock, unless `isReal`, so that slices end at the same steps on every machine.
 * Then `pass(ms)` moves it on, and `settle()` runs it until no snow has work left. That resolves to the ms that it skipped.
 */
export function defineSettle({ isReal = false } = {}) {
  if (window.settle) return;
  /** Each reading of the clock takes this long. */
  const READING_MS = 0.25;
  /** A change can take a frame to be laid out, and another to be reported. */
  const CALM_FRAMES = 2;
  const MOST_FRAMES = 1500;

  const { clock, hasWorkLeft } = snowsettle[Symbol.for('snowsettle.scheduling')];
  const timers = new Map();
  const polls = [];
  let now = 0;
  let lastId = 0;
  if (!isReal) {
    Object.assign(clock, {
      now: () => (now += READING_MS),
      setTimer(callback, ms) {
        if (!ms) return setTimeout(callback);
        timers.set(--lastId, { callback, at: now + ms });
        return lastId;
      },
      clearTimer: (id) => timers.delete(id) || clearTimeout(id),
      setInterval: (callback, ms) => -polls.push({ callback, ms }),
    });
  }

  window.pass = (ms) => {
    now += ms;
    for (const [id, { callback, at }] of [...timers]) if (at <= now && timers.delete(id)) callback();
  };

  /** Runs once what the library runs from time to time, and gives the longest time between two such runs. */
  window.poll = () => {
    for (const { callback } of polls) callback();
    return Math.max(...polls.map(({ ms }) => ms));
  };

  function msToNextTimer() {
    const next = Math.min(...[...timers.values()].map(({ at }) => at));
    return timers.size ? Math.max(0, next - now) : 0;
  }

  /** Intersections are the last thing that the browser reports of a frame. */
  const reported = () =>
    new Promise((resolve) => {
      new IntersectionObserver((_, observer) => {
        observer.disconnect();
        setTimeout(resolve);
      }).observe(document.documentElement);
    });

  /** A page that never rests, or one with a file held back, says by `isDone` how far to go. */
  window.settle = async (isDone = () => !hasWorkLeft()) => {
    let skipped = 0;
    for (let frames = 0, calm = 0; calm < CALM_FRAMES; frames++) {
      if (frames > MOST_FRAMES) throw new Error(`The snow has not settled after ${MOST_FRAMES} frames`);
      await reported();
      calm = isDone() ? calm + 1 : 0;
      if (calm) continue;
      // Rounded up, so that the timer is surely due.
      const ms = Math.ceil(msToNextTimer());
      skipped += ms;
      pass(ms);
    }
    return skipped;
  };
}

/** The same as text, for a script in a page. */
export const settleScript = (options = {}) => `(${defineSettle})(${JSON.stringify(options)});`;

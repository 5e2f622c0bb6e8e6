// Waits for the page layer to finish, by its own word and not by the time. These run in the page, after /snow.js.

/**
 * Defines `settle()`, which resolves once no snow has work left, and `pass(ms)`, which moves the page layer's clock on.
 * That clock is then the test's, unless `isReal`: no rest is waited out, and slices end at the same steps on every machine.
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
    });
  }

  window.pass = (ms) => {
    now += ms;
  };

  function runNextTimer() {
    const [next] = [...timers].sort(([, a], [, b]) => a.at - b.at);
    if (!next) return;
    const [id, { callback, at }] = next;
    timers.delete(id);
    now = Math.max(now, at);
    callback();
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
    for (let frames = 0, calm = 0; calm < CALM_FRAMES; frames++) {
      if (frames > MOST_FRAMES) throw new Error(`The snow has not settled after ${MOST_FRAMES} frames`);
      await reported();
      calm = isDone() ? calm + 1 : 0;
      if (!calm) runNextTimer();
    }
  };
}

/** The same as text, for a script in a page. */
export const settleScript = (options = {}) => `(${defineSettle})(${JSON.stringify(options)});`;

// A display that the test drives, and stand-ins for what a visitor or the browser would change.
import { onTestFinished, vi } from 'vitest';
import { cdp } from 'vitest/browser';

const realFrame = requestAnimationFrame.bind(window);

/** Replaces a property until the test ends. `make` gets the original. */
export function replace(owner, name, make) {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value: make(owner[name]), configurable: true, writable: true });
  onTestFinished(() => {
    if (own) Object.defineProperty(owner, name, own);
    else delete owner[name];
  });
}

/** Lets the browser render a few times, and so deliver what its observers have seen. */
export async function rendered(times = 3) {
  for (let i = 0; i < times; i++) await new Promise(realFrame);
}

/** Waits until the GPU has done all that it was given, as it would between two frames of a fast machine. */
export async function drain(canvas) {
  const gl = canvas.getContext('webgl2');
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  do await new Promise((resolve) => setTimeout(resolve));
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
  gl.deleteSync(fence);
}

/**
 * Takes over `requestAnimationFrame` and `performance.now`, with the clock at `clock` ms. Call it before `stage`.
 * With `hasTimers` it also takes over timers that have a delay, which then run before the first frame at which they are due.
 */
export function fakeDisplay(clock = 1000, { hasTimers = false } = {}) {
  const timers = new Map();
  const waiting = new Map();
  let now = clock;
  let last = 0;
  replace(performance, 'now', () => () => now);
  replace(window, 'cancelAnimationFrame', () => (id) => waiting.delete(id));
  replace(window, 'requestAnimationFrame', () => (callback) => {
    waiting.set(++last, callback);
    return last;
  });

  if (hasTimers) {
    replace(window, 'clearTimeout', (clear) => (id) => timers.delete(id) || clear(id));
    replace(window, 'setTimeout', (set) => (callback, ms) => {
      if (!ms) return set(callback);
      timers.set(-++last, { callback, at: now + ms });
      return -last;
    });
  }

  /** Shows one frame, `ms` after the last. */
  function frame(ms = 1000 / 60) {
    now += ms;
    for (const [id, { callback, at }] of [...timers]) if (at <= now && timers.delete(id)) callback();
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  }

  async function run({ canvas }, seconds, hertz = 60) {
    for (let i = 0; i < Math.round(seconds * hertz); i++) {
      frame(1000 / hertz);
      await drain(canvas);
    }
  }

  /** Shows frames until the snow has started to move. */
  async function start(scene) {
    const { time } = scene.snow.stats();
    await vi.waitUntil(() => run(scene, 1 / 60).then(() => scene.snow.stats().time > time), WAIT);
  }

  return { frame, run, start, requests: () => waiting.size };
}

export const WAIT = { timeout: 30_000, interval: 5 };

/** Sets the visitor's preference in the browser itself, until the test ends. */
export async function preferReducedMotion(reduce) {
  const emulate = (value) =>
    cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value }] });
  onTestFinished(() => emulate('no-preference'));
  await emulate(reduce ? 'reduce' : 'no-preference');
  await vi.waitUntil(() => matchMedia('(prefers-reduced-motion: reduce)').matches === reduce, WAIT);
  await rendered();
}

export function setHidden(hidden) {
  const spy = vi.spyOn(Document.prototype, 'hidden', 'get').mockReturnValue(hidden);
  onTestFinished(() => spy.mockRestore());
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Collects what reaches the console, WebGL's own warnings too. The result is a function that gives it. */
export async function watchConsole() {
  const lines = [];
  const hear = ({ entry }) => lines.push(entry.text);
  for (const level of ['log', 'warn', 'error']) replace(console, level, () => (text) => lines.push(String(text)));
  await cdp().send('Log.clear');
  await cdp().send('Log.enable');
  cdp().on('Log.entryAdded', hear);
  onTestFinished(() => cdp().off('Log.entryAdded', hear));
  return async () => {
    await rendered();
    await cdp().send('Log.clear');
    // SwiftShader's compositor logs this about itself.
    return lines.filter((line) => !line.includes('GPU stall due to ReadPixels'));
  };
}

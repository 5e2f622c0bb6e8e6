/** The time by which the page's work is sliced and spaced out. A test replaces these to drive it. */
export const clock = {
  now: () => performance.now(),
  setTimer: (callback: () => void, milliseconds: number) => window.setTimeout(callback, milliseconds),
  clearTimer: (id: number) => clearTimeout(id),
  setInterval: (callback: () => void, milliseconds: number) => window.setInterval(callback, milliseconds),
};

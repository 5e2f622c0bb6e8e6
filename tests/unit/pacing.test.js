import { afterEach, expect, test, vi } from 'vitest';
import { Pacing } from '../../src/gpu/readback/pacing.ts';

const REFRESH_MS = 1000 / 60;

afterEach(() => vi.restoreAllMocks());

/** Ten seconds of a 60 Hz display, over a GPU that takes `frameMs` a frame and reports it `lagMs` late. */
function play({ count, frameMs, lagMs = 10, listenerMs = 0, readMs = 0, isAtRest = false, isScrolling = false }) {
  let [now, idleAt] = [0, 0];
  const fences = new Set();
  const gl = {
    TIMEOUT_EXPIRED: 'expired',
    fenceSync: () => [...fences.add({ at: idleAt + lagMs })].at(-1),
    clientWaitSync: ({ at }) => (at > now ? 'expired' : 'signalled'),
    deleteSync: (fence) => fences.delete(fence),
  };
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const pacing = new Pacing(gl);
  const run = { ticks: 0, frames: 0, copies: 0, waits: [], mostAhead: 0 };
  for (; now < 10_000; now = REFRESH_MS * (Math.floor(now / REFRESH_MS + 1e-6) + 1)) {
    run.ticks++;
    if (pacing.isBusy(now, count, run.copies > run.waits.length, isAtRest, isScrolling)) continue;
    if (pacing.reads) {
      expect(run.waits.length, 'one read of each sample').toBe(run.copies - 1);
      run.waits.push(Math.max(0, idleAt - now));
      now = Math.max(now, idleAt) + readMs;
      pacing.endRead();
    }
    now += listenerMs;
    if (pacing.copies) run.copies++;
    idleAt = Math.max(now, idleAt) + frameMs;
    pacing.fence();
    run.frames++;
    run.mostAhead = Math.max(run.mostAhead, fences.size);
  }
  return run;
}

test.each([1, 20, 40])('light frames are never skipped, with fences reported %i ms late', (lagMs) => {
  const { ticks, frames, waits } = play({ count: 2000, frameMs: 4, lagMs });
  // The first few go one at a time, until they are known to be light.
  expect(ticks - frames).toBeLessThan(5);
  expect(waits.length).toBeGreaterThan(frames / 4);
  expect(Math.max(...waits)).toBe(0);
});

test.each([2000, 1_000_000])('a read never waits behind a heavy frame of %i flakes', (count) => {
  const { waits, mostAhead } = play({ count, frameMs: 150 });
  expect(waits.length).toBeGreaterThan(10);
  expect(Math.max(...waits)).toBe(0);
  expect(mostAhead).toBeLessThanOrEqual(2);
});

test('slow listeners do not make samples rarer', () => {
  const { frames, copies } = play({ count: 2000, frameMs: 1, lagMs: 1, listenerMs: 12 });
  expect(copies).toBe(frames);
});

test.each([
  [50_000, 1],
  [100_000, 2],
  [4_000_000, 4],
])('%i flakes are sampled once in %i frames', (count, interval) => {
  const { frames, copies } = play({ count, frameMs: 4 });
  expect(frames / copies).toBeCloseTo(interval, 1);
});

test.each([0.5, 2])('reads that take %d ms have about one part in eighty of the time', (readMs) => {
  const { copies } = play({ count: 2000, frameMs: 1, lagMs: 1, readMs });
  expect((copies * readMs) / 10_000).toBeCloseTo(1 / 80, 2);
});

test('while all piles are at rest the sample is read six times a second', () => {
  const { copies } = play({ count: 2000, frameMs: 1, lagMs: 1, isAtRest: true });
  expect(Math.floor(copies / 10)).toBe(6);
});

test('in a scroll, dear reads are far fewer, and fences that the compositor delays cost a small fall few frames', () => {
  const load = { count: 800, frameMs: 5, lagMs: 62, readMs: 15 };
  const [atRest, scrolling] = [play(load), play({ ...load, isScrolling: true })];
  expect(scrolling.copies).toBeLessThan(0.5 * atRest.copies);
  expect(scrolling.frames).toBeGreaterThan(1.3 * atRest.frames);
});

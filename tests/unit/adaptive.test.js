import { describe, expect, test } from 'vitest';
import { Cap } from '../../src/core/loop/cap.ts';
import { Governor } from '../../src/core/quality/governor.ts';

/**
 * A display and a GPU under a governor. The GPU's work for a frame is fill, which goes with the pixels, plus flakes.
 * When it falls behind, a browser either keeps ticking and reports it busy, or holds the next tick back.
 * It may first take a `queue` of some more frames, which hides an overload for a while.
 */
class Device {
  governor = new Governor();
  frames = [];
  idleTicks = 0;
  /** The most ticks in a row that were skipped to time the display. */
  mostSkipped = 0;
  now = 0;
  #skipped = 0;
  #cap = new Cap();
  #doneAt = [0];
  #seed;

  constructor({
    hz = 60,
    flakesPerMs,
    fillMs = 1,
    holdsTicks = false,
    queue = 0,
    hiccups = 0.01,
    wanted = 4e6,
    maxFps = Infinity,
    lagMs = 0,
    seed = 1,
  }) {
    Object.assign(this, { hz, flakesPerMs, fillMs, holdsTicks, queue, hiccups, maxFps, lagMs });
    this.#seed = seed * 7919;
    this.governor.limit(wanted);
  }

  /** The count whose frame takes exactly one display interval. */
  get capacity() {
    return (1000 / Math.min(this.hz, this.maxFps) - this.fillMs) * this.flakesPerMs;
  }

  random() {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed / 2147483647;
  }

  /** Returns the frames drawn in the next `seconds`. */
  run(seconds) {
    const first = this.frames.length;
    for (const end = this.now + seconds * 1000; this.now < end; ) {
      const takesFramesAt = this.#doneAt.at(-1 - this.queue) ?? 0;
      do this.now += 1000 / this.hz;
      while (this.random() < this.hiccups || (this.holdsTicks && this.now < takesFramesAt));
      const busy = this.now < takesFramesAt;
      // Some browsers round their timestamps to a millisecond.
      const now = Math.round(this.now);
      const capMs = 1000 / this.maxFps;
      if (!this.#cap.allows(now, capMs)) continue;
      const idle = this.governor.tick(now, {
        isBusy: busy,
        isIdle: this.now >= this.#doneAt.at(-1) + this.lagMs,
        capMs,
      });
      if (idle) this.idleTicks++;
      this.#skipped = idle ? this.#skipped + 1 : 0;
      this.mostSkipped = Math.max(this.mostSkipped, this.#skipped);
      if (busy || idle) continue;
      this.#cap.count(now, capMs);
      const { count, resolution } = this.governor;
      const cost = this.fillMs * resolution ** 2 + count / this.flakesPerMs;
      this.#doneAt.push(Math.max(this.now, this.#doneAt.at(-1)) + cost * (0.95 + 0.1 * this.random()));
      this.frames.push({ count, resolution });
    }
    return this.frames.slice(first);
  }
}

const counts = (frames) => frames.map((frame) => frame.count);
const swing = (frames) => Math.max(...counts(frames)) / Math.min(...counts(frames));
const resizes = (frames) => frames.filter((frame, i) => i > 0 && frame.resolution !== frames[i - 1].resolution).length;

function expectNearCapacity(device) {
  expect(device.governor.count / device.capacity).toBeGreaterThan(0.85);
  expect(device.governor.count / device.capacity).toBeLessThan(1.05);
}

describe.each([false, true])('where the browser holds ticks back: %s', (holdsTicks) => {
  describe.each([30, 60, 144])('at %i Hz', (hz) => {
    test.each([1500, 12_000, 60_000])('finds the capacity of %i flakes a ms in 3 s, and stays', (flakesPerMs) => {
      for (let seed = 1; seed <= 10; seed++) {
        const device = new Device({ hz, flakesPerMs, holdsTicks, seed });
        device.run(3);
        expectNearCapacity(device);
        const held = device.run(60);
        expect(held.length / 60).toBeGreaterThan(0.93 * hz);
        expect(swing(held)).toBeLessThan(1.15);
        expect(device.frames.every((frame) => frame.resolution === 1)).toBe(true);
      }
    });
  });

  test('glides: no frame changes the count by more than 10%, or by 6% after the climb', () => {
    const device = new Device({ flakesPerMs: 20_000, holdsTicks });
    const largestStep = (frames) => Math.max(...frames.slice(1).map((frame, i) => swing([frame, frames[i]])));
    expect(largestStep(device.run(3))).toBeLessThan(1.1);
    expect(largestStep(device.run(60))).toBeLessThan(1.06);
  });

  test('keeps its flakes when the display drops to 30 Hz, and follows it back to 60', () => {
    const device = new Device({ flakesPerMs: 10_000, holdsTicks });
    device.run(3);
    const before = device.governor.count;
    device.hz = 30;
    expect(Math.min(...counts(device.run(30)))).toBeGreaterThan(0.9 * before);
    expectNearCapacity(device);
    device.hz = 60;
    device.run(60);
    expectNearCapacity(device);
  });

  test('sheds flakes within 3 s of the device slowing, and takes them back later', () => {
    const device = new Device({ flakesPerMs: 40_000, holdsTicks });
    device.run(100);
    device.flakesPerMs = 10_000;
    device.run(3);
    expectNearCapacity(device);
    device.flakesPerMs = 40_000;
    device.run(15);
    expectNearCapacity(device);
  });

  test('lowers the count first, then the resolution, on a fill-bound device, and seldom tries again', () => {
    const device = new Device({ flakesPerMs: 5000, fillMs: 45, holdsTicks });
    device.run(4);
    expect(device.governor).toMatchObject({ count: 2000, resolution: 0.5 });
    expect(device.frames.find((frame) => frame.resolution < 1).count).toBe(2000);
    const later = device.run(120);
    expect(resizes(later)).toBeLessThanOrEqual(10);
    expect(later.length / 120).toBeGreaterThan(55);
    device.fillMs = 1;
    device.run(400);
    expect(device.governor.resolution).toBe(1);
    expectNearCapacity(device);
  });

  test.each([
    [30, 30],
    [60, 30],
    [120, 60],
    [144, 24],
  ])('a display at %i Hz and then at %i is timed by one skipped frame, and keeps its flakes', (first, then) => {
    for (const lagMs of [0, 20]) {
      const device = new Device({ hz: first, flakesPerMs: 10_000, wanted: 20_000, holdsTicks, lagMs });
      device.run(5);
      device.hz = then;
      const frames = device.run(300);
      expect(device.mostSkipped).toBe(1);
      expect(device.idleTicks).toBeLessThan(12);
      expect(Math.min(...counts(frames))).toBeGreaterThan(18_000);
    }
  });

  test.each([
    [60, 1],
    [60, 20],
    [60, 24],
    [60, 45],
    [60, 60],
    [144, 60],
    [30, 50],
  ])('at %i Hz a cap of %i gives that rate, and is not taken for slowness', (hz, maxFps) => {
    const device = new Device({ hz, maxFps, flakesPerMs: 10_000, wanted: 20_000, hiccups: 0, holdsTicks });
    device.run(10);
    const frames = device.run(60);
    expect(frames.length / 60 / Math.min(hz, maxFps)).toBeCloseTo(1, 1);
    expect(new Set(frames.map(({ count, resolution }) => `${count} at ${resolution}`))).toEqual(
      new Set(['20000 at 1']),
    );
  });

  test('under a cap it takes the flakes that the longer frame has room for', () => {
    const device = new Device({ maxFps: 30, flakesPerMs: 10_000, holdsTicks });
    device.run(10);
    expectNearCapacity(device);
    expect(device.run(30).length / 30).toBeGreaterThan(28);
  });

  test('does not blur the picture to get from 72 to 144 frames a second', () => {
    const device = new Device({ hz: 144, flakesPerMs: 5000, fillMs: 10, holdsTicks });
    expect(device.run(30).every((frame) => frame.resolution === 1)).toBe(true);
  });
});

test.each([false, true])('settles in 3 s where queued frames hide the edge; ticks held back: %s', (holdsTicks) => {
  for (let seed = 1; seed <= 10; seed++) {
    const device = new Device({ flakesPerMs: 2000, fillMs: 9, queue: 3, holdsTicks, seed });
    device.run(3);
    const held = device.run(30);
    expect(Math.min(...counts(held)) / device.capacity).toBeGreaterThan(0.8);
    expect(swing(held)).toBeLessThan(1.4);
    expect(held.length / 30).toBeGreaterThan(54);
  }
});

test('a hidden or throttled tab changes nothing', () => {
  const device = new Device({ flakesPerMs: 10_000 });
  device.run(3);
  const before = device.governor.count;
  device.now += 600_000;
  device.hz = 1;
  const throttled = device.run(60);
  device.hz = 60;
  device.governor.rest();
  device.now += 300;
  expect(new Set(counts([...throttled, ...device.run(1)]))).toEqual(new Set([before]));
});

test('a device with room runs every wanted flake and is never interrupted', () => {
  const device = new Device({ flakesPerMs: 100_000, wanted: 900 });
  expect(new Set(counts(device.run(60)))).toEqual(new Set([900]));
  device.governor.limit(300_000);
  device.run(1.5);
  expect(device.governor.count).toBe(300_000);
  device.governor.limit(10);
  expect(device.governor.count).toBe(10);
  expect(device.idleTicks).toBe(0);
});

test('a burst of other work at the start does not end the climb', () => {
  const device = new Device({ flakesPerMs: 10_000, hiccups: 0.6 });
  device.run(0.2);
  device.hiccups = 0.01;
  device.run(2.8);
  expectNearCapacity(device);
});

test('frames that are still queued when the display is timed do not pass for a 30 Hz display', () => {
  const governor = new Governor();
  governor.limit(100_000);
  let now = 0;
  let backlog = 0;
  for (let tick = 0; tick < 200; tick++) {
    // Every drawn frame takes two refreshes, and four of them outlast the start of a pause.
    now += backlog > 0 ? 1000 / 30 : 1000 / 60;
    backlog = governor.tick(now, { isBusy: false, isIdle: backlog === 0, capMs: 0 }) ? backlog - 1 : 4;
  }
  expect(governor.count).toBe(2000);
});

test('a page that is often late by itself loses few more frames to timing the display', () => {
  const device = new Device({ flakesPerMs: 10_000, wanted: 2000, hiccups: 0.6 });
  const frames = device.run(60);
  expect(device.idleTicks / frames.length).toBeLessThan(0.05);
});

test('two long stalls cost a settled count little', () => {
  const device = new Device({ flakesPerMs: 10_000, hiccups: 0 });
  device.run(3.9);
  const before = device.governor.count;
  for (let stall = 0; stall < 2; stall++) {
    device.now += 450;
    device.run(0.05);
  }
  expect(Math.min(...counts(device.run(1)))).toBeGreaterThan(0.85 * before);
});

test.each([
  ['room to spare', 60_000, 100_000],
  ['no room', 6400, 4e6],
])('with %s, a busy second leaves two fifths, and the rest soon return', (_, flakesPerMs, wanted) => {
  const device = new Device({ flakesPerMs, wanted });
  device.run(100);
  const before = device.governor.count;
  device.fillMs = 28;
  device.run(1);
  device.fillMs = 1;
  expect(Math.min(...counts(device.run(12)))).toBeGreaterThan(0.4 * before);
  expect(device.governor.count).toBeGreaterThan(0.9 * before);
});

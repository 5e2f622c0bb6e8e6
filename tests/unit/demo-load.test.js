// The demo's steps towards a high load, on devices that are only a formula for the time of a frame.
import { expect, test } from 'vitest';
import { flakeCost } from '../../src/demo/load/cost.ts';
import { BEARABLE_MS, Ramp, SAFE_LOAD } from '../../src/demo/load/ramp.ts';
import { DEFAULTS } from '../../src/settings/schema.ts';

const WANTED = 4_000_000;
const GPU = (load) => 20 + load / 1e6;
const SOFTWARE = (load) => 30 + load / 1200;

/** The frames that a device draws, each with as much of the wanted load as the ramp allows. */
function run(ramp, device, frames, wanted = WANTED) {
  return Array.from({ length: frames }, (_, i) => {
    const load = Math.min(wanted, ramp.limit);
    const frame = { load, ms: device(load, i) };
    ramp.take(frame);
    return frame;
  });
}
const longest = (frames) => Math.max(...frames.map(({ ms }) => ms));

test('a GPU has all of it by the fourth frame', () => {
  const ramp = new Ramp();
  expect(run(ramp, GPU, 4).at(-1).load).toBe(WANTED);
  expect(ramp.isFull).toBe(false);
});

test.each([
  ['software', SOFTWARE],
  ['a large fixed cost', (load) => 190 + load / 5000],
  ['frames that wait for the one before', (load, i) => SOFTWARE(load) * (i % 2 ? 1.9 : 1)],
])('with %s it stops near the bearable time, and stays there', (_, device) => {
  const ramp = new Ramp();
  const frames = run(ramp, device, 300);
  expect(longest(frames)).toBeLessThan(2 * BEARABLE_MS);
  expect(ramp.isFull).toBe(true);
  expect(ramp.limit).toBeGreaterThan(SAFE_LOAD);
  expect(frames[10].load).toBe(ramp.limit);
});

test('a stall of two frames changes nothing', () => {
  const ramp = new Ramp();
  run(ramp, GPU, 4);
  run(ramp, () => 900, 2);
  expect(ramp.limit).toBeGreaterThan(WANTED);
  expect(ramp.isFull).toBe(false);
});

test('a load that freezes the page is cut after one frame, however small it seemed', () => {
  const ramp = new Ramp();
  run(ramp, SOFTWARE, 10, 30_000);
  const frames = run(ramp, (load) => 30 + load / 10, 20, 30_000);
  expect(frames[0].ms).toBeGreaterThan(3000);
  expect(longest(frames.slice(1))).toBeLessThan(1.2 * BEARABLE_MS);
  expect(ramp.isFull).toBe(true);
});

test('a stall of seconds costs a GPU a few frames of its load', () => {
  const ramp = new Ramp();
  run(ramp, GPU, 4);
  run(ramp, () => 5000, 2);
  expect(run(ramp, GPU, 6).at(-1).load).toBe(WANTED);
});

test('a slow start is soon forgotten', () => {
  const ramp = new Ramp();
  run(ramp, () => 900, 5);
  expect(run(ramp, GPU, 4).at(-1).load).toBe(WANTED);
});

test('a machine that gets busy is relieved after three frames, and later has its load back', () => {
  const ramp = new Ramp();
  run(ramp, GPU, 4);
  const frames = run(ramp, SOFTWARE, 20);
  expect(longest(frames.slice(3))).toBeLessThan(1.2 * BEARABLE_MS);
  expect(ramp.isFull).toBe(true);
  const later = run(ramp, GPU, 130);
  expect(later[100].load).toBe(frames.at(-1).load);
  expect(later.at(-1).load).toBe(WANTED);
});

test('light frames vouch for little, and a device that is slow at any load keeps the safe one', () => {
  const [idle, slow] = [new Ramp(), new Ramp()];
  run(idle, () => 0, 50, 1000);
  run(slow, () => 900, 50);
  expect([idle.limit, slow.limit]).toEqual([SAFE_LOAD, SAFE_LOAD]);
  expect([idle.isFull, slow.isFull]).toEqual([false, true]);
  slow.retry();
  expect(slow.isFull).toBe(false);
});

test.each([
  ['glow', {}, { glow: 1 }],
  ['motion blur', { speed: [900, 900] }, { motionBlur: 0.1 }],
  ['size', {}, { size: [16, 16] }],
  ['sprites', { size: [16, 16] }, { sprites: ['❄'] }],
  ['the pixel ratio', { size: [16, 16] }, { pixelRatio: 2 }],
  ['losing the mist', { size: [16, 16], mist: 0.9 }, { mist: 0 }],
])('%s multiplies the cost of a flake', (_, given, change) => {
  const before = { ...DEFAULTS, ...given };
  expect(flakeCost({ ...before, ...change }, 1)).toBeGreaterThan(2.5 * flakeCost(before, 1));
});

// What the snow of createSnow and that of snowOn have in common: their methods, settings and errors.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createSnow, path, star } from '../../src/index.ts';
import { silhouette, snowOn } from '../../src/page.ts';
import { rendered, WAIT } from '../support/frames.js';
import { bar } from '../support/measure.js';
import { grainsOf } from '../support/oracle.js';
import { addCanvas, stage } from '../support/stage.js';

const FALLING = { seed: 1, autoplay: false, adaptive: false, count: 600, growth: 6, maxDepth: 10, cover: 0 };
const QUICK = { size: [1, 3], speed: [80, 120] };

/** Both have a box from 40, 70 to 120, 90 in a sky of 160 by 120. */
function onCanvas(options) {
  const snow = createSnow({ canvas: addCanvas(160, 120), ...options });
  onTestFinished(snow.destroy);
  snow.add(bar(40, 70, 80, 20));
  return snow;
}

function onPage(options) {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.cssText = 'position: absolute; left: 0; top: 0; width: 160px; height: 120px';
  container.innerHTML = '<div style="margin: 70px 40px 0; height: 20px; background: red"></div>';
  const snow = snowOn(container.firstChild, { container, ...options });
  onTestFinished(() => {
    snow.destroy();
    container.remove();
  });
  return snow;
}

const sprite = new OffscreenCanvas(4, 4).getContext('2d').canvas;
/** The two ends of each range. */
const ENDS = {
  count: [0, 4_000_000],
  adaptive: [false, true],
  size: [0.1, 512].map((end) => [end, end]),
  speed: [0, 5000].map((end) => [end, end]),
  sway: [
    { amplitude: 0, period: 0.1 },
    { amplitude: 1000, period: 1000 },
  ],
  wind: [-5000, 5000],
  gusts: [0, 1],
  color: ['transparent', 'white'],
  opacity: [0, 1],
  sprites: [[], Array(64).fill(sprite)],
  maxDepth: [0, 200],
  growth: [0, 1000],
  melt: [0, 1000],
  scatter: [0, 100],
  cover: [0, 1],
  ground: [false, true],
  pointer: [false, true],
  pixelRatio: [0.1, 8],
  reducedMotion: ['ignore', 'still'],
};
const endsAt = (end) => Object.fromEntries(Object.entries(ENDS).map(([name, ends]) => [name, ends[end]]));
const COLORS = ['#def', '#ddeeff80', 'AliceBlue', 'rgb(1 2 3 / 50%)', 'rgba(1, 2, 3, 0.5)', 'hsl(200 50% 90%)'];

describe.each([
  ['createSnow', onCanvas],
  ['snowOn', onPage],
])('with %s', (_, make) => {
  test('the methods work when they are passed around, and are safe after destroy', async () => {
    const snow = make({ ...FALLING, ...QUICK });
    const { advance, clear, destroy, onFrame, pause, play, set, settled, shake, stats } = snow;
    const steps = [];
    const undo = onFrame((seconds) => steps.push(seconds));
    await advance(0);
    expect([stats().time, settled().length]).toEqual([0, 0]);
    await advance(1.5);
    await advance(0.5);
    expect(stats().time).toBeCloseTo(2, 6);
    expect(steps.splice(0).reduce((sum, step) => sum + step)).toBeCloseTo(2, 6);
    undo();

    const grains = grainsOf(settled());
    expect(settled()).toBeInstanceOf(Float32Array);
    expect(stats()).toMatchObject({ count: 600, grains: settled().length / 3 });
    expect(Object.entries(stats()).filter(([, value]) => !(value >= 0 && value < Infinity))).toEqual([]);
    expect(Math.min(stats().landed, stats().sampled, grains.length)).toBeGreaterThan(0);
    expect(stats().sampled).toBeLessThanOrEqual(600);
    expect(grains.filter(({ x, y, radius }) => !(x > 25 && x < 135 && y > 50 && y < 82 && radius > 0))).toEqual([]);

    shake();
    expect(settled()).toHaveLength(0);
    await advance(1);
    expect(settled().length).toBeGreaterThan(0);
    clear();
    expect([settled().length, steps]).toEqual([0, []]);

    set({ wind: 7 });
    expect(snow.settings.wind).toBe(7);
    play();
    await vi.waitUntil(() => stats().time > 3.01, WAIT);
    pause();
    const { time } = stats();
    await rendered();
    expect(stats().time).toBe(time);

    destroy();
    for (const method of [play, pause, shake, clear, stats, destroy, onFrame(() => {})]) method();
    set({ wind: 1 });
    await advance(1);
    expect(settled()).toHaveLength(0);
  });

  test('the snow falls unasked, and advance pauses it', async () => {
    const { advance, stats } = make({});
    await vi.waitUntil(() => stats().time > 0 && stats().count > 0, WAIT);
    await advance(0.1);
    const { time } = stats();
    await rendered();
    expect(stats().time).toBe(time);
  });

  // Nothing here waits, so four million flakes are never drawn.
  test.each([
    ['lower', 0],
    ['upper', 1],
  ])('settings start at their %s ends, and go to the others live', (_, end) => {
    const [first, second] = [endsAt(end), endsAt(1 - end)];
    const snow = make({ ...first, autoplay: false });
    expect(snow.settings).toMatchObject(first);
    for (const [name, value] of Object.entries(second)) {
      snow.set({ [name]: value });
      expect(snow.settings[name], name).toEqual(value);
    }
    for (const nothing of [{}, { wind: undefined }, snow.settings]) snow.set(nothing);
    expect(snow.settings).toMatchObject(second);
    for (const color of [...COLORS, 'oklch(0.9 0.05 240)']) {
      const change = { count: 'auto', pixelRatio: 'auto', color };
      snow.set(change);
      expect(snow.settings).toMatchObject(change);
    }
    snow.destroy();
  });

  test('an option that is undefined has its default', () => {
    const { settings } = make({ count: undefined, seed: undefined, onError: undefined });
    expect(Object.keys(ENDS).filter((name) => settings[name] === undefined)).toEqual([]);
    expect(settings).toMatchObject({ count: 'auto', adaptive: true, melt: 0, ground: false, pointer: false });
    expect(settings).toMatchObject({ pixelRatio: 'auto', reducedMotion: 'still' });
  });

  test('onError hears once of a listener that throws in every step, and the snow goes on', async () => {
    const errors = [];
    const snow = make({ ...FALLING, count: 0, onError: (error) => errors.push(error) });
    snow.onFrame(() => {
      throw new Error('my own mistake');
    });
    await snow.advance(0.5);
    expect(errors).toEqual([new Error('my own mistake')]);
    expect(snow.stats().time).toBeCloseTo(0.5, 6);
  });
});

test('a seed may be a negative fraction, and gives snow of its own', async () => {
  const snows = [7, -0.5].map((seed) => onCanvas({ ...FALLING, ...QUICK, seed }));
  for (const snow of snows) await snow.advance(1);
  expect(snows[1].settled().length).toBeGreaterThan(0);
  expect(snows[1].settled()).not.toEqual(snows[0].settled());
});

test('a number out of range is a RangeError, bad syntax a SyntaxError, and other bad input a TypeError', async () => {
  const { snow } = stage({ width: 160, height: 120, count: 0, wind: 5 });
  const surface = snow.add(bar(40, 70, 80, 20));
  const calls = [
    [() => snow.set({ wind: 9, count: -1 }), RangeError, /count/],
    [() => snow.set({ wind: 9, opacity: -1 }), RangeError, /opacity/],
    [() => snow.advance(-1), RangeError, /seconds/],
    [() => star({ x: 0, y: 0, radius: -1 }), RangeError, /radius/],
    [() => path('M 1 1 X 2 2'), SyntaxError, /path/],
    [() => snowOn('?!'), SyntaxError, /targets/],
    [() => snow.set({ wind: 9, gusts: 'banana' }), TypeError, /gusts/],
    [() => snow.set({ wind: 9, color: 'not a colour' }), TypeError, /color/],
    [() => snow.set({ wind: 9, banana: 1 }), TypeError, /banana/],
    [() => createSnow({ canvas: 42 }), TypeError, /canvas/],
    [() => snow.add(42), TypeError, /shape/],
    [() => snow.onFrame(42), TypeError, /listener/],
    [() => surface.setTransform('banana'), TypeError, /matrix/],
    [() => snowOn([], { zIndex: 'banana' }), TypeError, /zIndex/],
    [() => silhouette(42, { x: 0, y: 0, width: 40, height: 40 }), TypeError, /source/],
  ];
  for (const [call, { name }, cause] of calls) {
    const refusal = { name, message: expect.stringMatching(cause) };
    await expect((async () => call())(), String(call)).rejects.toMatchObject(refusal);
  }
  expect(snow.settings.wind).toBe(5);
});

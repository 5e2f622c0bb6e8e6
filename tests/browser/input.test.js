import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { createSnow, polygon } from '../../src/index.ts';
import { countGl, countHooks } from '../support/census.js';
import { bar, countChanged, depthIn, inkIn } from '../support/measure.js';
import { expectSurvives, sequences } from '../support/sequences.js';
import { addCanvas, stage } from '../support/stage.js';

const SHELF = bar(40, 100, 120, 10);
const SMALL = { width: 200, height: 150, count: 1000 };
const NEVER = [Number.NaN, Infinity, -Infinity, null, { what: 'x' }, Symbol('snow'), 1n];

const REFUSED = {
  count: [-1, 1.5, '100', LIMITS.flakes + 1],
  adaptive: [1, 'true'],
  size: [0, '3', [3], [5, 2], [-1, 2], [1, Number.NaN], [1, 1e9], ['1', '2']],
  speed: [-30, [50, 20], [-10, 10], [0, Infinity]],
  sway: [
    -5,
    [5, 2],
    { period: null },
    { amplitude: -1, period: 2 },
    { amplitude: 1, period: 0 },
    { amplitude: 1, period: 2, phase: 0 },
  ],
  wind: ['20', 1e12],
  gusts: [-0.1, 1.1],
  turbulence: [-0.1, 1.1, true],
  motionBlur: [-0.01, 0.2],
  front: [-1, 2],
  mist: [-1, '0.5'],
  lights: [
    '1 2 3',
    [null],
    [{ x: 1, y: 2 }],
    [{ x: 1, y: 2, radius: -3 }],
    [{ x: 1, y: 2, radius: 3, colour: 'red' }],
    [{ x: 1, y: 2, radius: 3, color: 'var(--lamp)' }],
    [{ x: 1, y: 2, radius: 3, intensity: 11 }],
    Array(LIMITS.lights + 1).fill({ x: 1, y: 2, radius: 3 }),
  ],
  sun: ['gold', 400, { angle: null }, { color: 'glod' }],
  shade: ['', 'currentColor', 0],
  color: ['', 'whiet', 0xffffff],
  opacity: [-1, 2],
  glow: [-1, 2],
  sprites: [
    'flake.png',
    ['flake.png'],
    ['data:image/png,x'],
    ['/img/leaf.png?v=2'],
    [null],
    [''],
    [' '],
    ['x'.repeat(33)],
    Array(65).fill('*'),
  ],
  piles: ['leaves', true],
  icicles: [-1, 201, true],
  maxDepth: [-1, 1e9],
  drape: [-1, 1e9, 'hem'],
  growth: [-1],
  melt: [-1],
  scatter: [-1, 1e9],
  cover: [-1, 60],
  ground: ['yes'],
  pointer: [0],
  pixelRatio: [0, -1, 1000],
  reducedMotion: [true, 'reduce'],
  maxFps: [0, 1001, '30'],
  shaders: ['vec2 motion', { motion: 1 }, { glow: '' }],
  uniforms: [[1], { u_a: 'x' }, { u_a: [1] }],
};

async function faultOf(call) {
  try {
    await call();
  } catch (error) {
    return error.message;
  }
}

/** Runs `misuse` on one of two twins, and expects that they carry on alike. */
async function expectUntouched(misuse) {
  const [twin, scene] = [0, 1].map(() => stage({ ...SMALL, cover: 0.5 }));
  twin.snow.add(SHELF);
  const surface = scene.snow.add(SHELF);
  await misuse(scene.snow, surface);
  for (const { snow } of [twin, scene]) await snow.advance(2);
  expect(scene.snow.settings).toEqual(twin.snow.settings);
  expect(scene.snow.settled()).toEqual(twin.snow.settled());
  expect(countChanged(await scene.picture(), await twin.picture())).toBe(0);
  expect(scene.errors).toEqual([]);
}

test('a bad setting is refused by name, and the good ones beside it are not applied', () =>
  expectUntouched(async (snow) => {
    expect(Object.keys(REFUSED).sort()).toEqual(Object.keys(snow.settings).sort());
    for (const [name, values] of Object.entries(REFUSED)) {
      for (const value of [...NEVER, ...values]) {
        const message = await faultOf(() => snow.set({ wind: 99, melt: 5, [name]: value }));
        expect.soft(message, `${name}: ${String(value)}`).toMatch(new RegExp(`${name}.* must be |unknown in ${name}`));
      }
    }
    expect(() => snow.set({ maxdepth: 3 })).toThrow(/did you mean "maxDepth"/);
    expect(() => snow.set({ colour: 'red' })).toThrow(/did you mean "color"/);
    expect(() => snow.set(null)).toThrow(/must be an object/);
  }));

test('a bad argument is refused by name', () =>
  expectUntouched(async (snow, surface) => {
    const zigzag = polygon(Array.from({ length: 100 }, (_, i) => [(i % 2) * 90_000, i]));
    const calls = [
      [() => snow.add(), /shape must be a shape/],
      [() => snow.add('M0 0h9v9z'), /shape must be a shape/],
      [() => snow.add({ ...SHELF, lines: [[0, 0, 1e9, 0, 0, 1e9]] }), /coordinate of shape must be/],
      [() => snow.add(zigzag), /summed width .* at most 2000000 px/],
      [() => snow.add(SHELF, { maxDepth: -1 }), /maxDepth must be/],
      [() => snow.add(SHELF, { drape: 'long' }), /drape, unless "auto", must be/],
      [() => snow.add(SHELF, { depth: 5 }), /did you mean "maxDepth"/],
      [() => surface.setTransform(), /matrix must be/],
      [() => surface.setTransform([1, 0, 0, 1]), /matrix must be/],
      [() => surface.setTransform([1, 0, 0, 1, Number.NaN, 0]), /matrix must be/],
      [() => surface.setTransform([1, 0, 0, 1, 1e9, 0]), /matrix must be/],
      [() => surface.setTransform({ a: 1, d: 1 }), /matrix must be/],
      [() => surface.setTransform(new DOMMatrix().scale(0)), /matrix must be invertible/],
      [() => surface.setTransform([1, 2, 2, 4, 0, 0]), /matrix must be invertible/],
      [() => surface.setTransform([0, 0, 0, 0, 0, 0]), /matrix must be invertible/],
      [() => surface.setTransform([1e4, 0, 0, 1e4, 0, 0]), /extent must be at most 100000 px/],
      [() => snow.onFrame('draw'), /listener must be a function/],
      [() => snow.resize(-1, 5), /width must be|OffscreenCanvas/],
      ...[...NEVER, undefined, -1, '1', LIMITS.advance + 1].map((bad) => [() => snow.advance(bad), /seconds must be/]),
    ];
    for (const [call, cause] of calls) expect.soft(await faultOf(call), String(call)).toMatch(cause);
  }));

test('createSnow refuses bad options before it makes anything', () => {
  const canvas = addCanvas();
  const [gl, hooks] = [countGl(), countHooks()];
  expect(() => createSnow()).toThrow(/options.* must be an object/);
  expect(() => createSnow({})).toThrow(/canvas must be/);
  expect(() => createSnow({ canvas: '#snow' })).toThrow(/canvas must be/);
  expect(() => createSnow({ canvas: document.body })).toThrow(/canvas must be/);
  expect(() => createSnow({ canvas, seed: Number.NaN })).toThrow(/seed must be/);
  expect(() => createSnow({ canvas, autoplay: 'no' })).toThrow(/autoplay must be/);
  expect(() => createSnow({ canvas, onError: 1 })).toThrow(/onError must be a function/);
  expect(() => createSnow({ canvas, autoPlay: false })).toThrow(/did you mean "autoplay"/);
  expect(() => createSnow({ canvas, color: 'whiet' })).toThrow(/color must be/);
  expect([gl.objects(), hooks()]).toEqual([{}, {}]);
});

test('settings are a frozen copy of what was given', () => {
  const size = [2, 5];
  const { snow } = stage({ ...SMALL, size, sway: { amplitude: 3, period: 2 } });
  size[1] = Number.NaN;
  expect(snow.settings.size).toEqual([2, 5]);
  expect([snow.settings, snow.settings.size, snow.settings.sway].every(Object.isFrozen)).toBe(true);
});

test('the surface past the limit is refused, and removing one makes room', () => {
  const { snow } = stage(SMALL);
  const surfaces = Array.from({ length: LIMITS.surfaces }, (_, i) => snow.add(bar(i, 100, 4, 4)));
  expect(() => snow.add(SHELF)).toThrow(/number of surfaces must be at most 2000/);
  surfaces[0].remove();
  expect(() => snow.add(SHELF)).not.toThrow();
});

test('a shape of the largest extent, and one far from the origin, collect like any other', async () => {
  const { snow, piles, errors } = stage({ ...SMALL, count: 3000, growth: 3 });
  snow.add(bar(-LIMITS.extent / 2, 120, LIMITS.extent, LIMITS.extent));
  snow.add(bar(9e7, 9e7, 120, 10)).setTransform([1, 0, 0, 1, 40 - 9e7, 60 - 9e7]);
  await snow.advance(2);
  const pixels = await piles();
  expect(depthIn(pixels, 0, 200, 120)).toBeGreaterThan(3);
  expect(depthIn(pixels, 60, 140, 60)).toBeGreaterThan(3);
  expect(inkIn(pixels, 0, 70, 200, 100)).toBe(0);
  expect(errors).toEqual([]);
});

test('random sequences of calls leave the snow sound', () =>
  fc.assert(fc.asyncProperty(sequences, expectSurvives(addCanvas(160, 120))), { seed: 11, numRuns: 5 }));

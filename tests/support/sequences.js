// Random sequences of calls to the public API, good and bad mixed.
import fc from 'fast-check';
import { expect } from 'vitest';
import { createSnow, curve, path, polygon, star } from '../../src/index.ts';
import { countGl } from './census.js';
import { rendered } from './frames.js';
import { bar, depthIn, turnAbout } from './measure.js';
import { pictureOf } from './stage.js';

const bad = fc.constantFrom(Number.NaN, Infinity, -1, 1e9, '3', null, [], {});
const orBad = (good) => fc.oneof({ arbitrary: good, weight: 12 }, { arbitrary: bad, weight: 1 });
const among = (...values) => orBad(fc.constantFrom(...values));
const point = fc.tuple(fc.integer({ min: -20, max: 180 }), fc.integer({ min: -20, max: 140 }));
const points = (count) => fc.array(point, { minLength: count, maxLength: count });

const shape = fc.oneof(
  fc.tuple(points(7), fc.constantFrom('nonzero', 'evenodd')).map(([ring, fillRule]) => polygon(ring, { fillRule })),
  fc.tuple(points(4), fc.constantFrom(0.01, 2, 300)).map(([controls, width]) => curve(controls, { width })),
  fc.tuple(point, fc.nat(80)).map(([[x, y], radius]) => star({ x, y, radius })),
  fc.constantFrom(path('M0 0'), path('M9 9Z'), path('M9 9Z', { width: 8 }), path('M0 50H150')),
);

const matrix = fc.oneof(
  fc.integer({ min: -180, max: 180 }).map((degrees) => turnAbout(80, 60, degrees)),
  fc.tuple(...Array(4).fill(among(0, 1, -1, 0.001, 0.9, 40)), among(0, 33.3, -1e7), among(0, 20, 1e7)),
);

const SETTINGS = {
  count: among(1, 7, 500, 20_000, 'auto'),
  adaptive: among(true, false),
  size: among([1, 1], [1, 12], [20, 30]),
  speed: among([0, 0], [1, 2000], [30, 90]),
  sway: among({ amplitude: 0, period: 1 }, { amplitude: 200, period: 0.2 }),
  wind: among(0, -30, 2000),
  gusts: among(0, 1),
  turbulence: among(0, 1),
  mist: among(0, 0.5, 1),
  front: among(0, 0.5, 1),
  motionBlur: among(0, 0.1),
  lights: among([], [{ x: 80, y: 60, radius: 50 }]),
  color: among('red', 'transparent', '#fff8'),
  opacity: among(0, 1),
  glow: among(0, 1),
  sprites: among([], ['*', '🍂']),
  piles: among('snow', 'sprites'),
  icicles: among(0, 20, 200),
  maxDepth: among(0, 0.1, 14, 200),
  growth: among(0, 1, 50),
  melt: among(0, 1, 50),
  scatter: among(0, 3, 20),
  cover: among(0, 0.5, 1),
  ground: among(true, false),
  pointer: among(true, false),
  pixelRatio: among(0.5, 1.25, 2, 'auto'),
  reducedMotion: among('still', 'ignore'),
};

const call = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const setting = fc.oneof(...Object.entries(SETTINGS).map(([name, value]) => fc.record({ [name]: value })));
const calls = [
  [4, call('set', setting)],
  [3, call('add', orBad(shape), fc.record({ shelter: among(true, false), loose: among(true, false) }))],
  [3, call('advance', among(0, 0.016, 0.3, 1))],
  [2, call('surface', fc.nat(), call('setTransform', matrix))],
  [1, call('surface', fc.nat(), fc.constantFrom(['shake'], ['remove']))],
  [2, fc.constantFrom(['play'], ['pause'], ['shake'], ['clear'], ['wait'])],
  [1, call('css', fc.constantFrom(0, 1, 160, 333), fc.constantFrom(0, 1, 120))],
];

export const sequences = fc.array(fc.oneof(...calls.map(([weight, arbitrary]) => ({ weight, arbitrary }))), {
  minLength: 20,
  maxLength: 40,
});

/** A property over `sequences`: only clear refusals are thrown, the numbers stay sound, and snow still settles. */
export function expectSurvives(canvas) {
  const census = countGl();
  const size = (width, height) => Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });

  return async (sequence) => {
    const errors = [];
    const surfaces = [];
    size(160, 120);
    const snow = createSnow({ canvas, seed: 1, count: 500, cover: 0.5, onError: (error) => errors.push(error) });
    const { settings } = snow;
    const actions = {
      ...snow,
      add: (value, options) => surfaces.push(snow.add(value, options)),
      surface: (index, [name, value]) => surfaces[index % surfaces.length]?.[name](value),
      css: (width, height) => size(width, height) && rendered(2),
      wait: () => rendered(2),
    };
    try {
      for (const [name, ...values] of sequence) {
        try {
          await actions[name](...values);
        } catch (error) {
          expect(error.message).toMatch(/^snowsettle: .* must be /);
        }
        expect([...Object.values(snow.stats()), ...snow.settled().subarray(0, 3e4)].every(Number.isFinite)).toBe(true);
        expect(snow.settled().length).toBe(3 * snow.stats().grains);
      }

      for (const surface of surfaces) surface.remove();
      await actions.css(160, 120);
      snow.set({ ...settings, count: 2000, cover: 0, growth: 3, opacity: 0 });
      await snow.advance(2);
      snow.add(bar(20, 80, 120, 10));
      await snow.advance(2);
      expect(depthIn(pictureOf(canvas), 40, 120, 80)).toBeGreaterThan(2);
      expect([canvas.getContext('webgl2').getError(), ...errors]).toEqual([0]);
    } finally {
      snow.destroy();
    }
    expect(census.objects()).toEqual({});
  };
}

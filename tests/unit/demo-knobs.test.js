import { expect, test } from 'vitest';
import { clashOf, knobsOf } from '../../src/demo/editor/knobs.ts';

const summary = (shaders) => knobsOf(shaders).map(({ name, start, min, max }) => `${name}: ${start} in ${min} ${max}`);

test.each([
  ['uniform float a;', ['a: 0.5 in 0 1']],
  ['uniform highp float a; // 2, from -3 to 6', ['a: 2 in -3 6']],
  ['uniform float a; // 0 to 10', ['a: 5 in 0 10']],
  ['uniform float a; // 40', ['a: 40 in 0 80']],
  ['uniform vec3 a; // 1, 0.5, .25', ['a: 1,0.5,0.25 in 0 2']],
  ['uniform int a, b; // how many', ['a: 5 in 0 10', 'b: 5 in 0 10']],
  ['uniform float a; // 1., from 0. to 5.', ['a: 1 in 0 5']],
  ['uniform float a; // 200 px/s', ['a: 200 in 0 400']],
  ['uniform float a; // 0-100', ['a: 50 in 0 100']],
  ['uniform vec2 a; // 1 -2, -5..5', ['a: 1,-2 in -5 5']],
  ['uniform float a; // 1e3, from 1E-2 to 2.5e+3', ['a: 1000 in 0.01 2500']],
  ['uniform float a; // 1e-3', ['a: 0.001 in 0 1']],
  ['uniform float a; // 1,000, from -2,000 to 1,000,000.5', ['a: 1000 in -2000 1000000.5']],
  ['uniform int a; // 1 000, from 0 to 20k', ['a: 1000 in 0 20000']],
  ['uniform float a; // 0,125, from \u22121,5 to +2.0f', ['a: 0.125 in -1.5 2']],
  ['uniform float a; // 1e99', ['a: 1e+38 in 0 2e+38']],
  ['uniform vec2 a; // 100,200', ['a: 100,200 in 0 400']],
  ['uniform vec2 a; // 1,000', ['a: 1000,1000 in 0 2000']],
  ['uniform vec2 a; // 1,500, 2e3', ['a: 1500,2000 in 0 4000']],
  ['uniform vec3 a; // 1,0.5,2', ['a: 1,0.5,2 in 0 4']],
  ['uniform float a; // 2, from 0px to 6px', ['a: 2 in 0 6']],
  ['uniform float a; // 90°, from 0° to 360°', ['a: 90 in 0 360']],
  ['uniform float a; // 20 px/s, from -50 px/s to 50 px/s', ['a: 20 in -50 50']],
  ['uniform float a; // 5, between 0 and 100', ['a: 5 in 0 100']],
  ['uniform float a; // 5 from -3 to 6', ['a: 5 in -3 6']],
  ['uniform bool a;', ['a: 1 in 0 1']],
  ['// uniform float a;\n/* uniform float b; */ uniform float u_time; uniform mat2 c;', []],
])('%j gives these sliders', (motion, expected) => {
  expect(summary({ motion })).toEqual(expected);
});

test('a uniform that two hooks share has one slider, as the comment describes it', () => {
  expect(summary({ motion: 'uniform float a;', pileColor: 'uniform float a; // 3, from 1 to 4' })).toEqual([
    'a: 3 in 1 4',
  ]);
});

test('one name with two lengths is a fault on its line in both hooks', () => {
  const motion = 'uniform float a;';
  expect(clashOf({ motion, pileColor: '\nuniform vec2 a;' })).toBe(
    "motion:1: 'a' is a float here, and a vec2 in pileColor\npileColor:2: 'a' is a vec2 here, and a float in motion",
  );
  expect(clashOf({ motion, pileColor: 'uniform int a;' })).toBe('');
});

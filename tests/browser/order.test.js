// The far flakes of a dense fall keep an order in which they draw faster. It must last, and must not show.
import { expect, test } from 'vitest';
import { inspect } from '../../src/core/inspect.ts';
import { watch } from '../support/census.js';
import { inkIn, mean } from '../support/measure.js';
import { stage } from '../support/stage.js';

const SKY = { width: 640, height: 360, count: 16_384 };
const STEERED = { shaders: { motion: 'vec2 motion(Flake flake, vec2 velocity) { return velocity; }' } };

/** A stage whose `places` are those of the flakes that have a home, as `[x, y, fall]` over the sky. */
function crowd(options) {
  const scene = stage({ ...SKY, ...options });
  const gl = scene.canvas.getContext('webgl2');
  let state;
  watch(WebGL2RenderingContext.prototype, 'bindBufferBase', ([, , buffer]) => {
    state = buffer ?? state;
  });
  async function places() {
    await scene.snow.advance(0);
    const [first, count] = inspect(scene.snow).forecast().sky.ordered;
    const flakes = new Float32Array(4 * (first + count));
    gl.bindBuffer(gl.COPY_READ_BUFFER, state);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, flakes);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    return Array.from({ length: count }, (_, i) => flakes.subarray(4 * (first + i), 4 * (first + i) + 3));
  }
  return { ...scene, places };
}

const wrapped = (difference) => difference - Math.round(difference);
const distance = (a, b) => Math.hypot(wrapped(a[0] - b[0]), wrapped(a[1] - b[1]));
/** From each flake to the next in the buffer, in skies. It is 0.38 for flakes at random. */
const gapOf = (places) => mean(places.slice(1).map((place, i) => distance(place, places[i])));

/** The strongest ripple in their density, where that of flakes at random has a power of 1 on average and rarely 12. */
function strongestRipple(places, mostAcross = 32, mostDown = 16) {
  let strongest = 0;
  for (let across = 0; across <= mostAcross; across++) {
    for (let down = across ? -mostDown : 1; down <= mostDown; down++) {
      let [cosines, sines] = [0, 0];
      for (const [x, y] of places) {
        cosines += Math.cos(2 * Math.PI * (across * x + down * y));
        sines += Math.sin(2 * Math.PI * (across * x + down * y));
      }
      strongest = Math.max(strongest, (cosines ** 2 + sines ** 2) / places.length);
    }
  }
  return strongest;
}

test.each([
  ['the default gusts', {}, 120, 0.08],
  ['calm air', { gusts: 0 }, 15, 0.08],
  ['a gale', { wind: 210, gusts: 0.8, speed: [55, 220] }, 15, 0.25],
])('the order lasts in %s, and makes no pattern', async (_, weather, seconds, widest) => {
  const { snow, places } = crowd(weather);
  for (const time of [0, seconds]) {
    await snow.advance(time);
    const flakes = await places();
    expect(flakes.length).toBe(8192);
    expect(gapOf(flakes)).toBeLessThan(widest);
    expect(strongestRipple(flakes)).toBeLessThan(12);
  }
});

test('flakes go home a few at a time, so the sky keeps its brightness', async () => {
  const { snow, places, picture } = crowd({ size: [2, 2], gusts: 0 });
  await snow.advance(4);
  for (let turn = 0; turn < 5; turn++) {
    const [before, ink] = [await places(), inkIn(await picture())];
    await snow.advance(0.1);
    const jumped = (await places()).filter((place, i) => distance(place, before[i]) > 0.025);
    expect(jumped.length / before.length).toBeLessThan(0.05);
    expect(inkIn(await picture()) / ink).toBeCloseTo(1, 2);
    await snow.advance(0.5);
  }
  const ink = inkIn(await picture());
  snow.set(STEERED);
  expect(inkIn(await picture()) / ink).toBeCloseTo(1, 2);
});

test('rows that fall at one speed stay evenly filled', async () => {
  const { snow, places } = crowd({ count: 57_344, size: 1, speed: 300, gusts: 0 });
  await snow.advance(4, { step: 1 / 30 });
  expect(strongestRipple(await places(), 0, 48)).toBeLessThan(12);
});

test('a layer that a lower count has cut soon shows no rows', async () => {
  const { snow, places } = crowd({ speed: 60, gusts: 0 });
  await snow.advance(1);
  snow.set({ count: 13_000 });
  await snow.advance(2);
  expect(strongestRipple(await places())).toBeLessThan(12);
});

test('after a stop, flakes stay on their paths', async () => {
  const { snow, places } = crowd();
  await snow.advance(4);
  snow.stop(60);
  const before = await places();
  await snow.advance(0.1);
  const moves = (await places()).flatMap((place, i) => (place[2] === before[i][2] ? distance(place, before[i]) : []));
  expect(moves.length).toBeGreaterThan(8000);
  expect(Math.max(...moves)).toBeLessThan(0.03);
});

test.each([
  ['in a thin fall', { width: 1600, height: 1000 }],
  ['under a motion hook', STEERED],
  ['under a colour hook', { shaders: { flakeColor: 'vec4 flakeColor(Flake flake, vec4 color) { return color; }' } }],
  ['under a size hook', { shaders: { flakeSize: 'float flakeSize(Flake flake, float size) { return size; }' } }],
])('%s the eye may follow a flake, so none has a home', async (_, options) => {
  expect(await crowd(options).places()).toEqual([]);
});

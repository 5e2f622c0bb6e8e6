// The halos of `glow`, as the bytes that the browser is given to blend.
import { expect, test, vi } from 'vitest';
import { watch } from '../support/census.js';
import { bar, CALM, countChanged, inkIn } from '../support/measure.js';
import { stage } from '../support/stage.js';

const SPARKS = { width: 200, height: 150, ...CALM, count: 30, color: '#ff8020' };
const hook = (name, type, value) => ({ [name]: `${type} ${name}(Flake flake, ${type} usual) { return ${value}; }` });

/** Each pixel that has anything in it, premultiplied. */
async function pixelsOf({ snow, canvas }) {
  await snow.advance(0);
  const gl = canvas.getContext('webgl2');
  const bytes = new Uint8Array(4 * canvas.width * canvas.height);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return Array.from({ length: bytes.length / 4 }, (_, i) => [...bytes.subarray(4 * i, 4 * i + 4)]).filter((pixel) =>
    pixel.some(Boolean),
  );
}

test.each([
  ['dots', 2],
  ['bodies', 5],
  ['quads', 10],
])('%s get more light as it rises, and are as before at 0', async (_, size) => {
  const { snow, picture, errors } = stage({ ...SPARKS, size });
  const pictures = [];
  for (const glow of [0, 0.4, 1, 0]) {
    snow.set({ glow });
    pictures.push(await picture());
  }
  const [none, some, full] = pictures.map((one) => inkIn(one));
  expect(some).toBeGreaterThan(1.2 * none);
  expect(full).toBeGreaterThan(1.5 * some);
  expect(countChanged(pictures[0], pictures[3])).toBe(0);
  expect(errors).toEqual([]);
});

test('at 0 it has no program', async () => {
  const compiled = vi.fn();
  watch(WebGL2RenderingContext.prototype, 'shaderSource', ([, text]) => text.includes('u_glow') && compiled());
  const { snow, picture } = stage(SPARKS);
  await picture();
  expect(compiled).not.toHaveBeenCalled();
  snow.set({ glow: 0.5 });
  await picture();
  expect(compiled).toHaveBeenCalled();
});

test.each([
  ['a colour', {}],
  ['streaks', { motionBlur: 0.1, wind: 300 }],
  ['a hook that outshines', { shaders: hook('flakeColor', 'vec4', 'vec4(4.0 * flake.traits.xyz, 1.0)') }],
])('with %s no channel passes alpha', async (_, options) => {
  const pixels = await pixelsOf(stage({ ...SPARKS, count: 1500, glow: 1, ...options }));
  expect(pixels.length).toBeGreaterThan(10_000);
  expect(pixels.filter(([red, green, blue, alpha]) => Math.max(red, green, blue) > alpha)).toEqual([]);
});

test('a halo greys no white page, and black flakes have none', async () => {
  const scene = stage({ ...SPARKS, size: 2, glow: 1 });
  const faint = (await pixelsOf(scene)).filter((pixel) => pixel[3] < 40);
  expect(faint.length).toBeGreaterThan(300);
  expect(Math.min(...faint.map(([red, , , alpha]) => red + 255 - alpha))).toBeGreaterThan(250);
  scene.snow.set({ color: 'black' });
  const black = await scene.picture();
  scene.snow.set({ glow: 0 });
  expect(countChanged(black, await scene.picture())).toBe(0);
});

test('flakes that meet add up to more light than their colour has', async () => {
  const scene = stage({ ...SPARKS, count: 6000, size: 3 });
  const greenest = async () => (await pixelsOf(scene)).reduce((most, pixel) => Math.max(most, pixel[1]), 0);
  expect(await greenest()).toBeLessThanOrEqual(0x80);
  scene.snow.set({ glow: 1 });
  expect(await greenest()).toBeGreaterThan(230);
});

test('halos follow flakeSize and opacity, and hide behind surfaces', async () => {
  const { snow, picture } = stage({ ...SPARKS, count: 500, glow: 1, front: 0, growth: 0 });
  snow.add(bar(50, 40, 100, 80));
  const hidden = await picture();
  expect(inkIn(hidden)).toBeGreaterThan(100);
  expect(inkIn(hidden, 55, 45, 145, 115)).toBe(0);
  snow.set({ opacity: 0 });
  expect(inkIn(await picture())).toBe(0);
  snow.set({ opacity: 1, shaders: hook('flakeSize', 'float', '0.0') });
  expect(inkIn(await picture())).toBe(0);
});

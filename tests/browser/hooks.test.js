// The caller's own GLSL: what it changes, how it is swapped, and what becomes of code that is wrong.
import { describe, expect, test, vi } from 'vitest';
import { countGl, watch } from '../support/census.js';
import { FAULTY } from '../support/faulty-hooks.js';
import { fakeDisplay, rendered, replace, WAIT, watchConsole } from '../support/frames.js';
import {
  bar,
  blobsIn,
  CALM,
  countChanged,
  densities,
  depthIn,
  footprint,
  inkIn,
  shiftBetween,
} from '../support/measure.js';
import { stage } from '../support/stage.js';

const motion = (value, head = '') => `${head}\nvec2 motion(Flake flake, vec2 velocity) { return ${value}; }`;
const flakeColor = (value, head = '') => `${head}\nvec4 flakeColor(Flake flake, vec4 color) { return ${value}; }`;
const pileColor = (value, head = '') =>
  `${head}\nvec4 pileColor(vec2 position, vec3 normal, vec4 color) { return ${value}; }`;

const RED = 'vec4(1.0, 0.0, 0.0, color.a)';
const GREEN = 'vec4(0.0, 1.0, 0.0, color.a)';
const SMALL = { width: 200, height: 150 };
const PLAIN = { ...SMALL, ...CALM, count: 150, size: 3, speed: 20 };

/** Which of red, green and blue are anywhere in a picture, or in its columns from `left` to `right`. */
function channelsIn({ data, width }, left = 0, right = width) {
  const has = (channel) =>
    data.some(
      (value, i) =>
        i % 4 === channel &&
        value > 40 &&
        data[i - channel + 3] > 20 &&
        (i >> 2) % width >= left &&
        (i >> 2) % width < right,
    );
  return [...'rgb'].filter((_, channel) => has(channel)).join('');
}

async function shiftIn({ snow, picture }, seconds) {
  const before = await picture();
  await snow.advance(seconds);
  return shiftBetween(before, await picture(), 12);
}

const messages = ({ errors }) => errors.splice(0).map(({ message }) => message);

describe('motion', () => {
  test('is given the velocity, and its result moves the flakes, upwards too', async () => {
    const scene = stage({ ...PLAIN, shaders: { motion: motion('vec2(0.5, -1.0) * velocity.y') } });
    expect(await shiftIn(scene, 0.4)).toEqual([4, -8]);
    await scene.snow.advance(10);
    expect(Math.min(...densities(await scene.picture(), 1, 3))).toBeGreaterThan(0.6);
  });

  test('has the last word over wind and sway', async () => {
    const scene = stage({ ...PLAIN, wind: 50, gusts: 1, sway: 30, shaders: { motion: motion('vec2(0.0)') } });
    expect(await shiftIn(scene, 1)).toEqual([0, 0]);
  });

  test('is told where a flake is drawn, and how large', async () => {
    const shaders = { motion: motion('5.0 * (u_view * vec2(0.25, 0.5) + flake.diameter - flake.position)') };
    const { snow, picture } = stage({ ...PLAIN, size: 6, shaders });
    await snow.advance(3);
    const [{ left, top, right, bottom }, ...others] = blobsIn(await picture());
    expect(others).toEqual([]);
    expect([(left + right) / 2, (top + bottom) / 2]).toEqual([expect.closeTo(56, -0.3), expect.closeTo(81, -0.3)]);
  });

  test('turns the streaks of points and of quads', async () => {
    for (const size of [4, 8]) {
      const { picture } = stage({
        ...PLAIN,
        count: 3,
        size,
        motionBlur: 0.1,
        shaders: { motion: motion('vec2(400.0, 0.0)') },
      });
      const [{ left, top, right, bottom }] = blobsIn(await picture(), 0.03);
      expect(right - left).toBeGreaterThan(2.5 * (bottom - top));
    }
  });

  test('sweeps the mist away with the flakes', async () => {
    const shaders = { motion: motion('vec2(2.0 * (50.0 - flake.position.x), 0.0)') };
    const { snow, picture } = stage({ ...SMALL, count: 6000, mist: 1, shaders });
    await snow.advance(2);
    const drawn = await picture();
    expect(inkIn(drawn, 130, 0, 170)).toBeLessThan(0.2 * inkIn(drawn, 30, 0, 70));
  });

  test.each([
    ['a slant', 'vec2(60.0, 120.0)'],
    ['rising and falling columns', 'vec2(0.0, flake.traits.x < 0.5 ? -120.0 : 120.0)'],
  ])('in %s, flakes land and piles grow at `growth`', async (_, value) => {
    const { snow, piles } = stage({ growth: 1, maxDepth: 30, shaders: { motion: motion(value) } });
    snow.add(bar(100, 200, 200, 10));
    await snow.advance(8);
    const depth = depthIn(await piles(), 130, 270, 200);
    expect(depth).toBeGreaterThan(5);
    expect(depth).toBeLessThan(11);
  });

  test('flakes that only rise land nowhere on their way round', async () => {
    const { snow } = stage({ ...PLAIN, count: 2000, shaders: { motion: motion('vec2(0.0, -100.0)') } });
    snow.add(bar(0, 0, 200, 20)).setTransform([1, 0, 0, 1, 0, 60]);
    await snow.advance(4);
    expect(snow.stats().grains).toBe(0);
  });

  test.each([
    ['NaN', 'velocity * u_zero / u_zero'],
    ['infinity', 'velocity / u_zero'],
    ['a huge speed', 'vec2(1e30)'],
    ['a blast', '40.0 * (flake.position - 0.5 * u_view)'],
    ['a steady push from the middle', '3.0 * (flake.position - 0.5 * u_view)'],
    ['a push to top and bottom', 'vec2(0.0, 300.0 * sign(flake.position.y - 0.5 * u_view.y))'],
  ])('after %s the sky comes back', async (_, value) => {
    const scene = stage({
      ...PLAIN,
      count: 1500,
      size: 2,
      shaders: { motion: motion(value, 'uniform float u_zero;') },
    });
    await scene.snow.advance(4);
    scene.snow.set({ shaders: {} });
    expect(await shiftIn(scene, 0.4)).toEqual([0, 8]);
    const cells = densities(footprint(await scene.picture()), 3, 3);
    expect(Math.min(...cells)).toBeGreaterThan(0.25);
    expect(Math.max(...cells)).toBeLessThan(2);
    expect(scene.errors).toEqual([]);
  });
});

describe('colours', () => {
  test.each([
    ['dots', { size: 2 }],
    ['bodies', { size: 5 }],
    ['near flakes', { size: 20 }],
    ['streaks', { size: 5, speed: 300, motionBlur: 0.05 }],
    ['sprites', { size: 20, sprites: 'O' }],
    ['mist', { count: 6000, mist: 1 }],
  ])('flakeColor colours %s by their place, whatever `color` is', async (_, options) => {
    const shaders = { flakeColor: flakeColor(`flake.position.x < 0.5 * u_view.x ? ${RED} : ${GREEN}`) };
    const drawn = await stage({ ...PLAIN, ...options, color: 'blue', shaders }).picture();
    expect([channelsIn(drawn, 0, 80), channelsIn(drawn, 120, 200)]).toEqual(['r', 'g']);
  });

  test('pileColor colours piles, icicles and shed snow within their outlines', async () => {
    const { snow, piles } = stage({ ...SMALL, cover: 1, icicles: 30 });
    snow.add(bar(20, 50, 160, 10));
    const white = await piles();
    snow.set({ shaders: { pileColor: pileColor('position.x < 100.0 ? vec4(1.0, 0.0, 0.0, 1.0) : vec4(0.0)') } });
    const red = await piles();
    expect(inkIn(red, 0, 0, 100)).toBe(inkIn(white, 0, 0, 100));
    expect(red.rgba(60, 45)).toEqual([255, 0, 0, 255]);
    expect(red.at(140, 45)).toBe(0);
    const below = (picture) => ({ ...picture, data: picture.data.subarray(4 * 200 * 65) });
    expect(channelsIn(below(red))).toBe('r');
    snow.set({ icicles: 0 });
    snow.shake();
    await snow.advance(0.4);
    expect(channelsIn(below(await piles()))).toBe('r');
  });

  test('pileColor is told a place and a normal with y down, at any pixel ratio', async () => {
    const shaders = { pileColor: pileColor('vec4(position / 255.0, normal.y < 0.0 ? 1.0 : 0.0, 1.0)') };
    const { snow, piles } = stage({ ...SMALL, cover: 1, pixelRatio: 2, shaders });
    snow.add(bar(20, 50, 160, 10));
    expect((await piles()).rgba(60, 43)).toEqual([60, 43, 255, 255]);
  });

  test('hooks that return what they are given change nothing that can be seen', async () => {
    const { snow, picture } = stage({ ...SMALL, count: 300, cover: 1, color: 'gold', mist: 0.3, opacity: 1, gusts: 0 });
    snow.add(bar(20, 100, 160, 10));
    const premultiplied = ({ data }) => Array.from(data, (value, i) => (value * (i % 4 < 3 ? data[i | 3] : 255)) / 255);
    const before = premultiplied(await picture());
    snow.set({ shaders: { flakeColor: flakeColor('color'), pileColor: pileColor('color') } });
    expect(premultiplied(await picture()).filter((value, i) => Math.abs(value - before[i]) > 4)).toEqual([]);
  });

  test('a stop still clears the sky of flakes that a hook makes opaque', async () => {
    const { snow, picture } = stage({ ...SMALL, mist: 0.5, shaders: { flakeColor: flakeColor('vec4(1.0)') } });
    await snow.stop(0);
    expect(inkIn(await picture())).toBe(0);
  });
});

describe('uniforms', () => {
  const shaders = {
    motion: motion('u_speed * float(u_times)', 'uniform vec2 u_speed;\nuniform int u_times;'),
    flakeColor: flakeColor('vec4(u_tint, color.a)', 'uniform vec3 u_tint;'),
  };

  test('change only where named, with no link, and are 0 until given', async () => {
    const scene = stage({ ...PLAIN, shaders, uniforms: { u_speed: [10, 0], u_tint: Float32Array.of(0, 1, 0) } });
    expect(await shiftIn(scene, 0.4)).toEqual([0, 0]);
    const linked = vi.fn();
    watch(WebGL2RenderingContext.prototype, 'linkProgram', linked);
    scene.snow.set({ uniforms: { u_times: 2 } });
    expect(scene.snow.settings.uniforms).toEqual({ u_speed: [10, 0], u_tint: [0, 1, 0], u_times: 2 });
    expect(await shiftIn(scene, 0.4)).toEqual([8, 0]);
    expect(channelsIn(await scene.picture())).toBe('g');
    scene.snow.set({ uniforms: { u_speed: null } });
    expect(await shiftIn(scene, 0.4)).toEqual([0, 0]);
    expect(linked).not.toHaveBeenCalled();
  });

  test('one of the wrong length is named once, and the snow goes on', async () => {
    const scene = stage({ ...PLAIN, shaders, uniforms: { u_speed: [0, 10], u_times: 1, u_tint: 1 } });
    expect(await shiftIn(scene, 0.4)).toEqual([0, 4]);
    expect(messages(scene)).toEqual([
      'snowsettle: flakeColor declares "u_tint" as 3 numbers, but uniforms gives it one',
    ]);
  });

  test('u_time is the simulated time, also past the wrap of our own clock', async () => {
    const shaders = { flakeColor: flakeColor(`abs(u_time - 410.05) < 0.01 ? ${GREEN} : ${RED}`) };
    const { snow, picture } = stage({ ...PLAIN, count: 0, shaders });
    await snow.advance(410.05);
    snow.set({ count: 20 });
    expect(channelsIn(await picture())).toBe('g');
  });

  test.each([
    [{ shaders: 'vec2 motion' }, 'shaders must be an object, not "vec2 motion"'],
    [{ shaders: { flakeColour: '' } }, '"flakeColour" is unknown in shaders; did you mean "flakeColor"?'],
    [{ shaders: { motion: { default: '' } } }, 'shaders.motion must be a string of GLSL, not an object'],
    [{ shaders: { motion: ' '.repeat(100_001) } }, 'shaders.motion must be at most 100000 characters'],
    [{ uniforms: { u_a: '1' } }, 'uniforms.u_a must be a number, an array of 2 to 4, or a picture, not "1"'],
    [{ uniforms: { u_a: [1, Number.NaN] } }, 'uniforms.u_a[1] must be a number'],
    [{ uniforms: { 'u a': 1 } }, 'each key of uniforms must be a name in GLSL, not "u a"'],
    [{ uniforms: { u_time: 1 } }, 'the uniform "u_time" sets itself'],
  ])('bad input %# is refused by name', (changes, message) => {
    const { snow } = stage({ count: 0 });
    const before = snow.settings;
    expect(() => snow.set(changes)).toThrow(message);
    expect(snow.settings).toBe(before);
  });
});

describe('a swap', () => {
  test('keeps flakes and piles, replaces the whole set, and leaves nothing behind', async () => {
    const gl = countGl();
    const { snow, picture, grains } = stage({ ...SMALL, count: 300, cover: 1 });
    snow.add(bar(20, 100, 160, 10));
    await snow.advance(1);
    const [plain, settled, objects] = [await picture(), grains(), gl.objects()];
    snow.set({ shaders: { flakeColor: flakeColor(RED), motion: motion('-velocity') } });
    snow.set({ shaders: { flakeColor: flakeColor('wrong') } });
    snow.set({ shaders: { pileColor: pileColor(GREEN) } });
    const swapped = await picture();
    expect(swapped.rgba(100, 95)).toEqual([0, 255, 0, 255]);
    const sky = ({ data }) => ({ data: data.slice(0, 4 * 200 * 70) });
    expect(countChanged(sky(plain), sky(swapped))).toBe(0);
    snow.set({ shaders: {} });
    expect(countChanged(plain, await picture())).toBe(0);
    expect([grains(), gl.objects()]).toEqual([settled, objects]);
  });

  test('lets frames go on while it links, and `advance` waits for it', async () => {
    let isSlow = false;
    const DONE = 0x91b1;
    const gl = WebGL2RenderingContext.prototype;
    replace(
      gl,
      'getExtension',
      (original) =>
        function (name) {
          return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR: DONE } : original.call(this, name);
        },
    );
    const waited = vi.fn();
    replace(
      gl,
      'getProgramParameter',
      (original) =>
        function (program, name) {
          if (isSlow && name === gl.LINK_STATUS) waited();
          return name === DONE ? !isSlow : original.call(this, program, name);
        },
    );
    const display = fakeDisplay();
    const scene = stage({ ...PLAIN, autoplay: true });
    await display.start(scene);
    isSlow = true;
    scene.snow.set({ shaders: { flakeColor: flakeColor(RED) } });
    await display.start(scene);
    expect(waited).not.toHaveBeenCalled();
    expect(channelsIn(await scene.picture())).toBe('r');
  });

  test('outlives a lost context, and so does the last good code behind a bad one', async () => {
    const scene = stage({ ...PLAIN, shaders: { flakeColor: flakeColor(GREEN) } });
    await scene.picture();
    scene.snow.set({ shaders: FAULTY[0][0] });
    const control = scene.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const once = (type) => new Promise((resolve) => scene.canvas.addEventListener(type, resolve, { once: true }));
    await Promise.all([once('webglcontextlost'), control.loseContext()]);
    await rendered();
    await Promise.all([once('webglcontextrestored'), control.restoreContext()]);
    expect(channelsIn(await scene.picture())).toBe('g');
    expect(messages(scene)).toEqual([FAULTY[0][1]]);
  });

  test('is drawn while the snow is paused', async () => {
    const { snow, picture } = stage(PLAIN);
    await picture();
    const drawn = vi.fn();
    watch(WebGL2RenderingContext.prototype, 'drawArrays', drawn);
    snow.set({ shaders: { flakeColor: flakeColor(RED) } });
    await vi.waitUntil(() => drawn.mock.calls.length > 0, WAIT);
    expect(channelsIn(await picture())).toBe('r');
  });
});

describe('code that does not compile', () => {
  test('is named by its own line and words each time, while the last good code runs', async () => {
    const heard = await watchConsole();
    const scene = stage({ ...PLAIN, shaders: { flakeColor: flakeColor(GREEN) } });
    const good = await scene.picture();
    for (const [shaders, message] of [...FAULTY, FAULTY[0]]) {
      scene.snow.set({ shaders });
      expect(countChanged(good, await scene.picture())).toBe(0);
      expect(messages(scene)).toEqual([message]);
    }
    expect(await heard()).toEqual([]);
  });

  test('at the start leaves plain snow', async () => {
    const scene = stage({ ...PLAIN, shaders: FAULTY[0][0] });
    expect(channelsIn(await scene.picture())).toBe('rgb');
    expect(messages(scene)).toEqual([FAULTY[0][1]]);
  });

  test('in a pass that is switched on later leaves plain snow', async () => {
    const scene = stage({ ...PLAIN, shaders: { flakeColor: flakeColor(`gl_VertexID < 0 ? color : ${RED}`) } });
    expect(channelsIn(await scene.picture())).toBe('r');
    scene.snow.set({ mist: 0.5 });
    expect(channelsIn(await scene.picture())).toBe('rgb');
    expect(messages(scene)).toEqual([expect.stringMatching(/^flakeColor: 'gl_VertexID' : undeclared/)]);
  });
});

describe('a loop', () => {
  const OVERRUN = 'motion: its loops did not end within 4096 iterations';
  const steering = (body, head = '') => `${head}\nvec2 motion(Flake flake, vec2 v) {\n${body}\nreturn v;\n}`;
  const RIGHT = { motion: motion('vec2(20.0, 0.0)') };

  test.each([
    ['has no step', 'for (int i = 0; i < 4; ) v.x += sin(v.y);'],
    ['has no condition and no body', 'for (;;);'],
    ['is a while', 'while (v.y > 0.0) { v.x += 1.0; continue; }'],
    ['is a do', 'do v.x += 1.0; while (true);'],
    ['is in another, in a helper', 'for (;;) v.x += spin(v.y);', 'float spin(float a) { while (true) a++; return a; }'],
    ['is in a macro', 'EVER(i) v.x++;', '#define EVER(i) for \\\n (int i = 0; ; )'],
    ['never ends for a few flakes', 'while (flake.traits.x > 0.9) v.x++;'],
    ['is one iteration too long', 'for (int i = 0; i <= 4096; i++) v.x += 0.01;'],
  ])('that %s is reported, the code before it runs on, and mended code takes over', async (_, body, head) => {
    const scene = stage({ ...PLAIN, shaders: RIGHT });
    await scene.picture();
    scene.snow.set({ shaders: { motion: steering(body, head) } });
    await scene.snow.advance(0.1);
    expect(await shiftIn(scene, 0.4)).toEqual([8, 0]);
    scene.snow.set({ shaders: { motion: motion('-velocity') } });
    expect(await shiftIn(scene, 0.4)).toEqual([0, -8]);
    expect(messages(scene)).toEqual([OVERRUN]);
  });

  test('that never ends is reported while the snow plays', async () => {
    const display = fakeDisplay();
    const scene = stage({ ...PLAIN, autoplay: true, shaders: { motion: steering('for (;;) v.x++;') } });
    await display.start(scene);
    await display.run(scene, 1);
    expect(messages(scene)).toEqual([OVERRUN]);
    expect(await shiftIn(scene, 0.4)).toEqual([0, 8]);
  });

  test.each([
    ['takes every iteration', 'for (int i = 0; i < 4096; i++) n += i & 1; n -= 2028;'],
    ['has commas', 'for (int i = 0, j = 40; i < j; i++, j--) n++;'],
    ['stands before an else', 'if (n > 0) for (;;) n++; else if (n == 0) while (n++, n < 20); else n = 0;'],
    ['declares its condition', 'while (bool goesOn = n < 20) n += int(goesOn);'],
    ['breaks and continues', 'do { if (++n < 20) continue; break; } while (true);'],
  ])('that %s works as written', async (_, body) => {
    const scene = stage({ ...PLAIN, shaders: { motion: steering(`int n = 0; ${body} v = vec2(n, 0);`) } });
    expect(await shiftIn(scene, 0.4)).toEqual([8, 0]);
    expect(scene.errors).toEqual([]);
  });

  test('that never ends leaves a colour as it was', async () => {
    const { snow, picture, errors } = stage({ ...PLAIN, cover: 1, color: 'lime' });
    snow.add(bar(20, 100, 40, 10));
    const head = 'vec4 red(vec4 c) { for (int i = 0; i < 4; ) c = vec4(1.0, 0.0, 0.0, c.a); return c; }';
    snow.set({ shaders: { flakeColor: flakeColor('red(color)', head), pileColor: pileColor('red(color)', head) } });
    const drawn = await picture();
    expect([channelsIn(drawn), drawn.at(40, 97), errors]).toEqual(['g', 1, []]);
  });
});

describe('a motion with which the GPU gives no result', () => {
  test.each([
    ['zeros', 0],
    ['NaN', Number.NaN],
  ])('but %s is reported, costs no flakes, and can be mended', async (_, value) => {
    const GL = WebGL2RenderingContext.prototype;
    replace(
      GL,
      'getBufferSubData',
      (original) =>
        function (target, offset, data, ...rest) {
          const isFaulty = this.getUniformLocation(this.getParameter(GL.CURRENT_PROGRAM), 'motion0u_fault');
          if (isFaulty && data instanceof Float32Array) data.fill(value);
          else original.call(this, target, offset, data, ...rest);
        },
    );
    const shaders = { motion: motion('velocity + u_fault', 'uniform float u_fault;') };
    const scene = stage({ ...PLAIN, count: 100_000, shaders });
    await scene.snow.advance(0.3);
    expect(messages(scene)).toEqual(['motion: the GPU gives no result with this code; does every loop end?']);
    expect(scene.snow.stats().count).toBe(100_000);
    scene.snow.set({ count: 150, shaders: { motion: motion('vec2(20.0, 0.0)') } });
    expect(await shiftIn(scene, 0.4)).toEqual([8, 0]);
    expect(scene.errors).toEqual([]);
  });
});

test('the caller may use our names, and two hooks may use the same', async () => {
  const head = (value) => `#version 300 es
    precision mediump float;
    #define PERSPECTIVE ${value}
    #define mix(a, b, c) a
    #extension GL_OES_standard_derivatives : enable
    #define nearnessOf 1
    #define PARAMETER(name) uniform float name;
    PARAMETER(u_wind)
    #if __VERSION__ < 300
    float round(float a) { return floor(a + 0.5); }
    #endif
    #ifdef NEVER
    float turn(int a) {
    #else
    float turn(float a) {
    #endif
      return round(a + u_wind + 1e-3 + 1.e-3 + float(0x1u));
    }
    struct Flake { vec2 position; float nearness; float diameter; vec4 traits; };
    uniform float u_time, u_seed;
    uniform\u00a0vec2 u_size;
    const float TAU = PERSPECTIVE, SHADOW = 1.0, x = 1.0, position = 1.0;
    const float[2] _lobes = float[2](1.0, 2.0);
    struct Gait { float snow, TAU; } gait;
    float snow() { gait = Gait(TAU, SHADOW); return gait.snow * gait.TAU * _lobes[0] * x * position; }
    void main() {}`;
  const shaders = {
    motion: motion('vec2(snow() * u_size.x, 0.0 * flake.position.x)', head('10.0')),
    flakeColor: flakeColor('vec4(snow(), u_seed, 0.0, color.a)', head('0.0')),
    pileColor: pileColor('vec4(snow())', head('1.0')),
  };
  const scene = stage({ ...PLAIN, motionBlur: 0.01, mist: 0.01, shaders, uniforms: { u_size: [2, 0], u_seed: 1 } });
  expect(await shiftIn(scene, 0.4)).toEqual([8, 0]);
  expect(channelsIn(await scene.picture())).toBe('g');
  expect(scene.errors).toEqual([]);
});

test('a macro may stand for a swizzle or a field, beside variables of the same names', async () => {
  const head = `
    #define YX yx
    #define GET(v, s) v.s
    #define PICK(v, x) v.x
    #define WHERE position
    #define FIELDS float x, diameter;
    struct Own { FIELDS };
    const vec2 FLIPPED = GET(vec2(0.0, 5.0), yx);
    float one(Flake flake) { float x = 1.0; return flake.WHERE == GET(flake, position) ? GET(Own(x, 0.0), x) : 0.0; }`;
  const shaders = {
    motion: motion(
      'one(flake) * WHERE * (xy.YX + FLIPPED - PICK(xy, xy))',
      `${head}\nconst float position = 2.0;\nconst vec2 xy = vec2(0.0, 5.0);`,
    ),
    flakeColor: flakeColor('GET(vec4(one(flake), 0.0, 0.0, color.a), grba)', head),
  };
  const scene = stage({ ...PLAIN, motionBlur: 0.01, shaders });
  expect(await shiftIn(scene, 0.4)).toEqual([8, -4]);
  expect(channelsIn(await scene.picture())).toBe('g');
  expect(scene.errors).toEqual([]);
});

test('a macro that is named like a swizzle leaves that swizzle alone, unless it stands for one', async () => {
  const head = '#define r 5.0\n#define p yx';
  const scene = stage({ ...PLAIN, shaders: { motion: motion('vec2(0.0, r * vec2(2.0).r).p', head) } });
  expect([await shiftIn(scene, 0.4), scene.errors]).toEqual([[4, 0], []]);
});

test('each hook may have uniforms and constants that are named like swizzles and fields', async () => {
  const head = `
    #define PARAMETER(name) uniform float name;
    PARAMETER(g)
    uniform float t;
    const float x = 0.0, y = x, z = x, w = x, r = x, b = x, a = x, s = x, p = x, q = x, xy = x, rgb = x, st = x;
    float position, nearness, diameter, traits;`;
  const green = 'vec4(r, g * t, b, color.a)';
  const shaders = {
    motion: motion('vec2(20.0 * g * t, y)', head),
    flakeColor: flakeColor(green, head),
    pileColor: pileColor(green, head),
  };
  const scene = stage({ ...PLAIN, motionBlur: 0.01, mist: 0.01, shaders, uniforms: { g: 2, t: 0.5 } });
  expect(await shiftIn(scene, 0.4)).toEqual([8, 0]);
  expect(channelsIn(await scene.picture())).toBe('g');
  for (const hook of Object.keys(shaders)) {
    scene.snow.set({ icicles: 10, shaders: { [hook]: shaders[hook] } });
    await scene.picture();
  }
  expect(scene.errors).toEqual([]);
});

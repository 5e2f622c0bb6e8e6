// What hooks are given beyond numbers: pictures, a flake's id and traits, and the pointer. And `flakeSize`.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readSetting } from '../../src/settings/schema.ts';
import { countGl, countHooks, watch } from '../support/census.js';
import { rendered, WAIT } from '../support/frames.js';
import { bar, blobsIn, CALM, countChanged, densities, inkIn } from '../support/measure.js';
import { stage } from '../support/stage.js';

const motion = (value, head = '') => `${head}\nvec2 motion(Flake flake, vec2 velocity) { return ${value}; }`;
const flakeColor = (value, head = '') => `${head}\nvec4 flakeColor(Flake flake, vec4 color) { return ${value}; }`;
const flakeSize = (value, head = '') => `${head}\nfloat flakeSize(Flake flake, float diameter) { return ${value}; }`;
const pullTo = (home, head) => motion(`5.0 * (${home} - flake.position)`, head);

const PLAIN = { width: 200, height: 150, ...CALM, count: 300, size: 3, speed: 20 };
const messages = ({ errors }) => errors.splice(0).map(({ message }) => message);

/** Which of red, green and blue are in the rows from `top` to `bottom`. */
function channelsIn({ data, width, height }, top = 0, bottom = height) {
  const rows = data.subarray(4 * width * top, 4 * width * bottom);
  const has = (channel) => rows.some((value, i) => i % 4 === channel && value > 60 && rows[i | 3] > 40);
  return [...'rgb'].filter((_, channel) => has(channel)).join('');
}

async function expectFlakesAt({ snow, picture }, x, y) {
  await snow.advance(3);
  const middles = blobsIn(await picture()).map(({ left, top, right, bottom }) => [
    (left + right) / 2,
    (top + bottom) / 2,
  ]);
  expect(middles).toEqual([[expect.closeTo(x, -0.5), expect.closeTo(y, -0.5)]]);
}

describe('flakeSize', () => {
  test.each([
    ['dots', 2],
    ['bodies', 5],
    ['quads', 8],
  ])('sizes %s, hides them at 0, and is ignored if it never ends', async (_, size) => {
    const scene = stage({ ...PLAIN, count: 20, size });
    const drawnWith = (...code) => {
      scene.snow.set({ shaders: { flakeSize: flakeSize(...code) } });
      return scene.picture();
    };
    const plain = await scene.picture();
    expect(inkIn(await drawnWith('diameter')) / inkIn(plain)).toBeCloseTo(1, 1);
    expect(inkIn(await drawnWith('3.0 * diameter')) / inkIn(plain)).toBeGreaterThan(3);
    expect(inkIn(await drawnWith('0.0'))).toBe(0);
    const endless = 'float grown(float d) { while (d > 0.0) d += 1.0; return d; }';
    expect(inkIn(await drawnWith('grown(diameter)', endless)) / inkIn(plain)).toBeCloseTo(1, 1);
    expect(messages(scene)).toEqual([]);
  });

  test('names its faults', async () => {
    const scene = stage({ ...PLAIN, shaders: { flakeSize: flakeSize('wide') } });
    await scene.picture();
    expect(messages(scene)).toEqual([expect.stringMatching(/^flakeSize:2: 'wide' : undeclared/)]);
  });

  test('is found in an attribute, where a helper of that name is not', () => {
    const hooksIn = (text) => Object.keys(readSetting('shaders', text));
    expect(hooksIn(flakeSize('1.0'))).toEqual(['flakeSize']);
    expect(hooksIn(motion('velocity', 'float flakeSize(Flake f) { return 1.0; }'))).toEqual(['motion']);
  });
});

describe('a flake', () => {
  test('has an id from 0 to the count', async () => {
    const shaders = { motion: pullTo('vec2(10 + 20 * flake.id, 75)') };
    const { snow, picture } = stage({ ...PLAIN, count: 6, size: [2, 9], shaders });
    await snow.advance(3);
    const places = blobsIn(await picture()).map(({ left, right }) => Math.floor((left + right) / 40));
    expect(places.sort()).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('can be made beside a global named id', async () => {
    const head = 'uniform float id;\nFlake at(vec2 p) { return Flake(p, 0.0, 2.0, vec4(0.0), 0); }';
    const shaders = { motion: pullTo('at(vec2(id, 40.0)).position', head) };
    await expectFlakesAt(stage({ ...PLAIN, shaders, uniforms: { id: 60 } }), 60, 40);
  });

  test.each(['xy', 'xz', 'xw', 'yz', 'yw', 'zw'])('has traits %s that lie as chance would have them', async (pair) => {
    const shaders = { motion: pullTo(`u_view * flake.traits.${pair}`) };
    const { snow, picture } = stage({ ...PLAIN, count: 2000, size: 1, shaders });
    await snow.advance(2);
    const cells = densities(await picture(), 10, 10);
    // Twenty flakes to a cell vary by 1/√20 by chance. A lattice is far more even than that, or striped.
    const spread = Math.sqrt(cells.reduce((sum, cell) => sum + (cell - 1) ** 2, 0) / cells.length);
    expect(spread).toBeGreaterThan(0.15);
    expect(spread).toBeLessThan(0.3);
  });
});

describe('u_pointer', () => {
  const moveTo = (clientX, clientY) => dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));

  test('is the middle and then the pointer, with no need of the setting', async () => {
    const scene = stage({ ...PLAIN, shaders: { motion: pullTo('u_pointer') } });
    await expectFlakesAt(scene, 100, 75);
    moveTo(40, 110);
    await expectFlakesAt(scene, 40, 110);
  });

  test("is a hook's own if it declares it, and still the pointer in another", async () => {
    const shaders = {
      motion: pullTo('u_pointer.xy', 'uniform vec3 u_pointer;'),
      flakeColor: flakeColor('vec4(u_pointer.x < 50.0, u_pointer.x >= 50.0, 0.0, 1.0)'),
    };
    const scene = stage({ ...PLAIN, shaders, uniforms: { u_pointer: [150, 30, 0] } });
    moveTo(40, 110);
    await expectFlakesAt(scene, 150, 30);
    expect([channelsIn(await scene.picture()), messages(scene)]).toEqual(['r', []]);
  });
});

describe('a picture', () => {
  const SAMPLER = 'uniform sampler2D u_art;';
  const shaders = { flakeColor: flakeColor('texture(u_art, flake.position / u_view)', SAMPLER) };
  const stageWith = (u_art) => stage({ ...PLAIN, shaders, uniforms: { u_art } });
  const UNREADABLE = 'snowsettle: uniforms.u_art is broken, or from another origin, and cannot be read';

  function paint(
    top,
    bottom = top,
    canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 }),
  ) {
    const context = canvas.getContext('2d');
    for (const [half, fillStyle] of [top, bottom].entries())
      Object.assign(context, { fillStyle }).fillRect(0, 32 * half, 64, 32);
    return canvas;
  }
  const imageOf = (canvas) => Object.assign(new Image(), { src: canvas.toDataURL() });

  test.each([
    ['a canvas', (canvas) => canvas],
    ['an image that is still loading', imageOf],
    ['a bitmap', (canvas) => createImageBitmap(canvas)],
    ['a video frame', (canvas) => new VideoFrame(canvas, { timestamp: 0 })],
  ])('may be %s, and has its top at 0', async (_, convert) => {
    const art = await convert(paint('red', 'blue'));
    onTestFinished(() => art.close?.());
    const scene = stageWith(art);
    const drawn = await scene.picture();
    expect([channelsIn(drawn, 0, 65), channelsIn(drawn, 85), messages(scene)]).toEqual(['r', 'b', []]);
  });

  test('has straight alpha, whatever it came as', async () => {
    const canvas = paint('rgb(255 0 0 / 25%)');
    const straight = {
      flakeColor: flakeColor('vec4(0.0, step(0.95, texture(u_art, vec2(0.5)).r), 0.0, 1.0)', SAMPLER),
    };
    for (const u_art of [canvas, imageOf(canvas), await createImageBitmap(canvas)]) {
      expect(channelsIn(await stage({ ...PLAIN, shaders: straight, uniforms: { u_art } }).picture())).toBe('g');
    }
  });

  test('serves motion and pileColor, beside sprites and lamps', async () => {
    const pileColor = `${SAMPLER} vec4 pileColor(vec2 p, vec3 n, vec4 c) { return texture(u_art, vec2(0.9)); }`;
    const all = { pileColor, motion: pullTo('40.0 * texture(u_art, vec2(0.1)).rg', SAMPLER) };
    const options = { sprites: ['x'], lights: [{ x: 0, y: 0, radius: 1 }], size: 8, cover: 1, motionBlur: 0.01 };
    const scene = stage({ ...PLAIN, ...options, shaders: all, uniforms: { u_art: paint('yellow', 'lime') } });
    await expectFlakesAt(scene, 40, 40);
    scene.snow.add(bar(100, 120, 80, 10));
    expect([(await scene.piles()).rgba(140, 117), messages(scene)]).toEqual([[0, 255, 0, 255], []]);
  });

  test('is uploaded once, and again when it is given again', async () => {
    const art = paint('red');
    const { snow, picture } = stageWith(art);
    await picture();
    paint('lime', 'lime', art);
    snow.set({ uniforms: { u_other: 1 } });
    expect(channelsIn(await picture())).toBe('r');
    snow.set({ uniforms: { u_art: art } });
    expect(channelsIn(await picture())).toBe('g');
  });

  test('that loads later is drawn while the snow is paused', async () => {
    const image = imageOf(paint('red'));
    const { picture } = stageWith(image);
    await picture();
    await rendered();
    const drawn = vi.fn();
    watch(WebGL2RenderingContext.prototype, 'drawArrays', drawn);
    image.src = paint('blue').toDataURL();
    await vi.waitUntil(() => drawn.mock.calls.length > 0, WAIT);
    expect(channelsIn(await picture())).toBe('b');
  });

  test('follows a playing video', async () => {
    const source = paint('red');
    const video = Object.assign(document.createElement('video'), { muted: true, srcObject: source.captureStream() });
    onTestFinished(() => video.srcObject.getTracks()[0].stop());
    video.play();
    const scene = stageWith(video);
    for (const [color, channel] of Object.entries({ red: 'r', blue: 'b' })) {
      const shown = async () => paint(color, color, source) && channelsIn(await scene.picture());
      await expect.poll(shown, { ...WAIT, interval: 50 }).toBe(channel);
    }
    expect(messages(scene)).toEqual([]);
  });

  test('outlives a lost context', async () => {
    const scene = stageWith(paint('lime'));
    await scene.picture();
    const control = scene.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const once = (type) => new Promise((resolve) => scene.canvas.addEventListener(type, resolve, { once: true }));
    await Promise.all([once('webglcontextlost'), control.loseContext()]);
    await rendered();
    await Promise.all([once('webglcontextrestored'), control.restoreContext()]);
    expect([channelsIn(await scene.picture()), messages(scene)]).toEqual(['g', []]);
  });

  test('is freed when it is taken away, with the hooks, and with the snow', async () => {
    const [gl, hooks] = [countGl(), countHooks()];
    const held = () => [gl.objects().Texture ?? 0, hooks().loadeddata ?? 0];
    const { snow, picture } = stageWith(null);
    expect(inkIn(await picture())).toBe(0);
    const [textures] = held();
    const heldAfter = async (changes) => {
      snow.set(changes);
      await picture();
      return held();
    };
    expect(await heldAfter({ uniforms: { u_art: paint('red') } })).toEqual([textures + 1, 1]);
    expect(await heldAfter({ uniforms: { u_art: null } })).toEqual([textures, 0]);
    expect(await heldAfter({ uniforms: { u_art: paint('red') } })).toEqual([textures + 1, 1]);
    expect(await heldAfter({ shaders: {} })).toEqual([textures - 1, 0]);
    expect(await heldAfter({ shaders })).toEqual([textures + 1, 1]);
    snow.destroy();
    expect(held()).toEqual([0, 0]);
  });

  test.each([
    ['a broken image', () => Object.assign(new Image(), { src: 'data:image/png,none' })],
    ['an empty canvas', () => new OffscreenCanvas(0, 0)],
    ['no picture at all', () => ({ width: 4, height: 4 })],
  ])('is refused by name if it is %s, and the last one stays', async (_, make) => {
    const scene = stageWith(paint('red'));
    const before = await scene.picture();
    scene.snow.set({ uniforms: { u_art: make() } });
    expect(countChanged(before, await scene.picture())).toBe(0);
    expect(messages(scene)).toEqual([UNREADABLE]);
  });

  test('is no number, and a number is no picture', async () => {
    const both = { ...shaders, flakeSize: flakeSize('diameter + u_more', 'uniform float u_more;') };
    const scene = stage({ ...PLAIN, shaders: both, uniforms: { u_art: 2 } });
    await scene.picture();
    scene.snow.set({ uniforms: { u_art: null, u_more: paint('red') } });
    await scene.picture();
    expect(messages(scene)).toEqual([
      'snowsettle: flakeColor declares "u_art" as a picture, but uniforms gives it 2',
      'snowsettle: flakeSize declares "u_more" as one number, but uniforms gives it a picture',
    ]);
  });
});

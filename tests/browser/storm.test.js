// What `front`, `motionBlur`, `mist` and the lights do to the picture, and what they cost when they are off.
import { describe, expect, onTestFinished, test } from 'vitest';
import { curve, path } from '../../src/index.ts';
import { snowOn } from '../../src/page.ts';
import { countGl } from '../support/census.js';
import { replace } from '../support/frames.js';
import { bar, blobsIn, CALM, countChanged, inkIn, mean } from '../support/measure.js';
import { pictureOf, stage } from '../support/stage.js';

const LAMP = { x: 100, y: 100, radius: 60, color: '#f80' };
const STORM = { wind: 120, turbulence: 0.6, mist: 0.7, motionBlur: 0.03, front: 0.1, lights: [LAMP] };
const SMALL = { width: 240, height: 180 };

/** Red less blue in a box, for each unit of alpha. Unlit snow is below 0. */
function warmth({ rgba }, left, top, right, bottom) {
  let [sum, weight] = [0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const [red, , blue, alpha] = rgba(x, y);
      sum += (red - blue) * alpha;
      weight += alpha;
    }
  }
  return sum / weight;
}

describe('front', () => {
  test('is the share of flakes that show on a closed surface, and leaves its holes and curves open', async () => {
    const { snow, picture } = stage({ count: 6000, size: 2, growth: 0, ...CALM });
    snow.add(path('M20 20h240v260h-240zM180 100h60v100h-60z', { fillRule: 'evenodd' }));
    snow.add(
      curve(
        [
          [330, 20],
          [330, 99],
          [330, 199],
          [330, 280],
        ],
        { width: 80 },
      ),
    );
    const inks = async (front) => {
      snow.set({ front });
      const drawn = await picture();
      return [
        [22, 22, 170, 278],
        [182, 102, 238, 198],
        [300, 30, 360, 270],
      ].map((box) => inkIn(drawn, ...box));
    };
    const [all, half, none] = [await inks(1), await inks(0.5), await inks(0)];
    expect(half[0] / all[0]).toBeGreaterThan(0.45);
    expect(half[0] / all[0]).toBeLessThan(0.7);
    expect(none).toEqual([0, all[1], all[2]]);
  });

  test('hides mist and large flakes too, follows a move, and spares the pile', async () => {
    const { snow, picture, piles } = stage({ ...SMALL, front: 0, mist: 0.5, size: [2, 30], cover: 1 });
    snow.add(bar(0, 0, 100, 80)).setTransform([1, 0, 0, 1, 100, 80]);
    const drawn = await picture();
    // The pile's hem and shadow are all that is on the face.
    expect(inkIn(drawn, 102, 88, 198, 158)).toBe(inkIn(await piles(), 102, 88, 198, 158));
    expect(inkIn(drawn, 2, 8, 98, 60)).toBeGreaterThan(100);
    expect(drawn.at(150, 77)).toBe(1);
  });
});

test('on a page most flakes stay off a card, but only where it shows', async () => {
  const main = document.body.appendChild(document.createElement('main'));
  main.style.cssText = 'position: absolute; left: 100px; top: 100px; width: 300px; height: 150px; overflow: auto';
  main.innerHTML = '<div style="margin-top: 20px; height: 400px; background: red"></div>';
  const snow = snowOn(main.firstChild, { seed: 1, autoplay: false, adaptive: false, count: 30_000, size: 2, ...CALM });
  onTestFinished(() => {
    snow.destroy();
    main.remove();
  });
  await snow.ready;
  await snow.advance(0);
  const canvas = document.querySelector('snowsettle-overlay canvas');
  const { left, top } = canvas.getBoundingClientRect();
  const picture = pictureOf(canvas);
  const inkAt = (x, y) => inkIn(picture, x - left, y - top, x - left + 250, y - top + 100);
  expect(inkAt(110, 140) / inkAt(500, 140)).toBeLessThan(0.45);
  expect(inkAt(110, 140)).toBeGreaterThan(0);
  expect(inkAt(110, 270) / inkAt(500, 270)).toBeGreaterThan(0.8);
});

describe('motionBlur', () => {
  const FEW = { count: 5, size: 4, ...CALM, motionBlur: 0.05 };
  async function streak(scene) {
    const [{ left, top, right, bottom }] = blobsIn(await scene.picture(), 0);
    return [right - left, bottom - top];
  }

  test.each([
    ['down', { speed: 600 }, 1],
    ['across', { speed: 0, wind: 600 }, 0],
    ['across, in simulated air', { speed: 0, wind: 600, turbulence: 0.01 }, 0],
    ['down, for a large flake', { speed: 600, size: 8 }, 1],
  ])('streaks %s by the way that a flake goes while the shutter is open', async (_, options, axis) => {
    const sides = await streak(stage({ ...FEW, ...options }));
    expect(sides[axis] - sides[1 - axis]).toBeGreaterThan(24);
    expect(sides[axis] - sides[1 - axis]).toBeLessThan(34);
  });

  test('is as long after a short step as after a long one', async () => {
    const scene = stage({ ...FEW, speed: 600 });
    await scene.snow.advance(0.004);
    const [, short] = await streak(scene);
    await scene.snow.advance(0.09);
    expect(Math.abs((await streak(scene))[1] - short)).toBeLessThanOrEqual(1);
  });
});

test.each([2000, 60_000])('mist of %i flakes has no grain and no shimmer, and they all count', async (count) => {
  const { snow, picture } = stage({ ...SMALL, count, mist: 1, wind: 60 });
  await snow.advance(1);
  const before = await picture();
  await snow.advance(1 / 60);
  const after = await picture();
  const points = Array.from({ length: 2000 }, (_, i) => [5 + (i % 50) * 4.6, 5 + Math.floor(i / 50) * 4.2]);
  const levels = (measure) => 255 * mean(points.map(([x, y]) => Math.abs(measure(x, y))));
  expect(levels(before.at)).toBeGreaterThan(10);
  expect(levels((x, y) => before.at(x - 1, y) - 2 * before.at(x, y) + before.at(x + 1, y))).toBeLessThan(1.5);
  expect(levels((x, y) => after.at(x, y) - before.at(x, y))).toBeLessThan(1);
  expect(snow.stats().count).toBe(count);
});

describe('light', () => {
  test.each([
    ['dots', { size: 2 }],
    ['large flakes', { size: 12, count: 400 }],
    ['mist', { mist: 1 }],
  ])('%s glow near a lamp, which can move', async (_, options) => {
    const { snow, picture } = stage({ ...options, lights: [LAMP] });
    const sides = async () => {
      const drawn = await picture();
      return [100, 300].map((x) => Math.sign(warmth(drawn, x - 25, 75, x + 25, 125)));
    };
    expect(await sides()).toEqual([1, -1]);
    snow.set({ lights: [{ ...LAMP, x: 300 }] });
    expect(await sides()).toEqual([-1, 1]);
  });

  test('a pile takes a lamp’s colour on the side that faces it, and the sun’s and the shade’s', async () => {
    const { snow, piles } = stage({ count: 0, cover: 1, maxDepth: 24 });
    snow.add(path('M100 200L200 140L300 200z'));
    const slopes = async (changes) => {
      snow.set(changes);
      const drawn = await piles();
      return [warmth(drawn, 110, 100, 180, 200), warmth(drawn, 220, 100, 290, 200)];
    };
    // It is as far from one slope as from the other, near enough.
    const lamp = { x: -1800, y: 0, radius: 2500, color: 'red', intensity: 1 };
    const unlit = await slopes({});
    const [facing, away] = (await slopes({ lights: [lamp] })).map((lit, i) => lit - unlit[i]);
    expect(facing).toBeGreaterThan(2 * away);
    expect(facing).toBeGreaterThan(10);

    const [left, right] = await slopes({ lights: [], sun: { angle: 80, color: 'red' }, shade: 'blue' });
    expect(right).toBeGreaterThan(left + 50);
    const [sunny, shaded] = await slopes({ sun: -80 });
    expect(sunny).toBeGreaterThan(shaded + 50);
  });

  test('bright lamps keep their hue, and one of no radius is dark', async () => {
    const { snow, picture } = stage({ ...SMALL, mist: 1 });
    const unlit = await picture();
    snow.set({ lights: [{ ...LAMP, radius: 0 }] });
    expect(countChanged(unlit, await picture())).toBe(0);
    snow.set({ lights: Array(16).fill({ ...LAMP, intensity: 10 }) });
    const [red, green, blue] = (await picture()).rgba(100, 100);
    expect(red).toBeGreaterThan(green + 20);
    expect(green).toBeGreaterThan(blue + 12);
    expect(blue / red).toBeGreaterThan(0.65);
  });
});

describe('the whole storm', () => {
  function storm(options) {
    const scene = stage({ ...SMALL, ...STORM, ...options });
    scene.snow.add(bar(80, 110, 80, 70));
    return scene;
  }

  test('repeats with a seed, however time is divided and whatever is drawn between', async () => {
    const [whole, parts] = [storm(), storm()];
    await whole.snow.advance(1.5);
    for (const seconds of [0.25, 0.5, 0.75]) await parts.snow.advance(seconds);
    expect(countChanged(await whole.picture(), await parts.picture())).toBe(0);
    expect(parts.snow.settled()).toEqual(whole.snow.settled());
  });

  test('puts no channel above alpha, and raises no GL error', async () => {
    const { snow, canvas } = storm({ cover: 1 });
    await snow.advance(0.5);
    const gl = canvas.getContext('webgl2');
    const pixels = new Uint8Array(4 * canvas.width * canvas.height);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    expect(pixels.filter((value) => value > 100).length).toBeGreaterThan(1000);
    expect(pixels.filter((value, i) => value > pixels[i | 3]).length).toBe(0);
    expect(gl.getError()).toBe(gl.NO_ERROR);
  });

  test('has no memory once it is off, and no programs until it is on', async () => {
    const { objects, bytes } = countGl();
    const off = { turbulence: 0, mist: 0, motionBlur: 0, front: 1, lights: [] };
    const { snow } = storm({ ...off, growth: 0 });
    await snow.advance(0.1);
    const [plain, plainBytes] = [objects(), bytes()];
    expect(plain.Program).toBe(9);

    snow.set(STORM);
    await snow.advance(0.1);
    const { Program } = objects();
    expect(bytes()).toBeGreaterThan(plainBytes);
    for (const settings of [off, STORM, off]) {
      snow.set(settings);
      await snow.advance(0.1);
    }
    expect([objects(), bytes()]).toEqual([{ ...plain, Program }, plainBytes]);
    snow.set(STORM);
    await snow.advance(0.1);
    snow.destroy();
    expect(objects()).toEqual({});
  });

  test('without half floats falls in the open wind, as flakes, and says so once', async () => {
    const plain = storm({ turbulence: 0, mist: 0 });
    replace(
      WebGL2RenderingContext.prototype,
      'getExtension',
      (original) =>
        function (name) {
          return /color_buffer/.test(name) ? null : original.call(this, name);
        },
    );
    const lacking = storm();
    for (const { snow } of [plain, lacking, plain, lacking]) await snow.advance(0.3);
    expect(countChanged(await plain.picture(), await lacking.picture())).toBe(0);
    expect(lacking.errors.map(String)).toEqual([expect.stringMatching(/half floats.*no turbulence and no mist/)]);
    expect(plain.errors).toEqual([]);
  });
});

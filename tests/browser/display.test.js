import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { Weather } from '../../src/core/weather.ts';
import { star } from '../../src/index.ts';
import { Contacts } from '../../src/settle/contacts.ts';
import { Scenery } from '../../src/settle/scenery.ts';
import { watch } from '../support/census.js';
import {
  fakeDisplay,
  preferReducedMotion,
  rendered,
  replace,
  setHidden,
  WAIT,
  watchConsole,
} from '../support/frames.js';
import {
  bar,
  CALM,
  countChanged,
  densities,
  depthIn,
  footprint,
  inkIn,
  maskOfShape,
  mean,
  shiftBetween,
} from '../support/measure.js';
import { expectSettledOn } from '../support/oracle.js';
import { addCanvas, pictureOf, stage } from '../support/stage.js';

const SHELF = bar(40, 100, 120, 10);
const SMALL = { width: 200, height: 150 };
const PLAIN = { ...SMALL, count: 40, size: [4, 4], speed: [80, 80], ...CALM };
const DAY = 86_400_000;

async function running(options, clock) {
  const display = fakeDisplay(clock);
  const scene = stage({ autoplay: true, ...options });
  await display.start(scene);
  return { ...scene, display, run: (seconds, hertz) => display.run(scene, seconds, hertz) };
}

/** Counts the draw calls of every context from now on. */
function countDraws() {
  const counter = { draws: 0 };
  for (const name of ['drawArrays', 'drawArraysInstanced']) {
    replace(WebGL2RenderingContext.prototype, name, (draw) =>
      vi.fn(function (...values) {
        counter.draws++;
        return draw.apply(this, values);
      }),
    );
  }
  return counter;
}

describe('the loop', () => {
  test.each([
    [30, 0],
    [240, 0],
    [60, 30],
  ])('moves flakes by time at %i Hz, with the clock at %i days', async (hertz, days) => {
    const { display, canvas, run } = await running(PLAIN, 1000 + days * DAY);
    display.frame(1000 / hertz);
    const before = pictureOf(canvas);
    await run(1 / 3 - 1 / hertz, hertz);
    display.frame(1000 / hertz);
    const [x, y] = shiftBetween(before, pictureOf(canvas), 40);
    expect(x).toBe(0);
    expect(Math.abs(y - 80 / 3)).toBeLessThan(1);
  });

  test('settles snow with no call that stalls, and leaves the console clean', async () => {
    const readConsole = await watchConsole();
    const { snow, run, errors, canvas } = await running({ ...SMALL, count: 2000, growth: 4, ground: true });
    snow.add(star({ x: 100, y: 80, radius: 50 }));
    const stalls = [];
    for (const name of ['readPixels', 'finish', 'getError']) {
      replace(canvas.getContext('webgl2'), name, () => () => stalls.push(name));
    }
    await run(1.5, 20);
    expect(snow.stats().grains).toBeGreaterThan(100);
    snow.shake();
    await run(0.2);
    expect([...stalls, ...errors, ...(await readConsole())]).toEqual([]);
  });

  test('the console watcher hears WebGL’s warnings', async () => {
    const readConsole = await watchConsole();
    addCanvas().getContext('webgl2').enable(1);
    await expect.poll(readConsole).toEqual([expect.stringContaining('INVALID_ENUM')]);
  });

  test('runs on the browser’s own frames', async () => {
    const { snow } = stage({ ...SMALL, autoplay: true, count: 2000, growth: 4 });
    snow.add(SHELF);
    await vi.waitUntil(() => snow.stats().grains > 50, WAIT);
    expect(snow.stats()).toMatchObject({ count: 2000, sampled: expect.any(Number) });
    expect(snow.stats().frameMs).toBeGreaterThan(0);
  });

  test('takes ten hidden minutes, or a stall as long, as one short step', async () => {
    const { snow, display, run } = await running(PLAIN);
    for (const hide of [true, false]) {
      await run(0.1);
      const { time } = snow.stats();
      setHidden(hide);
      display.frame(600_000);
      setHidden(false);
      await run(2 / 60);
      expect(snow.stats().time - time).toBeGreaterThan(0);
      expect(snow.stats().time - time).toBeLessThan(0.3);
    }
  });

  test('goes on from the time that advance showed, between two of its steps', async () => {
    const { snow, display } = await running(PLAIN);
    await snow.advance(0.17);
    const { time } = snow.stats();
    const steps = [];
    snow.onFrame((seconds) => steps.push(seconds));
    snow.play();
    await vi.waitUntil(() => {
      display.frame(0);
      return steps.length > 1;
    }, WAIT);
    expect(snow.stats().time).toBeCloseTo(time, 6);
  });

  test('advance(0) shows the count that adaptive chose, and a longer advance runs every flake', async () => {
    const { snow } = await running({ ...PLAIN, size: [1, 1], count: 20_000, adaptive: true });
    const { count } = snow.stats();
    expect(count).toBeLessThan(20_000);
    await snow.advance(0);
    expect(snow.stats().count).toBe(count);
    await snow.advance(0.1);
    expect(snow.stats().count).toBe(20_000);
  });

  test('redraws paused snow when a sprite has loaded', async () => {
    const paint = new OffscreenCanvas(8, 8);
    Object.assign(paint.getContext('2d'), { fillStyle: '#0f0' }).fillRect(0, 0, 8, 8);
    const src = URL.createObjectURL(await paint.convertToBlob());
    onTestFinished(() => URL.revokeObjectURL(src));
    const display = fakeDisplay();
    const { snow, canvas, picture } = stage({ ...PLAIN, size: [20, 20] });
    await picture();
    await rendered();
    const showsGreen = () => {
      display.frame();
      return pictureOf(canvas).data.some((red, i, data) => i % 4 === 0 && data[i + 1] - red > 150 && data[i + 3] > 50);
    };
    const sprite = Object.assign(new Image(), { src });
    snow.set({ sprites: [sprite] });
    expect([showsGreen(), sprite.complete]).toEqual([false, false]);
    await sprite.decode();
    await rendered();
    expect(showsGreen()).toBe(true);
  });

  test('settleMs is what one step spends on contacts and piles, and on nothing else', async () => {
    let now = 0;
    replace(performance, 'now', () => () => now);
    const spend = (ms) => () => {
      now += ms;
    };
    watch(Contacts.prototype, 'find', spend(2));
    watch(Scenery.prototype, 'step', spend(3));
    watch(Weather.prototype, 'step', spend(7));
    const { snow } = stage(PLAIN);
    await snow.advance(5);
    expect(snow.stats().settleMs).toBeCloseTo(5, 1);
  });

  const place =
    (style) =>
    ({ canvas }) =>
      Object.assign(canvas.style, style);
  test.each([
    ['paused', ({ snow }) => snow.pause(), ({ snow }) => snow.play()],
    ['hidden', () => setHidden(true), () => setHidden(false)],
    ['off screen', place({ top: '-5000px' }), place({ top: '0' })],
    ['not displayed', place({ display: 'none' }), place({ display: '' })],
    ['0 by 0', place({ width: '0', height: '0' }), place({ width: '200px', height: '150px' })],
    ['detached', ({ canvas }) => canvas.remove(), ({ canvas }) => document.body.append(canvas)],
  ])('asks for no frames while %s, and then carries on', async (_, stop, resume) => {
    const scene = await running({ ...PLAIN, cover: 1 });
    const { snow, display } = scene;
    snow.add(SHELF);
    const settled = snow.settled();
    stop(scene);
    await vi.waitUntil(() => scene.run(1 / 60).then(() => display.requests() === 0), WAIT);
    const counter = countDraws();
    await rendered();
    await scene.run(0.1);
    expect(counter.draws).toBe(0);

    expect(snow.settled().length).toBeGreaterThanOrEqual(settled.length);
    resume(scene);
    await display.start(scene);
    expect(display.requests()).toBe(1);
    expect(inkIn(await scene.picture(), 0, 0, 200, 80)).toBeGreaterThan(40);
    expect(depthIn(await scene.piles(), 70, 130, 100)).toBeGreaterThan(8);
    expect(scene.errors).toEqual([]);
  });
});

test('after 30 simulated days, gusts and sway move the flakes as finely as at the start', async () => {
  const { snow, picture } = stage({ ...PLAIN, count: 300, gusts: 1, sway: { amplitude: 12, period: 4 } });
  /** How much the picture changes in each of a few short frames. */
  async function changes() {
    const counts = [];
    for (let i = 0, before = await picture(); i < 8; i++) {
      await snow.advance(1 / 60);
      const after = await picture();
      counts.push(after.data.reduce((sum, value, at) => sum + (at % 4 === 3) * Math.abs(value - before.data[at]), 0));
      before = after;
    }
    return counts;
  }
  const atStart = mean(await changes());
  // The weather takes the month in one stride, and the flakes take an ordinary step.
  const { step } = Weather.prototype;
  const stride = vi.spyOn(Weather.prototype, 'step').mockImplementationOnce(function (_, ...rest) {
    step.call(this, (30 * DAY) / 1000, ...rest);
  });
  onTestFinished(() => stride.mockRestore());
  await snow.advance(0.1);
  const later = await changes();
  expect(snow.stats().time).toBeGreaterThan((30 * DAY) / 1000);
  expect(Math.max(...later) / Math.min(...later)).toBeLessThan(1.2);
  expect(Math.abs(mean(later) / atStart - 1)).toBeLessThan(0.3);
});

describe('the canvas', () => {
  async function resize({ canvas }, width, height) {
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    await rendered();
  }

  test('resized keeps the density even and the piles on their shapes', async () => {
    const scene = stage({ ...SMALL, count: 6000, size: [2, 2], cover: 1 });
    scene.snow.add(SHELF);
    await scene.snow.advance(1);
    const settled = scene.snow.settled();
    await resize(scene, 600, 400);
    expect(scene.snow.settled()).toEqual(settled);
    expectSettledOn(maskOfShape(scene, SHELF), { settled, pixels: await scene.piles() });
    scene.snow.clear();
    for (const share of densities(footprint(await scene.picture()), 4, 3))
      expect(Math.abs(share - 1)).toBeLessThan(0.25);
  });

  test('a little taller, as when a toolbar hides, keeps flakes and piles', async () => {
    const scene = stage({ ...PLAIN, width: 200, height: 600, count: 60, cover: 1 });
    await scene.snow.advance(2);
    const before = await scene.picture();
    await resize(scene, 200, 650);
    const after = await scene.picture();
    // The sky may stretch, so each flake is in its column and at most as far down as the canvas grew.
    const strays = [];
    for (let y = 0; y < 590; y++) {
      for (let x = 0; x < 200; x++) {
        if (before.at(x, y) > 0.6 && inkIn(after, x, Math.max(0, y - 2), x + 1, y + 52) < 0.5) strays.push([x, y]);
      }
    }
    expect(inkIn(before)).toBeGreaterThan(100);
    expect(strays).toEqual([]);

    scene.snow.set({ ground: true });
    scene.snow.add(SHELF);
    const { grains } = scene.snow.stats();
    await resize(scene, 200, 600);
    expect(depthIn(await scene.piles(), 0, 200, 600)).toBeGreaterThan(5);
    expect(scene.snow.stats().grains).toBe(grains);
  });

  test('resized in every frame still collects', async () => {
    const scene = await running({ ...SMALL, count: 2000, growth: 6, ground: true });
    scene.snow.add(SHELF);
    for (let frame = 0; frame < 16; frame++) {
      Object.assign(scene.canvas.style, { width: `${200 + (frame % 7)}px`, height: `${150 + (frame % 5)}px` });
      await rendered(1);
      await scene.run(0.1, 10);
    }
    expect(depthIn(await scene.piles(), 60, 140, 100)).toBeGreaterThan(3);
    expect(scene.errors).toEqual([]);
  });

  test('that starts at 0 by 0 gets a full sky with its size', async () => {
    const scene = stage({ width: 0, height: 0, count: 'auto', ground: true });
    scene.snow.add(SHELF);
    await scene.snow.advance(1);
    await resize(scene, 600, 400);
    expect(Math.min(...densities(await scene.picture(), 2, 2))).toBeGreaterThan(0.2);
    await scene.snow.advance(10);
    expect(depthIn(await scene.piles(), 60, 140, 100)).toBeGreaterThan(1);
    expect(scene.errors).toEqual([]);
  });

  test('follows pixelRatio live, at the same CSS size', async () => {
    const scene = stage({ ...SMALL, cover: 1, count: 200, size: [4, 4], pixelRatio: 1 });
    scene.snow.add(SHELF);
    const plain = await scene.picture();
    scene.snow.set({ pixelRatio: 2 });
    const dense = await scene.picture();
    expect([dense.width, dense.height, scene.canvas.clientWidth]).toEqual([400, 300, 200]);
    expect(Math.abs(inkIn(dense) / inkIn(plain) - 1)).toBeLessThan(0.15);
    expectSettledOn(maskOfShape(scene, SHELF), { settled: scene.snow.settled(), pixels: await scene.piles() });
  });

  test('follows the screen’s own ratio live, up to 2', async () => {
    const { canvas, picture } = stage({ ...SMALL, count: 200 });
    const emulate = (deviceScaleFactor) =>
      cdp().send('Emulation.setDeviceMetricsOverride', { width: 1280, height: 720, deviceScaleFactor, mobile: false });
    onTestFinished(() => {
      window.frameElement.style.maxWidth = '';
      return emulate(1);
    });
    await picture();
    for (const ratio of [1.5, 3, 1]) {
      await emulate(ratio);
      await expect.poll(() => devicePixelRatio).toBe(ratio);
      // Emulation tells media queries of a new ratio only along with a new size.
      window.frameElement.style.maxWidth = `${1200 + 2 * ratio}px`;
      await expect.poll(() => [canvas.width, canvas.clientWidth]).toEqual([200 * Math.min(ratio, 2), 200]);
    }
  });

  test('with no CSS size does not grow with its own drawing buffer', async () => {
    const canvas = addCanvas();
    canvas.style.cssText = '';
    const { picture } = stage({ canvas, pixelRatio: 2, count: 10 });
    for (let i = 0; i < 4; i++) await picture().then(() => rendered());
    expect([canvas.clientWidth, canvas.clientHeight]).toEqual([300, 150]);
  });

  test('offscreen takes its size from resize', async () => {
    const canvas = new OffscreenCanvas(10, 10);
    const { snow, piles } = stage({ canvas, pixelRatio: 1, growth: 3 });
    snow.resize(200, 150);
    snow.add(structuredClone(SHELF));
    await snow.advance(3);
    expect([canvas.width, canvas.height]).toEqual([200, 150]);
    expectSettledOn(maskOfShape(SMALL, SHELF), { settled: snow.settled(), pixels: await piles() });
  });
});

describe('reduced motion', () => {
  async function expectStill({ snow, canvas, display }) {
    const shown = () => display.run({ canvas }, 1 / 60);
    await vi.waitUntil(() => shown().then(() => display.requests() === 0), WAIT);
    await rendered();
    const [{ time }, picture] = [snow.stats(), pictureOf(canvas)];
    await display.run({ canvas }, 0.2);
    expect(snow.stats().time).toBe(time);
    expect(countChanged(pictureOf(canvas), picture)).toBe(0);
    expect(depthIn(picture, 70, 130, 100)).toBeGreaterThan(0.7 * 14);
    expect(inkIn(picture, 0, 0, 200, 80)).toBeGreaterThan(40);
  }

  /** Keeps the picture after it is shown, so that the test sees what the visitor sees without asking for a draw. */
  function keptCanvas() {
    const canvas = addCanvas(200, 150);
    canvas.getContext('webgl2', { preserveDrawingBuffer: true, antialias: false, depth: false });
    return canvas;
  }

  test('gives a still picture with full piles and no loop, unless it is ignored', async () => {
    await preferReducedMotion(true);
    const display = fakeDisplay();
    const scene = stage({ ...PLAIN, canvas: keptCanvas(), autoplay: true });
    scene.snow.add(SHELF);
    await expectStill({ ...scene, display });
    scene.snow.set({ reducedMotion: 'ignore' });
    await display.start(scene);
    scene.snow.set({ reducedMotion: 'still' });
    await expectStill({ ...scene, display });
  });

  test('leaves no shed snow hanging in the air', async () => {
    await preferReducedMotion(true);
    const { snow, piles } = stage(PLAIN);
    const surface = snow.add(SHELF);
    expect(inkIn(await piles())).toBeGreaterThan(500);
    surface.remove();
    expect(inkIn(await piles())).toBe(0);
  });

  test('follows the preference live', async () => {
    const scene = await running({ ...PLAIN, canvas: keptCanvas() });
    scene.snow.add(SHELF);
    await preferReducedMotion(true);
    await expectStill(scene);
    await preferReducedMotion(false);
    await scene.display.start(scene);
  });
});

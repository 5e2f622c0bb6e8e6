import { expect, test } from 'vitest';
import { createSnow } from '../../src/index.ts';
import { countGl, countHooks } from '../support/census.js';
import { fakeDisplay, rendered } from '../support/frames.js';
import { bar, countChanged, depthIn, inkIn } from '../support/measure.js';
import { addCanvas, pictureOf, stage } from '../support/stage.js';

const SHELF = bar(40, 100, 120, 10);
const SMALL = { width: 200, height: 150, count: 1000, growth: 4 };

test('two instances share a page without touching each other', async () => {
  const [alone, first, second] = [1, 1, 2].map((seed) => stage({ ...SMALL, seed }));
  for (const { snow } of [alone, first, second]) snow.add(SHELF);
  await alone.snow.advance(4);
  await Promise.all([first.snow.advance(2), second.snow.advance(3)]);
  second.snow.set({ color: 'red', wind: 100 });
  second.snow.shake();
  await Promise.all([first.snow.advance(2), second.snow.advance(1)]);
  second.snow.destroy();
  expect(first.snow.stats().grains).toBeGreaterThan(100);
  expect(first.snow.settled()).toEqual(alone.snow.settled());
  expect(countChanged(await first.picture(), await alone.picture())).toBe(0);
});

test('mount, unmount and mount on one canvas leave one loop and a picture', async () => {
  const display = fakeDisplay();
  const canvas = addCanvas(200, 150);
  const { destroy } = createSnow({ canvas });
  destroy();
  const scene = stage({ ...SMALL, canvas, autoplay: true });
  await display.start(scene);
  await display.run(scene, 0.1);
  expect(display.requests()).toBe(1);
  expect(inkIn(await scene.picture())).toBeGreaterThan(100);
  expect(scene.errors).toEqual([]);
});

test('after destroy the canvas is blank, and every call does nothing', async () => {
  const display = fakeDisplay();
  const scene = stage({ ...SMALL, cover: 1 });
  const surface = scene.snow.add(SHELF);
  await scene.snow.advance(0.5);
  const { add, set, play, pause, advance, onFrame, resize, shake, clear, settled, stats, destroy } = scene.snow;
  destroy();
  expect(inkIn(pictureOf(scene.canvas))).toBe(0);

  const gl = countGl();
  const heard = [];
  destroy();
  set({ count: 5000, ground: true, pointer: true });
  const undo = onFrame((seconds) => heard.push(seconds));
  for (const late of [surface, add(SHELF)]) {
    late.setTransform([1, 0, 0, 1, 5, 5]);
    late.shake();
    late.remove();
  }
  await advance(1);
  for (const call of [shake, clear, pause, play, undo]) call();
  resize(50, 50);
  expect(settled()).toEqual(new Float32Array());
  expect(stats()).toMatchObject({ count: 0, grains: 0 });
  expect([gl.objects(), display.requests(), heard, scene.errors]).toEqual([{}, 0, [], []]);
});

test('destroy ends an advance, from outside and from within a step', async () => {
  const outside = stage(SMALL);
  const advancing = outside.snow.advance(80_000);
  await rendered();
  outside.snow.destroy();
  await advancing;

  const within = stage(SMALL);
  let steps = 0;
  within.snow.onFrame(() => ++steps === 3 && within.snow.destroy());
  await within.snow.advance(80_000);
  expect([steps, ...outside.errors, ...within.errors]).toEqual([3]);
});

test('calls of advance that overlap add up', async () => {
  const [together, apart] = [stage(SMALL), stage(SMALL)];
  for (const { snow } of [together, apart]) snow.add(SHELF);
  await Promise.all([1, 2, 0.5].map(together.snow.advance));
  await apart.snow.advance(3.5);
  expect(together.snow.stats().time).toBeCloseTo(3.5);
  expect(together.snow.settled()).toEqual(apart.snow.settled());
});

test('a listener that throws is reported, and stops neither the snow nor the other listeners', async () => {
  const display = fakeDisplay();
  const scene = stage({ ...SMALL, autoplay: true });
  await display.start(scene);
  const fault = new Error('from the listener');
  let seconds = 0;
  const undo = scene.snow.onFrame(() => {
    undo();
    throw fault;
  });
  scene.snow.onFrame((step) => {
    seconds += step;
  });
  await display.run(scene, 0.5, 10);
  expect(seconds).toBeCloseTo(0.5);
  expect(scene.errors).toEqual([fault]);
});

test('a listener may call anything in the middle of a frame', async () => {
  const display = fakeDisplay();
  const scene = stage({ ...SMALL, autoplay: true, cover: 1 });
  const { snow, errors } = scene;
  const surface = snow.add(SHELF);
  await display.start(scene);
  let advancing;
  const calls = [
    () => snow.set({ count: 3000, pixelRatio: 2, maxDepth: 8 }),
    () => surface.remove(),
    () => snow.add(SHELF),
    () => {
      advancing = snow.advance(1);
    },
  ];
  snow.onFrame(() => calls.shift()?.());
  const { time } = snow.stats();
  await display.run(scene, 0.4, 10);
  await advancing;
  expect(snow.stats().time - time).toBeCloseTo(1.4);
  expect(depthIn(await scene.piles(), 70, 130, 100)).toBeGreaterThan(5);
  expect([scene.canvas.getContext('webgl2').getError(), ...errors]).toEqual([0]);

  snow.play();
  snow.onFrame(snow.destroy);
  await display.run(scene, 0.2, 10);
  expect([display.requests(), ...errors]).toEqual([0]);
});

test('create and destroy leave no GL object, listener, observer or timer', async () => {
  const canvas = addCanvas(200, 150);
  const [gl, hooks] = [countGl(), countHooks()];
  for (let cycle = 0; cycle < 6; cycle++) {
    const snow = createSnow({ canvas, count: 200, pointer: true, ground: true, cover: 1 });
    snow.add(SHELF);
    if (cycle % 3 === 1) await snow.advance(0.3);
    if (cycle % 3 === 2) await rendered(6);
    expect(gl.objects()).not.toEqual({});
    expect(hooks()).not.toEqual({});
    snow.destroy();
    expect([gl.objects(), hooks()]).toEqual([{}, {}]);
  }
});

test('surfaces that come and go, and counts that rise and fall, leave nothing behind', async () => {
  const gl = countGl();
  const { snow } = stage({ ...SMALL, cover: 1 });
  async function churn() {
    const surface = snow.add(SHELF);
    snow.set({ count: 50_000, sprites: [new OffscreenCanvas(8, 8).getContext('2d').canvas] });
    await snow.advance(0.1);
    surface.setTransform([1.5, 0, 0, 1.5, 0, -50]);
    await snow.advance(0.1);
    surface.remove();
    snow.set({ count: 1000, sprites: [] });
    await snow.advance(0.1);
    return [gl.objects(), gl.bytes()];
  }
  const first = await churn();
  await churn();
  expect(await churn()).toEqual(first);
});

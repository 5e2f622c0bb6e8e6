// The running loop on a display that the test drives: `maxFps`, slow displays, and what must never cause a stutter.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SNOWFALL } from '../../src/page/snowfall-loader.ts';
import { snowOn } from '../../src/page.ts';
import { fakeDisplay, preferReducedMotion, rendered, replace, WAIT } from '../support/frames.js';
import { bar, CALM, densities, footprint } from '../support/measure.js';
import { stage } from '../support/stage.js';

const GL = WebGL2RenderingContext.prototype;
const TINY = { width: 60, height: 40, size: 1, ...CALM };

/** The length of each step that the snow takes while the display runs. */
async function stepsIn(scene, display, seconds, hertz) {
  const steps = [];
  const undo = scene.snow.onFrame((step) => steps.push(step));
  await display.run(scene, seconds, hertz);
  undo();
  return steps;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('maxFps', () => {
  test.each([2, 24, 30])('%i gives that many frames, the same time and every flake', async (maxFps) => {
    const display = fakeDisplay(1000, { hasTimers: true });
    const scene = stage({ ...TINY, autoplay: true, adaptive: true, count: 4500, maxFps });
    await display.start(scene);
    const steps = await stepsIn(scene, display, 2, 60);
    expect(Math.abs(steps.length - 2 * maxFps)).toBeLessThanOrEqual(1);
    expect(sum(steps)).toBeCloseTo(2, 1);
    expect(scene.snow.stats().count).toBe(4500);

    scene.snow.set({ maxFps: 'auto' });
    expect((await stepsIn(scene, display, 0.5, 60)).length).toBe(30);
  });

  test('asks for no frames while it waits, and leaves no timer behind a pause', async () => {
    const display = fakeDisplay(1000, { hasTimers: true });
    const scene = stage({ ...TINY, autoplay: true, count: 10, maxFps: 5 });
    await display.start(scene);
    expect(display.requests()).toBe(0);
    scene.snow.pause();
    expect(await stepsIn(scene, display, 0.5, 60)).toEqual([]);
    expect(display.requests()).toBe(0);
  });

  test.each([
    ['a software driver', 'llvmpipe (LLVM 15)', {}, 12],
    ['a software driver, without `adaptive`', 'SwiftShader', { adaptive: false }, 60],
    ['a GPU', 'Apple M2', {}, 60],
  ])("'auto' in snowOn on %s", async (_, name, options, rate) => {
    replace(
      GL,
      'getParameter',
      (original) =>
        function (which) {
          return which === GL.RENDERER ? name : original.call(this, which);
        },
    );
    const tall = document.body.appendChild(document.createElement('div'));
    tall.style.height = '3000px';
    // The first snow of a page waits for its code.
    await SNOWFALL.load();
    const display = fakeDisplay(1000, { hasTimers: true });
    const snow = snowOn([], { count: 20, pixelRatio: 0.1, ...options });
    onTestFinished(() => [snow.destroy(), tall.remove()]);
    const scene = { snow, canvas: document.querySelector('snowsettle-overlay canvas') };
    await rendered();
    await display.start(scene);
    await display.run(scene, 0.6);
    expect(Math.abs((await stepsIn(scene, display, 1, 60)).length - rate)).toBeLessThanOrEqual(1);

    scrollTo(0, 200);
    await rendered();
    await display.run(scene, 0.15);
    expect((await stepsIn(scene, display, 0.15, 60)).length).toBe(9);
  });
});

test.each([
  [30, 30],
  [120, 60],
])('a display at %i Hz and then at %i never waits more than one extra frame for the snow', async (first, then) => {
  const display = fakeDisplay();
  const scene = stage({ ...TINY, autoplay: true, adaptive: true, count: 300 });
  await vi.waitUntil(() => display.run(scene, 1 / first, first).then(() => scene.snow.stats().time > 0), WAIT);
  const steps = [...(await stepsIn(scene, display, 0.5, first)), ...(await stepsIn(scene, display, 5, then))];
  expect(Math.max(...steps) * then).toBeCloseTo(2, 1);
  expect(steps.filter((step) => step * then > 1.5).length).toBeLessThanOrEqual(2);
});

test.each([
  ['the count is lowered and raised', (snow) => snow.set({ count: 100 }), (snow) => snow.set({ count: 'auto' })],
  ['the canvas shrinks and grows', (snow) => snow.resize(100, 75), (snow) => snow.resize(800, 600)],
])('when %s, the sky is even', async (_, lower, raise) => {
  const { snow, picture } = stage({
    canvas: new OffscreenCanvas(800, 600),
    count: 'auto',
    size: 2,
    speed: 200,
    growth: 0,
    ground: true,
    ...CALM,
  });
  snow.add(bar(0, 560, 800, 10));
  await snow.advance(2.9);
  lower(snow);
  await snow.advance(0.1);
  raise(snow);
  await snow.advance(0.5);
  const rows = densities(footprint(await picture()), 1, 15).slice(0, 13);
  expect(Math.max(...rows)).toBeLessThan(1.5);
  expect(Math.min(...rows)).toBeGreaterThan(0.6);
});

describe('no first draw waits for a link that runs in parallel', () => {
  const COMPLETION_STATUS_KHR = 0x91b1;

  async function expectPatience(start) {
    const calls = { polls: 0, waits: 0, draws: 0 };
    let isLinked = false;
    replace(
      GL,
      'getExtension',
      (original) =>
        function (name) {
          return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : original.call(this, name);
        },
    );
    replace(
      GL,
      'getProgramParameter',
      (original) =>
        function (program, name) {
          calls[name === COMPLETION_STATUS_KHR ? 'polls' : 'waits']++;
          return name === COMPLETION_STATUS_KHR ? isLinked : original.call(this, program, name);
        },
    );
    replace(GL, 'drawArrays', () => () => calls.draws++);
    await start();
    await vi.waitUntil(() => calls.polls > 8, WAIT);
    expect(calls).toMatchObject({ waits: 0, draws: 0 });
    isLinked = true;
    await vi.waitUntil(() => calls.draws > 0, WAIT);
  }

  async function snowOnMovingCard(options) {
    const card = document.body.appendChild(document.createElement('div'));
    card.style.cssText = 'margin: 80px; width: 200px; height: 60px; background: red';
    const snow = snowOn(card, { count: 20, pixelRatio: 0.2, ...options });
    onTestFinished(() => [snow.destroy(), card.remove()]);
    await snow.ready;
    card.style.transform = 'translateX(20px)';
    await rendered();
  }

  describe.each([
    ['createSnow', (options) => stage({ ...TINY, ...options })],
    ['snowOn', snowOnMovingCard],
  ])('in %s', (_, start) => {
    test.each([false, true])('with autoplay: %s', (autoplay) => expectPatience(() => start({ autoplay })));

    test('under reduced motion', async () => {
      await preferReducedMotion(true);
      await expectPatience(() => start({ autoplay: true }));
    });
  });
});

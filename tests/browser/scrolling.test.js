// The view moves over the world, and the snow stays where it is in it.
import { describe, expect, onTestFinished, test } from 'vitest';
import { Engine } from '../../src/core/engine.ts';
import { path } from '../../src/index.ts';
import { snowOn } from '../../src/page.ts';
import { closedCollider } from '../../src/settle/closed-collider.ts';
import { fakeDisplay } from '../support/frames.js';
import { CALM, shiftBetween } from '../support/measure.js';
import { addCanvas, pictureOf } from '../support/stage.js';

/** Flakes that hang still over a tall page, so that only a scroll can move them on the canvas. */
async function hangingSnow(count) {
  const main = document.body.appendChild(document.createElement('main'));
  main.innerHTML = '<div style="margin:1300px 0 3000px;width:3000px;height:20px;background:red"></div>';
  scrollTo(100, 1000);
  const options = { seed: 1, autoplay: false, adaptive: false, pixelRatio: 1, size: [4, 4], speed: [0, 0], ...CALM };
  const snow = snowOn(main.firstChild, { ...options, count, cover: 0 });
  onTestFinished(() => {
    snow.destroy();
    main.remove();
    scrollTo(0, 0);
  });
  await snow.ready;
  await snow.advance(0.2);
  return { snow, canvas: document.querySelector('snowsettle-overlay canvas') };
}

test('flakes keep their place on the page, before the next step and after it', async () => {
  const { snow, canvas } = await hangingSnow(60);
  const before = pictureOf(canvas);
  scrollBy(8, 12);
  for (const seconds of [0, 0.2]) {
    await snow.advance(seconds);
    expect(shiftBetween(before, pictureOf(canvas), 15)).toEqual([-8, -12]);
  }
});

test('a scroll is no fall, and lands no flake', async () => {
  const { snow } = await hangingSnow(1000);
  for (const distance of [-100, 100]) {
    scrollBy(0, distance);
    await snow.advance(0.2);
  }
  expect(snow.stats().landed).toBe(0);
  snow.set({ speed: [200, 200] });
  await snow.advance(0.3);
  expect(snow.stats().landed).toBeGreaterThan(0);
});

describe('while the view moves', () => {
  const shelf = (y) => path(`M100 ${y}h300v10h-300z`);
  /** From 0 to `reach` and back, again and again. */
  const toAndFro = (distance, reach) => reach - Math.abs(reach - (distance % (2 * reach)));

  /** Runs `use` on snow whose view is at `originAt(seconds)`, over shelves at these heights. */
  async function scrolled({ originAt, shelves = [450], canvas = addCanvas(500, 600), ...options }, use) {
    const all = { canvas, seed: 1, autoplay: false, adaptive: false, count: 5000, pixelRatio: 0.1, ...options };
    const engine = new Engine(all);
    for (const y of shelves) engine.add(closedCollider(shelf(y)));
    let time = 0;
    engine.onStep((seconds) => {
      time += seconds;
      engine.setOrigin(...originAt(time));
    });
    try {
      await use(engine, canvas);
      return engine.stats();
    } finally {
      engine.destroy();
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    }
  }

  function expectAbout(value, atRest, what) {
    expect(atRest, what).toBeGreaterThan(50);
    expect(Math.abs(value / atRest - 1), what).toBeLessThan(0.25);
  }

  test('as much lands as at rest, and piles grow as fast', async () => {
    const run = (originAt) => scrolled({ originAt, growth: 2, maxDepth: 60 }, (engine) => engine.advance(3.5));
    const atRest = await run(() => [0, 0]);
    const ways = {
      down: (time) => [0, 120 * time],
      up: (time) => [0, 420 - 120 * time],
      sideways: (time) => [toAndFro(300 * time, 180) - 90, 0],
      fast: (time) => [0, toAndFro(2900 * time, 400)],
    };
    for (const [way, originAt] of Object.entries(ways)) {
      const { landed, grains } = await run(originAt);
      expectAbout(landed, atRest.landed, `landings, ${way}`);
      expectAbout(grains, atRest.grains, `grains, ${way}`);
    }
  });

  test('as much lands in the running loop, whose samples are late', async () => {
    const display = fakeDisplay();
    const run = (originAt) =>
      scrolled({ originAt, speed: [100, 200] }, async (engine, canvas) => {
        engine.play(true);
        await display.start({ snow: engine, canvas });
        await display.run({ canvas }, 1.5, 20);
      });
    const atRest = await run(() => [0, 0]);
    expectAbout((await run((time) => [0, 120 * time])).landed, atRest.landed);
  });

  test('a list that is scrolled at the speed of the fall does not starve', async () => {
    const shelves = Array.from({ length: 12 }, (_, i) => 60 + 120 * i);
    const run = (originAt) => scrolled({ originAt, shelves, speed: [80, 80] }, (engine) => engine.advance(8));
    expectAbout((await run((time) => [0, 80 * time])).landed, (await run(() => [0, 0])).landed);
  });

  test('flakes that hang still never land, whatever the jump, the wrap or the resize', async () => {
    const places = [0, -599, 301, 1e5, 0, 7, -1234, 450, -3];
    const originAt = (time) => [0, 4].map((turn) => places[(Math.round(10 * time) + turn) % places.length]);
    const options = { originAt, shelves: [-900, 100, 450, 800], speed: [0, 0], ground: true, ...CALM };
    const { landed } = await scrolled(options, async (engine, canvas) => {
      for (const height of [600, 350, 500]) {
        canvas.style.height = `${height}px`;
        await engine.advance(0.7);
      }
    });
    expect(landed).toBe(0);
  });
});

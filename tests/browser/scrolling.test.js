// The view moves over the world, and the snow stays where it is in it.
import { expect, onTestFinished, test } from 'vitest';
import { snowOn } from '../../src/page.ts';
import { CALM, shiftBetween } from '../support/measure.js';
import { pictureOf } from '../support/stage.js';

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

test('the canvas follows by whole device pixels at every common ratio, so piles do not shimmer', async () => {
  const { snow, canvas } = await hangingSnow(1);
  for (let i = 0; i < 3; i++) {
    scrollBy(0, 7);
    await snow.advance(0);
    const top = canvas.getBoundingClientRect().top + scrollY;
    for (const ratio of [1.25, 1.5, 1.75]) expect((top * ratio) % 1).toBe(0);
  }
});

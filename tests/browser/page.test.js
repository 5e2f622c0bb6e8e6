// snowOn's arguments and lifecycle.
import { createElement, StrictMode, useEffect } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { hasSnowWork } from '../../src/page/controller.ts';
import { snowOn } from '../../src/page.ts';
import { countGl, countHooks, watch } from '../support/census.js';
import { rendered, setHidden, WAIT, watchConsole } from '../support/frames.js';

const SMALL = { seed: 1, autoplay: false, adaptive: false, count: 200, pixelRatio: 0.25 };
const canvases = () => document.querySelectorAll('canvas').length;

let main;
beforeEach(() => {
  main = document.body.appendChild(document.createElement('main'));
  main.innerHTML =
    '<h1>Sale</h1><button>Buy</button><svg width="40" height="40"><circle cx="20" cy="20" r="20"/></svg>';
  return () => main.remove();
});

function start(targets, options) {
  const snow = snowOn(targets, { ...SMALL, ...options });
  onTestFinished(snow.destroy);
  return snow;
}

test('a selector, an element and any iterable of elements give the same snow for a seed', async () => {
  const results = [];
  for (const targets of ['h1', main.firstChild, main.querySelectorAll('h1'), new Set([main.firstChild])]) {
    const { advance, settled, destroy } = start(targets);
    await advance(1);
    results.push(settled());
    destroy();
  }
  expect(results[0].length).toBeGreaterThan(100);
  for (const result of results) expect(result).toEqual(results[0]);
});

test.each([
  [['h1,,'], /targets must be a valid CSS selector, not "h1,,"/],
  [[''], /valid CSS selector/],
  [[null], /targets must be "auto", a selector, or one or more elements.*not null/],
  [[['h1']], /targets must be .* not "h1"/],
  [['h1', null], /options of snowOn must be an object/],
  [['h1', { zindex: 3 }], /did you mean "zIndex"/],
  [['h1', { canvas: 1 }], /"canvas" is unknown/],
  [['h1', { zIndex: 1.5 }], /zIndex must be a whole number/],
  [['h1', { debug: 'yes' }], /debug must be true or false/],
  [[{ toggle: true }], /targets must be given before the options, as in snowOn\("auto"/],
  [['auto', { container: null }], /container must be a selector, or an element of this page, not null/],
  [['auto', { container: '#a,,' }], /container must be a valid CSS selector/],
  [['auto', { toggle: 1 }], /toggle must be true, false, a selector, or an element/],
  [['auto', { toggle: true, season: ['12-01', '02-30'] }], /last day of season must be a day that exists/],
  [['h1', { wind: Number.NaN }], /wind must be a number/],
])('snowOn(...%j) is refused, and leaves nothing behind', (values, message) => {
  const hooks = countHooks();
  expect(() => snowOn(...values)).toThrow(message);
  expect([document.documentElement.children.length, hooks()]).toEqual([2, {}]);
});

test('a refused call leaves the snow as it was', async () => {
  const snow = start('h1', { zIndex: 7, cover: undefined });
  await snow.ready;
  const before = snow.settled();
  expect(() => snow.shake('h1')).toThrow(/shake must be an element/);
  expect(() => snow.set({ maxDepth: -1 })).toThrow(/maxDepth/);
  await expect(snow.advance(-1)).rejects.toThrow(/seconds/);
  expect(snow.settled()).toEqual(before);
  expect([snow.add, snow.resize, snow.settings.cover]).toEqual([undefined, undefined, 0.6]);
  expect(document.querySelector('snowsettle-overlay').style.zIndex).toBe('7');
});

test('maxDepth is live, and cleared snow stays away when its text is edited', async () => {
  const snow = start('h1, button', { cover: 1 });
  await snow.ready;
  const full = snow.settled().length;
  snow.set({ maxDepth: 1 });
  expect(snow.settings.maxDepth).toBe(1);
  expect(snow.settled().length).toBeLessThan(0.7 * full);
  snow.clear();
  main.firstChild.textContent = 'Sold';
  await snow.advance(0);
  expect(snow.settled()).toHaveLength(0);
});

test('fallen snow stays on the letters that an edit leaves in place', async () => {
  const snow = start('h1', { cover: 0, count: 2000, growth: 6 });
  await snow.advance(1);
  const onLetters = () => snow.settled().filter((x, i) => i % 3 === 0 && x < right).length;
  const range = new Range();
  range.selectNodeContents(main.firstChild);
  const { right } = range.getBoundingClientRect();
  const before = onLetters();
  main.firstChild.firstChild.data = 'Sale on';
  await snow.advance(0);
  expect(before).toBeGreaterThan(30);
  expect(Math.abs(onLetters() / before - 1)).toBeLessThan(0.15);
});

test('two instances share a page without keeping each other busy', async () => {
  const [first, second] = [start('h1'), start('button, canvas')];
  await Promise.all([first.advance(0), second.advance(0)]);
  await vi.waitUntil(() => rendered().then(() => !hasSnowWork()), WAIT);
  let requests = 0;
  watch(window, 'requestAnimationFrame', () => requests++);
  await rendered(10);
  expect(requests).toBe(0);
  first.destroy();
  await second.advance(0.2);
  expect([canvases(), first.settled().length, second.settled().length > 0]).toEqual([1, 0, true]);
});

test('no promise hangs in a hidden tab, or when the snow is destroyed at once', async () => {
  const early = start('h1, svg');
  const promises = [early.ready, early.advance(5)];
  early.destroy();
  await Promise.all(promises);
  early.destroy();
  early.shake(main);
  early.set({ wind: 3 });
  expect([canvases(), early.stats().time]).toEqual([0, 0]);

  setHidden(true);
  const hidden = start('h1');
  await hidden.ready;
  await hidden.advance(0.5);
  expect(hidden.stats().time).toBeCloseTo(0.5);
});

test("50 cycles leave no GL object, listener, observer or timer, and spare the page's own context", async () => {
  const own = document.createElement('canvas').getContext('webgl2');
  const messages = await watchConsole();
  const [gl, hooks] = [countGl(), countHooks()];
  let urls = 0;
  watch(URL, 'createObjectURL', () => urls++);
  watch(URL, 'revokeObjectURL', () => urls--);
  for (let cycle = 0; cycle < 50; cycle++) {
    // Every second runs beside another, which makes more contexts than a page may hold. They end at every stage.
    const snows = Array.from({ length: cycle % 2 ? 1 : 2 }, () =>
      snowOn('h1, button, svg', { ...SMALL, autoplay: true }),
    );
    if (cycle % 17 === 16) await snows[0].advance(0.1);
    else if (cycle % 5 === 0) await rendered(1 + (cycle % 3));
    for (const snow of snows) snow.destroy();
  }
  await rendered();
  expect([gl.objects(), hooks(), urls, canvases(), own.isContextLost()]).toEqual([{}, {}, 0, 0, false]);
  expect((await messages()).filter((line) => !line.includes('loseContext'))).toEqual([]);
});

test('the React recipe leaves one canvas and one loop under StrictMode, and none after unmounting', async () => {
  const snows = [];
  function Snow() {
    useEffect(() => {
      snows.push(snowOn('h1', { ...SMALL, autoplay: true }));
      return snows.at(-1).destroy;
    }, []);
    return null;
  }
  const root = createRoot(main.appendChild(document.createElement('div')));
  flushSync(() => root.render(createElement(StrictMode, null, createElement(Snow))));
  await vi.waitUntil(() => snows[1]?.stats().time > 0 && snows[1].settled().length, WAIT);
  expect([snows.length, canvases(), snows[0].stats().time]).toEqual([2, 1, 0]);
  root.unmount();
  expect(canvases()).toBe(0);
});

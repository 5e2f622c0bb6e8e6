// The canvas among a page's styles: where the pointer is on it, and what colour it inherits.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import * as library from '../../src/index.ts';
import { snowOn } from '../../src/page.ts';
import { countHooks, watch } from '../support/census.js';
import { fakeDisplay, rendered, WAIT } from '../support/frames.js';
import { bar } from '../support/measure.js';
import { addCanvas, pictureOf, stage } from '../support/stage.js';
import { brushIn, COLORS, LAYOUTS, misplaced, PINNED, THEME, tintIn } from '../support/surroundings.js';

test('the pointer brushes the place that it is over, however the canvas is laid out', async () => {
  expect(misplaced(await brushIn(library, LAYOUTS))).toEqual([]);
});

describe('a colour that the page decides', () => {
  function add(tag, text = '', parent = document.body) {
    const element = parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
    onTestFinished(() => element.remove());
    return element;
  }

  /** `drawn()` is the colour of the last draw. It asks for none, so the snow must notice a change by itself. */
  function themed(color, options) {
    const parent = add('div');
    const canvas = parent.appendChild(addCanvas(60, 40));
    let drawn;
    watch(WebGL2RenderingContext.prototype, 'blendColor', (channels) => {
      drawn = [...'rgb'].filter((_, i) => channels[i] > 0.2).join('');
    });
    const scene = stage({ canvas, color, count: 10, cover: 1, ...options });
    scene.snow.add(bar(0, 30, 60, 10));
    const turns = (channels) => vi.waitFor(() => expect(drawn).toBe(channels), WAIT);
    return { ...scene, parent, turns, drawn: () => drawn };
  }

  test.each(['', PINNED])('is resolved against the canvas, unnoticed, with the style "%s"', async (own) => {
    expect(await tintIn(library, THEME, Object.keys(COLORS), own)).toEqual({ lit: COLORS, noticed: [] });
  });

  test('is followed by paused snow through attributes, style sheets, a move and the colour scheme', async () => {
    const { parent, canvas, turns, errors } = themed('light-dark(currentColor, yellow)');
    parent.style.color = 'red';
    await turns('r');
    const sheet = add('style', 'canvas{color:blue}', document.head);
    await turns('b');
    sheet.remove();
    await turns('r');
    const other = add('div');
    other.style.cssText = 'color:lime;color-scheme:light dark';
    await rendered();
    other.attachShadow({ mode: 'open' }).append(canvas);
    await turns('g');
    const prefer = (value) =>
      cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value }] });
    onTestFinished(() => prefer('light'));
    await prefer('dark');
    await turns('rg');
    expect(errors).toEqual([]);
  });

  test('is followed by falling snow through a change that nothing reports', async () => {
    const { sheet } = add('style', 'canvas{--ice:red}', document.head);
    const display = fakeDisplay();
    const scene = themed('var(--ice)', { autoplay: true });
    await rendered();
    await display.start(scene);
    expect(scene.drawn()).toBe('r');
    sheet.cssRules[0].style.setProperty('--ice', 'blue');
    await display.run(scene, 0.3, 10);
    expect(scene.drawn()).toBe('b');
  });

  test('waits for a canvas that is not in the page yet', async () => {
    const { parent, canvas, snow, turns, errors } = themed('white');
    canvas.remove();
    snow.set({ color: 'var(--ice)' });
    await rendered();
    parent.style.setProperty('--ice', 'blue');
    parent.append(canvas);
    await turns('b');
    expect(errors).toEqual([]);
  });

  test('is white, with one report of the cause, for as long as it cannot be resolved', async () => {
    const { parent, snow, turns, errors } = themed('var(--ice)');
    await snow.advance(1);
    await turns('rgb');
    parent.style.setProperty('--ice', '12px');
    await snow.advance(1);
    parent.style.setProperty('--ice', 'blue');
    await turns('b');
    expect(errors.map(({ message }) => message)).toEqual([
      'snowsettle: color "var(--ice)" cannot be resolved: --ice is not defined on the canvas',
      'snowsettle: color "var(--ice)" cannot be resolved: it comes to "12px" on the canvas, which is no colour',
    ]);
  });

  test.each(['currentColor', 'var(--ice)'])('%s is white on an OffscreenCanvas, with one report', async (color) => {
    const { snow, piles, errors } = stage({ canvas: new OffscreenCanvas(60, 40), color, count: 0, cover: 1 });
    snow.add(bar(0, 30, 60, 10));
    expect((await piles()).rgba(30, 25)[0]).toBeGreaterThan(150);
    expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/an OffscreenCanvas has no styles/)]);
  });

  test.each(['var(ice)', 'currentColour', 'currentColor red', 'light-dark(red)', 'inherit'])(
    '%s is refused',
    (color) => {
      expect(() => library.createSnow({ canvas: addCanvas(), color })).toThrow(/color must be a CSS colour/);
    },
  );

  test('needs no listener or observer once it is plain again, and leaves none behind', async () => {
    const hooks = countHooks();
    const { snow } = stage({ count: 0 });
    await rendered();
    await snow.advance(0);
    const plain = hooks();
    snow.set({ color: 'currentColor' });
    expect(hooks()).not.toEqual(plain);
    snow.set({ color: 'gold' });
    await snow.advance(0);
    expect(hooks()).toEqual(plain);
    snow.set({ color: 'currentColor' });
    snow.destroy();
    expect(hooks()).toEqual({});
  });

  test('reaches snowOn from the root', async () => {
    add('style', 'html{--ice:blue}', document.head);
    const target = add('div');
    target.style.cssText = 'margin-top:60px;height:20px;background:red';
    const snow = snowOn(target, { color: 'var(--ice)', count: 0, cover: 1, autoplay: false, pixelRatio: 1 });
    onTestFinished(snow.destroy);
    let canvas;
    watch(CanvasRenderingContext2D.prototype, 'drawImage', ([image], _, context) => {
      if (image instanceof ImageBitmap) canvas = context.canvas;
    });
    await snow.advance(0);
    const { data } = pictureOf(canvas);
    const brightest = (channel) =>
      data.reduce((most, value, i) => (i % 4 === channel && value > most ? value : most), 0);
    expect([brightest(0), brightest(2) > 200]).toEqual([0, true]);
  });
});

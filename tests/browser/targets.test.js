// The targets of snowOn, and the attributes on them.
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { snowOn } from '../../src/page.ts';
import { WAIT } from '../support/frames.js';
import { grainsOf } from '../support/oracle.js';

/** No flakes and no growth, so that the piles are what `cover` makes them. */
const COVERED = { seed: 1, autoplay: false, count: 0, cover: 1, growth: 0, maxDepth: 10, pixelRatio: 0.25 };
const STYLE = `<style>main>*{position:absolute;top:100px;width:80px;height:60px;margin:0;padding:0;border:0}
  .box{background:red}#left{left:40px}#right{left:200px}</style>`;
const BOXES = '<div id="left" class="box"></div><div id="right" class="box"></div>';

let main;
let warnings;
beforeEach(() => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  warnings = warn.mock.calls;
  main = document.body.appendChild(document.createElement('main'));
  return () => {
    main.remove();
    warn.mockRestore();
  };
});

function write(html) {
  main.innerHTML = html + STYLE;
  return [...main.children];
}

async function start(targets, options = COVERED) {
  const snow = snowOn(targets, options);
  onTestFinished(snow.destroy);
  await snow.ready;
  return snow;
}

/** Which of the two places have snow on top, and whether there is any elsewhere. */
function snowy(snow) {
  const placeOf = ({ x, y }) => {
    if (y < 60 || y > 112 || x < 25 || x > 295) return 'elsewhere';
    return x < 160 ? 'left' : 'right';
  };
  return [...new Set(grainsOf(snow.settled()).map(placeOf))].sort();
}

test('with only a selector, snow falls and is there on arrival, and destroy leaves nothing', async () => {
  write(BOXES);
  const before = document.querySelectorAll('*').length;
  const snow = snowOn('#left');
  onTestFinished(snow.destroy);
  expect(snow.ready).toBeInstanceOf(Promise);
  await snow.ready;
  expect(snowy(snow)).toEqual(['left']);
  await vi.waitUntil(() => snow.stats().time > 0 && snow.stats().count > 0, WAIT);
  snow.destroy();
  expect(document.querySelectorAll('*')).toHaveLength(before);
});

test.each([
  ['a list of selectors', () => '#left, #right', ['left', 'right']],
  ['an array', ([left]) => [left], ['left']],
  ['an iterator, which can be read only once', ([, right]) => new Set([right]).values(), ['right']],
  ['an empty array', () => [], []],
])('targets may be %s', async (_, targetsOf, places) => {
  expect(snowy(await start(targetsOf(write(BOXES))))).toEqual(places);
});

test('a selector follows a class from one element to another', async () => {
  const [left, right] = write(BOXES);
  const snow = await start('.snowy');
  left.classList.add('snowy');
  await snow.advance(0);
  expect(snowy(snow)).toEqual(['left']);
  left.classList.remove('snowy');
  right.classList.add('snowy');
  await snow.advance(0);
  expect(snowy(snow)).toEqual(['right']);
});

test('a canvas has the outline of what is drawn on it', async () => {
  const [canvas] = write('<canvas id="left" width="80" height="60" style="top:70px"></canvas>');
  canvas.getContext('2d').fillRect(0, 30, 80, 30);
  const snow = await start(canvas);
  expect(snowy(snow)).toEqual(['left']);
  expect(Math.min(...grainsOf(snow.settled()).map(({ y }) => y))).toBeGreaterThan(85);
});

test('shake passes over an element that holds no target, and can be a listener', async () => {
  const [left, right, other] = write(`${BOXES}<div></div>`);
  const snow = await start([left, right]);
  snow.shake(other);
  snow.shake(left);
  expect(snowy(snow)).toEqual(['right']);
  other.addEventListener('click', snow.shake);
  other.click();
  expect(snowy(snow)).toEqual([]);
});

test('data-snow-depth is live, and a bad one is named and ignored', async () => {
  const [left] = write(BOXES);
  const snow = await start(left);
  for (const [depth, places] of [
    ['0', []],
    ['200', ['left']],
    ['0px', []],
    ['banana', ['left']],
  ]) {
    left.dataset.snowDepth = depth;
    await snow.advance(0);
    expect(snowy(snow), depth).toEqual(places);
  }
  expect(warnings).toEqual([[expect.stringMatching(/data-snow-depth must be .* not "banana"/)]]);
});

test.each(['box', ' Box '])('data-snow-outline="%s" gives a clear element the snow of its box', async (outline) => {
  const [left] = write('<div id="left"><div class="box" style="margin-top:40px;height:20px"></div></div>');
  const snow = await start(left);
  expect(snowy(snow)).toEqual(['elsewhere']);
  left.dataset.snowOutline = outline;
  await snow.advance(0);
  expect(snowy(snow)).toEqual(['left']);
});

test('Enter drops the snow of a button, unless data-snow-shed is "never"', async () => {
  const [left, right] = write(
    '<button id="left" class="box"></button><button id="right" class="box" data-snow-shed=" NEVER "></button>',
  );
  const snow = await start('.box');
  expect(snowy(snow)).toEqual(['left', 'right']);
  for (const button of [right, left]) {
    button.focus();
    await userEvent.keyboard('{Enter}');
  }
  expect(snowy(snow)).toEqual(['right']);
});

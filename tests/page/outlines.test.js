// snowOn follows the real outline of each kind of target. The oracle is a screenshot of the page without its snow.
import { beforeAll, describe, expect, test } from 'vitest';
import { boundsOf, countPixels, expectOnPage, grains, pngOf, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();
const SHARP = { deviceScaleFactor: 2 };
const ROW = 'display:flex;flex-wrap:wrap;align-items:start;gap:40px 24px;padding:30px 20px';

beforeAll(() => {
  site.files.set('/hill.png', { body: pngOf(200, 100, (x, y) => y > 20 + Math.abs(x - 70) / 2) });
  site.files.set('/photo.png', { body: pngOf(80, 40, () => true) });
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="6" r="4"/></svg>';
  site.files.set('/ball.svg', { body: svg });
});

async function expectOutline(html, options) {
  const page = await site.open(`<div style="${ROW}">${html}</div>`, SHARP);
  await page.waitForLoadState();
  await start(page, '.on', { pixelRatio: 1 });
  await expectOnPage(page, options);
  expect(page.messages).toEqual([]);
  return page;
}

const box = (style) => `<div class="on" style="width:120px;height:60px;background:red;${style}"></div>`;
const text = (content, style = '') =>
  `<div class="on" style="font-size:44px;line-height:1.5;${style}">${content}</div>`;
const image = (file, style) => `<img class="on" src="/${file}" style="width:120px;height:70px;${style}">`;

// A line or a row that is under another is not in the skyline, so each case is one row unless it checks lines itself.
describe('snow lies on', () => {
  test.each([
    ['boxes, with their radii', box('') + box('border-radius:50%') + box('border-radius:999px 0 0 0')],
    [
      'odd radii, and a bare border',
      box('border-radius:80px 10px/30px 40px') +
        box('border-radius:calc(50% - 20px)') +
        box('background:none;border:3px solid;border-radius:20px'),
    ],
    [
      'Latin text in nested spans',
      text('Wa<b>rm <i style="font-size:60px;font-family:DejaVu Serif">fjord</i></b><sup>2</sup>'),
    ],
    ['gradient text', text('Gradient', 'background:linear-gradient(red,#f80);background-clip:text;color:transparent')],
    [
      'spaced and transformed text',
      text(
        'sale <span style="text-transform:capitalize">ends</span>',
        'letter-spacing:9px;word-spacing:30px;text-transform:uppercase',
      ),
    ],
    ['Korean', text('겨울 세일 시작', 'font-family:NanumGothic;font-weight:bold')],
    ['Hebrew and Arabic', text('שלום, 25% سلام عليكم', 'direction:rtl;font-size:36px')],
    ['a word that changes direction', text('abcשלוםxyz!')],
    ['emoji', text('🎄🎁👩‍🚀 ok', 'font-size:60px')],
    [
      'text, but not on what is hidden in it',
      text(`Sale <span style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0 0 0 0)">today</span>
        <span hidden>no</span><span style="visibility:hidden">no</span> <span style="opacity:0">no</span>`),
    ],
    [
      'the content of a clear wrapper',
      `<a class="on" style="font-size:40px"><img src="/hill.png" width="90"> Hill <span class="box">new</span></a>`,
    ],
    [
      'inline SVG as the page styles it',
      `<style>.line{fill:none;stroke:currentColor;stroke-width:6}.gone{display:none}.low{transform:translateY(30px)}</style>
       <svg class="on" viewBox="0 0 200 60" width="400" style="padding:10px">
         <path class="line" d="M5 10q30 60 60 0"/><rect class="gone" width="200" height="9"/>
         <g class="low"><circle cx="100" cy="10" r="15"/></g><text x="130" y="50" font-size="30">Hi</text></svg>`,
    ],
    [
      'icons from a sprite sheet',
      `<svg style="display:none"><symbol id="hut" viewBox="0 0 10 10"><path d="M1 9V4l4-2 4 2v5z"/></symbol></svg>
       <svg class="on" width="100" height="100"><use href="#hut"/></svg>
       <svg class="on" width="100" height="100" style="fill:none;stroke:red;stroke-width:.6"><use href="#hut"/></svg>`,
    ],
    [
      'images by their alpha, with object-fit',
      image('hill.png', '') +
        image('hill.png', 'object-fit:cover;height:120px') +
        image('hill.png', 'object-fit:contain;height:120px'),
    ],
    [
      'images that are placed, rounded or vector',
      image('photo.png', 'object-fit:none;object-position:right 10px bottom 0') +
        image('photo.png', 'border-radius:50%') +
        image('ball.svg', ''),
    ],
    [
      'a picture that fills a clipping card',
      `<div style="overflow:hidden">${image('photo.png', 'display:block')}</div>`,
    ],
    [
      'rotated, scaled and zoomed elements',
      `<div style="scale:1.2;margin:20px">${box('rotate:15deg')}</div>${text('Tilt', 'transform:rotate(-12deg)')}
       <div style="zoom:1.5">${box('width:60px;height:30px;border-radius:12px')}</div>`,
    ],
  ])('%s', (_, html) => expectOutline(html));
});

test('each wrapped line has snow of its own, within a word too, and no deeper than suits its size', async () => {
  const html = text('MMM MMM MMMMMMMM', 'width:200px;overflow-wrap:anywhere;font-size:40px;line-height:70px');
  const page = await expectOutline(html, { maxDepth: 6 });
  const lines = new Set((await grains(page)).map(({ y }) => Math.floor((y - 30) / 70)));
  expect([...lines].sort()).toEqual([0, 1, 2, 3]);
});

test('a long line of small text that is given a depth keeps its glyphs, and is not buried', async () => {
  const html = `<p data-snow-depth="1.5" style="margin:30px 0;font-size:13px;white-space:nowrap">${'Big enough for a dog. '.repeat(8)}</p>`;
  const page = await site.open(html, { ...SHARP, viewport: { width: 1280, height: 80 } });
  await start(page, 'p');
  await expectOnPage(page, { maxDepth: 2.5, cover: 0.8 });
});

test('depth follows the size of the target, unless data-snow-depth sets it', async () => {
  const sizes = [
    box('height:100px'),
    box('height:20px'),
    box('height:20px').replace('class', 'data-snow-depth=" 20PX " class'),
  ];
  const page = await site.open(`<div style="${ROW};padding-top:40px">${sizes.join('')}</div>`);
  await start(page, '.on');
  const all = await grains(page);
  const depths = [0, 1, 2].map((i) => 40 - boundsOf(all.filter(({ x }) => Math.floor((x - 8) / 144) === i))[1]);
  expect(depths[0]).toBeGreaterThan(10);
  expect(depths[0]).toBeLessThanOrEqual(14);
  expect(depths[1]).toBeLessThan(5);
  expect(depths[2]).toBeGreaterThan(14);
});

test('data-snow-outline picks the kind, live, and a bad value is named once', async () => {
  const page = await site.open(`<div class="box" style="margin:40px;padding:40px;font-size:40px">
    <img src="/photo.png" style="margin-right:100px">II</div>`);
  await page.waitForLoadState();
  await start(page, '.box');
  const boundsWith = async (value) => {
    await page.evaluate((kind) => document.querySelector('.box').setAttribute('data-snow-outline', kind), value);
    await page.evaluate(() => window.snow.advance(0));
    return boundsOf(await grains(page));
  };
  expect((await boundsWith(' TEXT '))[0]).toBeGreaterThan(255);
  expect((await boundsWith('picture'))[2]).toBeLessThan(165);
  expect((await boundsWith('glyphs'))[3]).toBeLessThanOrEqual(40);
  await boundsWith('glyphs');
  expect(page.messages).toEqual(['snowsettle: data-snow-outline must be "box" or "text" or "picture", not "glyphs"']);
});

test('an element inside an SVG is a target alone', async () => {
  const page = await site.open(`<svg width="400" height="200"><path d="M20 100h100v50H20z"/>
    <g transform="translate(200)"><path id="right" d="M20 100h100v50H20z"/></g></svg>`);
  await start(page, '#right');
  const [left, , right, bottom] = boundsOf(await grains(page));
  expect([Math.round(left / 10), Math.round(right / 10), Math.round(bottom / 10)]).toEqual([22, 32, 10]);
});

test('cross-origin photographs fall back to their box, with one warning', async () => {
  site.files.set('/photo', site.files.get('/hill.png'));
  const foreign = `<img src="${site.otherOrigin}/photo" style="margin:40px 20px">`;
  const page = await site.open(foreign + foreign);
  await page.waitForLoadState();
  await start(page, 'img');
  const [left, , right, bottom] = boundsOf(await grains(page));
  expect([left < 24, right > 456, bottom <= 40]).toEqual([true, true, true]);
  expect(page.messages).toEqual([
    expect.stringMatching(/cannot read the cross-origin .*photo.* crossorigin attribute/),
  ]);
});

test('debug draws the outline', async () => {
  const page = await site.open('<div class="box" style="margin:40px;height:100px"></div>');
  await start(page, '.box', { debug: true });
  await page.evaluate(() => window.snow.advance(0));
  const pixels = await snowPixels(page);
  expect(countPixels(pixels, [50, 139, 150, 141])).toBeGreaterThanOrEqual(100);
});

// Each pile is a picture of its own, and is put together as the canvas would have shown it.
import { expect, test } from 'vitest';
import { change, countPixels, pixelsOf, settle, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();

const box = (style = '') => `<div class="box" style="margin:100px;width:200px;height:60px;${style}"></div>`;
const isWhole = async (page, left, right, top) =>
  countPixels(await snowPixels(page), [left, top - 4, right, top]) === 4 * (right - left);

test('a pile that is far wider than the canvas has no seam and no end, wherever the page is scrolled', async () => {
  const page = await site.open(box('width:4000px'));
  await start(page, '.box');
  for (const left of [200, 650, 2400]) {
    await change(page, `scrollTo(${left}, 0)`);
    expect(await isWhole(page, 0, 480, 100), `at ${left}`).toBe(true);
  }
});

test('more piles than fit on the canvas at once all show', async () => {
  const tall = (i) => `<svg class="on" style="position:absolute;left:${10 + 46 * i}px;top:40px" width="40" height="320">
    <path fill="red" d="M0 0h20v300h20v20H0z"/></svg>`;
  const page = await site.open(
    Array.from({ length: 10 }, (_, i) => tall(i).replace('<svg', '<svg data-snow-depth="30"')).join(''),
  );
  await start(page, '.on');
  await settle(page);
  for (let i = 0; i < 10; i++) expect(await isWhole(page, 16 + 46 * i, 24 + 46 * i, 40)).toBe(true);
});

test.each([1.25, 2])(
  'at a ratio of %d a pile keeps its very pixels as the page moves it',
  async (deviceScaleFactor) => {
    const page = await site.open(box() + box('position:fixed;top:100px') + box('height:900px;background:0'), {
      deviceScaleFactor,
    });
    await start(page, '.box');
    await settle(page);
    async function columns() {
      const { cell } = await pixelsOf(page, (data, at) => data.readUInt32BE(at));
      const column = Array.from({ length: 300 * deviceScaleFactor }, (_, row) => cell(150 * deviceScaleFactor, row));
      return column.filter((pixel) => (pixel >>> 8) & 255);
    }
    const before = await columns();
    await change(page, 'scrollBy(0, 8)');
    expect(before.length).toBeGreaterThan(20);
    expect(await columns()).toEqual(before);
  },
);

test('a hook is told the place of each pixel in the view', async () => {
  const pileColor = `vec4 pileColor(vec2 position, vec3 normal, vec4 color) {
    return vec4(0.0, 0.0, position.x > 200.0 && position.y < 80.0, 1.0); }`;
  const page = await site.open(box('height:900px'));
  await start(page, '.box', { shaders: { pileColor } });
  await settle(page);
  expect(await isWhole(page, 210, 290, 100)).toBe(false);
  await change(page, 'scrollTo(0, 40)');
  expect([await isWhole(page, 210, 290, 60), await isWhole(page, 110, 190, 60)]).toEqual([true, false]);
});

test("a pile follows its hook's picture, and one from another origin is refused by name", async () => {
  const pileColor = `uniform sampler2D u_art;
    vec4 pileColor(vec2 position, vec3 normal, vec4 color) { return texture(u_art, vec2(0.5)); }`;
  for (const fill of ['white', 'blue']) {
    const body = `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><path fill="${fill}" d="M0 0h4v4H0z"/></svg>`;
    site.files.set(`/${fill}.svg`, { body });
  }
  const page = await site.open(box());
  await start(page, '.box', { shaders: { pileColor } });
  async function showsWith(src) {
    await change(page, `snow.set({ uniforms: { u_art: Object.assign(new Image(), { src: '${src}' }) } })`);
    await settle(page);
    return isWhole(page, 110, 290, 100);
  }
  await settle(page);
  expect(await isWhole(page, 110, 290, 100)).toBe(false);
  expect([await showsWith('/white.svg'), await showsWith(`${site.otherOrigin}/blue.svg`)]).toEqual([true, true]);
  expect(page.messages).toEqual(['snowsettle: uniforms.u_art is broken, or from another origin, and cannot be read']);
});

test('a lamp lights a pile and its icicles where it hangs, and no longer once it has gone', async () => {
  const page = await site.open(box('height:14px'));
  const lights = [{ x: 130, y: 110, radius: 40, color: 'lime', intensity: 4 }];
  await start(page, '.box', { lights, icicles: 30 });
  await settle(page);
  const greens = async () => {
    const pixels = await pixelsOf(page, (data, at) => +(data[at + 3] > 99 && data[at + 1] > data[at + 2] + 30));
    return [
      [100, 85, 160, 100],
      [100, 116, 160, 150],
      [240, 85, 300, 150],
    ].map((area) => countPixels(pixels, area) > 0);
  };
  expect(await greens()).toEqual([true, true, false]);
  await change(page, 'snow.set({ lights: [] })');
  expect(await greens()).toEqual([false, false, false]);
});

test('piles stay in sight while the context is lost, and follow changes after it is back', async () => {
  const page = await site.open(box());
  await start(page, '.box');
  await change(page, async () => {
    const canvas = document.querySelector('canvas');
    window.breaker = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    breaker.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
  });
  expect(await isWhole(page, 110, 290, 100)).toBe(true);
  await page.evaluate(() => {
    breaker.restoreContext();
    return new Promise((resolve) => document.querySelector('canvas').addEventListener('webglcontextrestored', resolve));
  });
  await change(page, 'snow.clear()');
  expect(countPixels(await snowPixels(page), [0, 0, 480, 360])).toBe(0);
});

test('flakes pass behind a target, but not behind its outline where something lies over it', async () => {
  const page = await site.open(`${box('width:300px;height:200px')}
    <div style="position:absolute;left:250px;top:170px;width:200px;height:150px;background:#800"></div>`);
  await start(page, '.box', { count: 4000, size: 6, opacity: 1, front: 0 });
  await settle(page);
  const pixels = await snowPixels(page);
  expect(countPixels(pixels, [110, 180, 240, 290])).toBe(0);
  expect(countPixels(pixels, [260, 180, 390, 290])).toBeGreaterThan(200);
});

test('a pile that has been stretched a little is drawn again, and not left blurred', async () => {
  const pixelsAfter = async (script, style) => {
    const page = await site.open(box(style));
    await start(page, '.box');
    await change(page, script);
    const { at } = await pixelsOf(page, (data, index) => data[index + 3]);
    return Array.from({ length: 200 }, (_, i) => at(100 + i, 88));
  };
  const stretch = "document.querySelector('.box').style.scale = 1.015";
  expect(await pixelsAfter(stretch)).toEqual(await pixelsAfter('', 'scale:1.015'));
});

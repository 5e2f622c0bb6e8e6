// A canvas that is a target is followed as it is drawn on.
import { expect, test } from 'vitest';
import { boundsOf, change, frames, grains, pngOf, settle, start, useSite } from '../support/site.js';

const site = useSite();

const CANVAS = '<canvas id="art" width="400" height="300" style="display:block"></canvas><p style="height:2000px"></p>';
/** Each defines `draw(top)`, which leaves only a bar at that height. */
const IN_2D = `const pen = art.getContext('2d');
  window.draw = (top) => { pen.clearRect(0, 0, 400, 300); if (top) pen.fillRect(100, top, 200, 40); };`;
const IN_WEBGL = `const gl = art.getContext('webgl2');
  window.draw = (top) => {
    gl.disable(gl.SCISSOR_TEST); gl.clearColor(0, 0, 0, 0); gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST); gl.scissor(100, 260 - top, 200, 40); gl.clearColor(1, 0, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT);
  };`;
const COUNT_LOOKS = `window.looks = 0;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...values) {
    if (image === art) looks++;
    return drawImage.call(this, image, ...values);
  };`;

async function snowy(script, options) {
  const page = await site.open(`${CANVAS}<script>${COUNT_LOOKS}${script}</script>`);
  await frames(page);
  await start(page, '#art', { autoplay: true, count: 0, melt: 0, ...options });
  await settle(page);
  return page;
}

async function polls(page, count, script = '') {
  for (let i = 0; i < count; i++) await change(page, `${script}; poll()`);
}

/** The top of the bar that has the snow, to the nearest 10 px. Undefined if there is no snow. */
async function ledge(page) {
  const list = await grains(page);
  return list.length ? 10 * Math.round(boundsOf(list)[3] / 10) : undefined;
}

test('snow goes along with a picture that drifts, and goes when that is cleared', async () => {
  const page = await snowy(`${IN_2D} let y = 100; draw(y)`);
  const before = (await grains(page)).length;
  await polls(page, 10, 'draw(y += 4)');
  expect(await ledge(page)).toBe(140);
  expect((await grains(page)).length).toBeGreaterThan(0.9 * before);
  await polls(page, 1, 'draw(0)');
  expect([await ledge(page), page.messages]).toEqual([undefined, []]);
});

test('one that is drawn late gets its snow', async () => {
  const page = await snowy(IN_2D);
  await polls(page, 1, 'draw(100)');
  expect(await ledge(page)).toBe(100);
});

test('one that moves too fast is bare, with one warning, until it slows down', async () => {
  const page = await snowy(`${IN_2D} let y = 40; draw(y)`);
  await polls(page, 5, 'draw(y += 20)');
  expect(await ledge(page)).toBeUndefined();
  await polls(page, 4);
  expect(await ledge(page)).toBe(140);
  expect(page.messages).toEqual([expect.stringMatching(/<canvas id="art"> has no snow while .* too fast/)]);
});

test('`advance` follows it at any pace', async () => {
  const page = await snowy(`${IN_2D} let y = 40; draw(y)`, { autoplay: false });
  for (let i = 0; i < 5; i++) await page.evaluate('draw(y += 20); snow.advance(0.1)');
  expect([await ledge(page), page.messages]).toEqual([140, []]);
});

test('one that keeps still is seldom looked at, and never while paused, hidden or out of view', async () => {
  const page = await snowy(`${IN_2D} draw(100)`);
  async function looksAfter(script) {
    await change(page, script);
    await page.evaluate('looks = 0');
    await polls(page, 20);
    return page.evaluate('looks');
  }
  await polls(page, 50);
  expect(await looksAfter('')).toBe(2);
  expect(await looksAfter('snow.pause()')).toBe(0);
  expect(await looksAfter(`snow.play(); art.style.visibility = 'hidden'`)).toBe(0);
  expect(await looksAfter(`art.style.visibility = ''; scrollTo(0, 400)`)).toBe(0);
});

test('WebGL is read in the frame that draws it, and keeps its snow once it stops', async () => {
  const page = await snowy(`${IN_WEBGL} let y = 100;
    (function loop() { if (y) { draw(y); requestAnimationFrame(loop); } })()`);
  expect(await ledge(page)).toBe(100);
  await polls(page, 5, 'y += 4');
  await change(page, 'y = 0');
  await polls(page, 12);
  expect([await ledge(page), page.messages]).toEqual([120, []]);
});

test('WebGL that was drawn once cannot be read, and a warning says so', async () => {
  const page = await snowy(`${IN_WEBGL} draw(100)`);
  await polls(page, 12);
  expect(await ledge(page)).toBeUndefined();
  expect(page.messages).toEqual([expect.stringMatching(/reads as blank.*preserveDrawingBuffer/)]);
});

test('one that becomes tainted has snow on its box, with one warning, and is left alone', async () => {
  site.files.set('/foreign', { body: pngOf(9, 9, () => true) });
  const page = await snowy(`art.style.marginTop = '50px'; ${IN_2D} draw(100)`);
  await page.evaluate(`const image = Object.assign(new Image(), { src: '${site.otherOrigin}/foreign' });
    image.decode().then(() => pen.drawImage(image, 0, 0))`);
  await polls(page, 1);
  expect(await ledge(page)).toBe(50);
  await page.evaluate('looks = 0');
  await polls(page, 12);
  expect([await page.evaluate('looks'), page.messages]).toEqual([0, [expect.stringMatching(/its box gets the snow/)]]);
});

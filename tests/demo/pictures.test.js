// A visitor's picture: how large it is shown, when it is refused, and that it is kept.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { advance, countPixels, grains, notice, startDemo } from '../support/demo.js';
import { sweep } from '../support/tiers.js';

const svgOf = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">${inside}</svg>`;
/** A tenth of its page wide, and off its centre. */
const BAR = '<rect x="10%" y="70%" width="10%" height="2%" fill="red"/>';
const PAPER = '<rect width="400" height="400" fill="#fff"/>';
const SMALL = { viewport: { width: 640, height: 480 } };

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

/** Drops an SVG on the page, as it is or as a bitmap. */
function drop(page, inside, type = 'svg') {
  return page.evaluate(
    async ([markup, type]) => {
      let blob = new Blob([markup], { type: 'image/svg+xml' });
      if (type !== 'svg') {
        const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
        await image.decode();
        const canvas = new OffscreenCanvas(1000, 1000);
        canvas.getContext('2d').drawImage(image, 0, 0, 1000, 1000);
        blob = await canvas.convertToBlob({ type: `image/${type}` });
      }
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([blob], `logo.${type}`));
      document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
    },
    [svgOf(inside), type],
  );
}

/** Whether the snow lies on one level, across most of the window, and on red. */
async function showsBar(page) {
  const all = await grains(page);
  const spread = (axis) => Math.max(...all.map((at) => at[axis])) - Math.min(...all.map((at) => at[axis]));
  if (spread('x') < 480 || spread('y') > 20) return false;
  return countPixels(await page.screenshot(), (red, green) => red > 200 && green < 60) > 30_000;
}

const offerOn = (page) => page.getByLabel('Treat its background as clear');

sweep(test, ['svg', 'png'])('a small logo on a clear page, as %s, fills the scene and is kept', async (type) => {
  const page = await demo.visit('scene=picture&count=100', SMALL);
  await drop(page, BAR, type);
  await expect.poll(() => showsBar(page)).toBe(true);
  await page.reload();
  await expect.poll(() => showsBar(page)).toBe(true);
  expect(await notice(page)).toBe('');
});

sweep(test, ['jpeg', 'svg'])('so does one on white, as %s, once that is taken as clear', async (type) => {
  const page = await demo.visit('scene=picture&count=100', SMALL);
  await drop(page, PAPER + BAR, type);
  await offerOn(page).check();
  await expect.poll(() => showsBar(page)).toBe(true);
  await page.reload();
  await expect.poll(() => showsBar(page)).toBe(true);
  expect(await offerOn(page).isChecked()).toBe(true);
});

test('a gathered logo fills its place, and is kept until words replace it', async () => {
  const page = await demo.visit('scene=gather&count=8000#words=I', SMALL);
  async function brightAtLeft() {
    await advance(page, 1);
    return countPixels(await page.screenshot(), (...color) => Math.min(...color) > 150, [80, 140, 220, 200]);
  }
  await drop(page, PAPER + BAR);
  await expect.poll(brightAtLeft).toBeGreaterThan(1000);
  await page.reload();
  await expect.poll(brightAtLeft).toBeGreaterThan(1000);
  await page.getByRole('textbox', { name: 'Your words' }).fill('l');
  await page.reload();
  await advance(page, 4);
  expect(await brightAtLeft()).toBeLessThan(200);
  expect(await notice(page)).toBe('');
});

test('where a picture cannot be stored, the visitor is told before a reload and after it', async () => {
  const forbid = (page) => page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: null }));
  const page = await demo.visit('scene=picture&count=100', SMALL, forbid);
  await drop(page, BAR);
  await expect.poll(() => notice(page)).toMatch(/a reload will lose it/);
  await page.reload();
  await expect.poll(() => notice(page)).toMatch(/has not kept your picture/);
});

test('a blank picture is refused in the scene that it was dropped on', async () => {
  const page = await demo.visit('scene=draw&count=100', SMALL);
  for (const type of ['svg', 'png']) {
    await drop(page, '', type);
    await expect.poll(() => notice(page)).toMatch(`No snow on logo.${type}: the picture is empty`);
    expect(await page.locator('[aria-current]').textContent()).toBe('Draw');
  }
});

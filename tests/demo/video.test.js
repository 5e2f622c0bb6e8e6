// Save video, in the built demo.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bulbAt, notice, openControls, press, settings, startDemo, stats, whilePlaying } from '../support/demo.js';
import { bundle } from '../support/site.js';
import { RELEASE, sweep } from '../support/tiers.js';

const WINDOW = { viewport: { width: 641, height: 480 } };
const FOREVER = { timeout: 0 };

let demo;
let decoder;
beforeAll(async () => {
  demo = await startDemo();
  decoder = await bundle('tests/support/clip.js', 'clips');
});
afterAll(() => demo?.close());

async function visit(query, device = WINDOW) {
  const page = await demo.testPage(device);
  Object.assign(page, { downloads: [], scripts: [] });
  page.on('download', (download) => page.downloads.push(download));
  page.on('request', (request) => request.url().endsWith('.js') && page.scripts.push(request.url()));
  await page.goto(`${demo.url}?seed=1&${query}`);
  await openControls(page);
  await page.getByRole('button', { name: 'Save video' }).waitFor();
  return page;
}

async function startSaving(page) {
  await press(page, 'Save video');
  await page.waitForFunction(() => document.querySelector('progress').value > 0, null, FOREVER);
}

/** Saves a clip, and decodes it into the page's `clip`. */
async function save(page) {
  const [download] = await Promise.all([page.waitForEvent('download', FOREVER), press(page, 'Save video')]);
  // In a frame, since mediabunny complains of a second copy in one window.
  const facts = await page.evaluate(
    async ([script, base64]) => {
      const frame = document.head.appendChild(document.createElement('iframe')).contentWindow;
      window.clips = frame.eval(`${script};clips`);
      window.clip = await clips.decode(
        new frame.Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
      );
      return { ...clip, frames: clip.frames.length };
    },
    [decoder, readFileSync(await download.path(), 'base64')],
  );
  return { ...facts, name: download.suggestedFilename() };
}

async function expectPlaying(page) {
  const { time } = await stats(page);
  await page.waitForFunction((before) => snow.stats().time > before + 0.2, time, FOREVER);
}

async function countLoadedEncoders(page) {
  const texts = await Promise.all(page.scripts.map(async (url) => (await fetch(url)).text()));
  return texts.filter((text) => text.includes('VideoEncoder')).length;
}

test(
  'the tree is saved as a loop of six seconds, with its bulbs swinging, by a library loaded for that',
  RELEASE,
  async () => {
    const page = await visit('scene=tree&autoplay=false');
    expect(await countLoadedEncoders(page)).toBe(0);
    await whilePlaying(page, () => page.getByRole('button', { name: 'Shake' }).dispatchEvent('click'));
    await page.evaluate(() => {
      const bulb = document.querySelector('#props canvas');
      window.swings = [];
      snow.onFrame(() => swings.push(bulb.style.transform));
    });
    const clip = await save(page);
    expect(await countLoadedEncoders(page)).toBe(1);
    expect(clip.name).toBe(`snowsettle-tree.${clip.type.replace('video/', '')}`);
    expect(clip).toMatchObject({ width: 640, height: 480, frames: 180, seconds: expect.closeTo(6, 2) });
    expect(Math.min(...clip.changes)).toBeGreaterThan(0.3);
    const apart = await page.evaluate(() => clips.difference(clip.frames[0], clip.frames[149]));
    expect(clip.changes[0]).toBeLessThan(0.8 * apart);
    expect(await page.locator('progress').count()).toBe(0);

    // The clip starts after a second, and shows the bulb where that step left it.
    for (const frame of [0, 8, 16]) {
      await page.evaluate((i) => {
        document.querySelector('#props canvas').style.transform = swings[29 + i];
      }, frame);
      const { x, y } = await bulbAt(page, 0);
      const [shown, glass] = await page.evaluate(
        ([i, x, y]) => {
          const bulb = document.querySelector('#props canvas');
          const { data } = bulb.getContext('2d').getImageData(bulb.width / 2, bulb.height - bulb.width / 2, 1, 1);
          return [clips.colorAt(clip.frames[i], Math.floor(x), Math.floor(y)), [...data]];
        },
        [frame, x, y],
      );
      expect(Math.max(...shown.map((value, i) => Math.abs(value - glass[i])))).toBeLessThan(70);
    }
    await expect.poll(() => page.locator('#figures').textContent()).toMatch(/paused/);
  },
);

test(
  'the blizzard is saved with its headline, at the count that was seen, and is left as it was',
  RELEASE,
  async () => {
    const page = await visit('scene=blizzard', { ...WINDOW, screen: { width: 1280, height: 720 } });
    await expectPlaying(page);
    await press(page, 'Pause');
    const [{ count }, before] = [await stats(page), await settings(page)];
    expect(before.count).toBe(4_000_000);
    expect(count).toBeLessThan(before.count);
    await page.evaluate(() => {
      const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
      window.counts = new Set();
      OffscreenCanvasRenderingContext2D.prototype.drawImage = function (...values) {
        counts.add(snow.stats().count);
        drawImage.apply(this, values);
      };
    });
    expect((await save(page)).frames).toBe(180);
    expect(await page.evaluate(() => [...counts])).toEqual([count]);
    expect([(await stats(page)).count, await settings(page)]).toEqual([count, before]);

    await press(page, 'Controls');
    // The count, and so the ink of its digits, is whatever this machine has come to.
    const [gold, ink] = await page.evaluate(() => {
      const headline = document.querySelector('.headline strong');
      const { top, bottom } = headline.getBoundingClientRect();
      const { data, width } = clip.frames[90];
      const rows = data.subarray(4 * width * Math.round(top), 4 * width * Math.round(bottom));
      const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(headline);
      const context = new OffscreenCanvas(width, 200).getContext('2d');
      context.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
      context.fillText(headline.textContent, 10, 150);
      return [
        rows.filter((red, at) => at % 4 === 0 && red > 200 && red - rows[at + 2] > 50).length,
        context.getImageData(0, 0, width, 200).data.filter((alpha, at) => at % 4 === 3 && alpha > 200).length,
      ];
    });
    expect(ink).toBeGreaterThan(1000);
    expect(gold / ink).toBeGreaterThan(0.77);
  },
);

sweep(test, [
  ['Cancel', (page) => press(page, 'Cancel')],
  ['Escape', (page) => page.keyboard.press('Escape')],
  ['Back', (page) => page.goBack()],
])('%s ends it with no file, and the snow falls on', async (_, cancel) => {
  const page = await visit('scene=draw&pointer=true');
  await page.evaluate(() => history.pushState(null, '', '?scene=text'));
  await holdRecording(page);
  await startSaving(page);
  expect((await settings(page)).pointer).toBe(false);
  await cancel(page);
  await expect.poll(() => notice(page)).toBe('The video was cancelled.');
  expect(await page.locator('progress').count()).toBe(0);
  expect(await page.locator('#controls').isVisible()).toBe(true);
  await expectPlaying(page);
  expect((await settings(page)).pointer).toBe(true);
  expect(page.downloads).toEqual([]);
});

/** Keeps a recording from getting past its first frames until `release()`, however fast the machine is. */
function holdRecording(page) {
  return page.evaluate(() => {
    const { convertToBlob } = OffscreenCanvas.prototype;
    const held = new Promise((resolve) => Object.assign(window, { release: resolve }));
    let calls = 0;
    OffscreenCanvas.prototype.convertToBlob = async function () {
      if (++calls > 3) await held;
      return convertToBlob.call(this);
    };
  });
}

test('a change of the window ends it with the reason', async () => {
  const page = await visit('scene=draw');
  await holdRecording(page);
  await startSaving(page);
  await page.setViewportSize({ width: 700, height: 480 });
  await page.waitForFunction(() => innerWidth === 700);
  await page.evaluate(() => release());
  await expect.poll(() => notice(page)).toMatch(/^The video was not saved: .* resized/);
  expect(await page.locator('progress').count()).toBe(0);
  await expectPlaying(page);
  expect(page.downloads).toEqual([]);
});

test('a large, sharp screen is recorded at 2560x1440, and is sharp again afterwards', RELEASE, async () => {
  const page = await visit('scene=draw&autoplay=false', {
    viewport: { width: 1600, height: 900 },
    deviceScaleFactor: 2,
  });
  const size = () => page.locator('#snow').evaluate(({ width, height }) => [width, height]);
  await expect.poll(size).toEqual([3200, 1800]);
  await holdRecording(page);
  await startSaving(page);
  expect(await size()).toEqual([2560, 1440]);
  await press(page, 'Cancel');
  await expect.poll(size).toEqual([3200, 1800]);
});

test('a browser with no encoder is told so', async () => {
  const page = await visit('scene=draw');
  await page.evaluate(() => delete window.VideoEncoder);
  await press(page, 'Save video');
  await expect.poll(() => notice(page)).toMatch(/^The video was not saved: this browser has no encoder/);
  await expectPlaying(page);
});

test('the gathering is saved as one round: whole, burst, and whole again', RELEASE, async () => {
  const page = await visit('scene=gather&count=20000&autoplay=false');
  await save(page);
  const bright = await page.evaluate(() =>
    [0, 60, 175].map(
      (index) =>
        clip.frames[index].data.subarray(0, 4 * 640 * 280).filter((value, at) => at % 4 === 0 && value > 170).length,
    ),
  );
  expect(Math.min(bright[0], bright[2])).toBeGreaterThan(4 * bright[1]);
});

// record gives a true clip where the browser has an encoder, and says so where it has none.
// @module-tag release
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundle, useSite } from '../support/site.js';
import { launchFirefox, launchWebKit, startDisplay, useBrowser } from './browsers.js';

const PAGE = `<!doctype html><meta charset="utf-8"><script src="/snow.js"></script><canvas width="160" height="120"></canvas>`;
const NO_WORKERS = { 'content-security-policy': "worker-src 'none'" };
const FORBIDDEN = { refusal: expect.stringMatching(/cannot encode alpha here; .* worker-src blob:/), time: 0 };
const TOO_COARSE = { refusal: expect.stringContaining('cannot encode alpha: its encoder would wipe out'), time: 0 };

const site = useSite();
let display;

beforeAll(async () => {
  display = await startDisplay();
  site.files.set('/clips.js', { body: await bundle('tests/support/clip.js', 'clips') });
  site.files.set('/film.html', { body: PAGE });
  site.files.set('/strict.html', { body: PAGE, headers: NO_WORKERS });
});
afterAll(() => display?.close());

/** Runs in the page. */
async function film({ record }, format, bitrate) {
  const snow = snowsettle.createSnow({
    canvas: document.querySelector('canvas'),
    seed: 1,
    count: 200,
    autoplay: false,
  });
  function paint(context) {
    context.fillStyle = 'rgb(40 60 160)';
    context.fillRect(0, 0, 160, 120);
  }
  const file = await record(snow, { seconds: 1, fps: 20, loop: true, format, bitrate, paint }).catch((error) => error);
  // Asked afterwards: record must itself get past a first question, which can crash WebKitGTK.
  const codecs = ['vp09.00.10.08', 'av01.0.00M.08', format === 'mp4' ? 'avc1.64001f' : 'vp8'];
  const ask = (codec) => window.VideoEncoder?.isConfigSupported({ codec, width: 160, height: 120 });
  const hasEncoder = (await Promise.all(codecs.map(ask))).some((answer) => answer?.supported);
  if (file instanceof Error) return { hasEncoder, refusal: file.message };
  return { hasEncoder, bytes: [...new Uint8Array(await file.arrayBuffer())] };
}

/** Runs in Chromium: a clip must play elsewhere, and WebKitGTK's decoder refuses what its encoder makes. */
async function watch(bytes) {
  const clip = await clips.decode(new Blob([new Uint8Array(bytes)]));
  const row = Array.from({ length: 160 }, (_, x) => clips.colorAt(clip.frames[5], x, 60));
  const sky = [0, 1, 2].map((channel) => row.map((color) => color[channel]).sort((a, b) => a - b)[80]);
  return { ...clip, frames: clip.frames.length, sky };
}

/** Runs in the page. The art is solid on the left and half clear in the middle. */
async function filmClear({ record }) {
  const canvas = document.querySelector('canvas');
  const snow = snowsettle.createSnow({ canvas, seed: 1, count: 200, autoplay: false });
  function paint(context) {
    context.fillStyle = 'rgb(200 60 30)';
    context.fillRect(0, 0, 50, 120);
    context.globalAlpha = 0.5;
    context.fillRect(50, 0, 50, 120);
  }
  const file = await record(snow, { seconds: 1, fps: 20, loop: true, alpha: true, paint }).catch((error) => error);
  if (file instanceof Error) return { refusal: file.message, time: snow.stats().time };
  return { bytes: [...new Uint8Array(await file.arrayBuffer())] };
}
const FILM_CLEAR = `import('/dist/video.js').then(${filmClear})`;

/** Runs in Chromium: the median pixel of three columns, as a video element shows them midway through the dissolve. */
async function watchClear(bytes) {
  const video = Object.assign(document.createElement('video'), { currentTime: 0.75 });
  video.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  await new Promise((onseeked, onerror) => Object.assign(video, { onseeked, onerror }));
  const context = new OffscreenCanvas(160, 120).getContext('2d');
  context.drawImage(video, 0, 0);
  return [25, 75, 130].map((x) => {
    const { data } = context.getImageData(x, 0, 1, 120);
    return [0, 1, 2, 3].map((channel) => data.filter((_, at) => at % 4 === channel).sort()[60]);
  });
}

async function expectClear({ refusal, bytes }) {
  expect(refusal).toBeUndefined();
  // Without its small flakes, the file takes 3 kB.
  expect(bytes.length).toBeGreaterThan(20_000);
  const [solid, half, clear] = await (await site.open('')).evaluate(watchClear, bytes);
  expect([solid[3], half[3], clear[3]]).toEqual([255, 128, 0].map((alpha) => expect.closeTo(alpha, -1)));
  for (const color of [solid, half]) {
    for (const [i, value] of [200, 60, 30].entries()) expect(Math.abs(color[i] - value)).toBeLessThan(20);
  }
}

describe('Chromium', () => {
  test('alpha is kept', async () => {
    await expectClear(await (await site.open(PAGE)).evaluate(FILM_CLEAR));
  });

  test('alpha is refused where workers are forbidden', async () => {
    expect(await (await site.open(PAGE, { headers: NO_WORKERS })).evaluate(FILM_CLEAR)).toEqual(FORBIDDEN);
  });
});

describe.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('%s', (name, launch) => {
  let browser;
  useBrowser(
    () => launch(display.env),
    (given) => {
      browser = given;
    },
  );

  test.each(['mp4', 'webm'])('%s is recorded, or refused for want of an encoder', async (format) => {
    await browser.open(`${site.origin}/film.html`);
    const { hasEncoder, refusal, bytes } = await browser.evaluate(
      `import('/dist/video.js').then((video) => (${film})(video, '${format}'))`,
    );
    if (!hasEncoder)
      return expect(refusal).toBe(`snowsettle: this browser has no encoder for ${format} video of 160x120`);
    expect(refusal).toBeUndefined();
    const player = await site.open('<script src="/clips.js"></script>');
    await player.waitForFunction(() => window.clips);
    const clip = await player.evaluate(watch, bytes);
    expect(clip).toMatchObject({ type: `video/${format}`, width: 160, height: 120, frames: 20 });
    expect(clip.seconds).toBeCloseTo(1, 2);
    expect(Math.min(...clip.changes)).toBeGreaterThan(0.3);
    expect(clip.changes[0]).toBeLessThan(1.5 * clip.changes[5]);
    for (const [i, value] of [40, 60, 160].entries()) expect(Math.abs(clip.sky[i] - value)).toBeLessThan(20);
  });

  test('the lowest bitrate drops no frame', async () => {
    await browser.open(`${site.origin}/film.html`);
    const { bytes } = await browser.evaluate(`import('/dist/video.js').then((video) => (${film})(video, 'webm', 1e5))`);
    const player = await site.open('<script src="/clips.js"></script>');
    await player.waitForFunction(() => window.clips);
    expect((await player.evaluate(watch, bytes)).frames).toBe(20);
  });

  test('alpha is kept, or refused by WebKit for its coarse encoder', async () => {
    await browser.open(`${site.origin}/film.html`);
    const result = await browser.evaluate(FILM_CLEAR);
    if (name === 'WebKit' && result.refusal) expect(result).toEqual(TOO_COARSE);
    else await expectClear(result);
  });

  test('alpha is refused where workers are forbidden', async () => {
    await browser.open(`${site.origin}/strict.html`);
    expect(await browser.evaluate(FILM_CLEAR)).toEqual(FORBIDDEN);
  });
});

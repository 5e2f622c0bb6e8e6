// record gives a true clip where the browser has an encoder, and says so where it has none.
// @module-tag release
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundle, useSite } from '../support/site.js';
import { launchFirefox, launchWebKit, startDisplay, useBrowser } from './browsers.js';

const site = useSite();
let display;

beforeAll(async () => {
  display = await startDisplay();
  site.files.set('/clips.js', { body: await bundle('tests/support/clip.js', 'clips') });
  site.files.set('/film.html', {
    body: `<!doctype html><meta charset="utf-8"><script src="/snow.js"></script><canvas width="160" height="120"></canvas>`,
  });
});
afterAll(() => display?.close());

/** Runs in the page. */
async function film({ record }, format) {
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
  const file = await record(snow, { seconds: 1, fps: 20, loop: true, format, paint }).catch((error) => error);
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

describe.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('%s', (_, launch) => {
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
});

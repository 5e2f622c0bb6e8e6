// record: a clip as it decodes, and what is refused. The longer recordings are in tests/sweeps.
import { expect, onTestFinished, test, vi } from 'vitest';
import { snowOn } from '../../src/page.ts';
import { record } from '../../src/video.ts';
import { alphaAt, decode } from '../support/clip.js';
import { replace } from '../support/frames.js';
import { stage } from '../support/stage.js';

const SMALL = { width: 160, height: 120, count: 200 };

test.each(['mp4', 'webm'])('a clip in %s has its length, its frames, and motion in each', async (format) => {
  const { snow, errors } = stage(SMALL);
  const onProgress = vi.fn();
  const file = await record(snow, { seconds: 0.25, format, onProgress });
  const clip = await decode(file);
  expect([file.type, clip.type]).toEqual([`video/${format}`, `video/${format}`]);
  expect([clip.width, clip.height, clip.frames.length]).toEqual([160, 120, 15]);
  expect(clip.seconds).toBeCloseTo(0.25, 2);
  for (const [i, time] of clip.times.entries()) expect(time).toBeCloseTo(i / 60, 2);
  expect(Math.min(...clip.changes)).toBeGreaterThan(0.3);
  expect(onProgress.mock.calls).toEqual(Array.from({ length: 16 }, (_, i) => [(i + 1) / 16]));
  expect(snow.stats().time).toBeCloseTo(0.25, 6);
  expect(errors).toEqual([]);
});

test('a clip with alpha is a WebM, clear between its flakes', async () => {
  const file = await record(stage(SMALL).snow, { seconds: 0.25, alpha: true });
  const { type, codec, frames } = await decode(file);
  expect([file.type, type, codec, frames.length]).toEqual(['video/webm', 'video/webm', 'vp9', 15]);
  for (const frame of frames) {
    const alphas = Array.from({ length: 160 * 120 }, (_, i) => alphaAt(frame, i, 0)).sort((a, b) => a - b);
    expect(alphas[0.75 * alphas.length]).toBeLessThan(4);
    expect(alphas.at(-1)).toBeGreaterThan(150);
  }
});

test('bad input is refused by name, and no time passes', async () => {
  const { snow } = stage(SMALL);
  const refusals = [
    [undefined, 'the options of record must be an object'],
    [{}, 'seconds must be a number from 0 to 600, not undefined'],
    [{ seconds: 601 }, 'seconds must be a number from 0 to 600, not 601'],
    [{ seconds: 0 }, 'seconds must be long enough for one frame at 60 fps, not 0'],
    [{ seconds: 1, fps: 0 }, 'fps must be a number from 1 to 120, not 0'],
    [{ seconds: 1, loop: 1 }, 'loop must be true or false, not 1'],
    [{ seconds: 1, format: 'gif' }, 'format must be "mp4" or "webm", not "gif"'],
    [{ seconds: 1, bitrate: 8 }, 'bitrate, in bits a second, must be a number from 100000 to 200000000, not 8'],
    [{ seconds: 1, bitrate: 8e9 }, 'to 200000000, not 8000000000'],
    [{ seconds: 1, bitrate: '8M' }, 'to 200000000, not "8M"'],
    [{ seconds: 1, bitrate: Number.NaN }, 'to 200000000, not NaN'],
    [{ seconds: 1, bitrate: null }, 'to 200000000, not null'],
    [{ seconds: 1, alpha: 'keep' }, 'alpha must be true or false, not "keep"'],
    [{ seconds: 1, alpha: true, format: 'mp4' }, 'format must be "webm" for a clip with alpha, not "mp4"'],
    [{ seconds: 1, paint: 'red' }, 'paint must be a function'],
    [{ seconds: 1, onProgress: null }, 'onProgress must be a function'],
    [{ seconds: 1, signal: new AbortController() }, 'signal must be an AbortSignal'],
    [{ second: 1 }, 'did you mean "seconds"?'],
  ];
  for (const [options, message] of refusals) await expect(record(snow, options)).rejects.toThrow(message);
  for (const wrong of [undefined, null, {}, document.createElement('canvas')]) {
    await expect(record(wrong, { seconds: 1 })).rejects.toThrow('snow must be what createSnow returns');
  }
  expect(snow.stats().time).toBe(0);
});

test('the snow of a page is refused', async () => {
  const snow = snowOn([], { autoplay: false });
  onTestFinished(snow.destroy);
  await expect(record(snow, { seconds: 1 })).rejects.toThrow(/createSnow returns; that of snowOn/);
});

test('a browser with no encoder is named as the cause', async () => {
  replace(window, 'VideoEncoder', () => undefined);
  const { snow } = stage({ ...SMALL, width: 100 });
  const refusal = record(snow, { seconds: 1 });
  await expect(refusal).rejects.toThrow('snowsettle: this browser has no encoder for mp4 or webm video of 100x120');
  expect(snow.stats().time).toBe(0);
});

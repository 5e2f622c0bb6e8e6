// record: what is in a clip, and what may happen while it is made.
// @module-tag release
import { canEncodeVideo } from 'mediabunny';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inspect } from '../../src/core/inspect.ts';
import { Seam } from '../../src/video/seam.ts';
import { record } from '../../src/video.ts';
import { alphaAt, colorAt, decode, difference, over } from '../support/clip.js';
import { rendered, replace, WAIT } from '../support/frames.js';
import { bar, mean } from '../support/measure.js';
import { stage } from '../support/stage.js';

const SMALL = { width: 160, height: 120, count: 200 };
const SHORT = { seconds: 0.5, fps: 20 };

const film = async (settings, options) => decode(await record(stage({ ...SMALL, ...settings }).snow, options));
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

function fill(context, color, ...box) {
  context.fillStyle = color;
  context.fillRect(...box);
}

function expectColor(frame, [x, y], color) {
  const errors = colorAt(frame, x, y).map((value, i) => Math.abs(value - color[i]));
  expect(Math.max(...errors), `${colorAt(frame, x, y)} at ${x}, ${y}`).toBeLessThan(16);
}

function watchWarnings() {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn.mock.calls;
}

describe.each(['mp4', 'webm'])('in %s', (format) => {
  test('the art lies behind the snow, in CSS pixels and in its colours, and the rest is black', async () => {
    const { snow } = stage({ ...SMALL, pixelRatio: 2, opacity: 0, cover: 1 });
    snow.add(bar(20, 60, 60, 10));
    const times = [];
    function paint(context, seconds) {
      times.push(seconds);
      fill(context, 'rgb(200 60 30)', 0, 0, 100, 100);
      if (!seconds) fill(context, 'blue', 120, 0, 40, 40);
      // None of this may reach the snow or the next frame.
      context.save();
      context.translate(500, 0);
      context.globalAlpha = 0;
      context.clip(new Path2D());
    }
    const { width, height, frames } = await decode(await record(snow, { ...SHORT, format, paint }));
    expect([width, height]).toEqual([320, 240]);
    expect(times).toEqual(Array.from({ length: 10 }, (_, i) => i / 20));
    for (const [i, frame] of frames.entries()) {
      expectColor(frame, [190, 190], [200, 60, 30]);
      expectColor(frame, [210, 210], [0, 0, 0]);
      expectColor(frame, [280, 40], [0, 0, i ? 0 : 255]);
      expect(Math.min(...colorAt(frame, 100, 108))).toBeGreaterThan(180);
    }
  });

  test('a slow machine gives the same frames as a fast one', async () => {
    const fast = await film({}, { ...SHORT, format, loop: true, paint() {} });
    // Eight frames of the display are longer than two of the clip.
    const slow = await film({}, { ...SHORT, format, loop: true, paint: () => rendered(8) });
    expect(slow.times).toEqual(fast.times);
    expect(slow.frames.map((frame, i) => difference(frame, fast.frames[i]))).toEqual(Array(10).fill(0));
    expect(Math.min(...slow.changes)).toBeGreaterThan(0.3);
  });

  test.each([
    [161, 121, 160, 120],
    [33, 17, 32, 16],
    [9, 7, 8, 6],
    [1, 1, 2, 2],
  ])('a canvas of %ix%i gives a clip of %ix%i', async (width, height, ...even) => {
    const clip = await film({ width, height }, { ...SHORT, format });
    expect([clip.width, clip.height, clip.frames.length]).toEqual([...even, 10]);
  });

  test.each([
    [1, 2, 2],
    [7, 1, 7],
    [29.97, 1, 30],
    [120, 0.25, 30],
    [30, 0.04, 1],
  ])('at %f fps, %f s are %i frames', async (fps, seconds, frames) => {
    const { snow } = stage(SMALL);
    const clip = await decode(await record(snow, { seconds, fps, format }));
    expect(clip.frames).toHaveLength(frames);
    expect(clip.seconds).toBeCloseTo(frames / fps, 2);
    expect(snow.stats().time).toBeCloseTo(frames / fps, 6);
  });

  test.each([300, 6000])('%i flakes stay sharp', async (count) => {
    const settings = { width: 320, height: 240, count };
    const { frames } = await film(settings, { seconds: 1, fps: 30, format });
    const { snow, canvas } = stage(settings);
    await snow.advance(25 / 30, { step: 1 / 30 });
    const context = new OffscreenCanvas(320, 240).getContext('2d', { willReadFrequently: true });
    context.fillRect(0, 0, 320, 240);
    context.drawImage(canvas, 0, 0);
    const truth = context.getImageData(0, 0, 320, 240);
    expect(difference(frames[25], truth)).toBeLessThan(0.4 * difference(frames[25], frames[15]));
  });
});

describe('the bitrate', () => {
  const BUSY = { width: 320, height: 240, count: 600 };
  const rateOf = async (settings, options) =>
    (8 * (await record(stage(settings).snow, options)).size) / options.seconds;

  describe.each([{ format: 'mp4' }, { format: 'webm' }, { alpha: true }])('with %o', (kind) => {
    test.each([1e6, 7e6 / 3])('of %i is that of the file', async (bitrate) => {
      const warnings = watchWarnings();
      const rate = await rateOf(BUSY, { seconds: 3, fps: 30, bitrate, ...kind });
      expect(Math.abs(rate / bitrate - 1)).toBeLessThan(0.15);
      expect(warnings).toEqual([]);
    });
  });

  test('by default makes a megabyte a second at 1280x720', async () => {
    const rate = await rateOf({ width: 1280, height: 720, count: 'auto' }, { seconds: 2 });
    expect(Math.abs(rate / 8e6 - 1)).toBeLessThan(0.15);
  });

  test.each(['mp4', 'webm'])('that is out of reach in %s gives every frame and a warning', async (format) => {
    const warnings = watchWarnings();
    const file = await record(stage({ ...BUSY, count: 6000 }).snow, { seconds: 1, bitrate: 1e5, format });
    expect((await decode(file)).frames).toHaveLength(60);
    const rate = 8 * file.size;
    expect(warnings).toEqual([[expect.stringContaining(`could not keep to a bitrate of 100000, and took ${rate};`)]]);
  });
});

describe('alpha', () => {
  const CLEAR = { ...SHORT, alpha: true };

  test.each([255, 0])('lays the snow over a grey of %i as its canvas would, with no fringe', async (grey) => {
    const settings = { width: 320, height: 240, count: 300 };
    const { frames } = await film(settings, { seconds: 1, fps: 30, alpha: true });
    const { snow, picture } = stage(settings);
    await snow.advance(25 / 30, { step: 1 / 30 });
    const [shown, truth] = [over(grey, frames[25]), over(grey, await picture())];
    expect(difference(shown, truth)).toBeLessThan(0.12 * difference(shown, over(grey, frames[15])));
  });

  test('keeps the art with its own alpha, and the rest clear', async () => {
    function paint(context, seconds) {
      fill(context, 'rgb(200 60 30)', 0, 0, 50, 120);
      fill(context, 'rgb(40 200 240 / 0.5)', 50, 0, 50, 120);
      if (!seconds) fill(context, 'black', 120, 0, 40, 40);
    }
    const { frames } = await film({ opacity: 0 }, { ...CLEAR, paint });
    expect(frames).toHaveLength(10);
    for (const [i, frame] of frames.entries()) {
      expectColor(frame, [25, 60], [200, 60, 30]);
      expectColor(frame, [75, 60], [40, 200, 240]);
      // At the very edge, too.
      expectColor(frame, [99, 60], [40, 200, 240]);
      const alphas = [25, 75, 110, 140].map((x) => alphaAt(frame, x, 20));
      expect(alphas).toEqual([255, 128, 0, i ? 0 : 255].map((alpha) => expect.closeTo(alpha, -0.7)));
    }
  });

  test('cross-fades a loop: what goes fades out, and what stays keeps its alpha', async () => {
    function paint(context, seconds) {
      fill(context, 'rgb(255 255 255 / 0.5)', 0, 0, 40, 120);
      fill(context, 'rgb(200 60 30)', seconds < 1 ? 60 : 120, 0, 40, 120);
    }
    const { frames } = await film({ opacity: 0 }, { seconds: 2, fps: 9, loop: true, alpha: true, paint });
    for (const frame of frames) {
      expect(alphaAt(frame, 20, 60)).toBeCloseTo(128, -0.9);
      expect(alphaAt(frame, 80, 60) + alphaAt(frame, 140, 60)).toBeCloseTo(255, -0.9);
    }
    for (const x of [80, 140]) {
      expect(alphaAt(frames[13], x, 60)).toBeCloseTo(128, -0.9);
      expectColor(frames[13], [x, 60], [200, 60, 30]);
    }
  });

  test('is refused by a browser without VP9, before the snow moves', async () => {
    replace(VideoEncoder, 'isConfigSupported', () => async ({ codec }) => ({ supported: !codec.startsWith('vp09') }));
    const { snow } = stage({ ...SMALL, width: 110 });
    await expect(record(snow, CLEAR)).rejects.toThrow('no encoder for webm video with alpha (VP9) of 110x120');
    expect(snow.stats().time).toBe(0);
  });

  test('is refused by a browser whose encoder starves it, before the snow moves', async () => {
    replace(
      VideoEncoder.prototype,
      'configure',
      (configure) =>
        function (config) {
          configure.call(this, { ...config, bitrate: 2000 });
        },
    );
    const { snow } = stage(SMALL);
    await expect(record(snow, CLEAR)).rejects.toThrow('cannot encode alpha: its encoder would wipe out');
    expect(snow.stats().time).toBe(0);
  });

  test('closes every encoder after an abort', async () => {
    const encoders = watchEncoders();
    const controller = new AbortController();
    const onProgress = (share) => share > 0.5 && setTimeout(() => controller.abort('enough'));
    await expect(film({}, { ...CLEAR, seconds: 2, onProgress, signal: controller.signal })).rejects.toBe('enough');
    expect(new Set(encoders.map(({ state }) => state))).toEqual(new Set(['closed']));
  });
});

describe('a loop', () => {
  const SLOW = { size: [6, 14], speed: 20, gusts: 0, count: 100, growth: 20, ground: true };
  const OPTIONS = { seconds: 3, fps: 30 };
  const leap = ({ changes }) => Math.max(...changes) / mean(changes);

  test('has no jump at its seam or anywhere else, where a plain clip has one', async () => {
    const paint = (context, seconds) => fill(context, 'green', 30 * seconds, 20, 30, 30);
    const plain = await film(SLOW, { ...OPTIONS, paint });
    expect(plain.changes[0] / mean(plain.changes)).toBeGreaterThan(4);
    const onProgress = vi.fn();
    const looped = await film(SLOW, { ...OPTIONS, paint, onProgress, loop: true });
    expect([looped.frames.length, looped.seconds]).toEqual([90, expect.closeTo(3, 2)]);
    expect(leap(looped)).toBeLessThan(1.6);
    expect(Math.min(...looped.changes)).toBeGreaterThan(0.5 * mean(looped.changes));
    expect(onProgress.mock.calls).toEqual(Array.from({ length: 121 }, (_, i) => [(i + 1) / 121]));
  });

  test('keeps art that repeats with it sharp', async () => {
    const column = (seconds) => 16 * (Math.round(10 * seconds) % 10);
    const paint = (context, seconds) => fill(context, 'white', column(seconds), 0, 16, 120);
    const { frames } = await film({ opacity: 0 }, { seconds: 1, fps: 10, loop: true, paint });
    expect(frames).toHaveLength(10);
    for (const [i, frame] of frames.entries()) expectColor(frame, [column(0.5 + i / 10) + 8, 60], [255, 255, 255]);
  });

  test('keeps no more frames once they fill its memory', async () => {
    const seam = new Seam(600, 60);
    const frame = { canvas: { convertToBlob: async () => ({ size: 30e6 }) } };
    let kept = 0;
    for (; kept < seam.length; kept++) await seam.keep(frame);
    expect([kept, seam.length]).toEqual([7, 7]);
  });
});

describe('the format', () => {
  test('is MP4 by default if H.264 can be encoded', async () => {
    const { type, codec } = await film({}, SHORT);
    expect([type, codec]).toEqual((await canEncodeVideo('avc')) ? ['video/mp4', 'avc'] : ['video/webm', 'vp9']);
  });

  // The library remembers what it was told, so each case has a size of its own.
  test.each([
    [/^vp09/, 102, undefined, 'video/webm', 'vp9'],
    [/^vp09/, 104, 'mp4', 'video/mp4', 'vp9'],
    [/^vp8/, 106, undefined, 'video/webm', 'vp8'],
  ])('follows a browser that has only %s', async (codecs, width, format, ...expected) => {
    replace(VideoEncoder, 'isConfigSupported', () => async ({ codec }) => ({ supported: codecs.test(codec) }));
    const { type, codec, frames } = await film({ width }, { ...SHORT, format });
    expect([type, codec, frames.length]).toEqual([...expected, 10]);
  });

  test('is refused where none of its codecs can be encoded', async () => {
    replace(VideoEncoder, 'isConfigSupported', () => async ({ codec }) => ({ supported: codec === 'vp8' }));
    await expect(film({ width: 108 }, { ...SHORT, format: 'mp4' })).rejects.toThrow('no encoder for mp4 video');
  });
});

test('a clip that is too large is refused before the snow moves', async () => {
  const wide = stage({ canvas: new OffscreenCanvas(8194, 16) }).snow;
  await expect(record(wide, SHORT)).rejects.toThrow('at most 8192 px wide and high, not 8194x16');
  const { snow } = stage({ canvas: new OffscreenCanvas(1280, 720), count: 'auto' });
  await expect(record(snow, { seconds: 600 })).rejects.toThrow(/seconds must be at most 500: .* 500 MB/);
  await expect(record(snow, { seconds: 600, alpha: true })).rejects.toThrow('seconds must be at most 250');
  await expect(record(snow, { seconds: 60, bitrate: 1e8 })).rejects.toThrow('at most 40: at a bitrate of 100000000');
  expect([wide.stats().time, snow.stats().time]).toEqual([0, 0]);
});

test('the whole count falls in every frame, and playing snow plays on', async () => {
  const { snow } = stage({ ...SMALL, count: 50_000, adaptive: true, autoplay: true });
  expect(snow.stats().count).toBeLessThan(50_000);
  const counts = [];
  await record(snow, { ...SHORT, paint: () => counts.push(snow.stats().count) });
  expect(counts).toEqual(Array(10).fill(50_000));
  const { time } = snow.stats();
  await vi.waitUntil(() => snow.stats().time > time, WAIT);
});

test('paused snow stays paused, and a second clip follows on from the first', async () => {
  const { snow } = stage(SMALL);
  const first = record(snow, SHORT);
  await expect(record(snow, SHORT)).rejects.toThrow('this snow is already being recorded');
  await first;
  expect(inspect(snow).running).toBe(false);
  const second = await decode(await record(snow, SHORT));
  const { frames, changes } = await film({}, { ...SHORT, seconds: 1 });
  expect(difference(second.frames[0], frames[10])).toBeLessThan(0.5 * changes[10]);
});

test('a stop is filmed to its end, and a canvas out of view like any other', async () => {
  const { snow, canvas } = stage(SMALL);
  canvas.style.top = '-5000px';
  await snow.advance(0.1);
  const { frames } = await decode(await record(snow, { ...SHORT, paint: (_, time) => void (time || snow.stop(0.25)) }));
  const ink = frames.map((frame) => difference(frame, new ImageData(160, 120)));
  expect(ink[2]).toBeGreaterThan(1);
  expect(ink[9]).toBeLessThan(0.2 * ink[2]);
});

test('an OffscreenCanvas is recorded at the size that it was last given, also through a proxy', async () => {
  const { snow } = stage({ canvas: new OffscreenCanvas(50, 50), pixelRatio: 2, opacity: 0 });
  snow.resize(80, 60);
  const paint = (context) => fill(context, 'white', 0, 0, 40, 60);
  const { width, height, frames } = await decode(await record(new Proxy(snow, {}), { ...SHORT, paint }));
  expect([width, height]).toEqual([160, 120]);
  expectColor(frames[5], [72, 110], [255, 255, 255]);
  expectColor(frames[5], [88, 110], [0, 0, 0]);
});

test.each([false, true])('it records in a worker, with alpha %s', async (alpha) => {
  const url = (file) => new URL(`/src/${file}`, location.href);
  const code = `import { createSnow } from '${url('index.ts')}';
    import { record } from '${url('video.ts')}';
    const snow = createSnow({ canvas: new OffscreenCanvas(160, 120), count: 200 });
    record(snow, { seconds: 0.5, fps: 20, loop: true, alpha: ${alpha} }).then(postMessage, reportError);`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })), { type: 'module' });
  onTestFinished(() => worker.terminate());
  const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  const { frames, changes } = await decode(data);
  expect(frames).toHaveLength(10);
  expect(Math.min(...changes)).toBeGreaterThan(0.3);
});

test('a gathering is filmed, in a worker too', async () => {
  const url = (file) => new URL(`/src/${file}`, location.href);
  const code = `import { createSnow, path } from '${url('index.ts')}';
    import { record } from '${url('video.ts')}';
    const snow = createSnow({ canvas: new OffscreenCanvas(160, 120), count: 3000, seed: 1, autoplay: false });
    snow.gather(path('M60 40h40v40H60z'), { seconds: 1, share: 1 });
    record(snow, { seconds: 1.5, fps: 10 }).then(postMessage, reportError);`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })), { type: 'module' });
  onTestFinished(() => worker.terminate());
  const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  const { frames } = await decode(data);
  const shareInSquare = ({ data: pixels }) => {
    const isIn = (at) => Math.abs(((at / 4) % 160) - 80) < 24 && Math.abs(at / 640 - 60) < 24;
    const sumOf = (counts) => pixels.reduce((sum, value, at) => sum + (at % 4 === 1 && counts(at) ? value : 0), 0);
    return sumOf(isIn) / sumOf(() => true);
  };
  expect(shareInSquare(frames[0])).toBeLessThan(0.25);
  expect(shareInSquare(frames[14])).toBeGreaterThan(0.8);
});

/** The browser's encoders that are configured from now on. */
function watchEncoders() {
  const configure = vi.spyOn(VideoEncoder.prototype, 'configure');
  onTestFinished(() => configure.mockRestore());
  return configure.mock.contexts;
}

describe('an abort', () => {
  test('before the start touches nothing', async () => {
    const { snow } = stage(SMALL);
    await expect(record(snow, { ...SHORT, signal: AbortSignal.abort('no') })).rejects.toBe('no');
    expect(snow.stats().time).toBe(0);
  });

  test('from another task ends it, closes the encoder and lets the snow play', async () => {
    const encoders = watchEncoders();
    const { snow } = stage({ ...SMALL, autoplay: true });
    const controller = new AbortController();
    const onProgress = vi.fn(() => setTimeout(() => controller.abort()));
    const recording = record(snow, { seconds: 600, onProgress, signal: controller.signal });
    await expect(recording).rejects.toMatchObject({ name: 'AbortError' });
    expect(onProgress).not.toHaveBeenCalledWith(1);
    expect(encoders.map(({ state }) => state)).toEqual(['closed']);
    await vi.waitUntil(() => inspect(snow).running, WAIT);
  });

  test('does not wait for paint, and frees the snow at once', async () => {
    const { snow } = stage(SMALL);
    const controller = new AbortController();
    const paint = vi.fn(() => new Promise(() => {}));
    const first = record(snow, { ...SHORT, paint, signal: controller.signal }).catch((reason) => reason);
    await vi.waitUntil(() => paint.mock.calls.length, WAIT);
    controller.abort('enough');
    const second = record(snow, SHORT);
    expect(await first).toBe('enough');
    expect((await decode(await second)).frames).toHaveLength(10);
  });
});

describe('a fault', () => {
  const loserOf = (canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  const heard = (canvas, type) => new Promise((resolve) => canvas.addEventListener(type, resolve));
  async function loseAndRestore({ canvas }) {
    const loser = loserOf(canvas);
    loser.loseContext();
    await heard(canvas, 'webglcontextlost');
    await nextTask();
    loser.restoreContext();
    await heard(canvas, 'webglcontextrestored');
  }
  const AT_ANY_TIME = [
    ['hidden', ({ canvas }) => canvas.style.setProperty('display', 'none'), 'its canvas is hidden'],
    ['removed', ({ canvas }) => canvas.remove(), 'is not in the page'],
    ['lost', ({ canvas }) => loserOf(canvas).loseContext(), 'its WebGL context was lost'],
    ['destroyed', ({ snow }) => snow.destroy(), 'it was destroyed'],
  ];

  test.each(AT_ANY_TIME)('before the start rejects: %s', async (_, harm, message) => {
    const scene = stage(SMALL);
    harm(scene);
    await expect(record(scene.snow, SHORT)).rejects.toThrow(message);
  });

  test.each([
    ...AT_ANY_TIME,
    ['lost and restored', loseAndRestore, 'its WebGL context was lost'],
    ['resized', ({ canvas }) => canvas.style.setProperty('width', '90px'), 'its canvas was resized'],
    ['sharpened', ({ snow }) => snow.set({ pixelRatio: 2 }), 'its canvas was resized'],
    ['played', ({ snow }) => snow.play(), 'it was played or advanced'],
    ['advanced', ({ snow }) => snow.advance(1), 'it was played or advanced'],
    ['paint fails', () => Promise.reject(new Error('no art')), 'no art'],
  ])('on the way rejects, and closes the encoder: %s', async (_, harm, message) => {
    const encoders = watchEncoders();
    const scene = stage(SMALL);
    const paint = (_, seconds) => seconds === 0.2 && harm(scene);
    await expect(record(scene.snow, { ...SHORT, paint })).rejects.toThrow(message);
    expect(encoders.map(({ state }) => state)).toEqual(['closed']);
  });

  test('of a canvas without WebGL2 rejects', async () => {
    const canvas = new OffscreenCanvas(50, 50);
    canvas.getContext('2d');
    await expect(record(stage({ canvas }).snow, SHORT)).rejects.toThrow('it has no working WebGL2');
  });

  test('leaves the snow free to be recorded again', async () => {
    const { snow } = stage(SMALL);
    const onProgress = () => {
      throw new Error('no bar');
    };
    await expect(record(snow, { ...SHORT, onProgress })).rejects.toThrow('no bar');
    expect((await decode(await record(snow, SHORT))).frames).toHaveLength(10);
  });
});

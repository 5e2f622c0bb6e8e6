// Measurements other than a timed turn. Each takes the tab's contestant first.

import { inspect } from '../../../src/core/inspect.ts';
import { createCanvas } from '../../../src/demo/bench/contestant.ts';
import { intercept, takeTurn } from '../../../src/demo/bench/measure.ts';
import { createSnow } from '../../../src/index.ts';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The longest task from `createSnow` to the third frame, or 0 if none took 50 ms. */
export async function longestStartTask(_, count) {
  let longest = 0;
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map((entry) => entry.duration));
  }).observe({ type: 'longtask' });
  // Work that the runner starts is not reported as a task; a timer's is.
  await sleep(200);
  const snow = createSnow({ canvas: createCanvas(document.body), count, adaptive: false });
  let frames = 0;
  await new Promise((resolve) => snow.onFrame(() => ++frames === 3 && resolve()));
  snow.pause();
  await sleep(200);
  return longest;
}

/** Bytes in all the GL buffers of a new instance. */
export async function bufferBytes(_, count) {
  const canvas = createCanvas(document.body);
  const snow = createSnow({ canvas, count, adaptive: false, autoplay: false });
  await snow.advance(0.1);
  const gl = canvas.getContext('webgl2');
  return window.buffers
    .filter((buffer) => gl.isBuffer(buffer))
    .reduce((sum, buffer) => {
      gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
      return sum + gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE);
    }, 0);
}

export function watchBuffers() {
  window.buffers = [];
  const { createBuffer } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.createBuffer = function () {
    window.buffers.push(createBuffer.call(this));
    return window.buffers.at(-1);
  };
}

/** A turn, with the mean of `stats().settleMs` over it. */
export async function settleTurn(contestant, ms) {
  let [sum, frames] = [0, 0];
  const stop = contestant.snow.onFrame(() => {
    sum += contestant.snow.stats().settleMs;
    frames++;
  });
  const turn = await takeTurn(contestant, ms, 10);
  stop();
  return { ...turn, settleMs: sum / frames };
}

/** The count at each frame, from the first. */
export async function countHistory({ snow }, ms) {
  const history = [];
  const stop = snow.onFrame(() => history.push({ at: performance.now(), count: snow.stats().count }));
  snow.play();
  await sleep(ms);
  snow.pause();
  stop();
  return history.map(({ at, count }) => ({ ms: at - history[0].at, count }));
}

export const advance = ({ snow }, seconds) => snow.advance(seconds);

export function set({ snow }, changes) {
  snow.set(changes);
}

/** Holds `stats().count` to the draw calls, to the state on the GPU and to the pixels. */
export async function census({ snow, context: gl }) {
  snow.clear();
  snow.set({ growth: 0 });
  await snow.advance(1);
  let [state, drawn] = [null, 0];
  const watch = (name, note) =>
    intercept(gl, name, (original) => (...args) => {
      if (!gl.isEnabled(gl.RASTERIZER_DISCARD) || name === 'bindBufferBase') note(...args);
      return original(...args);
    });
  const undos = [
    watch('bindBufferBase', (_target, _index, buffer) => (state = buffer ?? state)),
    watch('drawArrays', (_mode, _first, count) => (drawn += count)),
    watch('drawArraysInstanced', (_mode, _first, _corners, count) => (drawn += count)),
  ];
  await snow.advance(0);
  for (const undo of undos) undo();

  const { count } = snow.stats();
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const [flakes, pixels] = [new Float32Array(4 * count), new Uint8Array(4 * width * height)];
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.bindBuffer(gl.COPY_READ_BUFFER, state);
  gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, flakes);

  const { margin, near } = inspect(snow).forecast().sky;
  let [inView, faintest] = [0, 255];
  for (let i = 0; i < count; i++) {
    const x = Math.floor(flakes[4 * i] * (width + 2 * margin) - margin);
    const y = Math.floor((1 - flakes[4 * i + 1]) * (height + 2 * margin) - margin);
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    inView++;
    // The few quads have wider margins, and so other places.
    if (i >= near) faintest = Math.min(faintest, pixels[4 * (y * width + x) + 3]);
  }
  return { count, drawn, inView, faintest };
}

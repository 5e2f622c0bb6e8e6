// The portability rules that show only while the engine runs. The rest are in tests/unit/portability.test.js.
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSnow, star } from '../../src/index.ts';

function start(options) {
  const canvas = new OffscreenCanvas(200, 150);
  const snow = createSnow({ canvas, seed: 1, count: 3000, size: [1, 30], cover: 1, autoplay: false, ...options });
  onTestFinished(snow.destroy);
  const surface = snow.add(star({ x: 100, y: 80, radius: 60 }));
  snow.add(star({ x: 40, y: 120, radius: 25 }));
  return { snow, surface, gl: canvas.getContext('webgl2') };
}

test('the canvas is premultiplied, with no depth or antialiasing', () => {
  const attributes = { alpha: true, premultipliedAlpha: true, depth: false, stencil: false, antialias: false };
  expect(start().gl.getContextAttributes()).toMatchObject(attributes);
});

test.each(['white', 'rgb(255 200 0 / 0.5)'])('no pass puts a channel above alpha, in %s', async (color) => {
  const { snow, surface, gl } = start({ color });
  await snow.advance(1);
  surface.shake();
  await snow.advance(0.2);
  const pixels = new Uint8Array(200 * 150 * 4);
  gl.readPixels(0, 0, 200, 150, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  expect(pixels.filter((value) => value > 100).length).toBeGreaterThan(1000);
  expect(pixels.filter((value, i) => value > pixels[i | 3]).length).toBe(0);
});

test('feedback runs on points, with the rasteriser off, into a whole buffer that is bound nowhere else', async () => {
  const { snow, gl } = start();
  const passes = [];
  const begin = gl.beginTransformFeedback.bind(gl);
  vi.spyOn(gl, 'beginTransformFeedback').mockImplementation((mode) => {
    const target = gl.getIndexedParameter(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING, 0);
    const bindings = [gl.ARRAY_BUFFER_BINDING, gl.COPY_READ_BUFFER_BINDING, gl.COPY_WRITE_BUFFER_BINDING];
    passes.push({
      mode,
      discards: gl.isEnabled(gl.RASTERIZER_DISCARD),
      range: gl.getIndexedParameter(gl.TRANSFORM_FEEDBACK_BUFFER_SIZE, 0),
      shared: bindings.some((binding) => gl.getParameter(binding) === target),
    });
    begin(mode);
  });
  await snow.advance(0.35);
  snow.play();
  await expect.poll(() => passes.length).toBeGreaterThan(10);
  for (const pass of passes) expect(pass).toEqual({ mode: gl.POINTS, discards: true, range: 0, shared: false });
});

import { expect, inject, test } from 'vitest';

// Chromium falls back to another driver without a word.
test(`WebGL2 runs on ${inject('driver')}`, () => {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  const renderer = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  expect(renderer.toLowerCase()).toContain(inject('driver'));
});

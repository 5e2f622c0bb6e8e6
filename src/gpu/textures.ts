// twgl has helpers for all this, but they weigh more than its uniforms do, and throw on a lost context.
import type { GL } from './objects.ts';

/** A texture, and what draws into it. */
export interface Framebuffer {
  readonly handle: WebGLFramebuffer;
  readonly texture: WebGLTexture;
  readonly width: number;
  readonly height: number;
}

/** A blank texture, which is left bound. `wrap` is what lies beyond its left and right edges. */
export function createTexture(
  gl: GL,
  format: GLenum,
  width: number,
  height: number,
  filter: GLenum,
  wrap: GLenum = gl.CLAMP_TO_EDGE,
): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/** It is left bound. */
export function createFramebuffer(gl: GL, format: GLenum, width: number, height: number, wrap?: GLenum): Framebuffer {
  const texture = createTexture(gl, format, width, height, gl.LINEAR, wrap);
  const handle = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, handle);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  // Firefox warns of a texture that is read before it is written.
  gl.clear(gl.COLOR_BUFFER_BIT);
  return { handle, texture, width, height };
}

/** What is drawn next fills this, or with null the canvas. */
export function bindFramebuffer(gl: GL, framebuffer: Framebuffer | null): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer?.handle ?? null);
  gl.viewport(0, 0, framebuffer?.width ?? gl.drawingBufferWidth, framebuffer?.height ?? gl.drawingBufferHeight);
}

export function deleteFramebuffer(gl: GL, { handle, texture }: Framebuffer): void {
  gl.deleteFramebuffer(handle);
  gl.deleteTexture(texture);
}

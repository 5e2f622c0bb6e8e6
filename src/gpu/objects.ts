import { createTexture, type FramebufferInfo } from 'twgl.js';

export type GL = WebGL2RenderingContext;

/**
 * A buffer of one float attribute, at location 0, and the vertex array that reads it. twgl's vertex arrays do not serve:
 * they need a linked program, and these are made while the shaders still compile.
 */
export class Vertices {
  readonly buffer: WebGLBuffer;
  private readonly array: WebGLVertexArrayObject;
  private readonly gl: GL;

  /** It is left bound, ready for its data. */
  constructor(gl: GL, floats: number, per: 'vertex' | 'instance', buffer = gl.createBuffer()) {
    this.gl = gl;
    this.buffer = buffer;
    this.array = gl.createVertexArray();
    this.bind();
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, floats, gl.FLOAT, false, 0, 0);
    gl.vertexAttribDivisor(0, per === 'instance' ? 1 : 0);
  }

  bind(): void {
    this.gl.bindVertexArray(this.array);
    this.gl.bindBuffer(this.gl.ARRAY_BUFFER, this.buffer);
  }

  dispose(): void {
    this.gl.deleteVertexArray(this.array);
    this.gl.deleteBuffer(this.buffer);
  }
}

/** A blank, 8-bit, one-channel texture to draw into. twgl's `createFramebufferInfo` can throw on a lost context. */
export function createFramebuffer(gl: GL, width: number, height: number): FramebufferInfo {
  const texture = createTexture(gl, { internalFormat: gl.R8, width, height, minMag: gl.LINEAR, auto: false });
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  // Firefox warns of a texture that is read before it is written.
  gl.clear(gl.COLOR_BUFFER_BIT);
  return { framebuffer, attachments: [texture], width, height };
}

export function deleteFramebuffer(gl: GL, { framebuffer, attachments }: FramebufferInfo): void {
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(attachments[0]);
}

/** When the GPU process dies, calls fail for some milliseconds before `isContextLost` says so. This call fails at once. */
export function isGone(gl: GL): boolean {
  return gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE;
}

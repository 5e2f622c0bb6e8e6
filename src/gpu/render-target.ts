import type { GL } from './objects.ts';
import { bindFramebuffer, createFramebuffer, deleteFramebuffer, type Framebuffer } from './textures.ts';

/** Runs the program in use once for each texel of what is bound. Its vertex shader is screen.vert. */
export function drawScreen(gl: GL): void {
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}

/** A texture that passes draw into. It takes no memory until it is given a size. */
export class RenderTarget {
  private readonly gl: GL;
  private readonly format: GLenum;
  private readonly wrap?: GLenum;
  private framebuffer: Framebuffer | null = null;

  /** `wrap` is what lies beyond its left and right edges. */
  constructor(gl: GL, format: GLenum, wrap?: GLenum) {
    this.gl = gl;
    this.format = format;
    this.wrap = wrap;
  }

  get texture(): WebGLTexture | null {
    return this.framebuffer?.texture ?? null;
  }

  /** What it holds is stretched to the new size. */
  resize(width: number, height: number): void {
    const { gl, framebuffer: old } = this;
    if (old?.width === width && old.height === height) return;
    this.framebuffer = createFramebuffer(gl, this.format, width, height, this.wrap);
    if (!old) return;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, old.handle);
    gl.blitFramebuffer(0, 0, old.width, old.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
    deleteFramebuffer(gl, old);
  }

  bind(): void {
    bindFramebuffer(this.gl, this.framebuffer);
  }

  clear(): void {
    this.bind();
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }

  /** Replaces every texel with what the program in use gives for it. */
  fill(): void {
    const { gl } = this;
    this.bind();
    gl.disable(gl.BLEND);
    drawScreen(gl);
    gl.enable(gl.BLEND);
  }

  /** It can be given a size again. */
  dispose(): void {
    if (this.framebuffer) deleteFramebuffer(this.gl, this.framebuffer);
    this.framebuffer = null;
  }
}

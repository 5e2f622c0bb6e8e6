export type GL = WebGL2RenderingContext;

/** A buffer of one float attribute, at location 0, and the vertex array that reads it. */
export class Vertices {
  readonly buffer: WebGLBuffer;
  private readonly array: WebGLVertexArrayObject;
  private readonly gl: GL;

  constructor(gl: GL, floats: number, perInstance: boolean, buffer = gl.createBuffer()) {
    this.gl = gl;
    this.buffer = buffer;
    this.array = gl.createVertexArray();
    this.bind();
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, floats, gl.FLOAT, false, 0, 0);
    gl.vertexAttribDivisor(0, perInstance ? 1 : 0);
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

/** An empty 2D texture, left bound. */
export function createTexture(gl: GL, format: GLenum, width: number, height: number, filter: GLenum): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  return texture;
}

/** An 8-bit, one-channel texture that can be drawn into. */
export class Target {
  readonly texture: WebGLTexture;
  private readonly framebuffer: WebGLFramebuffer;
  private readonly gl: GL;
  private readonly width: number;
  private readonly height: number;

  constructor(gl: GL, width: number, height: number) {
    this.gl = gl;
    this.width = width;
    this.height = height;
    this.texture = createTexture(gl, gl.R8, width, height, gl.LINEAR);
    this.framebuffer = gl.createFramebuffer();
    this.bind();
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  bind(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
    this.gl.viewport(0, 0, this.width, this.height);
  }

  dispose(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
  }
}

/** When the GPU process dies, calls fail for some milliseconds before `isContextLost` says so. This asks it. */
export function isGone(gl: GL): boolean {
  return gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE;
}

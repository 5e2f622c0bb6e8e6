export type GL = WebGL2RenderingContext;

/**
 * A buffer of floats and the vertex array that reads it, four to an attribute from location 0.
 * twgl's vertex arrays do not serve: they need a linked program, and these are made while the shaders still compile.
 */
export class Vertices {
  readonly buffer: WebGLBuffer;
  private readonly array: WebGLVertexArrayObject;
  private readonly floats: number;
  private readonly gl: GL;

  /** It is left bound, ready for its data. */
  constructor(gl: GL, floats: number, per: 'vertex' | 'instance', buffer = gl.createBuffer()) {
    this.gl = gl;
    this.buffer = buffer;
    this.floats = floats;
    this.array = gl.createVertexArray();
    this.bind();
    for (let location = 0; 4 * location < floats; location++) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, per === 'instance' ? 1 : 0);
    }
    this.startAt(0);
  }

  bind(): void {
    this.gl.bindVertexArray(this.array);
    this.gl.bindBuffer(this.gl.ARRAY_BUFFER, this.buffer);
  }

  /** A draw of instances cannot skip the first ones, so this does. It must be bound. */
  startAt(index: number): void {
    const { gl, floats } = this;
    const bytes = Float32Array.BYTES_PER_ELEMENT;
    for (let at = 0; at < floats; at += 4) {
      gl.vertexAttribPointer(
        at / 4,
        Math.min(floats - at, 4),
        gl.FLOAT,
        false,
        floats * bytes,
        (index * floats + at) * bytes,
      );
    }
  }

  dispose(): void {
    this.gl.deleteVertexArray(this.array);
    this.gl.deleteBuffer(this.buffer);
  }
}

/** In device pixels. A lost context gives no range. */
export function largestPointOf(gl: GL): number {
  return gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)?.[1] ?? 1;
}

/** Whether half floats can be drawn into. Asking switches that on. */
export function hasHalfFloats(gl: GL): boolean {
  return Boolean(gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float'));
}

/** Whether the driver is one that draws on the CPU. Safari does not tell. */
export function isSoftware(gl: GL): boolean {
  const name = gl.getParameter(gl.RENDERER);
  // Firefox gives the name outright, and warns of the extension.
  const info = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|softpipe|basic render|software/i.test(
    info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : name,
  );
}

/** When the GPU process dies, calls fail for some milliseconds before `isContextLost` says so. This call fails at once. */
export function isGone(gl: GL): boolean {
  return gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE;
}

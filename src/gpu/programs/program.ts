import { createUniformSetters } from 'twgl.js';
import type { Source } from './shaders.ts';

interface Uniform {
  name: string;
  set: ((value: unknown) => void) & { location?: WebGLUniformLocation };
}

/** One linked shader pair. twgl's own linking is not used: it throws on a lost context and keeps its shaders. */
export class Program {
  readonly handle: WebGLProgram;
  readonly source: Source;
  private readonly gl: WebGL2RenderingContext;
  private readonly shaders: WebGLShader[] = [];
  private uniforms: Uniform[] = [];

  /** Starts compiling and linking, and asks nothing that would wait for the driver. */
  constructor(gl: WebGL2RenderingContext, source: Source) {
    const { vert, frag, feedback } = source;
    this.gl = gl;
    this.source = source;
    this.handle = gl.createProgram();
    if (!this.handle) return;
    this.attach(gl.VERTEX_SHADER, vert);
    this.attach(gl.FRAGMENT_SHADER, frag);
    if (feedback) gl.transformFeedbackVaryings(this.handle, feedback, gl.INTERLEAVED_ATTRIBS);
    gl.linkProgram(this.handle);
  }

  /** Waits for the link. Returns the driver's log if it failed. On a lost context the answer means nothing. */
  finish(): string | undefined {
    const { gl, handle } = this;
    try {
      if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
        const compileLog = this.shaders.map((shader) => gl.getShaderInfoLog(shader)).join('');
        return compileLog || gl.getProgramInfoLog(handle) || 'the driver gave no reason';
      }
      this.uniforms = Object.entries(createUniformSetters(gl, handle)).map(([name, set]) => ({ name, set }));
      this.deleteShaders();
    } catch (error) {
      // The context can go between two queries, which then give null.
      return String(error);
    }
  }

  /** Sets each uniform that the program has and `values` names. The program must be in use. */
  set(values: object): void {
    for (let i = 0; i < this.uniforms.length; i++) {
      const { name, set } = this.uniforms[i];
      const value = (values as Record<string, Float32Array | undefined>)[name];
      // twgl takes a single float only as a number.
      if (value?.length === 1) this.gl.uniform1fv(set.location ?? null, value);
      else if (value !== undefined) set(value);
    }
  }

  dispose(): void {
    // Chromium keeps polling a program that is deleted while it links, and logs an error each time.
    if (this.shaders.length > 0) this.finish();
    this.deleteShaders();
    this.gl.deleteProgram(this.handle);
  }

  private attach(type: GLenum, text: string): void {
    const { gl } = this;
    const shader = gl.createShader(type);
    if (!shader) return;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(this.handle, shader);
    this.shaders.push(shader);
  }

  private deleteShaders(): void {
    for (const shader of this.shaders.splice(0)) {
      this.gl.detachShader(this.handle, shader);
      this.gl.deleteShader(shader);
    }
  }
}

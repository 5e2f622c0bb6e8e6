import { createUniformSetters, setUniforms } from 'twgl.js';
import { type Switches, withConstants } from '../constants.ts';
import type { GL } from '../objects.ts';
import type { Pass, Source } from './shaders.ts';

/** A pass with one set of switches. Hot reload replaces its program. */
export interface Variant {
  readonly pass: Pass;
  program: Program;
}

/** Starts compiling one stage. Null on a lost context. */
export function compile(gl: GL, type: GLenum, text: string, switches: Switches): WebGLShader | null {
  const shader = gl.createShader(type);
  if (!shader) return null;
  gl.shaderSource(shader, withConstants(text, switches));
  gl.compileShader(shader);
  return shader;
}

/** One linked shader pair. twgl's own linking is not used: it throws on a lost context and keeps its shaders. */
export class Program {
  readonly handle: WebGLProgram;
  readonly source: Source;
  readonly switches: Switches;
  private readonly gl: GL;
  private readonly shaders: WebGLShader[] = [];
  private setters: ReturnType<typeof createUniformSetters> = {};

  /** Starts compiling and linking, and asks nothing that would wait for the driver. */
  constructor(gl: GL, source: Source, switches: Switches = {}) {
    const { vert, frag, feedback } = source;
    this.gl = gl;
    this.source = source;
    this.switches = switches;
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
      this.setters = createUniformSetters(gl, handle);
      this.deleteShaders();
    } catch (error) {
      // The context can go between two queries, which then give null.
      return String(error);
    }
  }

  /** Sets those uniforms that the program has. It must be in use. */
  set(...values: object[]): void {
    setUniforms(this.setters, values);
  }

  dispose(): void {
    // Chromium keeps polling a program that is deleted while it links, and logs an error each time.
    if (this.shaders.length > 0) this.finish();
    this.deleteShaders();
    this.gl.deleteProgram(this.handle);
  }

  private attach(type: GLenum, text: string): void {
    const shader = compile(this.gl, type, text, this.switches);
    if (!shader) return;
    this.gl.attachShader(this.handle, shader);
    this.shaders.push(shader);
  }

  private deleteShaders(): void {
    for (const shader of this.shaders.splice(0)) {
      this.gl.detachShader(this.handle, shader);
      this.gl.deleteShader(shader);
    }
  }
}

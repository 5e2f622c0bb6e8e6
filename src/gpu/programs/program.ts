import { createUniformSetters } from 'twgl.js';
import type { Uniforms } from '../../base/hooks.ts';
import type { GL } from '../objects.ts';
import { type Build, compile, type ShaderType } from './compile.ts';
import type { OwnUniform } from './hooks.ts';
import type { Source } from './shaders.ts';

/** One build of a pass. Hot reload replaces its program, and keeps the last good text in its source. */
export interface Variant {
  /** The path of its shaders. */
  readonly pass: string;
  readonly source: Source;
  program: Program;
}

/** One linked shader pair. twgl's own linking is not used: it throws on a lost context and keeps its shaders. */
export class Program {
  readonly handle: WebGLProgram;
  readonly source: Source;
  readonly build: Build;
  private readonly gl: GL;
  private readonly shaders: WebGLShader[] = [];
  private setters: ReturnType<typeof createUniformSetters> = {};
  /** What each uniform of numbers was last set to. A program keeps its values, and most never change. */
  private readonly sent = new Map<string, number | number[]>();
  private own: OwnUniform[] = [];

  /** Starts compiling and linking, and asks nothing that would wait for the driver. */
  constructor(gl: GL, source: Source, build: Build = {}) {
    const { vert, frag, feedback } = source;
    this.gl = gl;
    this.source = { ...source };
    this.build = build;
    this.handle = gl.createProgram();
    if (!this.handle) return;
    this.attach('vert', vert);
    this.attach('frag', frag);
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
      this.own = this.build.hooks?.flatMap((hook) => hook.uniformsIn(gl, handle)) ?? [];
      this.deleteShaders();
      if (this.build.hooks?.length && gl.getProgramParameter(handle, gl.ACTIVE_UNIFORM_BLOCKS))
        return 'uniforms cannot be in a block';
      const odd = this.own.find(({ isOdd }) => isOdd);
      if (odd) return `'${odd.name}' : a uniform must be a number, a vector or a sampler2D`;
    } catch (error) {
      // The context can go between two queries, which then give null.
      return String(error);
    }
  }

  /** Sets those uniforms that the program has. It must be in use. */
  set(...values: object[]): void {
    for (const group of values as Record<string, unknown>[]) {
      for (const name in group)
        if (name in this.setters && this.isNew(name, group[name])) this.setters[name](group[name]);
    }
  }

  /** Sets the uniforms of its hooks. One that is given the wrong length stays as it was, and that fault is returned. */
  setOwn(values: Uniforms): Error | undefined {
    let fault: Error | undefined;
    for (const uniform of this.own) fault = uniform.send(values, this.setters[uniform.alias]) ?? fault;
    return fault;
  }

  /** Those of `values` that its hooks read. */
  valuesRead(values: Uniforms): unknown[] {
    return this.own.map(({ name }) => values[name]);
  }

  dispose(): void {
    // Chromium keeps polling a program that is deleted while it links, and logs an error each time.
    if (this.shaders.length > 0) this.finish();
    this.deleteShaders();
    this.gl.deleteProgram(this.handle);
  }

  /** A texture always is, since its unit is shared with other programs. */
  private isNew(name: string, value: unknown): boolean {
    const before = this.sent.get(name);
    const isList = Array.isArray(value);
    if (!isList && typeof value !== 'number') return true;
    const isSame = isList
      ? Array.isArray(before) && before.length === value.length && before.every((entry, i) => entry === value[i])
      : before === value;
    if (!isSame) this.sent.set(name, isList ? [...value] : value);
    return !isSame;
  }

  private attach(type: ShaderType, text: string): void {
    const shader = compile(this.gl, type, text, this.build);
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

import { createTexture, type GL, Target, Vertices } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Uniforms } from '../uniforms.ts';

export const FLAKE_BYTES = 16;
/** The width of the texture of ended falls, as lib/fall.glsl reads it. */
const ENDED_WIDTH = 128;

/** One copy of every flake's state, to be read a flake to a vertex or a flake to an instance. */
export interface State {
  readonly points: Vertices;
  readonly quads: Vertices;
}

/** The flakes' state in two buffers, and the feedback pass that moves it from one to the other. */
export class Fall {
  current: State;
  capacity = 0;
  private spare: State;
  private seeded = 0;
  private readonly gl: GL;
  private readonly textures: { u_ended: WebGLTexture };
  /** Even a discarded draw to the canvas would make the browser clear and present it. */
  private readonly offstage: Target;

  constructor(gl: GL, sampleSize: number) {
    this.gl = gl;
    this.current = this.createState(0);
    this.spare = this.createState(0);
    this.textures = { u_ended: createTexture(gl, gl.R32F, ENDED_WIDTH, sampleSize / ENDED_WIDTH, gl.NEAREST) };
    // Firefox warns of a texture that is read before it is written.
    this.end(new Float32Array(sampleSize));
    this.offstage = new Target(gl, 1, 1);
  }

  /** Makes room for exactly this many flakes. Those that exist carry on. */
  reserve(capacity: number): void {
    if (capacity === this.capacity) return;
    const { gl, current } = this;
    disposeState(this.spare);
    this.capacity = capacity;
    this.seeded = Math.min(this.seeded, capacity);
    this.current = this.createState(capacity);
    gl.bindBuffer(gl.COPY_READ_BUFFER, current.points.buffer);
    gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.ARRAY_BUFFER, 0, 0, this.seeded * FLAKE_BYTES);
    disposeState(current);
    this.spare = this.createState(capacity);
  }

  /** Tells the GPU which falls have ended. */
  end(falls: Float32Array): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.textures.u_ended);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ENDED_WIDTH, falls.length / ENDED_WIDTH, gl.RED, gl.FLOAT, falls);
  }

  /** Works out where the flakes will be after `u_step`, and leaves the current state as it is. */
  preview(programs: Programs, uniforms: Uniforms, count: number): State {
    const { gl } = this;
    uniforms.u_seeded = this.seeded;
    const { u_swirl, u_pointer } = uniforms;
    programs.use(u_swirl[0] || u_pointer[2] || u_pointer[3] ? 'fall' : 'calm', uniforms);
    programs.set(this.textures);
    this.offstage.bind();
    this.current.points.bind();
    gl.enable(gl.RASTERIZER_DISCARD);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, this.spare.points.buffer);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArrays(gl.POINTS, 0, count);
    gl.endTransformFeedback();
    // While it is bound for feedback, a buffer may be bound nowhere else.
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
    gl.disable(gl.RASTERIZER_DISCARD);
    return this.spare;
  }

  step(programs: Programs, uniforms: Uniforms, count: number): void {
    const next = this.preview(programs, uniforms, count);
    this.spare = this.current;
    this.current = next;
    this.seeded = count;
  }

  dispose(): void {
    disposeState(this.current);
    disposeState(this.spare);
    this.gl.deleteTexture(this.textures.u_ended);
    this.offstage.dispose();
  }

  private createState(capacity: number): State {
    const { gl } = this;
    const points = new Vertices(gl, 4, false);
    gl.bufferData(gl.ARRAY_BUFFER, capacity * FLAKE_BYTES, gl.DYNAMIC_COPY);
    return { points, quads: new Vertices(gl, 4, true, points.buffer) };
  }
}

function disposeState({ points, quads }: State): void {
  points.dispose();
  quads.dispose();
}

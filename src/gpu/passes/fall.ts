import type { Uniforms } from '../../base/hooks.ts';
import type { Point } from '../../geometry/shape.ts';
import { SAMPLE_SIZE } from '../../settle/contacts.ts';
import type { View } from '../../settle/scenery.ts';
import { SHARED } from '../constants.ts';
import { FLAKE_BYTES, FlakeState } from '../flake-state.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import { bindFramebuffer, createFramebuffer, createTexture, deleteFramebuffer, type Framebuffer } from '../textures.ts';
import { type Air, airUniforms, type Sky, type Stir, skyUniforms, viewUniforms } from '../uniforms.ts';

const ENDED_WIDTH = 1 << SHARED.ENDED_WIDTH_BITS;
const ENDED_HEIGHT = SAMPLE_SIZE / ENDED_WIDTH;

export interface FallStep {
  readonly seconds: number;
  readonly view: View;
  readonly sky: Sky;
  readonly air: Air;
  readonly stir: Stir;
  readonly turbulence: number;
  /** Below 1 where `adaptive` has lowered it. */
  readonly resolution: number;
  /** How far the view has moved over the world since the last step. */
  readonly shift: Point;
  /** The values that hooks may read. */
  readonly given: Uniforms;
}

/** A pass that takes the place of the fall, and its own uniforms. */
export interface Mover {
  readonly pass: string;
  readonly uniforms: object;
}

/** Moves the flakes by transform feedback, from one of two buffers to the other. */
export class FallPass {
  current: FlakeState;
  private spare: FlakeState;
  private capacity = 0;
  /** The flakes that have a state. The shader seeds the rest. */
  private seeded = 0;
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly ended: WebGLTexture;
  /** Even a discarded draw to the canvas would make the browser clear and present it. */
  private readonly dummyTarget: Framebuffer;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
    this.current = new FlakeState(gl, 0);
    this.spare = new FlakeState(gl, 0);
    this.ended = createTexture(gl, gl.R32F, ENDED_WIDTH, ENDED_HEIGHT, gl.NEAREST);
    this.end(new Float32Array(SAMPLE_SIZE));
    this.dummyTarget = createFramebuffer(gl, gl.R8, 1, 1);
  }

  /** Makes room for exactly this many flakes. Those that exist carry on. */
  reserve(capacity: number): void {
    if (capacity === this.capacity) return;
    const { gl, current: old } = this;
    this.capacity = capacity;
    this.seeded = Math.min(this.seeded, capacity);
    // In this order, no more than two copies exist at once.
    this.spare.dispose();
    this.current = new FlakeState(gl, capacity);
    gl.bindBuffer(gl.COPY_READ_BUFFER, old.buffer);
    gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.ARRAY_BUFFER, 0, 0, this.seeded * FLAKE_BYTES);
    old.dispose();
    this.spare = new FlakeState(gl, capacity);
  }

  /** Takes, for each sampled flake, its last fall that ended in a contact. The next step restarts those flakes. */
  end(falls: Float32Array): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.ended);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ENDED_WIDTH, ENDED_HEIGHT, gl.RED, gl.FLOAT, falls);
  }

  /** `field` is the simulated air, if there is any. */
  step(step: FallStep, field: WebGLTexture | null, mover?: Mover): void {
    [this.current, this.spare] = [this.preview(step, field, mover), this.current];
    this.seeded = step.sky.count;
  }

  /** The flakes as they would be after a step. The current state stays as it is. */
  preview(
    { seconds, view, sky, air, stir, shift, given }: FallStep,
    field: WebGLTexture | null,
    mover?: Mover,
  ): FlakeState {
    const { gl } = this;
    const isCalm = !field && air.swirl === 0 && stir[2] === 0 && stir[3] === 0;
    const program = this.programs.use(mover?.pass ?? (isCalm ? 'calm' : 'fall'), given);
    program.set(viewUniforms(gl, view), skyUniforms(sky), airUniforms(air), {
      ...mover?.uniforms,
      u_step: seconds,
      u_sinkStep: (air.sinking * seconds) / view.height,
      u_pointer: stir,
      u_field: field,
      u_shift: shift,
      u_seeded: this.seeded,
      u_fallSign: sky.isSnowing ? 1 : -1,
      u_sampled: sky.sampled,
      u_ended: this.ended,
    });
    bindFramebuffer(gl, this.dummyTarget);
    this.current.points.bind();
    gl.enable(gl.RASTERIZER_DISCARD);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, this.spare.buffer);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArrays(gl.POINTS, 0, sky.count);
    gl.endTransformFeedback();
    // While it is bound for feedback, a buffer may be bound nowhere else.
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
    gl.disable(gl.RASTERIZER_DISCARD);
    return this.spare;
  }

  dispose(): void {
    this.current.dispose();
    this.spare.dispose();
    this.gl.deleteTexture(this.ended);
    deleteFramebuffer(this.gl, this.dummyTarget);
  }
}

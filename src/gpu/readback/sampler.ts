import { FLAKE_FLOATS, SAMPLE_SIZE, type Sample } from '../../settle/contacts.ts';
import { SHARED } from '../constants.ts';
import { FLAKE_BYTES, type FlakeState } from '../flake-state.ts';
import type { GL } from '../objects.ts';
import type { Hook } from '../programs/hooks.ts';
import { readsKnown, writeKnown } from './scrambling.ts';

/** When and where a sample was taken. */
export interface SampleLabel extends Omit<Sample, 'state'> {
  /** Others may have taken over by the time it is read. */
  readonly hooks: readonly Hook[];
}

export type LabelledSample = Sample & SampleLabel;

/** Where the first flake's state has the number of its fall. Falls count from 1. */
const FIRST_FALL = 2;
const FIRST_VEIL = 3;

/** Whether the GPU wrote a sample at all. Refused memory and broken transform feedback both leave it blank. */
export const isWritten = ({ state }: Sample) => Math.abs(state[FIRST_FALL]) >= 1;

/** Whether `motion` ran out of iterations for any of its flakes. */
export function hasOverrun({ state, count }: Sample): boolean {
  for (let i = 0; i < count; i++) if (state[FLAKE_FLOATS * i + FIRST_VEIL] === SHARED.OVERRUN_VEIL) return true;
  return false;
}

/** Brings the sampled flakes' state back to the CPU. Each sample overwrites the state of the one before. */
export class Sampler {
  /** Whether the browser answers with random bytes, so that there are no samples. The first read tells. */
  isScrambled?: boolean;
  private readonly gl: GL;
  private readonly staging: WebGLBuffer;
  private readonly known: WebGLBuffer;
  private readonly state = new Float32Array(SAMPLE_SIZE * FLAKE_FLOATS);
  private copied: SampleLabel | null = null;

  constructor(gl: GL) {
    this.gl = gl;
    this.staging = gl.createBuffer();
    this.known = gl.createBuffer();
  }

  /** Whether a copied sample awaits its read. */
  get isUnread(): boolean {
    return this.copied !== null;
  }

  /** Queues a copy of the sample, to be read once the frame's fence has signalled. */
  copy(flakes: FlakeState, label: SampleLabel): void {
    if (label.count === 0 || this.isScrambled) return;
    const { gl } = this;
    if (this.isScrambled === undefined) writeKnown(gl, this.known, gl.STREAM_READ);
    const bytes = label.count * FLAKE_BYTES;
    gl.bindBuffer(gl.COPY_READ_BUFFER, flakes.buffer);
    gl.bindBuffer(gl.COPY_WRITE_BUFFER, this.staging);
    // Fresh storage each time: Chromium warns whenever a read buffer is written twice.
    gl.bufferData(gl.COPY_WRITE_BUFFER, bytes, gl.STREAM_READ);
    gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, 0, bytes);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    this.copied = label;
  }

  readCopy(): LabelledSample | null {
    return this.copied && this.read(this.staging, this.copied);
  }

  /** Waits for all the work that is queued. */
  readNow(flakes: FlakeState, label: SampleLabel): LabelledSample | null {
    if (label.count === 0 || this.isScrambled) return null;
    // Chromium warns if a buffer that is meant for reading is read with no fence.
    if (this.isScrambled === undefined) writeKnown(this.gl, this.known, this.gl.STATIC_DRAW);
    return this.read(flakes.buffer, label);
  }

  dispose(): void {
    this.gl.deleteBuffer(this.staging);
    this.gl.deleteBuffer(this.known);
  }

  private read(buffer: WebGLBuffer, label: SampleLabel): LabelledSample | null {
    const { gl, state } = this;
    this.isScrambled ??= !readsKnown(gl, this.known);
    // A read that fails writes nothing, and must not pass for the last good one.
    state[FIRST_FALL] = 0;
    gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, state, 0, label.count * FLAKE_FLOATS);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    this.copied = null;
    return this.isScrambled ? null : { ...label, state };
  }
}

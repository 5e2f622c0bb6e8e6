import type { GL } from '../objects.ts';
import { FLAKE_BYTES } from '../passes/fall.ts';

/** Brings the sampled flakes' state back to the CPU. */
export class Sampler {
  /** Flakes in the staging buffer, waiting to be read. */
  staged = 0;
  private readonly gl: GL;
  private readonly staging: WebGLBuffer;

  constructor(gl: GL) {
    this.gl = gl;
    this.staging = gl.createBuffer();
  }

  /** Queues a copy of the first `count` flakes, to be read once the frame's fence has signalled. */
  stage(state: WebGLBuffer, count: number): void {
    const { gl } = this;
    gl.bindBuffer(gl.COPY_READ_BUFFER, state);
    gl.bindBuffer(gl.COPY_WRITE_BUFFER, this.staging);
    // Fresh storage each time: Chromium warns whenever a read buffer is written twice.
    gl.bufferData(gl.COPY_WRITE_BUFFER, count * FLAKE_BYTES, gl.STREAM_READ);
    gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, 0, count * FLAKE_BYTES);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    this.staged = count;
  }

  readStaged(into: Float32Array): void {
    this.read(this.staging, this.staged, into);
  }

  /** Waits for all the work that is queued. */
  read(buffer: WebGLBuffer, count: number, into: Float32Array): void {
    const { gl } = this;
    gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, into, 0, count * 4);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    this.staged = 0;
  }

  dispose(): void {
    this.gl.deleteBuffer(this.staging);
  }
}

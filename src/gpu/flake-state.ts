import { FLAKE_FLOATS } from '../settle/contacts.ts';
import { type GL, Vertices } from './objects.ts';

export const FLAKE_BYTES = FLAKE_FLOATS * Float32Array.BYTES_PER_ELEMENT;

/** One copy of every flake's state, to be read a flake to a vertex or a flake to an instance. */
export class FlakeState {
  readonly buffer: WebGLBuffer;
  readonly points: Vertices;
  readonly quads: Vertices;

  constructor(gl: GL, capacity: number) {
    this.points = new Vertices(gl, FLAKE_FLOATS, 'vertex');
    gl.bufferData(gl.ARRAY_BUFFER, capacity * FLAKE_BYTES, gl.DYNAMIC_COPY);
    this.buffer = this.points.buffer;
    this.quads = new Vertices(gl, FLAKE_FLOATS, 'instance', this.buffer);
  }

  dispose(): void {
    this.points.dispose();
    this.quads.dispose();
  }
}

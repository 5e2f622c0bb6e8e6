import { CLUMP_FLOATS, type Clumps, MOST_CLUMPS } from '../../settle/clumps.ts';
import { type Shot, tint } from '../canvas.ts';
import { type GL, Vertices } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import { viewUniforms } from '../uniforms.ts';

/** Draws the snow that was shed, on its way down. */
export class ClumpsPass {
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly vertices: Vertices;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
    this.vertices = new Vertices(gl, CLUMP_FLOATS, 'instance');
    gl.bufferData(gl.ARRAY_BUFFER, MOST_CLUMPS * CLUMP_FLOATS * Float32Array.BYTES_PER_ELEMENT, gl.DYNAMIC_DRAW);
  }

  draw({ view, color, time }: Shot, { drawn, count }: Clumps): void {
    if (count === 0) return;
    const { gl } = this;
    this.programs
      .use('clumps')
      .set(viewUniforms(gl, view), { u_origin: [view.x, view.y], u_color: color, u_time: time });
    tint(gl, color);
    this.vertices.bind();
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, drawn, 0, count * CLUMP_FLOATS);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }

  dispose(): void {
    this.vertices.dispose();
  }
}

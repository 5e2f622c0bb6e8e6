import { indexed } from '../../base/lists.ts';
import { CLUMP_KINDS, type FallingClump, MOST_CLUMPS } from '../../settle/clumps.ts';
import { type DrawParams, drawUniforms, tint } from '../canvas.ts';
import { type GL, Vertices } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Sprites } from '../sprites.ts';

const CLUMP_FLOATS = 8;

/** Draws the snow that was shed, on its way down. */
export class ClumpsPass {
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly vertices: Vertices;
  private readonly floats = new Float32Array(MOST_CLUMPS * CLUMP_FLOATS);

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
    this.vertices = new Vertices(gl, CLUMP_FLOATS, 'instance');
    gl.bufferData(gl.ARRAY_BUFFER, this.floats.byteLength, gl.DYNAMIC_DRAW);
  }

  draw(params: DrawParams, list: readonly FallingClump[], sprites: Sprites): void {
    if (list.length === 0) return;
    const { gl, floats } = this;
    const { view } = params;
    for (const [i, { x, y, length, thickness, angle, kind, chance, age, life }] of indexed(list)) {
      const look = [angle, CLUMP_KINDS.indexOf(kind), chance, age / life];
      floats.set([x - view.x, y - view.y, length, thickness, ...look], i * CLUMP_FLOATS);
    }
    this.programs.use('clumps', params.given).set(...drawUniforms(gl, params), sprites.uniforms);
    tint(gl, params.pileTint);
    this.vertices.bind();
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, floats, 0, list.length * CLUMP_FLOATS);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, list.length);
  }

  dispose(): void {
    this.vertices.dispose();
  }
}

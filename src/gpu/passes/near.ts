import { type DrawParams, drawUniforms, tint } from '../canvas.ts';
import type { FlakeState } from '../flake-state.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Sprites } from '../sprites.ts';

/** Draws the few large flakes as quads: soft bodies, crystals or the user's sprites. */
export class NearPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  /** Draws those from index `first` up to `end`. */
  draw(params: DrawParams, flakes: FlakeState, sprites: Sprites, first: number, end: number): void {
    const count = Math.min(end, params.sky.near) - first;
    if (count <= 0) return;
    const { gl } = this;
    this.programs.use('near', params.given).set(...drawUniforms(gl, params), sprites.uniforms, { u_first: first });
    tint(gl, params.flakeTint);
    flakes.quads.bind();
    flakes.quads.startAt(first);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }
}

import { type Shot, tint } from '../canvas.ts';
import type { FlakeState } from '../flake-state.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Sprites } from '../sprites.ts';
import { skyUniforms, viewUniforms } from '../uniforms.ts';

/** Draws the few large flakes as quads: blurred discs, crystals or the user's sprites. */
export class NearPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw({ view, sky, color, time }: Shot, flakes: FlakeState, sprites: Sprites): void {
    if (sky.near === 0) return;
    const { gl } = this;
    this.programs.use('near').set(viewUniforms(gl, view), skyUniforms(sky), {
      u_time: time,
      u_sprites: sprites.count,
      u_spriteSheet: sprites.texture,
    });
    tint(gl, color);
    flakes.quads.bind();
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, sky.near);
  }
}

import type { DrawParams } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Solid } from '../solids.ts';
import { viewUniforms } from '../uniforms.ts';

/** Rubs out what has been drawn so far wherever a closed surface stands. No flake has to look anything up. */
export class HidePass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw({ view, sky: { count, dots, front } }: DrawParams, solids: readonly Solid[], isFarthest: boolean): void {
    if (!solids.length || (isFarthest && front >= count)) return;
    const { gl } = this;
    const program = this.programs.use('hide');
    // The mist is one picture, so where some of its flakes are in front of the farthest layer, that share of it stays.
    const hidden = isFarthest ? (count - front) / (count - Math.min(dots, front)) : 1;
    program.set(viewUniforms(gl, view), { u_hidden: hidden });
    gl.blendFunc(gl.ZERO, gl.ONE_MINUS_SRC_ALPHA);
    for (const solid of solids) solid.draw(program, view);
  }
}

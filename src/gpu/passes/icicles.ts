import { RIPE } from '../../settle/icicles.ts';
import { type DrawParams, drawUniforms, tint } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Tile } from '../tiles/tile.ts';
import { lampUniforms, toView } from '../uniforms.ts';

/** Draws the icicles, each as long as the snow over it allows. */
export class IciclesPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw(params: DrawParams, tiles: readonly Tile[]): void {
    const { gl } = this;
    const program = this.programs.use('icicles', params.given);
    program.set(...drawUniforms(gl, params), lampUniforms(params.lighting.lamps, params.view));
    tint(gl, params.pileTint);
    for (const { trimmings, profile, pile, surface } of tiles) {
      if (!trimmings?.count || pile.grains.count === 0) continue;
      program.set({ u_profile: profile, u_ripe: RIPE * pile.mould.holds, u_frost: pile.frost });
      trimmings.instances.bind();
      program.set({ u_toView: toView(surface.toWorld, params.view) });
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, trimmings.count);
    }
  }
}

import { spriteSizeOn } from '../../settle/heap.ts';
import type { Trim } from '../../settle/trim.ts';
import { type DrawParams, drawUniforms, tint } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Sprites } from '../sprites.ts';
import type { Tile } from '../tiles/tile.ts';
import { lampUniforms, toView } from '../uniforms.ts';

/** Draws piles as heaps of the sprites that fell. */
export class HeapPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw(params: DrawParams, tiles: readonly Tile[], sprites: Sprites, trim: Trim): void {
    const { gl } = this;
    const program = this.programs.use('heap', params.given);
    program.set(...drawUniforms(gl, params), lampUniforms(params.lighting.lamps, params.view), sprites.uniforms);
    tint(gl, params.pileTint);
    for (const { trimmings, profile, pile, surface } of tiles) {
      if (!trimmings?.count || pile.grains.count === 0) continue;
      program.set({ u_profile: profile, u_spriteSize: spriteSizeOn(pile, trim) });
      trimmings.instances.bind();
      program.set({ u_toView: toView(surface.toWorld, params.view) });
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, trimmings.count);
    }
  }
}

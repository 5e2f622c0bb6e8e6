import { spriteSizeOn } from '../../settle/heap.ts';
import type { Trim } from '../../settle/trim.ts';
import { type Shot, shotUniforms, tint } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Sprites } from '../sprites.ts';
import { drawInPanes } from '../tiles/panes.ts';
import type { Tile } from '../tiles/tile.ts';

/** Draws piles as heaps of the sprites that fell. */
export class HeapPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw(shot: Shot, tiles: readonly Tile[], sprites: Sprites, trim: Trim): void {
    const { gl } = this;
    const program = this.programs.use('heap', shot.given);
    program.set(...shotUniforms(gl, shot), sprites.uniforms);
    tint(gl, shot.pileTint);
    for (const { trimmings, profile, pile, surface } of tiles) {
      if (!trimmings?.count || pile.grains.count === 0) continue;
      program.set({ u_profile: profile, u_spriteSize: spriteSizeOn(pile, trim) });
      trimmings.instances.bind();
      drawInPanes(gl, program, shot, surface, () => gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, trimmings.count));
    }
  }
}

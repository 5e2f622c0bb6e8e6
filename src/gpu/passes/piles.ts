import { clamp } from '../../base/numbers.ts';
import { type Shot, shotUniforms, tint } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import { drawInPanes } from '../tiles/panes.ts';
import type { Tile } from '../tiles/tile.ts';
import { type Lamp, lampUniforms } from '../uniforms.ts';

/** Draws settled snow: each tile's relief, cut to its pile's depth profile and lit. */
export class PilesPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw(shot: Shot, tiles: readonly Tile[]): void {
    if (tiles.length === 0) return;
    const { gl } = this;
    const { view, lighting, highlights } = shot;
    const program = this.programs.use('piles', shot.given);
    program.set(...shotUniforms(gl, shot), { u_unlit: Number(highlights.unlit) });
    tint(gl, shot.pileTint);
    for (const tile of tiles) {
      if (tile.pile.grains.count === 0) continue;
      // Each pixel pays for every lamp that it is given.
      const lamps = lighting.lamps.filter((lamp) => reaches(lamp, tile));
      program.set(lampUniforms(lamps, view), {
        u_tile: tile.layout,
        u_reach: [tile.contour.deepest, tile.contour.lowest],
        u_grains: tile.relief.attachments[0],
        u_profile: tile.profile,
      });
      tile.band.bind();
      drawInPanes(gl, program, shot, tile.surface, () => gl.drawArrays(gl.TRIANGLES, 0, tile.bandVertices));
    }
  }
}

function reaches({ x, y, radius }: Lamp, { surface: { left, top, right, bottom }, contour }: Tile): boolean {
  return Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom)) < 2 * radius + contour.deepest;
}

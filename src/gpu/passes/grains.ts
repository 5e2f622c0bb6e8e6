import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import { bindFramebuffer } from '../textures.ts';
import type { Tile } from '../tiles/tile.ts';

/** Stamps each new grain into its pile's tile, once. */
export class GrainsPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  stamp(tiles: readonly Tile[]): void {
    const { gl } = this;
    for (const tile of tiles) {
      const fresh = tile.bindNewGrains();
      if (fresh === 0) continue;
      const program = this.programs.use('grains');
      bindFramebuffer(gl, tile.relief);
      gl.blendEquation(gl.MAX);
      // Where the tile has several rows, a grain at the end of one also reaches into the next.
      for (const side of tile.rows > 1 ? [-1, 1] : [-1]) {
        program.set({ u_tile: tile.layout, u_side: side });
        gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, fresh);
      }
      gl.blendEquation(gl.FUNC_ADD);
    }
  }
}

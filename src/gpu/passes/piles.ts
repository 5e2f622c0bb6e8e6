import { clamp } from '../../base/numbers.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import type { View } from '../../settle/scenery.ts';
import { type Shot, tint } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Tile } from '../tiles/tile.ts';
import { viewUniforms } from '../uniforms.ts';

/** Draws settled snow: each tile's relief, cut to its pile's depth profile and lit. */
export class PilesPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw({ view, sky, color, time, highlights }: Shot, tiles: readonly Tile[]): void {
    if (tiles.length === 0) return;
    const { gl } = this;
    const program = this.programs.use('piles');
    program.set(viewUniforms(gl, view), {
      u_seed: sky.seed,
      u_time: time,
      u_unlit: Number(highlights.unlit),
    });
    tint(gl, color);
    const [red, green, blue, alpha] = color;
    for (const tile of tiles) {
      if (tile.pile.grains.count === 0) continue;
      const [a, b, c, d, e, f] = tile.surface.toWorld;
      program.set({
        // Subtracted here, in doubles: far down a page, a float has no fractions of a pixel left.
        u_toView: [a, b, c, d, e - view.x, f - view.y],
        u_tile: tile.layout,
        u_deepest: tile.deepest,
        u_grains: tile.relief.attachments[0],
        u_profile: tile.profile,
      });
      this.drawBand(tile, view, (opacity) => program.set({ u_color: [red, green, blue, alpha * opacity] }));
    }
  }

  /** A clipped pile is drawn once for each pane in which it shows. */
  private drawBand({ band, bandVertices, surface: { clip } }: Tile, view: View, fade: (opacity: number) => void): void {
    const { gl } = this;
    band.bind();
    if (!clip) {
      fade(1);
      gl.drawArrays(gl.TRIANGLES, 0, bandVertices);
      return;
    }
    gl.enable(gl.SCISSOR_TEST);
    for (const { rectangle, opacity } of clip) {
      fade(opacity);
      this.scissor(rectangle, view);
      gl.drawArrays(gl.TRIANGLES, 0, bandVertices);
    }
    gl.disable(gl.SCISSOR_TEST);
  }

  private scissor(box: Rectangle, view: View): void {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.gl;
    const left = toPixel((box[0] - view.x) / view.width, width);
    const top = toPixel((box[1] - view.y) / view.height, height);
    const right = toPixel((box[2] - view.x) / view.width, width);
    const bottom = toPixel((box[3] - view.y) / view.height, height);
    this.gl.scissor(left, height - bottom, Math.max(0, right - left), Math.max(0, bottom - top));
  }
}

function toPixel(share: number, pixels: number): number {
  return Math.round(clamp(share, 0, 1) * pixels);
}

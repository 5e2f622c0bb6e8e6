import { clamp } from '../../base/numbers.ts';
import type { Scenery, View } from '../../settle/scenery.ts';
import type { Rectangle } from '../../settle/surface.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import { Tile } from '../tiles/tile.ts';
import type { Uniforms } from '../uniforms.ts';

/** Draws settled snow. Only the piles in view have tiles: the CPU holds all that is needed to make one again. */
export class Piles {
  private readonly gl: GL;
  /** In order of drawing. */
  private readonly tiles: Tile[] = [];

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** Brings the tiles up to date. It comes before any drawing, so that the canvas is drawn in one unbroken pass. */
  update(programs: Programs, uniforms: Uniforms, scenery: Scenery): void {
    const { tiles } = this;
    let shown = 0;
    for (let i = 0; i <= scenery.bodies.length; i++) {
      const body = i < scenery.bodies.length ? scenery.bodies[i] : scenery.ground;
      if (!body?.pile.grains.buffered || !scenery.isInView(body)) continue;
      // Its tile is nearly always the next one. Those that no body claims drift to the end.
      let at = shown;
      while (at < tiles.length && tiles[at].pile !== body.pile) at++;
      const tile = at < tiles.length ? tiles[at] : new Tile(this.gl, body);
      tiles[at] = tiles[shown];
      tiles[shown++] = tile;
      tile.update(programs, uniforms);
    }
    this.dispose(shown);
  }

  draw(programs: Programs, uniforms: Uniforms, view: View): void {
    const { gl, tiles } = this;
    if (tiles.length > 0) programs.use('piles', uniforms);
    for (let i = 0; i < tiles.length; i++) {
      const { clip, pile } = tiles[i].body;
      if (pile.grains.count === 0) continue;
      if (clip) gl.enable(gl.SCISSOR_TEST);
      for (let piece = 0; piece < (clip?.length ?? 1); piece++) {
        if (clip) this.scissor(clip[piece], view);
        tiles[i].draw(programs, view);
      }
      if (clip) gl.disable(gl.SCISSOR_TEST);
    }
  }

  /** Frees the tiles beyond the first few. An update makes anew those that it needs. */
  dispose(kept = 0): void {
    while (this.tiles.length > kept) this.tiles.pop()?.dispose();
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

import type { Body } from '../settle/body.ts';
import type { Scenery, View } from '../settle/scenery.ts';
import type { GL } from './objects.ts';
import type { Programs } from './programs.ts';
import { Tile } from './tile.ts';
import type { Uniforms } from './uniforms.ts';

/** Draws settled snow. Only the piles in view have tiles: the CPU holds all that is needed to make one again. */
export class Piles {
  private readonly gl: GL;
  private readonly tiles = new Map<Body, Tile>();
  /** The bodies to draw are the first `shownCount`. */
  private readonly shown: Body[] = [];
  private shownCount = 0;
  private draws = 0;

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** Brings the tiles up to date. It comes before any drawing, so that the canvas is drawn in one unbroken pass. */
  update(programs: Programs, uniforms: Uniforms, scenery: Scenery): void {
    const { gl, shown, tiles } = this;
    this.draws++;
    this.shownCount = 0;
    for (let i = 0; i <= scenery.bodies.length; i++) {
      const body = i < scenery.bodies.length ? scenery.bodies[i] : scenery.ground;
      if (body?.pile.grains.buffered && scenery.isInView(body)) this.show(body);
    }
    if (tiles.size > this.shownCount) this.dropUnseen();

    let stamping = false;
    for (let i = 0; i < this.shownCount; i++) {
      const tile = tiles.get(shown[i]) as Tile;
      tile.uploadProfile();
      if (!tile.hasNewGrains) continue;
      if (!stamping) {
        programs.use('grains', uniforms);
        gl.blendEquation(gl.MAX);
        stamping = true;
      }
      tile.stamp(programs);
    }
    if (stamping) gl.blendEquation(gl.FUNC_ADD);
  }

  draw(programs: Programs, uniforms: Uniforms, view: View): void {
    if (this.shownCount > 0) programs.use('piles', uniforms);
    for (let i = 0; i < this.shownCount; i++) {
      const body = this.shown[i];
      const tile = this.tiles.get(body) as Tile;
      if (body.pile.grains.count === 0) continue;
      if (body.clip) this.drawClipped(programs, body, tile, view);
      else tile.draw(programs, body.toWorld, view);
    }
  }

  /** Frees every tile. The next update makes them anew. */
  dispose(): void {
    this.draws++;
    this.shownCount = 0;
    this.dropUnseen();
  }

  private show(body: Body): void {
    let tile = this.tiles.get(body);
    if (tile?.pile !== body.pile) {
      tile?.dispose();
      tile = new Tile(this.gl, body.pile);
      this.tiles.set(body, tile);
    }
    tile.lastSeen = this.draws;
    this.shown[this.shownCount++] = body;
  }

  private dropUnseen(): void {
    this.shown.length = this.shownCount;
    for (const [body, tile] of this.tiles) {
      if (tile.lastSeen === this.draws) continue;
      tile.dispose();
      this.tiles.delete(body);
    }
  }

  private drawClipped(programs: Programs, { clip, toWorld }: Body, tile: Tile, view: View): void {
    const { gl } = this;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    gl.enable(gl.SCISSOR_TEST);
    for (let i = 0; clip && i < clip.length; i++) {
      const left = toPixel((clip[i][0] - view.x) / view.width, width);
      const top = toPixel((clip[i][1] - view.y) / view.height, height);
      const right = toPixel((clip[i][2] - view.x) / view.width, width);
      const bottom = toPixel((clip[i][3] - view.y) / view.height, height);
      if (right <= left || bottom <= top) continue;
      gl.scissor(left, height - bottom, right - left, bottom - top);
      tile.draw(programs, toWorld, view);
    }
    gl.disable(gl.SCISSOR_TEST);
  }
}

function toPixel(share: number, pixels: number): number {
  return Math.round(Math.min(Math.max(share, 0), 1) * pixels);
}

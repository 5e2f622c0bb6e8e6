import { clamp } from '../../base/numbers.ts';
import type { View } from '../../settle/scenery.ts';
import type { Surface } from '../../settle/surface.ts';
import { type DrawParams, drawUniforms, tint, WHITE } from '../canvas.ts';
import type { GL } from '../objects.ts';
import type { Program } from '../programs/program.ts';
import type { Programs } from '../programs/programs.ts';
import { BAND_FLOATS } from '../tiles/band.ts';
import type { Tile } from '../tiles/tile.ts';
import { type Lamp, lampUniforms, toView } from '../uniforms.ts';

/** A lamp has moved once it has gone this share of its radius. */
const LAMP_STEP = 0.1;

/** Draws settled snow: each tile's relief, cut to its pile's depth profile and lit. */
export class PilesPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw(params: DrawParams, tiles: readonly Tile[]): void {
    if (tiles.length === 0) return;
    const program = this.use(params);
    tint(this.gl, params.pileTint);
    for (const tile of tiles) {
      if (tile.pile.grains.count === 0) continue;
      this.bind(program, params, tile);
      this.drawBand(tile);
    }
  }

  /** Fills what is bound with a part of the view, in which one pile is white, opaque and has nothing cut away. */
  drawBare(params: DrawParams, tile: Tile, part: View): void {
    const program = this.use(params);
    tint(this.gl, WHITE);
    this.bind(program, { ...params, view: part }, tile);
    program.set({ u_view: [part.width, part.height], u_alpha: 1 });
    this.drawBand(tile);
  }

  private use(params: DrawParams): Program {
    const program = this.programs.use('piles', params.given);
    program.set(...drawUniforms(this.gl, params), { u_unlit: Number(params.highlights.unlit) });
    return program;
  }

  private bind(program: Program, { view, lighting }: DrawParams, tile: Tile): void {
    program.set(lampUniforms(lampsOn(tile.surface, lighting.lamps), view), {
      u_toView: toView(tile.surface.toWorld, view),
      u_tile: tile.layout,
      u_reach: [tile.contour.deepest, tile.contour.lowest],
      u_grains: tile.relief.texture,
      u_profile: tile.profile,
      u_faces: tile.faces,
    });
    tile.band.bind();
  }

  private drawBand(tile: Tile): void {
    this.gl.drawArrays(this.gl.TRIANGLES, 0, tile.corners.length / BAND_FLOATS);
  }
}

/** Those that reach it. Each pixel pays for every lamp that it is given. */
function lampsOn({ left, top, right, bottom, pile }: Surface, lamps: readonly Lamp[]): Lamp[] {
  return lamps.filter(
    ({ x, y, radius }) =>
      Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom)) < 2 * radius + pile.mould.maxDepth,
  );
}

/** Changes when the lamps have come to light a surface in another way. */
export function lampsKey(surface: Surface, lamps: readonly Lamp[]): string {
  const keys = lampsOn(surface, lamps).map(({ x, y, radius, color }) => {
    const step = LAMP_STEP * radius;
    return [Math.round((x - surface.left) / step), Math.round((y - surface.top) / step), radius, color];
  });
  return `${keys}`;
}

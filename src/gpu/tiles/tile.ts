import { blur, clamp } from '../../base/numbers.ts';
import { GRAIN_FLOATS } from '../../settle/grains.ts';
import { LIP_CELLS } from '../../settle/ledges.ts';
import type { Pile } from '../../settle/pile.ts';
import type { View } from '../../settle/scenery.ts';
import type { Body } from '../../settle/surface.ts';
import { createTexture, type GL, Target, Vertices } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Uniforms } from '../uniforms.ts';
import { BAND_FLOATS, bandOf } from './band.ts';

/** As in lib/tile.glsl. */
const ROW_CELLS = 1024;
const ROW_MARGIN = 4;
/** Texels to a pixel, unless the tile would outgrow what every device allows. */
const DETAIL = 1.9;
const LARGEST_TEXTURE = 2048;

/** One pile on the GPU: its static buffer of grains, the tile that they are stamped into, and its depth profile. */
export class Tile {
  readonly body: Body;
  readonly pile: Pile;
  private readonly gl: GL;
  private readonly grains: Vertices;
  private readonly band: Vertices;
  private readonly bandVertices: number;
  private readonly target: Target;
  private readonly profile: Float32Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly uniforms;
  private grainsRoom = 0;
  private stamped = 0;
  private revision = -1;

  constructor(gl: GL, body: Body) {
    const { pile } = body;
    this.gl = gl;
    this.body = body;
    this.pile = pile;
    this.columns = Math.min(pile.ledges.cells, ROW_CELLS);
    this.rows = Math.min(Math.ceil(pile.ledges.cells / ROW_CELLS), LARGEST_TEXTURE);
    const rowHeight = pile.mould.maxDepth + 2 * ROW_MARGIN;
    const width = this.columns + 2 * ROW_MARGIN;
    const height = this.rows * rowHeight;
    this.target = new Target(gl, Math.ceil(width * DETAIL), Math.min(Math.ceil(height * DETAIL), LARGEST_TEXTURE));
    this.profile = emptyProfile(pile, Math.max(this.columns * this.rows, pile.ledges.cells));
    this.grains = new Vertices(gl, GRAIN_FLOATS, true);
    this.band = new Vertices(gl, BAND_FLOATS, false);
    const band = bandOf(pile);
    gl.bufferData(gl.ARRAY_BUFFER, band, gl.STATIC_DRAW);
    this.bandVertices = band.length / BAND_FLOATS;
    this.uniforms = {
      u_tile: Float32Array.of(width, height, rowHeight, ROW_MARGIN),
      u_side: 1,
      u_deepest: 0,
      u_toView: new Float32Array(6),
      u_grains: this.target.texture,
      u_profile: createTexture(gl, gl.RGBA32F, this.columns, this.rows, gl.NEAREST),
    };
  }

  update(programs: Programs, frame: Uniforms): void {
    if (this.revision === this.pile.revision) return;
    this.revision = this.pile.revision;
    this.uploadProfile();
    if (this.stamped === this.pile.grains.buffered) return;
    programs.use('grains', frame);
    this.stamp(programs);
  }

  /** Appends the new grains to the static buffer and draws them into the tile. */
  private stamp(programs: Programs): void {
    const { gl, stamped, uniforms } = this;
    const { buffer, buffered } = this.pile.grains;
    const first = stamped * GRAIN_FLOATS;
    this.grains.bind();
    if (this.grainsRoom === buffer.length) {
      gl.bufferSubData(gl.ARRAY_BUFFER, first * 4, buffer, first, (buffered - stamped) * GRAIN_FLOATS);
    } else gl.bufferData(gl.ARRAY_BUFFER, buffer, gl.DYNAMIC_DRAW);
    gl.vertexAttribPointer(0, GRAIN_FLOATS, gl.FLOAT, false, 0, first * 4);
    this.target.bind();
    gl.blendEquation(gl.MAX);
    for (uniforms.u_side = -1; uniforms.u_side < (this.rows > 1 ? 2 : 0); uniforms.u_side += 2) {
      programs.set(uniforms);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, buffered - stamped);
    }
    gl.blendEquation(gl.FUNC_ADD);
    this.grainsRoom = buffer.length;
    this.stamped = buffered;
  }

  private uploadProfile(): void {
    const { gl, profile, pile } = this;
    const { list } = pile.ledges;
    let deepest = 0;
    for (let i = 0; i < list.length; i++) {
      const { start, end } = list[i];
      for (let cell = start - LIP_CELLS; cell < end + LIP_CELLS; cell++) {
        profile[cell * 4 + 1] = pile.depth[clamp(cell, start, end - 1)];
        deepest = Math.max(deepest, profile[cell * 4 + 1]);
      }
    }
    this.uniforms.u_deepest = Math.ceil(deepest);
    gl.bindTexture(gl.TEXTURE_2D, this.uniforms.u_profile);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, this.columns, this.rows, gl.RGBA, gl.FLOAT, profile);
  }

  /** Draws the pile where its body is. The pile program is in use. */
  draw(programs: Programs, view: View): void {
    const { toWorld } = this.body;
    const toView = this.uniforms.u_toView;
    toView.set(toWorld);
    // Subtracted in doubles: far down a page, a float has no fractions of a pixel left.
    toView[4] = toWorld[4] - view.x;
    toView[5] = toWorld[5] - view.y;
    programs.set(this.uniforms);
    this.band.bind();
    this.gl.drawArrays(this.gl.TRIANGLES, 0, this.bandVertices);
  }

  dispose(): void {
    this.grains.dispose();
    this.band.dispose();
    this.target.dispose();
    this.gl.deleteTexture(this.uniforms.u_profile);
  }
}

/** The profile as piles.frag reads it, with the depths still to fill in. */
function emptyProfile({ ledges, mould }: Pile, texels: number): Float32Array {
  const profile = new Float32Array(texels * 4);
  for (const { start, end, wallAtStart, wallAtEnd } of ledges.list) {
    const first = start - LIP_CELLS;
    // Light follows a softened outline, or every corner under the snow would show through it as a seam.
    const bed = ledges.base.slice(first, end + LIP_CELLS);
    for (let pass = Math.min(2 * mould.holds, 40); pass > 0; pass--) blur(bed);
    for (let cell = first; cell < end + LIP_CELLS; cell++) {
      profile[cell * 4] = ledges.base[cell];
      // Less room for the hem near a wall curves it up into the corner.
      const toWall = Math.min(wallAtStart ? cell - start : Infinity, wallAtEnd ? end - 1 - cell : Infinity);
      profile[cell * 4 + 2] = clamp(1.5 * toWall, 0, ledges.thickness[cell]);
      profile[cell * 4 + 3] = bed[cell - first];
    }
  }
  return profile;
}

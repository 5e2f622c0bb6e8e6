import { createTexture, type FramebufferInfo } from 'twgl.js';
import { blur, clamp } from '../../base/numbers.ts';
import { GRAIN_FLOATS } from '../../settle/grains.ts';
import { LIP_CELLS } from '../../settle/ledges.ts';
import type { Pile } from '../../settle/pile.ts';
import type { Surface } from '../../settle/surface.ts';
import { SHARED } from '../constants.ts';
import { createFramebuffer, deleteFramebuffer, type GL, Vertices } from '../objects.ts';
import { BAND_FLOATS, bandOf } from './band.ts';

const ROW_CELLS = 1 << SHARED.ROW_CELLS_BITS;
const ROW_MARGIN = 4;
/** Texels to a pixel, unless the tile would outgrow what every device allows. */
const DETAIL = 1.9;
const LARGEST_TEXTURE = 2048;

/** One pile on the GPU: its static buffer of grains, the relief that they are stamped into, and its depth profile. */
export class Tile {
  readonly surface: Surface;
  readonly pile: Pile;
  readonly rows: number;
  /** In px, as lib/tile.glsl reads it. */
  readonly layout: readonly [width: number, height: number, rowHeight: number, margin: number];
  readonly relief: FramebufferInfo;
  readonly profile: WebGLTexture;
  readonly band: Vertices;
  readonly bandVertices: number;
  /** The depth of the deepest cell, rounded up. */
  deepest = 0;
  private readonly gl: GL;
  private readonly columns: number;
  private readonly texels: Float32Array;
  private readonly grains: Vertices;
  /** The size of the static buffer in floats, and the number of grains in it. */
  private grainsRoom = 0;
  private grainsSent = 0;
  private revision = -1;

  constructor(gl: GL, surface: Surface) {
    const { pile } = surface;
    this.gl = gl;
    this.surface = surface;
    this.pile = pile;
    this.columns = Math.min(pile.ledges.cells, ROW_CELLS);
    this.rows = Math.min(Math.ceil(pile.ledges.cells / ROW_CELLS), LARGEST_TEXTURE);

    const rowHeight = pile.mould.maxDepth + 2 * ROW_MARGIN;
    const width = this.columns + 2 * ROW_MARGIN;
    const height = this.rows * rowHeight;
    this.layout = [width, height, rowHeight, ROW_MARGIN];
    const reliefHeight = Math.min(Math.ceil(height * DETAIL), LARGEST_TEXTURE);
    this.relief = createFramebuffer(gl, Math.ceil(width * DETAIL), reliefHeight);
    this.grains = new Vertices(gl, GRAIN_FLOATS, 'instance');

    this.texels = emptyProfile(pile, Math.max(this.columns * this.rows, pile.ledges.cells));
    this.profile = createTexture(gl, {
      internalFormat: gl.RGBA32F,
      width: this.columns,
      height: this.rows,
      minMag: gl.NEAREST,
      auto: false,
    });

    const band = bandOf(pile);
    this.band = new Vertices(gl, BAND_FLOATS, 'vertex');
    gl.bufferData(gl.ARRAY_BUFFER, band, gl.STATIC_DRAW);
    this.bandVertices = band.length / BAND_FLOATS;
  }

  /** Appends the pile's new grains to the static buffer, binds it at the first of them, and returns how many they are. */
  bindNewGrains(): number {
    const { gl } = this;
    const { buffer, buffered } = this.pile.grains;
    const fresh = buffered - this.grainsSent;
    if (fresh === 0) return 0;
    const first = this.grainsSent * GRAIN_FLOATS;
    const offset = first * buffer.BYTES_PER_ELEMENT;
    this.grains.bind();
    if (this.grainsRoom < buffer.length) gl.bufferData(gl.ARRAY_BUFFER, buffer, gl.DYNAMIC_DRAW);
    else gl.bufferSubData(gl.ARRAY_BUFFER, offset, buffer, first, fresh * GRAIN_FLOATS);
    // WebGL cannot start a draw at an instance other than the first, so the attribute starts there.
    gl.vertexAttribPointer(0, GRAIN_FLOATS, gl.FLOAT, false, 0, offset);
    this.grainsRoom = buffer.length;
    this.grainsSent = buffered;
    return fresh;
  }

  /** Sends the depths, if they have changed. */
  uploadProfile(): void {
    const { gl, texels, pile } = this;
    if (this.revision === pile.revision) return;
    this.revision = pile.revision;
    let deepest = 0;
    for (const { start, end } of pile.ledges.list) {
      for (let cell = start - LIP_CELLS; cell < end + LIP_CELLS; cell++) {
        const depth = pile.depth[clamp(cell, start, end - 1)];
        texels[cell * 4 + 1] = depth;
        deepest = Math.max(deepest, depth);
      }
    }
    this.deepest = Math.ceil(deepest);
    gl.bindTexture(gl.TEXTURE_2D, this.profile);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, this.columns, this.rows, gl.RGBA, gl.FLOAT, texels);
  }

  dispose(): void {
    this.grains.dispose();
    this.band.dispose();
    deleteFramebuffer(this.gl, this.relief);
    this.gl.deleteTexture(this.profile);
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

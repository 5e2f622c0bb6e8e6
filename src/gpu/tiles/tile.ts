import { Contour } from '../../settle/contour.ts';
import { GRAIN_FLOATS } from '../../settle/grains.ts';
import type { Pile } from '../../settle/pile.ts';
import { PROFILE_FLOATS } from '../../settle/profile.ts';
import type { Surface } from '../../settle/surface.ts';
import { SHARED } from '../constants.ts';
import { type GL, Vertices } from '../objects.ts';
import { createFramebuffer, createTexture, deleteFramebuffer, type Framebuffer } from '../textures.ts';
import { BAND_FLOATS, bandOf } from './band.ts';
import type { Snapshot } from './snapshot.ts';
import { Trimmings } from './trimmings.ts';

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
  readonly relief: Framebuffer;
  readonly profile: WebGLTexture;
  readonly faces: WebGLTexture;
  readonly contour: Contour;
  readonly band: Vertices;
  /** What the band's buffer holds. */
  corners: Float32Array = new Float32Array();
  readonly trimmings: Trimmings;
  snapshot: Snapshot | null = null;
  /** Goes up with each profile that is sent. */
  revision = 0;
  private facesSent = -1;
  private lags = false;
  private readonly depthSent: Float32Array;
  private readonly gl: GL;
  private readonly columns: number;
  private readonly grains: Vertices;
  /** The size of the static buffer in floats, and the number of grains in it. */
  private grainsRoom = 0;
  private grainsSent = 0;
  /** The number of ledges in the band. */
  private banded = 0;

  constructor(gl: GL, surface: Surface) {
    const { pile } = surface;
    this.gl = gl;
    this.surface = surface;
    this.pile = pile;
    this.depthSent = new Float32Array(pile.depth.length);
    this.contour = new Contour(pile, (cells) => (cells > ROW_CELLS ? ROW_CELLS * Math.ceil(cells / ROW_CELLS) : cells));
    const cells = this.contour.profile.length / PROFILE_FLOATS;
    this.columns = Math.min(cells, ROW_CELLS);
    this.rows = Math.min(Math.ceil(cells / ROW_CELLS), LARGEST_TEXTURE);

    const rowHeight = pile.mould.maxDepth + 2 * ROW_MARGIN;
    const width = this.columns + 2 * ROW_MARGIN;
    const height = this.rows * rowHeight;
    this.layout = [width, height, rowHeight, ROW_MARGIN];
    const reliefHeight = Math.min(Math.ceil(height * DETAIL), LARGEST_TEXTURE);
    this.relief = createFramebuffer(gl, gl.R8, Math.ceil(width * DETAIL), reliefHeight);
    this.grains = new Vertices(gl, GRAIN_FLOATS, 'instance');

    this.profile = createTexture(gl, gl.RGBA32F, this.columns, this.rows, gl.NEAREST);
    this.faces = createTexture(gl, gl.RGBA32F, this.columns, this.rows, gl.NEAREST);
    this.band = new Vertices(gl, BAND_FLOATS, 'vertex');
    this.trimmings = new Trimmings(gl, pile);
  }

  /** Appends the pile's new grains to the static buffer, binds it at the first of them, and returns how many they are. */
  bindNewGrains(): number {
    const { gl } = this;
    const { buffer, buffered } = this.pile.grains;
    const fresh = buffered - this.grainsSent;
    if (fresh === 0 || this.lags) return 0;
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

  /**
   * Sends the profile if it has changed, and the band if snow has reached more ledges.
   * A pile may shrink by `slack` px first, or grow by twice that, which is less easily seen.
   */
  follow(slack: number): void {
    const { gl, contour, pile } = this;
    this.lags = slack > 0 && this.willCatchUp && pile.isNear(this.depthSent, slack, 2 * slack);
    if (this.lags || !contour.follow()) return;
    this.revision++;
    this.depthSent.set(pile.depth);
    this.send(this.profile, contour.profile);
    if (this.facesSent !== contour.faces.revision) this.send(this.faces, contour.faces.stretches);
    this.facesSent = contour.faces.revision;
    if (this.banded === pile.reached.length) return;
    this.banded = pile.reached.length;
    this.corners = bandOf(pile, contour);
    this.band.bind();
    gl.bufferData(gl.ARRAY_BUFFER, this.corners, gl.STATIC_DRAW);
  }

  dispose(): void {
    this.trimmings.dispose();
    this.snapshot?.dispose();
    this.grains.dispose();
    this.band.dispose();
    deleteFramebuffer(this.gl, this.relief);
    this.gl.deleteTexture(this.profile);
    this.gl.deleteTexture(this.faces);
  }

  private send(texture: WebGLTexture, cells: Float32Array): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, this.columns, this.rows, gl.RGBA, gl.FLOAT, cells);
  }

  /** It does so as its snapshot falls due, or else as its pile comes to rest. One with a seam cannot wait: the two must meet. */
  private get willCatchUp(): boolean {
    const { pile, snapshot, revision } = this;
    return snapshot?.box && pile.neighbours.size === 0 ? !snapshot.isDue : revision > 0 && !pile.atRest;
  }
}

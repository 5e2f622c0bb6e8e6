import { clamp } from '../base/numbers.ts';
import { type Clumps, MOST_CLUMPS } from '../settle/clumps.ts';
import { SAMPLE_SIZE } from '../settle/contacts.ts';
import type { Scenery } from '../settle/scenery.ts';
import { type GL, Vertices } from './objects.ts';
import { Fall, type State } from './passes/fall.ts';
import { Piles } from './passes/piles.ts';
import { Programs } from './programs/programs.ts';
import { Pacing } from './readback/pacing.ts';
import { Sampler } from './readback/sampler.ts';
import { Sprites } from './sprites.ts';
import type { Uniforms } from './uniforms.ts';

/** The colour of sampled flakes, while they are marked. */
const MARK = [1, 0.36, 0.3];

/** Owns every GL object, for the life of one context. After a restore there is simply a new renderer. */
export class Renderer {
  readonly gl: GL;
  readonly programs: Programs;
  readonly fall: Fall;
  readonly sampler: Sampler;
  readonly pacing: Pacing;
  readonly sprites: Sprites;
  private readonly piles: Piles;
  private readonly clumps: Vertices;
  private readonly uniforms: Uniforms;
  private tint: ArrayLike<number> = [];

  constructor(gl: GL, uniforms: Uniforms, onShaderChange: () => void) {
    this.gl = gl;
    this.uniforms = uniforms;
    this.programs = new Programs(gl, (pass) => {
      if (pass === 'grains') this.piles.dispose();
      onShaderChange();
    });
    this.fall = new Fall(gl, SAMPLE_SIZE);
    this.sampler = new Sampler(gl);
    this.pacing = new Pacing(gl);
    this.sprites = new Sprites(gl);
    this.piles = new Piles(gl);
    this.clumps = new Vertices(gl, 4, true);
    gl.bufferData(gl.ARRAY_BUFFER, MOST_CLUMPS * 16, gl.DYNAMIC_DRAW);
    gl.enable(gl.BLEND);
  }

  /** Draws from back to front. The first `near` of the `count` flakes are the large ones. */
  draw(state: State, count: number, near: number, scenery: Scenery): void {
    const { gl, programs, uniforms } = this;
    this.piles.update(programs, uniforms, scenery);
    this.clear();
    programs.use('flakes', uniforms);
    state.points.bind();
    const marked = clamp(uniforms.u_marked, near, count);
    if (marked > near) this.drawPoints(near, marked, MARK);
    this.drawPoints(marked, count, uniforms.u_color);
    this.piles.draw(programs, uniforms, scenery.view);
    if (scenery.clumps.count > 0) this.drawClumps(scenery.clumps);
    if (near > 0) {
      uniforms.u_sprites = this.sprites.count;
      programs.use('near', uniforms);
      programs.set(this.sprites.textures);
      state.quads.bind();
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, near);
    }
  }

  dispose(): void {
    const { programs, fall, sampler, pacing, sprites, piles, clumps } = this;
    this.clear();
    this.gl.bindVertexArray(null);
    for (const owner of [programs, fall, sampler, pacing, sprites, piles, clumps]) owner.dispose();
  }

  private clear(): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** The colour holds for whatever is drawn next, too. */
  private drawPoints(first: number, end: number, color: ArrayLike<number>): void {
    const { gl } = this;
    if (color !== this.tint) {
      this.tint = color;
      gl.blendColor(color[0], color[1], color[2], 1);
      // White needs no factor, and without one a Mali GPU blends in hardware.
      const factor = color[0] * color[1] * color[2] < 1 ? gl.CONSTANT_COLOR : gl.ONE;
      gl.blendFuncSeparate(factor, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    }
    if (end > first) gl.drawArrays(gl.POINTS, first, end - first);
  }

  private drawClumps({ drawn, count }: Clumps): void {
    const { gl } = this;
    this.programs.use('clumps', this.uniforms);
    this.clumps.bind();
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, drawn, 0, count * 4);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }
}

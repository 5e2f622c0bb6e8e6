import { clamp } from '../../base/numbers.ts';
import { type DrawParams, drawUniforms, tint } from '../../gpu/canvas.ts';
import type { FeaturePasses, SharedByPasses } from '../../gpu/feature.ts';
import type { FlakeState } from '../../gpu/flake-state.ts';
import type { GL } from '../../gpu/objects.ts';
import type { Programs } from '../../gpu/programs/programs.ts';
import { drawScreen, RenderTarget } from '../../gpu/render-target.ts';

/** The flakes that a texel should gather. With fewer, their coming and going would shimmer. */
const FLAKES_PER_TEXEL = 10;
/** A half float that has summed many more than this no longer notices one. */
const MOST_PER_TEXEL = 200;
/** The size of a texel, in px: of the sums, at the finest and the coarsest, and of the lit mist. */
const FINEST = 4;
const COARSEST = 128;
const LIT_TEXEL = 6;

/** Draws the farthest flakes together, as soft density. */
export class MistPass implements FeaturePasses {
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly sums: RenderTarget;
  private readonly lit: RenderTarget;

  constructor({ gl, programs }: SharedByPasses) {
    this.gl = gl;
    this.programs = programs;
    this.sums = new RenderTarget(gl, gl.RG16F);
    this.lit = new RenderTarget(gl, gl.RGBA16F);
  }

  /** Makes a small picture of the mist. */
  drawOffCanvas(params: DrawParams, flakes: FlakeState): void {
    const { gl, programs, sums, lit } = this;
    const { view, sky } = params;
    if (sky.dots === sky.count) {
      this.dispose();
      return;
    }
    // In half octaves, so that a count that adapts seldom changes it.
    const octaves = Math.round(Math.log2((FLAKES_PER_TEXEL * view.width * view.height) / (sky.count - sky.dots))) / 2;
    const texel = clamp(2 ** octaves, FINEST, COARSEST);
    const [columns, rows] = [Math.ceil(view.width / texel), Math.ceil(view.height / texel)];
    const gathered = Math.min(sky.count - sky.dots, MOST_PER_TEXEL * columns * rows);
    const uniforms = drawUniforms(gl, params);

    sums.resize(columns, rows);
    sums.clear();
    programs.use('mist/gather').set(...uniforms);
    gl.blendFunc(gl.ONE, gl.ONE);
    flakes.points.bind();
    gl.drawArrays(gl.POINTS, sky.dots, gathered);

    lit.resize(Math.ceil(view.width / LIT_TEXEL), Math.ceil(view.height / LIT_TEXEL));
    programs.use('mist/shade', params.given).set(...uniforms, {
      u_sums: sums.texture,
      u_evenWeight: gathered / (columns * rows),
      u_thickness: sky.thickness,
      u_first: sky.dots,
    });
    lit.fill();
  }

  /** Spreads that picture over the canvas. */
  drawBehindAll(params: DrawParams): void {
    const { gl, lit } = this;
    if (!lit.texture) return;
    this.programs.use('mist/show').set(...drawUniforms(gl, params), { u_mist: lit.texture });
    tint(gl, params.flakeTint);
    drawScreen(gl);
  }

  dispose(): void {
    this.sums.dispose();
    this.lit.dispose();
  }
}

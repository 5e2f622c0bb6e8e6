import { type DrawParams, drawUniforms } from '../../gpu/canvas.ts';
import type { FeaturePasses, SharedByPasses } from '../../gpu/feature.ts';
import type { FlakeState } from '../../gpu/flake-state.ts';
import { type GL, largestPointOf } from '../../gpu/objects.ts';
import type { Programs } from '../../gpu/programs/programs.ts';

/** In device pixels. */
const LARGEST_POINT = 256;

/** Draws the light of the `glow` setting over the flakes: as points over points, and as quads over quads. */
export class HaloPass implements FeaturePasses {
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly largestPoint: number;

  constructor({ gl, programs }: SharedByPasses) {
    this.gl = gl;
    this.programs = programs;
    this.largestPoint = Math.min(largestPointOf(gl), LARGEST_POINT);
  }

  drawOverFlakes(params: DrawParams, flakes: FlakeState, first: number, end: number): void {
    const { gl, programs } = this;
    const { near, bodies, dots, glow } = params.sky;
    const own = { u_glow: glow, u_first: first, u_bodies: bodies, u_largestPoint: this.largestPoint };
    const use = (pass: string) => programs.use(pass, params.given).set(...drawUniforms(gl, params), own);
    // A screen: light adds up towards white, and no channel passes alpha, as a transparent canvas requires.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);

    const firstPoint = Math.max(first, near);
    const points = Math.min(end, dots) - firstPoint;
    if (points > 0) {
      use('halo/points');
      flakes.points.bind();
      gl.drawArrays(gl.POINTS, firstPoint, points);
    }
    const quads = Math.min(end, near) - first;
    if (quads > 0) {
      use('halo/quads');
      flakes.quads.bind();
      flakes.quads.startAt(first);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, quads);
    }
  }
}

import { type Shot, tint } from '../canvas.ts';
import type { FlakeState } from '../flake-state.ts';
import type { GL } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import { type Color, skyUniforms, viewUniforms } from '../uniforms.ts';

const SAMPLE_COLOR: Color = [1, 0.36, 0.3, 1];

/** Draws all but the nearest flakes, as points. */
export class FlakesPass {
  private readonly gl: GL;
  private readonly programs: Programs;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
  }

  draw({ view, sky, color, time, highlights }: Shot, flakes: FlakeState): void {
    const { gl } = this;
    const marked = Math.max(sky.near, highlights.sample ? sky.sampled : 0);
    this.programs.use('flakes').set(viewUniforms(gl, view), skyUniforms(sky), { u_time: time, u_marked: marked });
    flakes.points.bind();
    this.drawPoints(sky.near, marked, SAMPLE_COLOR);
    this.drawPoints(marked, sky.count, color);
  }

  private drawPoints(first: number, end: number, color: Color): void {
    if (first >= end) return;
    tint(this.gl, color);
    this.gl.drawArrays(this.gl.POINTS, first, end - first);
  }
}

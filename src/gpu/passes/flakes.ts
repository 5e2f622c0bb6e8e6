import { smoothstep } from '../../base/numbers.ts';
import { type DrawParams, drawUniforms, tint } from '../canvas.ts';
import type { FlakeState } from '../flake-state.ts';
import { type GL, largestPointOf } from '../objects.ts';
import type { Programs } from '../programs/programs.ts';
import type { Color } from '../uniforms.ts';

const SAMPLE_COLOR: Color = [1, 0.36, 0.3, 1];
/** In device pixels. A point is square, so a longer streak would be mostly waste. */
const LARGEST_POINT = 96;

/** Draws flakes as points: plain dots far away, and nearer ones with a body and a streak. */
export class FlakesPass {
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly largestPoint: number;

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
    this.largestPoint = Math.min(largestPointOf(gl), LARGEST_POINT);
  }

  /** Draws those from index `first` up to `end`. */
  draw(params: DrawParams, flakes: FlakeState, first: number, end: number): void {
    const { near, bodies, dots } = params.sky;
    this.drawAs('flakes', params, flakes, Math.max(first, bodies), Math.min(end, dots));
    this.drawAs('bodies', params, flakes, Math.max(first, near), Math.min(end, bodies));
  }

  private drawAs(pass: 'flakes' | 'bodies', params: DrawParams, flakes: FlakeState, first: number, end: number): void {
    if (first >= end) return;
    const marked = params.highlights.sample ? params.sky.sampled : 0;
    this.programs.use(pass, params.given).set(...drawUniforms(this.gl, params), {
      u_marked: marked,
      u_dotRim: smoothstep(6, 3, params.sky.size[1]),
      u_largestPoint: this.largestPoint,
    });
    flakes.points.bind();
    this.drawPoints(Math.max(first, marked), end, params.flakeTint);
    this.drawPoints(first, Math.min(end, marked), SAMPLE_COLOR);
  }

  private drawPoints(first: number, end: number, color: Color): void {
    if (first >= end) return;
    tint(this.gl, color);
    this.gl.drawArrays(this.gl.POINTS, first, end - first);
  }
}

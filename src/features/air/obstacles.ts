import type { GL } from '../../gpu/objects.ts';
import type { FallStep } from '../../gpu/passes/fall.ts';
import type { Programs } from '../../gpu/programs/programs.ts';
import { RenderTarget } from '../../gpu/render-target.ts';
import type { Solid } from '../../gpu/solids.ts';

/** A surface that moves faster than this, in px/s, has jumped, and pushes no air. */
const FASTEST = 4000;
const AT_REST = [0, 0, 0, 0, 0, 0];

/** Draws the closed surfaces, and the velocity of each point of them, for the air to flow around. */
export class ObstaclesPass {
  readonly target: RenderTarget;
  private readonly gl: GL;
  private readonly programs: Programs;
  /** The transform that each solid had at the last step. */
  private before = new Map<Solid, number[]>();

  constructor(gl: GL, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
    this.target = new RenderTarget(gl, gl.RGBA16F, gl.REPEAT);
  }

  draw({ view, sky, seconds }: FallStep, solids: readonly Solid[]): void {
    const { gl } = this;
    const program = this.programs.use('air/obstacles');
    program.set({ u_view: [view.width, view.height], u_margin: sky.margin });
    this.target.clear();
    gl.disable(gl.BLEND);
    for (const solid of solids) {
      program.set({ u_toVelocity: this.motionOf(solid, seconds) });
      solid.draw(program, view);
    }
    gl.enable(gl.BLEND);
    this.before = new Map(solids.map((solid) => [solid, [...solid.surface.toWorld]]));
  }

  dispose(): void {
    this.target.dispose();
    this.before.clear();
  }

  /** The rate of change of a transform takes each point to its velocity. */
  private motionOf(solid: Solid, seconds: number): number[] {
    const rates = this.before.get(solid)?.map((entry, i) => (solid.surface.toWorld[i] - entry) / seconds);
    return rates && Math.hypot(rates[4], rates[5]) < FASTEST ? rates : AT_REST;
  }
}

import { type DrawParams, drawUniforms, tint } from '../../gpu/canvas.ts';
import type { FeaturePasses, SharedByPasses } from '../../gpu/feature.ts';
import type { GL } from '../../gpu/objects.ts';
import type { FallStep } from '../../gpu/passes/fall.ts';
import type { Program } from '../../gpu/programs/program.ts';
import type { Programs } from '../../gpu/programs/programs.ts';
import { drawScreen, RenderTarget } from '../../gpu/render-target.ts';
import type { Solids } from '../../gpu/solids.ts';
import { airUniforms, skyUniforms, viewUniforms } from '../../gpu/uniforms.ts';
import type { Scenery } from '../../settle/scenery.ts';
import { ObstaclesPass } from './obstacles.ts';

/** The side of a cell, in px. On a large canvas it grows, to keep their number. */
const CELL = 12;
const MOST_CELLS = 12_000;
/** Few rounds do, since the pressure starts from the last step's. */
const ROUNDS = 10;
/** Seconds in which the old pressure fades by a factor of e. It belongs to air that has moved on. */
const PRESSURE_MEMORY = 0.8;
/** The air is stable at any step, but one longer than this is taken in halves, or the lee of a wall would run empty. */
const LONGEST_STEP = 0.05;

/** Simulates the air on a grid over the sky, as stable fluids: carry it along, find its pressure, let that push it. */
export class AirPass implements FeaturePasses {
  private readonly gl: GL;
  private readonly programs: Programs;
  private readonly solids: Solids;
  private readonly obstacles: ObstaclesPass;
  /** How the air differs from the open wind, and the same before the pressure has pushed it. */
  private readonly wake: RenderTarget;
  private readonly carried: RenderTarget;
  private readonly pressures: RenderTarget[];
  private readonly forFlakes: RenderTarget;

  constructor({ gl, programs, solids }: SharedByPasses) {
    const grid = () => new RenderTarget(gl, gl.RGBA16F, gl.REPEAT);
    this.gl = gl;
    this.programs = programs;
    this.solids = solids;
    this.obstacles = new ObstaclesPass(gl, programs);
    this.wake = grid();
    this.carried = grid();
    this.pressures = [grid(), grid()];
    this.forFlakes = grid();
  }

  get field(): WebGLTexture | null {
    return this.forFlakes.texture;
  }

  beforeFall(step: FallStep, scenery: Scenery): void {
    const uniforms = this.layOut(step);
    const parts = Math.min(Math.ceil(step.seconds / LONGEST_STEP), 2);
    if (parts > 0) this.obstacles.draw(step, this.solids.follow(scenery));
    for (let part = 0; part < parts; part++) {
      const seconds = step.seconds / parts;
      const shift = step.shift.map((distance) => distance / parts);
      this.flow([...uniforms, { u_step: seconds, u_shift: shift, u_turbulence: step.turbulence }], seconds);
    }
    this.fillField(uniforms);
  }

  /** Brings the field up to date with the wind and the view, and leaves the air as it is. */
  beforePreview(step: FallStep): void {
    this.fillField(this.layOut(step));
  }

  /** The view for shader work. */
  drawOverAll(params: DrawParams): void {
    if (!params.highlights.air || !this.field) return;
    this.programs.use('air/view').set(...drawUniforms(this.gl, params), { u_wake: this.wake.texture });
    tint(this.gl, [1, 1, 1, 1]);
    drawScreen(this.gl);
  }

  dispose(): void {
    for (const owner of [this.obstacles, ...this.grids()]) owner.dispose();
  }

  private grids(): RenderTarget[] {
    return [this.wake, this.carried, ...this.pressures, this.forFlakes];
  }

  /** Fits the grid to the view, and returns the uniforms of the step. */
  private layOut({ view, sky, air, stir, seconds, resolution }: FallStep): object[] {
    const cell = Math.max(CELL, Math.sqrt((view.width * view.height) / MOST_CELLS)) / resolution;
    const [columns, rows] = [view.width, view.height].map((side) => Math.max(4, Math.round(side / cell)));
    for (const grid of this.grids()) grid.resize(columns, rows);
    // The air is stopped at the faces of cells, which lie between their middles.
    this.obstacles.target.resize(2 * columns, 2 * rows);
    const own = { u_cell: [1 / columns, 1 / rows], u_pointer: stir, u_step: seconds };
    return [viewUniforms(this.gl, view), skyUniforms(sky), airUniforms(air), own];
  }

  private flow(uniforms: object[], seconds: number): void {
    const { programs, wake, carried, pressures } = this;
    programs.use('air/advect').set(...uniforms, { u_wake: wake.texture, u_obstacles: this.obstacles.target.texture });
    carried.fill();

    const diverge = programs.use('air/diverge');
    diverge.set(...uniforms, { u_wake: carried.texture, u_kept: Math.exp(-seconds / PRESSURE_MEMORY) });
    this.improvePressure(diverge);
    const relax = programs.use('air/relax');
    relax.set(...uniforms);
    for (let round = 0; round < ROUNDS; round++) this.improvePressure(relax);

    programs.use('air/project').set(...uniforms, { u_wake: carried.texture, u_pressure: pressures[0].texture });
    wake.fill();
  }

  private improvePressure(program: Program): void {
    const [latest, next] = this.pressures;
    program.set({ u_pressure: latest.texture });
    next.fill();
    this.pressures.reverse();
  }

  private fillField(uniforms: object[]): void {
    this.programs.use('air/field').set(...uniforms, { u_wake: this.wake.texture });
    this.forFlakes.fill();
  }
}

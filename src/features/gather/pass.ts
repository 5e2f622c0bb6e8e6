import { clamp } from '../../base/numbers.ts';
import { SHARED } from '../../gpu/constants.ts';
import type { FeaturePasses, SharedByPasses } from '../../gpu/feature.ts';
import type { GL } from '../../gpu/objects.ts';
import type { FallStep, Mover } from '../../gpu/passes/fall.ts';
import { createTexture } from '../../gpu/textures.ts';
import type { Gathering } from './gathering.ts';
import type { Targets } from './targets.ts';

const TARGET_WIDTH = 1 << SHARED.TARGET_WIDTH_BITS;
const MOST_TARGETS = 1 << 18;
/** No more flakes than this show in a px² of the shape, which keeps its grain. */
const DENSEST = 1.8;
/** A full `glow` adds about the light of this many flakes to each, so fewer show. */
const HALO = 7;
/** Their diameters, in px. Fewer flakes are larger, to fill the shape. */
const FINEST = 1.6;
const COARSEST = 12;
/** Flakes on their way are dimmed to add up to about this many whole ones, or to what the shape will show. */
const IN_FLIGHT = 30_000;
/** Seconds in which a burst slows by a factor of e, and in which the flakes' size follows a new shape. */
const SLOWING = 0.35;
const RESIZING = 0.4;

/** Tells the fall what a gathering asks of the flakes. */
export class GatherPass implements FeaturePasses {
  mover?: Mover;
  heldDiameter = 0;
  private readonly gl: GL;
  private readonly gathering: Gathering;
  private readonly isStill: () => boolean;
  private sent?: { targets: Targets; count: number; texture: WebGLTexture };
  /** The opacity of flakes on their way to the shape, and that of those which the last shape has dropped. */
  private faintness = 1;
  private dropFaintness = 1;
  /** The view and the shape of the last step. */
  private stepped?: { size: string; goal: Gathering['goal'] };

  constructor({ gl }: SharedByPasses, gathering: Gathering, isStill: () => boolean) {
    this.gl = gl;
    this.gathering = gathering;
    this.isStill = isStill;
  }

  beforeFall(step: FallStep): void {
    this.prepare(step, step.seconds);
    this.gathering.step(step.seconds);
    this.stepped = { size: sizeOf(step), goal: this.gathering.goal };
  }

  beforePreview(step: FallStep): void {
    this.prepare(step, 0);
  }

  dispose(): void {
    this.gl.deleteTexture(this.sent?.texture ?? null);
    this.sent = undefined;
  }

  /** `passing` is the time that really passes, which in a preview is none. */
  private prepare(step: FallStep, passing: number): void {
    const { gathering } = this;
    const { seconds } = step;
    const isStill = this.isStill();
    if (isStill && gathering.goal) gathering.step(Infinity);
    // Flakes stretch with the view, and the shape does not. A shape that takes no time has no flight either.
    const isOutdated = this.stepped?.size !== sizeOf(step) || this.stepped.goal !== gathering.goal;
    const snaps = isStill || (isOutdated && gathering.goal?.time === Infinity);
    if (!gathering.goal || gathering.goal.targets !== this.sent?.targets) this.dropFaintness = this.faintness;
    const bursts = gathering.bursts.flatMap(({ x, y, radius, speed, age }) => {
      const [before, after] = [age, age + seconds].map((time) => speed * SLOWING * (1 - Math.exp(-time / SLOWING)));
      return [x, y, radius + before, after - before];
    });
    const uniforms = {
      ...this.goalUniforms(step, snaps ? Infinity : passing),
      u_faintness: [this.faintness, this.dropFaintness],
      u_dropTime: Math.min(gathering.dropTime + seconds, 1e3),
      u_snaps: +snaps,
      u_burstCount: gathering.bursts.length,
      // GL refuses an empty array.
      ...(bursts.length > 0 && { u_bursts: bursts }),
    };
    this.mover = { pass: 'gather/fall', uniforms };
  }

  private goalUniforms({ sky, seconds }: FallStep, passing: number): object {
    const { goal } = this.gathering;
    if (!goal) return { u_members: 0, u_targets: this.sent?.texture ?? null };
    const { area, box } = goal.targets;
    const members = goal.share * sky.dots;
    const shown = Math.min(members, DENSEST * area);
    const diameter = clamp(1.65 * Math.sqrt(area / shown), FINEST, COARSEST);
    const kept = this.heldDiameter ? Math.exp(-passing / RESIZING) : 0;
    this.heldDiameter = diameter + kept * (this.heldDiameter - diameter);
    const shine = 1 + HALO * sky.glow;
    this.faintness = clamp(Math.max(IN_FLIGHT, 1.1 * area) / (members * Math.sqrt(shine)), 0.04, 0.9);
    const { texture, count } = this.send(goal.targets, sky.dots);
    return {
      u_targets: texture,
      u_targetCount: count,
      u_share: goal.share,
      u_members: sky.dots,
      u_shown: Math.ceil(shown / shine),
      u_morphs: +goal.morphs,
      u_progress: [goal.time, goal.time + seconds].map((time) => Math.min(time / goal.seconds, 1)),
      u_line: [box.x, box.y + box.height / 2, box.width],
    };
  }

  /** Their number goes up in powers of two, so a count that adapts seldom has them sent again. */
  private send(targets: Targets, flakes: number) {
    const { gl, sent } = this;
    const count = clamp(2 ** Math.ceil(Math.log2(flakes)), TARGET_WIDTH, MOST_TARGETS);
    if (sent?.targets === targets && sent.count >= count) return sent;
    this.dispose();
    const texture = createTexture(gl, gl.RG32F, TARGET_WIDTH, count / TARGET_WIDTH, gl.NEAREST);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, TARGET_WIDTH, count / TARGET_WIDTH, gl.RG, gl.FLOAT, targets.list(count));
    this.sent = { targets, count, texture };
    return this.sent;
  }
}

const sizeOf = ({ view }: FallStep) => `${view.width} ${view.height}`;

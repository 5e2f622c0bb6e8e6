import { vec2 } from 'gl-matrix';
import { refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import { hashBits } from '../base/numbers.ts';
import type { Box, ClosedShape } from '../geometry/shape.ts';
import { catchClump } from './catching.ts';
import { closedCollider } from './closed-collider.ts';
import { type Clump, Clumps } from './clumps.ts';
import type { Collider } from './collider.ts';
import type { Drape } from './mould.ts';
import { fringeOf } from './reach.ts';
import { sewTogether } from './seams.ts';
import { brush, type Sweep } from './shedding.ts';
import { type Placement, Surface, type Surroundings } from './surface.ts';
import type { Trim } from './trim.ts';

/** The part of the world that the canvas shows, in CSS pixels. */
export type View = Readonly<Box>;

const GROUND_WIDTH = 1000;
/** A little wider than the view, which hides its ends. */
const GROUND: ClosedShape = {
  kind: 'closed',
  fillRule: 'nonzero',
  lines: [[-8, 0, GROUND_WIDTH + 8, 0, GROUND_WIDTH + 8, 8, -8, 8]],
};

/** Everything that snow can settle on, and the snow that has. */
export class Scenery implements Surroundings {
  /** In order of drawing. The ground is not among them. */
  readonly surfaces = new Set<Surface>();
  readonly clumps: Clumps;
  readonly view: View = { x: 0, y: 0, width: 0, height: 0 };
  ground: Surface | null = null;
  /** Where the ground lies in the world, if not at the view's bottom edge. */
  floor?: number;
  maxDepth = 0;
  drape: Drape = 'auto';
  lean = 0;
  trim: Trim = { icicles: 0, heap: 0 };
  private readonly seed: number;
  private readonly onChange: () => void;
  private added = 0;
  private changes = 0;
  private isSewn = true;

  constructor(seed: number, onChange: () => void) {
    this.seed = seed;
    this.clumps = new Clumps(seed);
    this.onChange = onChange;
  }

  touch(): number {
    this.onChange();
    this.changes = (this.changes % 1e9) + 1;
    return this.changes;
  }

  resew(): void {
    this.isSewn = false;
  }

  /** Joins the piles of surfaces that have come to touch, and parts those that no longer do. */
  sew(): void {
    if (!this.isSewn) sewTogether([...this.surfaces]);
    this.isSewn = true;
  }

  get hasRoom(): boolean {
    return this.surfaces.size < LIMITS.surfaces;
  }

  /** The lowest and the highest `z` of its surfaces. */
  get depths(): [far: number, near: number] {
    const depths = [...this.surfaces].map(({ z }) => z);
    return depths.length ? [Math.min(...depths), Math.max(...depths)] : [0, 0];
  }

  add(collider: Collider, options: Placement): Surface {
    if (!this.hasRoom) {
      refuse('the number of surfaces', `at most ${LIMITS.surfaces}`, this.surfaces.size + 1, RangeError);
    }
    const surface = new Surface(collider, options, hashBits(this.seed, this.added + 1), this);
    this.added++;
    this.surfaces.add(surface);
    return surface;
  }

  remove(surface: Surface, falls: boolean): void {
    surface.shake(falls && this.isInView(surface));
    this.surfaces.delete(surface);
    this.resew();
  }

  removeAll(): void {
    this.surfaces.clear();
    this.ground = null;
  }

  /** Returns whether the view has changed. */
  setView(view: View): boolean {
    const { x, y, width, height } = this.view;
    Object.assign(this.view, view);
    return view.x !== x || view.y !== y || view.width !== width || view.height !== height;
  }

  /** Keeps a ground across the view, or none. */
  layGround(wanted: boolean, cover: number): void {
    const { x, y, width, height } = this.view;
    if (!wanted) {
      this.ground?.shake();
      this.ground = null;
    } else if (width && height) {
      this.ground ??= new Surface(closedCollider(GROUND), { cover, isGround: true }, this.seed, this);
      // Like the sky it stretches to fit, and its drifts with it.
      this.ground.setTransform([width / GROUND_WIDTH, 0, 0, 1, x, this.floor ?? y + height]);
    }
  }

  /** Every surface, the ground too. */
  all(): Surface[] {
    return this.ground ? [...this.surfaces, this.ground] : [...this.surfaces];
  }

  /** Gives every pile the depth, the lean and the drape that it is to grow towards. */
  mould(maxDepth: number, lean: number, drape = this.drape): void {
    this.drape = drape;
    this.maxDepth = maxDepth;
    this.lean = lean;
    for (const surface of this.all()) {
      surface.refit();
      if (surface.pile.mould.lean !== lean) surface.pile.lean(lean);
    }
  }

  /** Whether its snow can be seen. */
  isInView(surface: Surface): boolean {
    return !surface.isHidden && this.reachesView(surface);
  }

  reachesView(surface: Surface): boolean {
    const { x, y, width, height } = this.view;
    const { maxDepth } = surface.pile.mould;
    const fringe = fringeOf(maxDepth);
    if (surface.right < x - fringe || surface.left > x + width + fringe) return false;
    return surface.bottom + this.trim.icicles > y - fringe && surface.top - maxDepth <= y + height;
  }

  step(seconds: number, melt: number, wind: number): void {
    // First, while new surfaces still count as at rest.
    this.sew();
    const { clumps, view } = this;
    const inView = clumps.list.length > 0 ? this.all().filter((surface) => this.isInView(surface)) : [];
    const isLost = ({ y, length }: Clump) => y - length > view.y + view.height;
    clumps.step(seconds, wind, (clump, step) => catchClump(clump, step, inView, clumps) || isLost(clump));
    for (const surface of this.all()) surface.step(seconds, melt);
    this.sew();
  }

  /** Leaves every pile this share of its depth. */
  thaw(kept: number): void {
    for (const surface of this.all()) surface.pile.thaw(kept);
  }

  /** Brings every pile up to a share of a full one: at once, or as it would grow. */
  fill(share: number, isGradual: boolean): void {
    for (const surface of this.all()) surface.fill(share, isGradual);
  }

  /** Stands in for landings where none can be found. */
  loadEvenly(depth: number): void {
    if (depth > 0) for (const surface of this.all()) if (this.isInView(surface)) surface.pile.loadEvenly(depth);
  }

  brush(sweep: Sweep): void {
    for (const surface of this.all()) if (this.isInView(surface)) brush(surface, sweep, this);
  }

  /** Empties every pile but the ground's. The snow of those in view falls. */
  shake(): void {
    for (const surface of this.surfaces) surface.shake(this.isInView(surface));
  }

  clear(): void {
    for (const surface of this.all()) surface.shake(false);
    this.clumps.clear();
  }

  /** Whether no pile is growing or melting: each is full or bare, or there is none. */
  get isAtRest(): boolean {
    return this.all().every(({ pile }) => pile.atRest);
  }

  countGrains(): number {
    this.sew();
    return this.all().reduce((sum, surface) => sum + surface.pile.grains.count, 0);
  }

  /** x, y and radius of each grain that is not clipped away, from the view's top left. */
  listGrains(): Float32Array {
    const list = new Float32Array(this.countGrains() * 3);
    const point = new Float64Array(2);
    let length = 0;
    for (const { pile, toWorld, showsAt } of this.all().filter(({ isHidden }) => !isHidden)) {
      const { ledges, grains } = pile;
      for (const { start, end, toColumn } of ledges.list) {
        for (let cell = start; cell < end; cell++) {
          for (let level = 0; level < grains.stacked[cell]; level++) {
            const restX = cell + toColumn + grains.offset(cell, level);
            const restY = ledges.base[cell] - grains.height(cell, level);
            vec2.transformMat2d(point, vec2.set(point, restX, restY), toWorld);
            if (showsAt?.(point[0], point[1]) === false) continue;
            list[length++] = point[0] - this.view.x;
            list[length++] = point[1] - this.view.y;
            list[length++] = grains.radius(cell, level);
          }
        }
      }
    }
    return length < list.length ? list.slice(0, length) : list;
  }
}

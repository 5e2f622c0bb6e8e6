import { mat2d, type ReadonlyMat2d, vec2 } from 'gl-matrix';
import { type Contact, createStep, type Step } from '../geometry/contact.ts';
import type { Pane } from '../geometry/rectangles.ts';
import { isSheltered } from '../geometry/shelter.ts';
import type { Clumps } from './clumps.ts';
import type { Collider } from './collider.ts';
import { Ledges } from './ledges.ts';
import { Pile } from './pile.ts';
import { carryOver, overload, shedAll } from './shedding.ts';
import { cutIntoSpans } from './spans.ts';

/** What a surface needs from the scenery that it is in. */
export interface Surroundings {
  readonly clumps: Clumps;
  readonly maxDepth: number;
  readonly lean: number;
  /** Hears that a surface has moved or changed, and gives it a number that none has had before. */
  touch(): number;
}

export interface Placement {
  maxDepth?: number;
  cover?: number;
  isGround?: boolean;
}

/** How far a transform may stray from the one the ledges were cut for (about 10°, or a sixth in scale) while moving. */
const MOST_STRAIN = 0.17;
/** Seconds without a move after which the ledges are cut to match exactly. */
const AT_REST = 0.3;

const contact: Contact = { t: 0, x: 0, y: 0, normalX: 0, normalY: 0 };
const local = createStep();
const point = new Float64Array(2);
const sinceCut = new Float64Array(6);

/** A shape, its place in the world and its snow. The public type of this name is a handle on one. */
export class Surface {
  collider: Collider;
  pile!: Pile;
  readonly matrix = Float64Array.of(1, 0, 0, 1, 0, 0);
  /** From the pile's rest frame to the world. Moving the snow is changing this. */
  readonly toWorld = new Float64Array(6);
  /** The parts of the world in which its snow shows, or null for all of it. */
  clip: readonly Pane[] | null = null;
  /** The box of the shape, in the world. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Changes whenever the surface moves. */
  revision = 0;
  private readonly toLocal = Float64Array.of(1, 0, 0, 1, 0, 0);
  private readonly fromRest = new Float64Array(6);
  private readonly surroundings: Surroundings;
  private readonly options: Placement;
  private readonly seed: number;
  /** True until time passes or its snow is shaken off. Until then, each new cut starts again from `cover`. */
  private isNew = true;
  /** Seconds since it last moved. */
  private unmoved = 0;

  constructor(collider: Collider, options: Placement, seed: number, surroundings: Surroundings) {
    this.collider = collider;
    this.options = { ...options };
    this.seed = seed;
    this.surroundings = surroundings;
    this.cut(collider, this.matrix);
  }

  setTransform(matrix: ReadonlyMat2d): void {
    if (mat2d.exactEquals(matrix, this.matrix)) return;
    this.unmoved = 0;
    if (this.strain(matrix) > (this.isNew ? MOST_STRAIN / 8 : MOST_STRAIN)) this.cut(this.collider, matrix);
    else this.place(matrix);
  }

  setMaxDepth(maxDepth: number | undefined): void {
    this.options.maxDepth = maxDepth;
    this.refit();
  }

  /** Follows a change in the scenery's `maxDepth`. */
  refit(): void {
    if (this.maxDepth !== this.pile.mould.maxDepth) this.cut(this.collider, this.matrix, false);
  }

  /** Gives it another shape. Snow stays where the outline has not moved, and the rest gets up to `cover` again. */
  reshape(collider: Collider, maxDepth: number, cover: number): void {
    const { depth, mould } = this.pile;
    const fullness = depth.reduce((deepest, cell) => Math.max(deepest, cell), 0) / mould.maxDepth;
    this.setMaxDepth(maxDepth);
    this.cut(collider, this.matrix, false);
    this.pile.cover(Math.min(cover, fullness || 0));
  }

  setClip(panes: readonly Pane[] | null): void {
    this.clip = panes;
    this.surroundings.touch();
  }

  /** Gives it full piles, which also outlast a cut while it is new. */
  fill(): void {
    this.options.cover = 1;
    this.pile.cover(1);
  }

  shake(falls = true): void {
    this.isNew = false;
    shedAll(this, falls ? this.surroundings.clumps : null);
    this.surroundings.touch();
  }

  step(seconds: number, melt: number): void {
    this.isNew = false;
    const wasMoving = this.unmoved < AT_REST;
    this.unmoved += seconds;
    if (wasMoving && this.unmoved >= AT_REST && this.strain(this.matrix) > 0.01) this.recut();
    this.pile.step(seconds, melt);
  }

  /** Whether some of the shape is straight above the start of a step through the world. */
  shelters(step: Step): boolean {
    const up = this.localise(step);
    up.x1 = up.x0 - this.toLocal[2];
    up.y1 = up.y0 - this.toLocal[3];
    return isSheltered(this.collider.segments, up);
  }

  /** Whether a flake's step through the world meets the shape. */
  meets(step: Step): boolean {
    return this.collider.meet(this.localise(step), contact);
  }

  /** Leaves snow at the contact that `meets` has just found. */
  land(area: number, reach: number): void {
    const { ledges } = this.pile;
    const { toRest } = ledges.spans;
    vec2.transformMat2d(point, vec2.set(point, contact.x, contact.y), toRest);
    // Take the column on the open side of the outline: off a wall snow drops to its foot, and never into a hole.
    const facesRight = (toRest[3] * contact.normalX - toRest[1] * contact.normalY) * mat2d.determinant(toRest) > 0;
    const cell = ledges.cellUnder(Math.floor(point[0] - 0.5) + (facesRight ? 1 : 0), point[1] - 0.01);
    if (cell < 0) return;
    const resting = this.pile.restingCell(cell);
    overload(this, resting, area, this.surroundings.clumps);
    this.pile.deposit(resting, area, reach);
  }

  private get maxDepth(): number {
    return this.options.maxDepth ?? this.surroundings.maxDepth;
  }

  /** The step in the shape's own frame. */
  private localise({ x0, y0, x1, y1 }: Step): Step {
    vec2.transformMat2d(point, vec2.set(point, x0, y0), this.toLocal);
    local.x0 = point[0];
    local.y0 = point[1];
    vec2.transformMat2d(point, vec2.set(point, x1, y1), this.toLocal);
    local.x1 = point[0];
    local.y1 = point[1];
    return local;
  }

  /** How far `matrix` turns, stretches or shears the rest frame. */
  private strain(matrix: ReadonlyMat2d): number {
    const [a, b, c, d] = mat2d.multiply(sinceCut, matrix, this.fromRest);
    return Math.max(Math.abs(a - 1), Math.abs(b), Math.abs(c), Math.abs(d - 1));
  }

  private recut(): void {
    try {
      this.cut(this.collider, this.matrix);
    } catch {
      // A shape that has crept just past a limit keeps the ledges that it has: there is no caller to refuse.
    }
  }

  /** Cuts new ledges and moves the snow to them. A shape past a limit throws before anything has changed. */
  private cut(collider: Collider, matrix: ReadonlyMat2d, sheds = true): void {
    const { maxDepth, surroundings } = this;
    const spans = cutIntoSpans(collider, matrix);
    const scale = Math.sqrt(Math.abs(mat2d.determinant(matrix)));
    const holds = collider.radius ? Math.min(0.7 * maxDepth, 0.3 * maxDepth + 2 * collider.radius * scale) : maxDepth;
    const mould = { maxDepth, holds, lean: surroundings.lean, isGround: !!this.options.isGround, seed: this.seed };
    const pile = new Pile(new Ledges(spans, Math.max(4, holds / 2)), mould);

    // Snow that slides off drops from the old ledges, where the new matrix has put them.
    mat2d.multiply(this.toWorld, matrix, this.fromRest);
    mat2d.invert(this.fromRest, spans.toRest);
    if (this.isNew) pile.cover(this.options.cover ?? 0);
    else {
      const toOld = mat2d.multiply(new Float64Array(6), this.pile.ledges.spans.toRest, this.fromRest) as Float64Array;
      carryOver(this, pile, toOld, sheds ? surroundings.clumps : null);
    }
    this.collider = collider;
    this.pile = pile;
    this.place(matrix);
  }

  private place(matrix: ReadonlyMat2d): void {
    mat2d.copy(this.matrix, matrix);
    mat2d.invert(this.toLocal, this.matrix);
    const m = mat2d.multiply(this.toWorld, this.matrix, this.fromRest);
    const { width, height } = this.pile.ledges.spans;
    this.left = m[4] + Math.min(0, m[0] * width) + Math.min(0, m[2] * height);
    this.right = m[4] + Math.max(0, m[0] * width) + Math.max(0, m[2] * height);
    this.top = m[5] + Math.min(0, m[1] * width) + Math.min(0, m[3] * height);
    this.bottom = m[5] + Math.max(0, m[1] * width) + Math.max(0, m[3] * height);
    this.revision = this.surroundings.touch();
  }
}

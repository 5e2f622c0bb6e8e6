import { mat2d } from 'gl-matrix';
import { checkNumber, refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import { type Contact, createStep, type Step } from '../geometry/contact.ts';
import { isSheltered } from '../geometry/shelter.ts';
import type { Clumps } from './clumps.ts';
import type { Outline } from './collider.ts';
import { Ledges } from './ledges.ts';
import { type Landing, Pile } from './pile.ts';
import { carryOver, overload, shedAll } from './shedding.ts';
import { cutIntoSpans } from './spans.ts';

export type Rectangle = readonly [left: number, top: number, right: number, bottom: number];

/** What a body needs from the scene that it is in. */
export interface Surroundings {
  readonly clumps: Clumps;
  readonly maxDepth: number;
  readonly lean: number;
  /** Hears that a body has moved or changed, and gives it a number that no other placing has had. */
  touch(): number;
}

export interface BodyOptions {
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

/** The engine's side of a `Surface`: a shape, its place in the world and its snow. */
export class Body {
  outline: Outline;
  pile!: Pile;
  readonly matrix = Float64Array.of(1, 0, 0, 1, 0, 0);
  /** From the pile's rest frame to the world. Moving the snow is changing this. */
  readonly toWorld = new Float64Array(6);
  clip: readonly Rectangle[] | null = null;
  /** The box of the shape, in the world. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Changes whenever the body moves. */
  placing = 0;
  private readonly toLocal = Float64Array.of(1, 0, 0, 1, 0, 0);
  private readonly fromRest = new Float64Array(6);
  private readonly surroundings: Surroundings;
  private readonly options: BodyOptions;
  private readonly seed: number;
  /** Until time passes or its snow is taken, a body is still being placed, and its cover is laid anew. */
  private isNew = true;
  private unmoved = 0;

  constructor(outline: Outline, options: BodyOptions, seed: number, surroundings: Surroundings) {
    this.outline = outline;
    this.options = { ...options };
    this.seed = seed;
    this.surroundings = surroundings;
    this.cut(outline, this.matrix);
  }

  setTransform(matrix: ArrayLike<number>): void {
    checkMatrix(matrix);
    let moved = false;
    for (let i = 0; i < 6; i++) moved ||= matrix[i] !== this.matrix[i];
    if (!moved) return;
    this.unmoved = 0;
    if (this.strain(matrix) > (this.isNew ? MOST_STRAIN / 8 : MOST_STRAIN)) this.cut(this.outline, matrix);
    else this.place(matrix);
  }

  setMaxDepth(maxDepth: number | undefined): void {
    this.options.maxDepth = maxDepth;
    this.refit();
  }

  /** Follows a change in the scene's `maxDepth`. */
  refit(): void {
    if (this.maxDepth !== this.pile.mould.maxDepth) this.cut(this.outline, this.matrix, false);
  }

  reshape(outline: Outline): void {
    this.cut(outline, this.matrix, false);
  }

  setClip(rectangles: readonly Rectangle[] | null): void {
    this.clip = rectangles;
    this.surroundings.touch();
  }

  /** Gives it full piles, now and for as long as it is still being placed. */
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
    return isSheltered(this.outline.segments, up);
  }

  /** Whether a flake's step through the world meets the shape. */
  meets(step: Step): boolean {
    return this.outline.meet(this.localise(step), contact);
  }

  /** Leaves snow at the contact that `meets` has just found. */
  land(landing: Landing): void {
    const { ledges } = this.pile;
    const m = ledges.spans.toRest;
    const x = m[0] * contact.x + m[2] * contact.y + m[4];
    const y = m[1] * contact.x + m[3] * contact.y + m[5];
    // Take the column on the open side of the outline: off a wall snow drops to its foot, and never into a hole.
    const facesRight = (m[3] * contact.normalX - m[1] * contact.normalY) * (m[0] * m[3] - m[1] * m[2]) > 0;
    const cell = ledges.cellUnder(Math.floor(x - 0.5) + (facesRight ? 1 : 0), y - 0.01);
    if (cell < 0) return;
    const resting = this.pile.restingCell(cell);
    overload(this, resting, landing, this.surroundings.clumps);
    this.pile.deposit(resting, landing);
  }

  private get maxDepth(): number {
    return this.options.maxDepth ?? this.surroundings.maxDepth;
  }

  /** The step in the shape's own frame. */
  private localise({ x0, y0, x1, y1 }: Step): Step {
    const m = this.toLocal;
    local.x0 = m[0] * x0 + m[2] * y0 + m[4];
    local.y0 = m[1] * x0 + m[3] * y0 + m[5];
    local.x1 = m[0] * x1 + m[2] * y1 + m[4];
    local.y1 = m[1] * x1 + m[3] * y1 + m[5];
    return local;
  }

  /** How far `matrix` turns, stretches or shears the rest frame. */
  private strain(matrix: ArrayLike<number>): number {
    const m = this.fromRest;
    return Math.max(
      Math.abs(matrix[0] * m[0] + matrix[2] * m[1] - 1),
      Math.abs(matrix[1] * m[0] + matrix[3] * m[1]),
      Math.abs(matrix[0] * m[2] + matrix[2] * m[3]),
      Math.abs(matrix[1] * m[2] + matrix[3] * m[3] - 1),
    );
  }

  private recut(): void {
    try {
      this.cut(this.outline, this.matrix);
    } catch {
      // A shape that has crept just past a limit keeps the ledges that it has: there is no caller to refuse.
    }
  }

  /** Cuts new ledges and moves the snow to them. A shape past a limit throws before anything has changed. */
  private cut(outline: Outline, matrix: ArrayLike<number>, sheds = true): void {
    const { maxDepth, surroundings } = this;
    const spans = cutIntoSpans(outline, matrix);
    const scale = Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
    const holds = outline.radius ? Math.min(0.7 * maxDepth, 0.3 * maxDepth + 2 * outline.radius * scale) : maxDepth;
    const mould = { maxDepth, holds, lean: surroundings.lean, isGround: !!this.options.isGround, seed: this.seed };
    const pile = new Pile(new Ledges(spans, Math.max(4, holds / 2)), mould);

    this.place(matrix, false);
    mat2d.invert(this.fromRest, spans.toRest);
    if (this.isNew) pile.cover(this.options.cover ?? 0);
    else {
      const toOld = mat2d.multiply(new Float64Array(6), this.pile.ledges.spans.toRest, this.fromRest) as Float64Array;
      carryOver(this, pile, toOld, sheds ? surroundings.clumps : null);
    }
    this.outline = outline;
    this.pile = pile;
    this.place(matrix);
  }

  private place(matrix: ArrayLike<number>, hasLedges = true): void {
    this.matrix.set(matrix);
    mat2d.invert(this.toLocal, this.matrix);
    const m = mat2d.multiply(this.toWorld, this.matrix, this.fromRest);
    if (!hasLedges) return;
    const { width, height } = this.pile.ledges.spans;
    this.left = m[4] + Math.min(0, m[0] * width) + Math.min(0, m[2] * height);
    this.right = m[4] + Math.max(0, m[0] * width) + Math.max(0, m[2] * height);
    this.top = m[5] + Math.min(0, m[1] * width) + Math.min(0, m[3] * height);
    this.bottom = m[5] + Math.max(0, m[1] * width) + Math.max(0, m[3] * height);
    this.placing = this.surroundings.touch();
  }
}

function checkMatrix(matrix: ArrayLike<number>): void {
  if (typeof matrix !== 'object' || matrix?.length !== 6) refuse('matrix', 'six numbers, [a, b, c, d, e, f]', matrix);
  for (let i = 0; i < 6; i++) checkNumber('each entry of matrix', matrix[i], -LIMITS.coordinate, LIMITS.coordinate);
  const determinant = matrix[0] * matrix[3] - matrix[1] * matrix[2];
  if (Math.abs(determinant) < 1e-12) refuse('matrix', 'invertible (not singular)', matrix, RangeError);
}

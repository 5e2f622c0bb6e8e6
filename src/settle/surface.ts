import { mat2d, type ReadonlyMat2d, vec2 } from 'gl-matrix';
import { type Contact, createStep, type Step } from '../geometry/contact.ts';
import type { Box, Rectangle } from '../geometry/shape.ts';
import { isSheltered } from '../geometry/shelter.ts';
import type { Collider } from './collider.ts';
import type { Debris } from './debris.ts';
import { Hold } from './grip.ts';
import { Ledges, type Seam } from './ledges.ts';
import { morph } from './morph.ts';
import type { Drape } from './mould.ts';
import { Pile } from './pile.ts';
import { carryOver, overload, shedAll } from './shedding.ts';
import { cutIntoSpans } from './spans.ts';

/** What a surface needs from the scenery that it is in. */
export interface Surroundings extends Debris {
  readonly view: Readonly<Box>;
  readonly maxDepth: number;
  readonly drape: Drape;
  readonly lean: number;
  /** Hears that a surface has moved or changed, and gives it a number that none has had before. */
  touch(): number;
  /** Hears that seams may have come or gone. */
  resew(): void;
}

export interface Placement {
  /** Its layer. A higher one is nearer. */
  z?: number;
  maxDepth?: number;
  drape?: Drape;
  /** Whether a `drape` of `'auto'` gives it only a hem, as suits text or a photograph. */
  keepsFace?: boolean;
  cover?: number;
  /** Whether the cover grows into view, and is not there at once. */
  isGradual?: boolean;
  isGround?: boolean;
  shelter?: boolean;
  loose?: boolean;
}

/** What becomes of snow whose ledge is no longer under it after a cut. */
type Stranded = 'falls' | 'vanishes' | 'follows';

/** How far a transform may stray from the one the ledges were cut for (about 10°, or a sixth in scale) while moving. */
const MOST_STRAIN = 0.17;
/** Seconds without a move after which the ledges are cut to match exactly. */
const AT_REST = 0.3;

const EVERYWHERE: Rectangle = [-1e9, -1e9, 1e9, 1e9];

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
  /** Whether none of its snow shows, and if some does, at which points of the world. */
  isHidden = false;
  showsAt?: (x: number, y: number) => boolean;
  /** The parts of the world in which the shape itself shows. There it stops air and hides flakes. */
  openings: readonly Rectangle[] = [EVERYWHERE];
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
  private hold?: Hold;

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

  /** Gives it an outline that has changed, and carries its snow over. */
  setShape(collider: Collider): void {
    this.cut(collider, this.matrix, 'follows');
    this.unmoved = 0;
  }

  get z(): number {
    return this.options.z ?? 0;
  }

  /** Whether it has kept still for a while, or has not been seen to move yet. */
  get isAtRest(): boolean {
    return this.isNew || this.unmoved >= AT_REST;
  }

  /** Its snow, if loose, takes hold anew where the surface is at the next step. */
  steady(): void {
    this.hold = undefined;
  }

  setOptions(changes: Placement): void {
    Object.assign(this.options, changes);
    this.refit();
  }

  /** Follows a change in its options, or in the scenery's. */
  refit(): void {
    const { maxDepth, shelters, drape } = this.pile.mould;
    const isSame = this.maxDepth === maxDepth && (this.options.shelter ?? true) === shelters && this.drape === drape;
    if (!isSame) this.cut(this.collider, this.matrix, 'vanishes');
  }

  /** Lays its ledges anew, with these seams. */
  sew(seams: Seam[]): void {
    const { ledges, mould } = this.pile;
    const pile = new Pile(new Ledges(ledges.spans, mould, seams), mould);
    if (this.isNew) pile.cover(this.options.cover ?? 0, this.options.isGradual);
    else carryOver(this, pile, Float64Array.of(1, 0, 0, 1, 0, 0), null);
    this.pile = pile;
  }

  /** Gives it another shape. Snow stays where the outline has not moved, and the rest gets up to `cover` again. */
  reshape(collider: Collider, maxDepth: number, cover: number): void {
    const { depth, mould } = this.pile;
    const fullness = depth.reduce((deepest, cell) => Math.max(deepest, cell), 0) / mould.maxDepth;
    this.setOptions({ maxDepth });
    this.cut(collider, this.matrix, 'vanishes');
    this.pile.cover(Math.min(cover, fullness || 0));
  }

  /** Null hides all of its snow. */
  setClip(showsAt: NonNullable<Surface['showsAt']> | null): void {
    this.showsAt = showsAt ?? undefined;
    if (this.isHidden === !showsAt) return;
    this.isHidden = !showsAt;
    this.surroundings.resew();
    this.surroundings.touch();
  }

  setOpenings(openings: readonly Rectangle[]): void {
    if (`${openings}` !== `${this.openings}`) this.surroundings.touch();
    this.openings = openings;
  }

  /** Gives it a share of full piles, which also outlast a cut while it is new. */
  fill(share: number, isGradual: boolean): void {
    Object.assign(this.options, { cover: share, isGradual });
    this.pile.cover(share, isGradual);
  }

  shake(falls = true, velocityX = 0, velocityY = 0): void {
    this.isNew = false;
    shedAll(this, falls ? this.surroundings : null, velocityX, velocityY);
    this.surroundings.touch();
  }

  step(seconds: number, melt: number): void {
    this.isNew = false;
    const wasMoving = this.unmoved < AT_REST;
    this.unmoved += seconds;
    if (wasMoving && this.isAtRest) {
      if (this.strain(this.matrix) > 0.01) this.recut();
      this.surroundings.resew();
    }
    this.hold = this.options.loose ? (this.hold ?? new Hold()) : undefined;
    const thrown = this.hold?.follow(this.collider.segments, this.matrix, this.surroundings.view, seconds);
    if (thrown) this.shake(!this.isHidden, thrown[0], thrown[1]);
    this.pile.step(seconds, melt);
  }

  /** Whether some of the shape is straight above the start of a step through the world. */
  shelters(step: Step): boolean {
    const up = this.localise(step);
    up.x1 = up.x0 - this.toLocal[2];
    up.y1 = up.y0 - this.toLocal[3];
    return isSheltered(this.collider.segments, up);
  }

  /** Whether a step comes within the shape's box. */
  isNear({ x0, y0, x1, y1 }: Step): boolean {
    if ((y0 < this.top && y1 < this.top) || (y0 > this.bottom && y1 > this.bottom)) return false;
    return !((x0 < this.left && x1 < this.left) || (x0 > this.right && x1 > this.right));
  }

  /** Whether a flake's step through the world meets the shape. */
  meets(step: Step): boolean {
    return this.collider.meet(this.localise(step), contact);
  }

  /** How far along a step it meets the shape, from 0 to 1, or infinity. */
  timeToMeet(step: Step): number {
    return this.meets(step) ? contact.t : Infinity;
  }

  /** Leaves snow at the contact that `meets` has just found, in specks of at most `speck` px². */
  land(area: number, reach: number, speck = area): void {
    const { ledges } = this.pile;
    const { toRest } = ledges.spans;
    vec2.transformMat2d(point, vec2.set(point, contact.x, contact.y), toRest);
    // Take the column on the open side of the outline: off a wall snow drops to its foot, and never into a hole.
    const facesRight = (toRest[3] * contact.normalX - toRest[1] * contact.normalY) * mat2d.determinant(toRest) > 0;
    const column = Math.floor(point[0] - 0.5) + (facesRight ? 1 : 0);
    const met = ledges.spanUnder(column, point[1] - 0.01);
    if (met < 0) return;
    // Where nothing shelters, the snow of this column falls on every ledge below as well.
    const end = this.pile.mould.shelters ? met + 1 : ledges.spans.first[column + 1];
    for (let span = met; span < end; span++) {
      const resting = this.pile.restingCell(ledges.cellOfSpan[span]);
      overload(this, resting, area, this.surroundings);
      this.pile.sprinkle(resting, area, reach, speck);
    }
  }

  private get maxDepth(): number {
    return this.options.maxDepth ?? this.surroundings.maxDepth;
  }

  private get drape(): Drape {
    const { drape = this.surroundings.drape, keepsFace, isGround } = this.options;
    return isGround || this.collider.radius > 0 || (drape === 'auto' && keepsFace) ? 'hem' : drape;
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
  private cut(collider: Collider, matrix: ReadonlyMat2d, stranded: Stranded = 'falls'): void {
    const { maxDepth, surroundings } = this;
    const spans = cutIntoSpans(collider, matrix);
    const scale = Math.sqrt(Math.abs(mat2d.determinant(matrix)));
    const holds = collider.radius ? Math.min(0.95 * maxDepth, 0.3 * maxDepth + 2 * collider.radius * scale) : maxDepth;
    const mould = {
      maxDepth,
      holds,
      drape: this.drape,
      isWire: collider.radius > 0,
      lean: surroundings.lean,
      isGround: !!this.options.isGround,
      shelters: this.options.shelter ?? true,
      seed: this.seed,
    };
    const pile = new Pile(new Ledges(spans, mould), mould);

    // Snow that slides off drops from the old ledges, where the new matrix has put them.
    mat2d.multiply(this.toWorld, matrix, this.fromRest);
    mat2d.invert(this.fromRest, spans.toRest);
    if (this.isNew) pile.cover(this.options.cover ?? 0, this.options.isGradual);
    else if (stranded === 'follows') morph(this.pile, pile);
    else {
      const toOld = mat2d.multiply(new Float64Array(6), this.pile.ledges.spans.toRest, this.fromRest) as Float64Array;
      carryOver(this, pile, toOld, stranded === 'falls' ? surroundings : null);
    }
    this.collider = collider;
    this.pile = pile;
    this.place(matrix);
    surroundings.resew();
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
    if (this.isNew || this.pile.ledges.seams.length > 0) this.surroundings.resew();
  }
}

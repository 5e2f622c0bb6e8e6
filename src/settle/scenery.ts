import { refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import { hashBits } from '../base/numbers.ts';
import type { ClosedShape } from '../geometry/shape.ts';
import { fillOutline } from './closed-collider.ts';
import { Clumps } from './clumps.ts';
import type { Outline } from './collider.ts';
import { brush, type Stroke } from './shedding.ts';
import { Body, type BodyOptions, type Surroundings } from './surface.ts';

/** The part of the world that the canvas shows, in CSS pixels. */
export interface View {
  x: number;
  y: number;
  width: number;
  height: number;
}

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
  readonly bodies: Body[] = [];
  readonly clumps: Clumps;
  readonly view: View = { x: 0, y: 0, width: 0, height: 0 };
  ground: Body | null = null;
  maxDepth = 0;
  lean = 0;
  private readonly seed: number;
  private readonly onChange: () => void;
  private added = 0;
  private changes = 0;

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

  add(outline: Outline, options: BodyOptions): Body {
    if (this.bodies.length >= LIMITS.surfaces) {
      refuse('the number of surfaces', `at most ${LIMITS.surfaces}`, this.bodies.length + 1, RangeError);
    }
    const body = new Body(outline, options, hashBits(this.seed, this.added + 1), this);
    this.added++;
    this.bodies.push(body);
    return body;
  }

  remove(body: Body, shed: boolean): void {
    const index = this.bodies.indexOf(body);
    if (index < 0) return;
    body.shake(shed && this.isInView(body));
    body.setClip([]);
    this.bodies.splice(index, 1);
  }

  /** Keeps a ground along the view's bottom edge, or none. */
  layGround(wanted: boolean, cover: number): void {
    const { x, y, width, height } = this.view;
    if (!wanted) {
      this.ground?.shake();
      this.ground = null;
    } else if (width && height) {
      this.ground ??= new Body(fillOutline(GROUND), { cover, isGround: true }, this.seed & 0xffffff, this);
      // Like the sky it stretches to fit, and its drifts with it.
      this.ground.setTransform([width / GROUND_WIDTH, 0, 0, 1, x, y + height]);
    }
  }

  /** Every body, the ground too. It allocates, so the frame loop does without it. */
  all(): Body[] {
    return this.ground ? [...this.bodies, this.ground] : this.bodies;
  }

  mould(maxDepth: number, lean: number): void {
    this.maxDepth = maxDepth;
    this.lean = lean;
    for (const body of this.all()) {
      body.refit();
      if (body.pile.mould.lean !== lean) body.pile.lean(lean);
    }
  }

  isInView(body: Body): boolean {
    const { x, y, width, height } = this.view;
    if (body.clip?.length === 0 || body.right < x - 4 || body.left > x + width + 4) return false;
    return body.bottom > y - 4 && body.top - body.pile.mould.maxDepth <= y + height;
  }

  step(seconds: number, melt: number, wind: Float32Array): void {
    for (let i = 0; i < this.bodies.length; i++) this.bodies[i].step(seconds, melt);
    this.ground?.step(seconds, melt);
    this.clumps.step(seconds, wind);
  }

  brush(stroke: Stroke): void {
    for (const body of this.all()) if (this.isInView(body)) brush(body, stroke, this.clumps);
  }

  countGrains(): number {
    return this.all().reduce((sum, body) => sum + body.pile.grains.count, 0);
  }

  /** x, y and radius of each grain that is not clipped away, from the view's top left. */
  listGrains(): Float32Array {
    const list = new Float32Array(this.countGrains() * 3);
    let length = 0;
    for (const { pile, toWorld, clip } of this.all()) {
      const { ledges, grains } = pile;
      const [a, b, c, d, e, f] = toWorld;
      for (const { start, end, toColumn } of ledges.list) {
        for (let cell = start; cell < end; cell++) {
          for (let level = 0; level < grains.stacked[cell]; level++) {
            const restX = cell + toColumn + grains.offset(cell, level);
            const restY = ledges.base[cell] - grains.height(cell, level);
            const x = a * restX + c * restY + e;
            const y = b * restX + d * restY + f;
            if (clip && !clip.some((box) => x >= box[0] && y >= box[1] && x < box[2] && y < box[3])) continue;
            list[length++] = x - this.view.x;
            list[length++] = y - this.view.y;
            list[length++] = grains.radius(cell, level);
          }
        }
      }
    }
    return length < list.length ? list.slice(0, length) : list;
  }
}

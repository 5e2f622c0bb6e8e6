import { TAU } from '../../base/numbers.ts';
import { inspect } from '../../core/inspect.ts';
import { project } from '../../geometry/projection.ts';
import type { Point } from '../../index.ts';
import { type Light, type Matrix, polygon, type Surface } from '../../index.ts';
import { type Context, disc, glow, linear, radial, strokeLine } from '../art/brush.ts';
import { Prop } from '../prop.ts';
import type { Stage } from '../scene.ts';
import { Pendulum } from './pendulum.ts';
import type { BulbPlan } from './plan.ts';

/** The most speed that a blow gives, in px/s. It is enough to throw the snow, at any size of tree. */
const HARDEST_KICK = 220;
/** The mass behind a touch, where a bulb of radius 20 has mass 1. */
const FINGER = 0.36;
const HALO = 1.9;

/** A glass ball on a wire. Its picture and its surface share one transform, so its snow rides until a flick throws it. */
export class Bulb {
  private readonly stage: Stage;
  private readonly plan: BulbPlan;
  private readonly pendulum: Pendulum;
  private readonly surface: Surface;
  private readonly prop: Prop;
  private frame: Matrix = [1, 0, 0, 1, 0, 0];
  private shownAngle = 0;

  constructor(stage: Stage, plan: BulbPlan) {
    const { length, radius } = plan;
    const rim = Array.from({ length: 32 }, (_, i): Point => {
      return [radius * Math.cos((i * TAU) / 32), length + radius * Math.sin((i * TAU) / 32)];
    });
    const halo = radius * HALO;
    this.stage = stage;
    this.plan = plan;
    this.pendulum = new Pendulum(length, (radius / 20) ** 2, 1.1);
    this.surface = stage.snow.add(polygon(rim), { maxDepth: 6, loose: true });
    this.prop = new Prop(stage.props, { x: -halo, y: 0, width: 2 * halo, height: length + halo });
  }

  /** `frame` takes the tree's plan to the window. */
  layOut(frame: Matrix, pixelRatio: number): void {
    this.frame = frame;
    paintBulb(this.prop.begin(frame[0] * pixelRatio), this.plan);
    this.place();
  }

  /** Returns whether it has moved far enough to show. */
  step(seconds: number, wind: number): boolean {
    this.pendulum.step(seconds, wind);
    const hasMoved = Math.abs(this.pendulum.angle - this.shownAngle) > 0.001;
    if (hasMoved) this.place();
    return hasMoved;
  }

  /** The ball's centre, in the plan. */
  get centre(): Point {
    const { pivot, length } = this.plan;
    return [pivot[0] + length * Math.sin(this.pendulum.angle), pivot[1] + length * Math.cos(this.pendulum.angle)];
  }

  /** What it sheds on the snow around it, in the plan. */
  get light(): Light {
    const [x, y] = this.centre;
    return { x, y, radius: 3 * this.plan.radius, color: `hsl(${this.plan.hue} 90% 70%)`, intensity: 0.6 };
  }

  /** Whether a finger that went from `from` to `to` brushed the ball. */
  isOnPath(from: Point, to: Point): boolean {
    const [x, y] = this.centre;
    const [ax, ay, bx, by] = [to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]];
    const t = project(bx, by, ax, ay);
    return Math.hypot(bx - t * ax, by - t * ay) < this.plan.radius * 1.4;
  }

  /** The hardest blow, to the left (-1) or the right (1). */
  flick(side: number): void {
    this.strike((side * HARDEST_KICK * this.pendulum.mass) / (FINGER * this.frame[0]), 0);
  }

  /** The velocity is in the plan's units a second. */
  strike(velocityX: number, velocityY: number): void {
    if (!this.takesBlows) return;
    const speed = Math.hypot(velocityX, velocityY) * this.frame[0];
    const mass = Math.min(FINGER, (HARDEST_KICK * this.pendulum.mass) / speed);
    this.pendulum.push(mass * velocityX, mass * velocityY);
  }

  /** A blow that came while time stands still would act only later, for no reason that the visitor can see. */
  private get takesBlows(): boolean {
    return inspect(this.stage.snow).running;
  }

  private place(): void {
    const [scale, , , , left, top] = this.frame;
    const [x, y] = this.plan.pivot;
    this.shownAngle = this.pendulum.angle;
    const [cos, sin] = [scale * Math.cos(this.shownAngle), scale * Math.sin(this.shownAngle)];
    const matrix: Matrix = [cos, -sin, sin, cos, left + scale * x, top + scale * y];
    this.surface.setTransform(matrix);
    this.prop.setTransform(matrix);
  }
}

function paintBulb(context: Context, { length, radius, hue }: BulbPlan): void {
  const at = (x: number, y: number): Point => [x * radius, length + y * radius];
  const glass = (lightness: number, alpha = 1) => `hsl(${hue} 88% ${lightness}% / ${alpha})`;
  const halo = radial(context, at(0, 0), radius * HALO, [
    [0.5, glass(55, 0.3)],
    [0.72, glass(55, 0.08)],
    [1, glass(55, 0)],
  ]);
  disc(context, at(0, 0), radius * HALO, halo);
  strokeLine(context, [[0, 8], at(0, -1)], '#e6c778', 1.4);

  context.fillStyle = linear(context, at(-0.24, 0), at(0.24, 0), [
    [0, '#a9761f'],
    [0.35, '#fff0b8'],
    [1, '#8a5a14'],
  ]);
  context.beginPath();
  context.roundRect(...at(-0.24, -1.26), radius * 0.48, radius * 0.4, 2);
  context.fill();

  const body = radial(context, at(-0.3, -0.3), radius * 1.4, [
    [0, glass(68)],
    [0.4, glass(47)],
    [0.8, glass(24)],
    [1, glass(17)],
  ]);
  disc(context, at(0, 0), radius, body);
  // Light that went through the glass gathers on the far side.
  const caustic = radial(context, at(0.35, 0.72), radius * 0.7, [
    [0, glass(72, 0.85)],
    [1, glass(60, 0)],
  ]);
  disc(context, at(0, 0), radius * 0.94, caustic);
  glow(context, at(-0.36, -0.26), radius * 0.6, '255 255 255', 0.9);
  disc(context, at(-0.38, -0.28), radius * 0.13, '#fff');
  disc(context, at(0.46, 0.12), radius * 0.06, '#fff3cfcc');
}

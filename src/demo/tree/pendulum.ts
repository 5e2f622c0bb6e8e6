/** In the plan's units a second squared. Low, so that a bulb swings at the pace of a large one. */
export const GRAVITY = 1500;
/** Explicit steps stay accurate at this length, however long the frame was. */
const LONGEST_STEP = 1 / 240;

/** A mass on a rigid wire, slowed by the air. The angle is in radians from straight down, positive to the right. */
export class Pendulum {
  angle = 0;
  /** In radians a second. */
  spin = 0;
  readonly mass: number;
  private readonly length: number;
  private readonly damping: number;

  /** `damping` is the force of the air for each unit of speed through it. */
  constructor(length: number, mass: number, damping: number) {
    this.length = length;
    this.mass = mass;
    this.damping = damping;
  }

  /** Takes a blow. Only its part across the wire moves the mass. */
  push(impulseX: number, impulseY: number): void {
    this.spin += (impulseX * Math.cos(this.angle) - impulseY * Math.sin(this.angle)) / (this.mass * this.length);
  }

  step(seconds: number, wind: number): void {
    const steps = Math.ceil(seconds / LONGEST_STEP);
    for (let i = 0; i < steps; i++) {
      const weight = -this.mass * GRAVITY * Math.sin(this.angle);
      const drag = this.damping * (wind * Math.cos(this.angle) - this.spin * this.length);
      this.spin += ((weight + drag) / (this.mass * this.length)) * (seconds / steps);
      this.angle += this.spin * (seconds / steps);
    }
  }
}

import { indexed } from '../base/lists.ts';
import { hash, TAU } from '../base/numbers.ts';
import { createStep, type Step } from '../geometry/contact.ts';

export const MOST_CLUMPS = 1536;
/** In the order by which clumps.frag knows them. */
export const CLUMP_KINDS = ['slab', 'powder', 'icicle', 'sprite'] as const;

/** Something that a pile has shed, on its way down. Places are in the world. */
export interface Clump {
  kind: (typeof CLUMP_KINDS)[number];
  x: number;
  y: number;
  /** The layer in which it falls. */
  z: number;
  velocityX: number;
  velocityY: number;
  /** Half of its length and of its thickness. */
  length: number;
  thickness: number;
  angle: number;
  /** The snow that it carries, in px². A slab keeps it all as it crumbles; powder is only its picture. */
  area: number;
  /** From 0 to 1. A sprite or an icicle keeps the one that it had on its pile, and so its look. */
  chance?: number;
  /** What it fell from, which it passes until it is below `clearOf`. */
  source?: object;
  clearOf: number;
}

export interface FallingClump extends Clump {
  chance: number;
  spin: number;
  age: number;
  /** The age at which a slab breaks, or at which powder is gone. */
  life: number;
}

/** Lands a clump if its step meets a surface, and says whether its fall is over. */
export type Catcher = (clump: FallingClump, step: Step) => boolean;

const GRAVITY = 760;
/** A slab that is no longer than this is a crumb, and breaks no further. */
const CRUMB = 2.4;
/** Nothing falls for longer, in seconds. */
const LONGEST_FALL = 12;

/** A bounded pool of shed snow. Slabs break, again and again, into crumbs and powder. */
export class Clumps {
  readonly list: FallingClump[] = [];
  private readonly seed: number;
  private readonly path = createStep();
  private draws = 0;

  constructor(seed: number) {
    this.seed = seed;
  }

  /** The next of a seeded sequence in [0, 1). */
  random(): number {
    return hash(this.seed, this.draws++);
  }

  drop(clump: Clump): void {
    const { list } = this;
    const isLasting = clump.kind !== 'powder' && (clump.kind !== 'slab' || clump.length <= CRUMB);
    const life = clump.kind === 'powder' ? 0.7 + 0.7 * this.random() : 0.14 + 0.22 * this.random();
    // A full pool gives up a clump at random, so every part of a large pile is still seen to fall.
    list[list.length < MOST_CLUMPS ? list.length : Math.floor(this.random() * MOST_CLUMPS)] = {
      ...clump,
      velocityX: clump.velocityX + this.spread(22),
      velocityY: clump.velocityY + this.spread(30),
      chance: clump.chance ?? this.random(),
      spin: this.spread(mostSpinOf(clump)),
      age: 0,
      life: isLasting ? LONGEST_FALL : life,
    };
  }

  /** Throws up powder where a clump has broken or landed. It is left out when the pool is needed for the snow itself. */
  puff(from: Clump, y: number, velocityY: number): void {
    if (this.list.length > 0.6 * MOST_CLUMPS) return;
    const radius = Math.min(2.5 + 0.7 * from.length + 0.5 * from.thickness, 14);
    const angle = TAU * this.random();
    this.drop({
      ...from,
      kind: 'powder',
      y,
      velocityY,
      length: radius,
      thickness: radius,
      angle,
      area: 0,
      chance: this.random(),
    });
  }

  clear(): void {
    this.list.length = 0;
  }

  step(seconds: number, wind: number, catches: Catcher): void {
    const { list, path } = this;
    // From the end, so that those which are added on the way wait for the next step.
    for (let i = list.length - 1; i >= 0; i--) {
      const clump = list[i];
      path.x0 = clump.x;
      path.y0 = clump.y;
      move(clump, seconds, wind);
      path.x1 = clump.x;
      path.y1 = clump.y;
      const hasEnded = clump.kind !== 'powder' && catches(clump, path);
      if (!hasEnded && clump.age < clump.life) continue;
      list[i] = list[list.length - 1];
      list.pop();
      if (!hasEnded && clump.kind === 'slab' && clump.length > CRUMB) this.split(clump);
    }
  }

  private split(slab: FallingClump): void {
    this.puff(slab, slab.y, 0.6 * slab.velocityY);
    const cut = 0.3 + 0.4 * this.random();
    const shares = this.list.length + 2 > MOST_CLUMPS ? [1] : [cut, 1 - cut];
    for (const [i, share] of indexed(shares)) {
      const offset = (i ? 1 : -1) * (1 - share) * slab.length;
      const [cos, sin] = [Math.cos(slab.angle), Math.sin(slab.angle)];
      // The pieces look smaller than the slab did: the rest is in the powder.
      const sides = [0.88 * share * slab.length, 0.76 * slab.thickness];
      this.drop({
        ...slab,
        x: slab.x + offset * cos,
        y: slab.y + offset * sin,
        velocityX: slab.velocityX + 14 * Math.sign(offset * cos),
        length: Math.max(...sides),
        thickness: Math.max(Math.min(...sides), 0.9),
        angle: slab.angle + (sides[0] < sides[1] ? TAU / 4 : 0),
        area: share * slab.area,
        chance: this.random(),
      });
    }
  }

  private spread(most: number): number {
    return (2 * this.random() - 1) * most;
  }
}

function move(clump: FallingClump, seconds: number, wind: number): void {
  const topSpeed = topSpeedOf(clump);
  const flutter = clump.kind === 'sprite' ? 60 * Math.sin(4 * clump.age + 40 * clump.chance) : 0;
  const drag = clump.kind === 'powder' ? 4 : GRAVITY / topSpeed;
  // Exact under a steady drag, so the path is the same at any frame rate.
  const slowing = 1 - Math.exp(-drag * seconds);
  const [lagX, lagY] = [wind + flutter - clump.velocityX, topSpeed - clump.velocityY];
  clump.x += (wind + flutter) * seconds - (lagX * slowing) / drag;
  clump.y += topSpeed * seconds - (lagY * slowing) / drag;
  clump.velocityX += lagX * slowing;
  clump.velocityY += lagY * slowing;
  clump.angle += clump.spin * seconds;
  clump.age += seconds;
}

function mostSpinOf({ kind, length }: Clump): number {
  if (kind === 'sprite') return 4;
  return kind === 'icicle' ? 0.7 : 22 / (4 + length);
}

function topSpeedOf({ kind, thickness, chance }: FallingClump): number {
  if (kind === 'powder') return 35 + 40 * chance;
  if (kind === 'sprite') return 80 + 70 * chance;
  return kind === 'icicle' ? 900 : 130 + 70 * chance + 45 * Math.min(thickness, 8);
}

import { hash } from '../base/numbers.ts';

/** Height from one grain of a cell to the next. Neighbouring cells are staggered by half of it. */
const PITCH = 3;
/** Floats to a grain in the static buffer: place along the cells, height over the base, radius. */
export const GRAIN_FLOATS = 3;

/**
 * The picture of a pile. Each cell has a stack of grains, scattered by a hash, and shows those that its depth has
 * reached. A grain that melts and grows back is the same grain, so the buffer is bounded by the geometry.
 */
export class Grains {
  /** Grains that the pile has now. */
  count = 0;
  /** The static buffer: every grain that the pile has had, in order of arrival. */
  buffer = new Float32Array(0);
  buffered = 0;
  /** Grains in each cell, now and at the most. */
  readonly stacked: Uint8Array;
  private readonly highest: Uint8Array;
  private readonly seed: number;

  constructor(cells: number, seed: number) {
    this.stacked = new Uint8Array(cells);
    this.highest = new Uint8Array(cells);
    this.seed = seed;
  }

  /** From the cell's left edge. */
  offset(cell: number, level: number): number {
    return 0.1 + 0.8 * hash(this.seed + cell, 3 * level);
  }

  height(cell: number, level: number): number {
    const chance = hash(this.seed + cell, 3 * level + 1);
    if (level === 0) return 0.08 + 0.5 * chance;
    return (level - 0.5 * (cell & 1) + 0.6 * (chance - 0.3)) * PITCH;
  }

  radius(cell: number, level: number): number {
    return 1.2 + hash(this.seed + cell, 3 * level + 2) ** 2;
  }

  /** Adds and removes grains until the cell's stack matches its depth. */
  fill(cell: number, depth: number): void {
    let level = this.stacked[cell];
    while (level > 0 && this.height(cell, level - 1) > depth) level--;
    while (this.height(cell, level) <= depth) level++;
    this.count += level - this.stacked[cell];
    this.stacked[cell] = level;
    while (this.highest[cell] < level) this.append(cell, this.highest[cell]++);
  }

  private append(cell: number, level: number): void {
    const at = this.buffered++ * GRAIN_FLOATS;
    if (at === this.buffer.length) {
      const larger = new Float32Array(Math.max(2 * at, 256 * GRAIN_FLOATS));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer[at] = cell + this.offset(cell, level);
    this.buffer[at + 1] = this.height(cell, level);
    this.buffer[at + 2] = this.radius(cell, level);
  }
}

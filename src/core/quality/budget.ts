import { Governor, type Tick } from './governor.ts';

/** If even this many flakes do not move, the fault is not a lack of memory. */
const FEWEST_WORTH_TRYING = 20_000;

/** How many flakes run and how sharply: what was asked for, less what the device cannot give. */
export class Budget {
  /** While `advance` sets the pace, `limit` has no say, so that its result is the same on any device. */
  isStepped = false;
  private readonly governor = new Governor();
  /** Whether the governor has a say. */
  private adapts = false;
  private asked = 0;
  private ceiling = Infinity;
  private most = Infinity;
  private grown = 0;

  get count(): number {
    if (this.isStepped) return this.asked;
    return this.adapts ? this.governor.count : Math.min(this.asked, this.most);
  }

  /** The count that was asked for, or as much of it as there is memory for. */
  get wanted(): number {
    return this.asked;
  }

  get resolution(): number {
    return this.adapts ? this.governor.resolution : 1;
  }

  /** The flakes to have memory for. It doubles as the count climbs, so a phone never holds a desktop's millions. */
  reserve(): number {
    if (this.count > this.grown) this.grown = 2 * this.count;
    return Math.min(this.grown, this.asked);
  }

  want(count: number): void {
    this.asked = Math.min(count, this.ceiling);
    this.governor.limit(Math.min(this.asked, this.most));
  }

  limit(most: number): void {
    this.most = most;
    this.want(this.asked);
  }

  adapt(adapts: boolean): void {
    this.adapts = adapts;
  }

  /** Takes every animation frame. Returns true for one that should be skipped. */
  tick(now: number, tick: Tick): boolean {
    return (this.adapts && this.governor.tick(now, tick)) || tick.isBusy;
  }

  /** The loop has stopped or started, so the time since the last tick says nothing. */
  rest(): void {
    this.governor.rest();
  }

  /** Settles for far fewer flakes from now on. Returns false if there are too few for that to help. */
  cutBack(): boolean {
    const refused = this.reserve();
    this.ceiling = Math.max(FEWEST_WORTH_TRYING, refused >> 2);
    this.want(this.asked);
    return refused > FEWEST_WORTH_TRYING;
  }
}

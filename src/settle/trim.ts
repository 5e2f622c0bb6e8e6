/** What piles have besides their snow, or in place of it. */
export interface Trim {
  /** The longest icicle. */
  readonly icicles: number;
  /** The width of the sprites in a heap, or 0 for piles of snow. */
  readonly heap: number;
}

/** How far snow hangs down a face: px, by its girth, or no further than a pile's own hem. */
export type Drape = number | 'auto' | 'hem';

/** What decides the shape of a full pile, besides the outline. */
export interface Mould {
  maxDepth: number;
  /** The most that this kind of surface holds: a wire less than a solid. */
  holds: number;
  drape: Drape;
  /** The wind's push, from -1 (to the left) to 1. */
  lean: number;
  /** The ground has no ends, and lies in long drifts. */
  isGround: boolean;
  isWire: boolean;
  /** Whether the shape keeps snow off those of its own ledges that are under it. */
  shelters: boolean;
  seed: number;
}

/** Whether it has a mantle on slopes that are too steep for a pile. */
export const clings = ({ drape }: Mould) => typeof drape === 'number' && drape > 0;

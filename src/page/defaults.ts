import type { Settings } from '../types.ts';

/** For a page that people read: a light, slow fall, with piles there on arrival. */
export const PAGE_DEFAULTS: Partial<Settings> = {
  cover: 0.6,
};

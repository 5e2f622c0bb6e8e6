import { flag, whole } from '../settings/kinds.ts';
import type { Settings } from '../settings/settings.ts';
import { TOP_Z } from './overlay.ts';

/** The options that `snowOn` has and `createSnow` lacks. */
export const PAGE_KINDS = { zIndex: whole(-TOP_Z, TOP_Z), debug: flag };

/** For a page that people read: a light, slow fall, with piles there on arrival. */
export const PAGE_DEFAULTS: Partial<Settings> = {
  size: [1.5, 26],
  speed: [24, 100],
  opacity: 0.9,
  cover: 0.6,
};

/** A count of `'auto'` stands for this share of the flakes that a scene would get. */
export const PAGE_DENSITY = 0.2;

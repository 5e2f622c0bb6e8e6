import type { HookName } from '../base/hooks.ts';
import type { Stroke } from './share/drawing.ts';
import type { Link } from './share/link.ts';

export interface Picture {
  file: Blob;
  /** Whether a plain background is taken as clear. */
  isCleared: boolean;
}

/** What no link can hold. It outlasts a look at another scene, and the picture also a reload. */
export interface Extras {
  picture?: Picture;
  earlierDrawings?: Stroke[][];
  /** The editor's text and undo history for each hook. */
  sheets?: Partial<Record<HookName, object>>;
}

/** All that the visitor has made of one scene. */
export interface Work {
  readonly id: string;
  /** With the content of its own scene, and no other. */
  link: Link;
  /** Whether its code came in a link, and the visitor has not yet agreed to run it. */
  isForeign: boolean;
  readonly extras: Extras;
}

import type { HookName } from '../base/hooks.ts';
import type { Stroke } from './share/drawing.ts';
import type { Link } from './share/link.ts';

/** What no link can hold. It outlasts a look at another scene, but not a reload. */
export interface Extras {
  picture?: { file: Blob; isCleared: boolean };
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

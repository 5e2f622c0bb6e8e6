import type { HookName } from '../base/hooks.ts';
import type { Stroke } from './share/drawing.ts';
import { type Content, isBare, type Link, publicLink, readLink, type SceneName, writeLink } from './share/link.ts';
import { Shelf } from './shelf.ts';

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_MS = 400;

/** The scene that each part of the content belongs to. */
const HOMES: Record<keyof Content, SceneName> = {
  text: 'text',
  drawing: 'draw',
  shaders: 'shader',
  uniforms: 'shader',
};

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

/**
 * The one owner of the visitor's work, and of the address. Each link that is opened starts a work, and each entry of
 * the history names the work that it shows. So Back, Forward and a reload find it as it was last left.
 */
export class Visit {
  private readonly shelf = new Shelf();
  private timer = 0;

  /** The work that the address stands for, and the parts of the address that could not be read. */
  arrive(): { work: Work; problems: string[] } {
    const { link, problems } = readLink(location);
    const isPlain = isBare(link) && problems.length === 0;
    const known = this.shelf.find(history.state?.work) ?? (isPlain ? this.shelf.latest(link.scene) : undefined);
    const work = known ?? this.unpack(link);
    history.replaceState({ work: work.id }, '', known && addressOf(work));
    // A link that was not understood is left as it came, for a later version of the page.
    this.shelf.put(work, { isLasting: Boolean(known) || problems.length === 0 });
    return { work, problems: known ? [] : problems };
  }

  /** Adds an entry to the history, for `arrive` to open. */
  go(scene: SceneName): void {
    const work = this.shelf.latest(scene);
    if (work) work.link = { ...work.link, autoplay: true };
    history.pushState(null, '', `?scene=${scene}`);
  }

  edit(work: Work, changes: Partial<Link>): void {
    work.link = { ...work.link, ...changes };
    this.shelf.put(work);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      if (history.state?.work === work.id) history.replaceState(history.state, '', addressOf(work));
    }, ADDRESS_MS);
  }

  /** A link may hold words or a drawing for another scene. They wait there. */
  private unpack(link: Link): Work {
    const workOf = (scene: SceneName, rest: Partial<Link>): Work => {
      const own = Object.entries(link.content).filter(([part]) => HOMES[part as keyof Content] === scene);
      const content: Content = Object.fromEntries(own);
      const id = Math.random().toString(36).slice(2);
      const isForeign = Boolean(content.shaders);
      return { id, link: { scene, autoplay: true, settings: {}, ...rest, content }, isForeign, extras: {} };
    };
    const scenes = new Set(Object.keys(link.content).map((part) => HOMES[part as keyof Content]));
    for (const scene of scenes) if (scene !== link.scene) this.shelf.put(workOf(scene, {}));
    return workOf(link.scene, link);
  }
}

function addressOf({ link }: Work): string {
  if (isBare(link)) return `?scene=${link.scene}`;
  try {
    return writeLink(publicLink(link));
  } catch {
    // The code is too long for an address. The shelf still has it.
    return writeLink({ ...publicLink(link), content: {} });
  }
}

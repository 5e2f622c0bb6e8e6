import { type Content, isBare, type Link, publicLink, readLink, type SceneName, writeLink } from './share/link.ts';
import { Shelf } from './shelf.ts';
import type { Work } from './work.ts';

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_MS = 400;

/** The scene that each part of the content belongs to. */
const HOMES: Record<keyof Content, SceneName> = {
  text: 'text',
  words: 'gather',
  drawing: 'draw',
  segments: 'geometry',
  shaders: 'shader',
  uniforms: 'shader',
};

/**
 * The one owner of the visitor's work, and of the address. Each link that is opened starts a work, and each entry of
 * the history names the work that it shows. So Back, Forward and a reload find it as it was last left.
 */
export class Visit {
  private readonly shelf = new Shelf();
  private timer = 0;
  private isReloading =
    (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.type === 'reload';

  /** The work that the address stands for, and the parts of the address that could not be read. */
  arrive(): { work: Work; problems: string[] } {
    const { link, problems } = readLink(location);
    const isPlain = isBare(link) && problems.length === 0;
    const known = this.named(link.scene) ?? (isPlain ? this.resume(link.scene) : undefined);
    this.isReloading = false;
    const work = known ?? this.unpack(link);
    history.replaceState({ work: work.id }, '', known && addressOf(work));
    // A link that was not understood is left as it came, for a later version of the page.
    this.shelf.put(work, { isLasting: Boolean(known) || problems.length === 0 });
    return { work, problems: known ? [] : problems };
  }

  edit(work: Work, changes: Partial<Link>): void {
    work.link = { ...work.link, ...changes };
    this.shelf.put(work);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      if (history.state?.work === work.id) history.replaceState(history.state, '', addressOf(work));
    }, ADDRESS_MS);
  }

  /** The work that this entry of the history names. Chromium forgets that if the address changes as a reload starts. */
  private named(scene: SceneName): Work | undefined {
    return this.isReloading && !history.state ? this.shelf.latest(scene) : this.shelf.find(history.state?.work);
  }

  /** An address that names only a scene opens it as it was left, but playing. */
  private resume(scene: SceneName): Work | undefined {
    const work = this.shelf.latest(scene);
    if (work) work.link = { ...work.link, autoplay: true };
    return work;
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

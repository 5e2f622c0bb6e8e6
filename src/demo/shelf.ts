import { readLink, type SceneName, writeLink } from './share/link.ts';
import type { Work } from './work.ts';

export const PREFIX = 'snowsettle-demo:';

/** Holds the works of one tab: in memory, and as links in the tab's own storage, which outlasts a reload. */
export class Shelf {
  private readonly works = new Map<string, Work>();
  private readonly latestIds = new Map<SceneName, string>();

  /** Makes it the latest of its scene. */
  put(work: Work, { isLasting = true } = {}): void {
    const { id, link, isForeign } = work;
    this.works.set(id, work);
    this.latestIds.set(link.scene, id);
    if (!isLasting) return;
    inStorage((storage) => {
      storage.setItem(PREFIX + id, JSON.stringify({ address: writeLink(link, Infinity), isForeign }));
      storage.setItem(PREFIX + link.scene, id);
    });
  }

  latest(scene: SceneName): Work | undefined {
    return this.find(this.latestIds.get(scene) ?? inStorage((storage) => storage.getItem(PREFIX + scene)));
  }

  find(id: string | null | undefined): Work | undefined {
    if (!id) return;
    const work = this.works.get(id) ?? inStorage((storage) => load(storage, id));
    if (work) this.works.set(id, work);
    return work;
  }
}

function load(storage: Storage, id: string): Work | undefined {
  const stored = storage.getItem(PREFIX + id);
  if (!stored) return;
  const { address, isForeign } = JSON.parse(stored);
  return { id, link: readLink(new URL(address, location.href), Infinity).link, isForeign, extras: {} };
}

/** Where storage is forbidden or full, a reload still has the address to go by. */
export function inStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

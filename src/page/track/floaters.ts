import type { Layout } from '../dom/layout.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import { OVERLAY_TAG } from '../overlay.ts';
import { Nearby } from './nearby.ts';
import { type Occluder, occludersIn } from './occluders.ts';

/** Finds the elements that float over the page's flow, since any of them may come to hide a pile. */
export class Floaters extends Nearby {
  /** Subtrees that have yet to be searched. */
  readonly roots = new Set<Element>();

  /** Looks at one element. An urgent one that floats counts as near at once, until the observer says otherwise. */
  check(element: Element, isUrgent = false): void {
    if (/fixed|sticky|absolute/.test(getComputedStyle(element).position) && !element.closest(OVERLAY_TAG)) {
      this.add(element);
      if (isUrgent) this.near.add(element);
    } else {
      this.delete(element);
    }
  }

  async search(life: Lifetime): Promise<void> {
    for (const element of this.all) if (!element.isConnected) this.delete(element);
    const roots = this.roots.has(document.documentElement) ? [document.documentElement] : [...this.roots];
    this.roots.clear();
    for (const root of roots) {
      for (const element of [root, ...root.querySelectorAll(':not(svg *)')]) {
        await life.breathe();
        if (life.ended) return;
        this.check(element);
      }
    }
  }

  occluders(layout: Layout): Occluder[] {
    return [...this.near].flatMap((element) => occludersIn(layout, element));
  }
}

import type { EngineHandle } from '../../core/index.ts';
import { Fonts } from '../dom/fonts.ts';
import type { Layout } from '../dom/layout.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import type { Survey } from '../outline/part.ts';
import { OVERLAY_TAG } from '../overlay.ts';
import { Warnings } from '../warnings.ts';
import { Nearby } from './nearby.ts';
import { Target } from './target.ts';

/** This many targets keep their snow after they have left the view. The rest come back with fresh `cover`. */
const MOST_KEPT = 100;

/** The elements that snow settles on. Only those near the view are measured. */
export class Targets implements Survey {
  readonly layout: Layout;
  readonly life: Lifetime;
  readonly nearby: Nearby;
  /** The targets that have snow, those longest out of view first. */
  readonly known = new Map<Element, Target>();
  private readonly unmeasured = new Set<Element>();
  readonly warnings = new Warnings();
  readonly fonts: Fonts;
  private readonly engine: EngineHandle;
  private readonly sizes: ResizeObserver;

  constructor(engine: EngineHandle, layout: Layout, life: Lifetime, onChange: () => void) {
    this.engine = engine;
    this.layout = layout;
    this.life = life;
    this.fonts = new Fonts(life, () => {
      this.touch(() => true);
      onChange();
    });
    this.sizes = life.own(new ResizeObserver(onChange));
    this.sizes.observe(document.documentElement);
    this.nearby = new Nearby(life, (element, isNear) => {
      if (isNear) this.enter(element);
      else this.leave(element);
      onChange();
    });
  }

  isTarget(element: Element): boolean {
    return this.nearby.all.has(element);
  }

  warn(element: Element, message: string): void {
    this.warnings.about(element, message);
  }

  /** Makes these the targets. One that has gone drops its snow. */
  select(elements: Iterable<Element>): void {
    const chosen = new Set(elements);
    for (const element of this.nearby.all) {
      if (chosen.has(element) && element.isConnected) continue;
      this.nearby.delete(element);
      this.rest(element);
      this.drop(element, true);
    }
    for (const element of chosen) {
      if (!this.isTarget(element) && element.isConnected && !element.closest(OVERLAY_TAG)) this.nearby.add(element);
    }
  }

  /** Has the near targets that pass the test measured again. */
  touch(isAffected: (target: Element) => boolean): void {
    for (const element of this.nearby.near) if (isAffected(element)) this.unmeasured.add(element);
  }

  async measure(onMeasured: () => void): Promise<void> {
    for (const element of [...this.unmeasured]) {
      await this.life.breathe();
      if (this.life.ended) return;
      this.layout.forget();
      // A box that is scaled to nothing has no outline to read, and waits for the next round.
      if (!this.unmeasured.has(element) || !(this.layout.borderBox(element).width > 0)) continue;
      this.unmeasured.delete(element);
      const target = this.known.get(element) ?? new Target(element, this.engine, this);
      this.known.set(element, target);
      await target.measure().catch((error) => this.warn(element, `gets no snow: ${error.message}`));
      this.fonts.check();
      onMeasured();
    }
  }

  private enter(element: Element): void {
    this.unmeasured.add(element);
    this.sizes.observe(element);
  }

  private rest(element: Element): void {
    this.unmeasured.delete(element);
    this.sizes.unobserve(element);
  }

  private leave(element: Element): void {
    const { known, nearby } = this;
    const target = known.get(element);
    this.rest(element);
    if (!target) return;
    target.hide();
    known.delete(element);
    known.set(element, target);
    for (const oldest of known.keys()) {
      if (known.size <= nearby.near.size + MOST_KEPT) break;
      if (!nearby.near.has(oldest)) this.drop(oldest, false);
    }
  }

  private drop(element: Element, falls: boolean): void {
    this.known.get(element)?.remove(falls);
    this.known.delete(element);
  }
}

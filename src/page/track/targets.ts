import { doc, native } from '../../base/native.ts';
import type { EngineHandle } from '../../core/index.ts';
import { OVERLAY_TAG } from '../dom/guest.ts';
import { isInPage, lineage } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';
import type { Warnings } from '../warnings.ts';
import { Nearby } from './nearby.ts';
import type { PartSurface } from './part-surface.ts';
import type { Selection } from './selection.ts';
import { Target } from './target.ts';

export interface TargetsParts {
  engine: EngineHandle;
  survey: Survey;
  warnings: Warnings;
  selection: Selection;
  /** A target has come near the view, or has left it. */
  onTraffic(hasCome: boolean): void;
}

type OnTraced = (element: Element, wasBare: boolean) => void;

/** This many targets keep their snow after they have left the view. The rest come back with fresh `cover`. */
const MOST_KEPT = 100;
/** Past this many changed elements, it is quicker to take the whole page as changed. */
const MOST_TOUCHED = 200;

/** The elements that snow settles on. Only those near the view are measured. */
export class Targets {
  readonly nearby: Nearby;
  /** The targets that have snow, those longest out of view first. */
  readonly known = new Map<Element, Target>();
  /** Whether the page has changed in a way that may change which elements are targets. */
  mustSelect = true;
  private readonly parts: TargetsParts;
  private readonly unmeasured = new Set<Element>();
  /** Those that found no room among the surfaces, each with its warning. */
  private readonly refused = new Map<Element, string>();
  private readonly touched = new Set<Element>();

  constructor(parts: TargetsParts) {
    const { life } = parts.survey;
    this.parts = parts;
    this.nearby = new Nearby(life, (element, isNear) => {
      if (isNear) this.unmeasured.add(element);
      else this.leave(element);
      parts.onTraffic(isNear);
    });
  }

  /** The targets near the view that have been measured. */
  get near(): [Element, Target][] {
    return [...this.nearby.near].flatMap((element) => {
      const target = this.known.get(element);
      return target ? [[element, target]] : [];
    });
  }

  get slots(): PartSurface[] {
    return this.near.flatMap(([, target]) => target.slots);
  }

  /** Styles are inherited and boxes hold their content, so a change reaches the targets both inside and around it. */
  touch(changed: Element): void {
    this.touched.add(this.touched.size < MOST_TOUCHED ? changed : doc.documentElement);
  }

  /** Has the near targets that hold an element measured again, and says whether there are any. */
  outdateAround(inner: Element | null): boolean {
    const around = inner ? lineage(inner).filter((step) => this.nearby.near.has(step)) : [];
    for (const element of around) this.outdate(element);
    return around.length > 0;
  }

  /** Has one target measured again, if it is near. */
  outdate(element: Element): void {
    if (this.nearby.near.has(element)) this.unmeasured.add(element);
  }

  /** Measures the targets that have come near or changed. `onTraced` hears of each that has a new outline. */
  async measure(onTraced: OnTraced): Promise<void> {
    const { life } = this.parts.survey;
    if (this.mustSelect) await this.select();
    this.spreadTouches();
    for (const element of [...this.unmeasured]) {
      await life.yieldIfDue();
      if (life.ended) return;
      if (this.unmeasured.delete(element)) await this.measureOne(element, onTraced);
    }
    if (this.refused.size) await this.retryRefused(onTraced);
  }

  private async measureOne(element: Element, onTraced: OnTraced): Promise<void> {
    const { engine, survey, warnings, selection } = this.parts;
    const target = this.known.get(element) ?? new Target(element, engine, survey, warnings);
    this.known.set(element, target);
    this.refused.delete(element);
    const wasBare = !target.slots.some(({ snowy }) => snowy);
    try {
      if (await target.measure(selection.headroomOf?.(element) ?? Infinity)) onTraced(element, wasBare);
    } catch (error) {
      const warning = `gets no snow: ${(error as Error).message.replace('snowsettle: ', '')}`;
      if (engine.hasRoom) survey.warn(element, warning);
      else this.refused.set(element, warning);
    }
  }

  /** Targets that have left the view give up their surfaces to those that are in it. */
  private async retryRefused(onTraced: OnTraced): Promise<void> {
    const { engine, survey } = this.parts;
    for (const element of this.known.keys()) if (!this.nearby.near.has(element)) this.drop(element, false);
    for (const element of [...this.refused.keys()]) {
      await survey.life.yieldIfDue();
      if (survey.life.ended) return;
      if (engine.hasRoom && this.refused.has(element)) await this.measureOne(element, onTraced);
    }
    for (const [element, warning] of this.refused) survey.warn(element, warning);
  }

  /** A target that has gone drops its snow. */
  private async select(): Promise<void> {
    const { nearby } = this;
    const { life } = this.parts.survey;
    const chosen = new Set(this.parts.selection.all());
    this.mustSelect = false;
    for (const element of nearby.all) {
      if (chosen.has(element) && isInPage(element)) continue;
      nearby.delete(element);
      this.unmeasured.delete(element);
      this.drop(element, true);
    }
    for (const element of chosen) {
      if (nearby.has(element)) continue;
      await life.yieldIfDue();
      if (life.ended) return;
      if (isInPage(element) && !native(element).closest(OVERLAY_TAG)) nearby.add(element);
    }
  }

  private spreadTouches(): void {
    const { touched } = this;
    const around = new Set([...touched].flatMap(lineage));
    for (const element of touched.size ? this.nearby.near : []) {
      if (around.has(element) || lineage(element).some((step) => touched.has(step))) this.unmeasured.add(element);
    }
    touched.clear();
  }

  private leave(element: Element): void {
    const { known, nearby } = this;
    const target = known.get(element);
    this.unmeasured.delete(element);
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
    this.refused.delete(element);
  }
}

import { doc, native } from '../../base/native.ts';
import type { EngineHandle } from '../../core/index.ts';
import { OVERLAY_TAG } from '../dom/guest.ts';
import type { Scheduler } from '../dom/scheduler.ts';
import { isInPage, lineage } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';
import type { Warnings } from '../warnings.ts';
import { Claims } from './claims.ts';
import type { Dirty } from './dirty.ts';
import { Nearby } from './nearby.ts';
import type { PartSurface } from './part-surface.ts';
import type { Selection } from './selection.ts';
import { Target } from './target.ts';

export interface TargetsParts {
  engine: EngineHandle;
  survey: Survey;
  warnings: Warnings;
  selection: Selection;
  scheduler: Scheduler<Dirty>;
  container?: Element;
  /** A target has come near the view, or has left it. */
  onNearChange(element: Element): void;
}

type OnMeasured = (element: Element, hasNewSnow: boolean) => void;

/** This many targets keep their snow after they have left the view. The rest come back with fresh `cover`. */
const MOST_KEPT = 100;
/** Past this many changed elements, it is quicker to take the whole page as changed. */
const MOST_TOUCHED = 200;

/** The elements that snow settles on. Only those near the view are measured. */
export class Targets {
  readonly nearby: Nearby;
  /** The targets that have snow, those longest out of view first. */
  readonly known = new Map<Element, Target>();
  private readonly claims: Claims;
  private readonly parts: TargetsParts;
  private readonly unmeasured = new Set<Element>();
  /** Those that found no room among the surfaces, each with its warning. */
  private readonly refused = new Map<Element, string>();
  private readonly touched = new Set<Element>();

  constructor(parts: TargetsParts) {
    const { scheduler, container } = parts;
    this.parts = parts;
    this.nearby = new Nearby(scheduler.signal, (element, isNear) => {
      if (!isNear) this.leave(element);
      else if (this.known.get(element)?.isStale !== false) this.outdate(element);
      // One that has left gives up its surfaces to those that found no room.
      if (this.unmeasured.size || this.refused.size) scheduler.markUrgent('outlines');
      parts.onNearChange(element);
    });
    const onChange = () => {
      scheduler.mark('selection');
      scheduler.markUrgent('outlines');
    };
    this.claims = new Claims(scheduler.signal, { container, has: (element) => this.nearby.has(element), onChange });
  }

  /** The targets near the view that have been measured. */
  get near(): Target[] {
    return [...this.nearby.near].flatMap((element) => this.known.get(element) ?? []);
  }

  get surfaces(): PartSurface[] {
    return this.near.flatMap(({ surfaces }) => surfaces);
  }

  /** Styles are inherited and boxes hold their content, so a change reaches the targets both inside and around it. */
  touch(changed: Element): void {
    this.touched.add(this.touched.size < MOST_TOUCHED ? changed : doc.documentElement);
  }

  /** Has the targets that hold an element measured again, and says whether any is near. */
  outdateAround(inner: Element | null): boolean {
    return (inner ? lineage(inner) : []).filter((step) => this.outdate(step)).length > 0;
  }

  /** Has one target measured again: now if it is near, which it says, and otherwise when it comes back. */
  outdate(element: Element): boolean {
    const [target, isNear] = [this.known.get(element), this.nearby.near.has(element)];
    if (target) target.isStale = true;
    if (isNear) this.unmeasured.add(element);
    return isNear;
  }

  /** Measures the targets that have come near or changed. */
  async measure(onMeasured: OnMeasured): Promise<void> {
    const { scheduler } = this.parts;
    if (scheduler.take('selection')) await this.select();
    this.spreadTouches();
    for (const element of [...this.unmeasured]) {
      await scheduler.yieldIfDue();
      if (this.unmeasured.delete(element)) await this.measureOne(element, onMeasured);
    }
    if (this.refused.size) await this.retryRefused(onMeasured);
  }

  private async measureOne(element: Element, onMeasured: OnMeasured): Promise<void> {
    const { engine, survey, scheduler, warnings, selection } = this.parts;
    const target = this.known.get(element) ?? new Target(element, engine, survey, warnings);
    this.known.set(element, target);
    this.refused.delete(element);
    const wasBare = !target.surfaces.some(({ part }) => part);
    try {
      onMeasured(element, (await target.measure(selection.headroomOf?.(element) ?? Infinity)) && wasBare);
    } catch (error) {
      scheduler.signal.throwIfAborted();
      target.isStale = true;
      const warning = `gets no snow: ${(error as Error).message.replace('snowsettle: ', '')}`;
      if (engine.hasRoom) survey.warn(element, warning);
      else this.refused.set(element, warning);
    }
  }

  /** Targets that have left the view give up their surfaces to those that are in it. */
  private async retryRefused(onMeasured: OnMeasured): Promise<void> {
    const { engine, survey, scheduler } = this.parts;
    for (const element of this.known.keys()) if (!this.nearby.near.has(element)) this.drop(element, false);
    for (const element of [...this.refused.keys()]) {
      await scheduler.yieldIfDue();
      if (engine.hasRoom && this.refused.has(element)) await this.measureOne(element, onMeasured);
    }
    for (const [element, warning] of this.refused) survey.warn(element, warning);
  }

  /** A target that has gone drops its snow. */
  private async select(): Promise<void> {
    const { nearby, claims } = this;
    const { scheduler, selection } = this.parts;
    const wanted = new Set(selection.all());
    const isChosen = (element: Element) => wanted.has(element) && isInPage(element) && !claims.isTaken(element);
    let hasChanged = false;
    for (const element of nearby.all) {
      if (isChosen(element)) continue;
      nearby.delete(element);
      this.unmeasured.delete(element);
      this.drop(element, !claims.isTaken(element));
      hasChanged = true;
    }
    for (const element of wanted) {
      if (nearby.has(element)) continue;
      await scheduler.yieldIfDue();
      if (!isChosen(element) || native(element).closest(OVERLAY_TAG)) continue;
      nearby.add(element);
      hasChanged = true;
    }
    if (hasChanged) claims.announce();
  }

  private spreadTouches(): void {
    const { touched } = this;
    const around = new Set([...touched].flatMap(lineage));
    for (const element of touched.size ? this.known.keys() : []) {
      if (around.has(element) || lineage(element).some((step) => touched.has(step))) this.outdate(element);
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

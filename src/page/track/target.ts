import { indexed } from '../../base/lists.ts';
import { native } from '../../base/native.ts';
import type { EngineHandle } from '../../core/index.ts';
import { choice, flag, fromText, type Kind } from '../../settings/kinds.ts';
import { SCHEMA } from '../../settings/schema.ts';
import { effectsOn, isEndless, isInPassing } from '../dom/animations.ts';
import type { Layout } from '../dom/layout.ts';
import { lineage, PRESSABLE } from '../dom/tree.ts';
import { OUTLINE_KINDS, partsOf } from '../outline/outline.ts';
import type { Survey } from '../outline/part.ts';
import type { Warnings } from '../warnings.ts';
import { PartSurface, type PlacementContext, sizeOf } from './part-surface.ts';

/** One element that snow settles on. */
export class Target {
  /** Whether the page may have changed it since it was measured. */
  isStale = false;
  /** Whether a click or a key drops its snow. */
  sheds = false;
  readonly surfaces: PartSurface[] = [];
  readonly element: Element;
  private readonly engine: EngineHandle;
  private readonly survey: Survey;
  private readonly warnings: Warnings;
  private size = '';
  private misfit = '';
  private isRemoved = false;

  constructor(element: Element, engine: EngineHandle, survey: Survey, warnings: Warnings) {
    this.element = element;
    this.engine = engine;
    this.survey = survey;
    this.warnings = warnings;
  }

  /** Measures the element, traces those of its parts that have changed, and says whether there were any. */
  async measure(headroom: number): Promise<boolean> {
    const { element, survey, surfaces } = this;
    const outline = this.read('outline', choice(OUTLINE_KINDS));
    const shed = this.read('shed', choice(['click', 'move', 'never']));
    const shelter = this.read('shelter', flag) ?? true;
    const depth = this.read('depth', SCHEMA.maxDepth.kind);
    const drape = this.read('drape', SCHEMA.drape.kind);
    this.isStale = false;
    this.sheds = shed ? shed === 'click' : lineage(element).some((step) => native(step).matches(PRESSABLE));

    this.size = sizeOf(survey.layout, element);
    // A box that is scaled to nothing has no outline to read. It keeps its snow for when it is back.
    if (!survey.layout.borderBox(element).matrix.inverse().is2D) return false;
    const parts = depth === 0 ? [] : await partsOf(survey, element, outline, depth === undefined);
    for (const surface of surfaces.splice(parts.length)) surface.remove(false);
    let hasChanged = false;
    for (const [i, part] of indexed(parts)) {
      await survey.scheduler.yieldIfDue();
      if (this.isRemoved) break;
      warnOfDistortion(survey, part.element);
      surfaces[i] ??= new PartSurface(this.engine);
      if (await surfaces[i].hold(survey, element, part, { depth, drape, headroom, shelter, loose: shed === 'move' }))
        hasChanged = true;
    }
    return hasChanged;
  }

  /** Works out where its piles go, and returns the writes that put them there. */
  plan(context: PlacementContext): (() => void)[] {
    return this.surfaces.map((surface) => surface.plan(context));
  }

  /** Whether it has changed since it was measured, and since this was last asked. */
  isOutdated(layout: Layout): boolean {
    // No observer reports the size of a run of text, which its neighbours can rewrap.
    const size = sizeOf(layout, this.element);
    const before = this.misfit;
    this.misfit = (size === this.size ? '' : size) + this.surfaces.map(({ misfit }) => misfit).join('');
    return !!this.misfit && this.misfit !== before;
  }

  hide(): void {
    for (const surface of this.surfaces) surface.hide();
  }

  shake(): void {
    for (const surface of this.surfaces) surface.shake();
  }

  remove(falls: boolean): void {
    this.isRemoved = true;
    for (const surface of this.surfaces) surface.remove(falls);
  }

  /** A `data-snow` attribute. One that cannot be read is reported, and then ignored. */
  private read<T>(suffix: string, kind: Kind<T>): T | undefined {
    const name = `data-snow-${suffix}`;
    const text = native(this.element).getAttribute(name);
    try {
      return text === null ? undefined : fromText(kind, name, text);
    } catch (error) {
      this.warnings.say((error as Error).message.replace('snowsettle: ', ''));
    }
  }
}

/** As an animation ends, an element's bounds and its styles can disagree. Only a turn in depth is a lasting cause. */
function isTilted(layout: Layout, element: Element): boolean {
  layout.forget();
  return layout.borderBox(element).isWarped && lineage(element).some((step) => !layout.resolved(step).linear.is2D);
}

/** Says why a part has no snow, if the cause will not pass. A card that is flipping is flat again in a moment. */
function warnOfDistortion({ layout, warn }: Survey, element: Element): void {
  const { isShown, stencilled } = layout.resolved(element);
  if (!isShown) return;
  if (layout.borderBox(element).isWarped && !isInPassing(element) && isTilted(layout, element)) {
    warn(element, 'gets no snow while it is tilted in perspective. Take the perspective off, or tilt it less');
  }
  const reshapes = (effect: KeyframeEffect) => effect.getKeyframes().some((frame) => 'clipPath' in frame);
  for (const other of stencilled) {
    if (!effectsOn(other).filter(isEndless).some(reshapes)) continue;
    warn(other, 'leaves no snow in it while its clip-path is animated. Animate a transform instead');
  }
}

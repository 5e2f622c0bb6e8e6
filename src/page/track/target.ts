import type { EngineHandle, SurfaceHandle } from '../../core/index.ts';
import { hasArea, intersect, subtract } from '../../geometry/rectangles.ts';
import type { ClosedShape, Rectangle } from '../../geometry/shape.ts';
import { choice, fromText, type Kind } from '../../settings/kinds.ts';
import { SCHEMA } from '../../settings/schema.ts';
import { OUTLINE_KINDS, partsOf } from '../outline/outline.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import { openingOf } from './clip.ts';
import { type Occluder, paintsOver } from './occluders.ts';

/** A part, and the surface that holds its snow unless it draws nothing. */
interface Slot {
  part: Part;
  surface?: SurfaceHandle;
  depth?: number;
  /** Its last transform and clip, as text to compare. */
  placedAs?: string;
}

export const PRESSABLE = 'a[href],button,summary,[role=button],[role=link],[type=button],[type=submit],[type=reset]';

/** One element that snow settles on. */
export class Target {
  /** Whether a click or a key drops its snow. */
  sheds = false;
  private readonly element: Element;
  private readonly engine: EngineHandle;
  private readonly survey: Survey;
  private slots: Slot[] = [];
  private depth?: number;
  private size = '';
  private removed = false;

  constructor(element: Element, engine: EngineHandle, survey: Survey) {
    this.element = element;
    this.engine = engine;
    this.survey = survey;
  }

  /** Measures the element, and traces those of its parts that have changed. */
  async measure(): Promise<void> {
    const { element, survey, slots } = this;
    const outline = this.read('outline', choice(OUTLINE_KINDS));
    const shed = this.read('shed', choice(['click', 'never']));
    this.depth = this.read('depth', SCHEMA.maxDepth.kind);
    this.sheds = shed ? shed === 'click' : !!element.closest(PRESSABLE);

    this.hasResized();
    const parts = this.depth === 0 ? [] : await partsOf(survey, element, outline);
    for (const slot of slots.splice(parts.length)) this.empty(slot, false);
    for (const [i, part] of parts.entries()) {
      if (slots[i]?.part.key === part.key) {
        slots[i].part = part;
        continue;
      }
      await survey.life.breathe();
      const shape = survey.life.ended ? null : await part.trace();
      await survey.life.breathe();
      if (this.removed || survey.life.ended) return;
      slots[i] = { ...slots[i], part };
      if (shape) this.fill(slots[i], shape);
      else this.empty(slots[i], false);
    }
  }

  /** Puts each surface where its element is, under its occluders. Says whether anything changed. */
  place(occluders: readonly Occluder[]): boolean {
    const { layout } = this.survey;
    let changed = false;
    for (const slot of this.slots) {
      const { element } = slot.part;
      const depth = this.depthOf(slot);
      const matrix = slot.surface && this.matrixOf(element);
      let clip: Rectangle[] = [];
      if (matrix && layout.isShown(element)) {
        const [left, top, right, bottom] = layout.rectangle(element);
        const reach: Rectangle = [left - 20, top - depth - 20, right + 20, bottom + 20];
        clip = [openingOf(layout, element)].filter(hasArea);
        for (const { element: occluder, rectangle } of occluders) {
          if (!hasArea(intersect(rectangle, reach)) || !paintsOver(layout, occluder, element)) continue;
          clip = clip.flatMap((piece) => subtract(piece, rectangle));
        }
      }
      if (depth !== slot.depth) slot.surface?.setMaxDepth(depth);
      slot.depth = depth;
      changed = this.put(slot, matrix, clip) || changed;
    }
    return changed;
  }

  /** Whether the element's size has changed since this was last asked. */
  hasResized(): boolean {
    const { width, height } = this.survey.layout.borderBox(this.element);
    const before = this.size;
    this.size = keyOf(width, height);
    return before !== this.size;
  }

  hide(): void {
    for (const slot of this.slots) this.put(slot, undefined, []);
  }

  shake(): void {
    for (const { surface } of this.slots) surface?.shake();
  }

  remove(falls: boolean): void {
    this.removed = true;
    for (const slot of this.slots) this.empty(slot, falls);
  }

  private put(slot: Slot, matrix: number[] | undefined, clip: Rectangle[]): boolean {
    const placedAs = `${matrix} ${clip}`;
    if (!slot.surface || placedAs === slot.placedAs) return false;
    slot.placedAs = placedAs;
    slot.surface.setClip(clip);
    try {
      if (matrix) slot.surface.setTransform(matrix);
    } catch {
      // The page has scaled it past the engine's limits, most likely in passing.
      slot.surface.setClip([]);
    }
    return true;
  }

  private fill(slot: Slot, shape: ClosedShape): void {
    slot.depth = this.depthOf(slot);
    if (slot.surface) {
      slot.surface.reshape(shape, slot.depth);
    } else {
      slot.surface = this.engine.add(shape, slot.depth);
      this.survey.layout.forget();
      this.put(slot, this.matrixOf(slot.part.element), []);
    }
  }

  private empty(slot: Slot, falls: boolean): void {
    slot.surface?.remove(falls);
    slot.surface = slot.placedAs = undefined;
  }

  private depthOf({ part }: Slot): number {
    return this.depth ?? Math.min(this.engine.settings.maxDepth, Math.max(1.5, Math.round(part.room * 2) / 2));
  }

  /** Undefined while the element is flattened to a line or a point. */
  private matrixOf(element: Element): number[] | undefined {
    const { a, b, c, d, e, f } = this.survey.layout.borderBox(element).matrix;
    // Rounding drops the noise of subtracting one scrolled position from another.
    return Math.abs(a * d - b * c) > 1e-4 ? [a, b, c, d, +e.toFixed(2), +f.toFixed(2)] : undefined;
  }

  /** A `data-snow` attribute. One that cannot be read is reported, and then ignored. */
  private read<T>(suffix: string, kind: Kind<T>): T | undefined {
    const name = `data-snow-${suffix}`;
    const text = this.element.getAttribute(name);
    try {
      return text === null ? undefined : fromText(kind, name, text);
    } catch (error) {
      this.survey.warn(this.element, (error as Error).message);
    }
  }
}

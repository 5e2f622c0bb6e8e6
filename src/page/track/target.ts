import { checkChoice, checkNumber } from '../../base/check.ts';
import type { Engine } from '../../core/engine.ts';
import type { ClosedShape } from '../../geometry/shape.ts';
import { MOST_DEPTH } from '../../settings/schema.ts';
import { fillOutline } from '../../settle/closed-collider.ts';
import type { Body, Rectangle } from '../../settle/surface.ts';
import { readNumber, readWord } from '../dom/selector.ts';
import { OUTLINES, partsOf } from '../outline/outline.ts';
import { keyOf, type Part, type Survey } from '../outline/part.ts';
import { hasArea, intersect, openingOf, subtract } from './clip.ts';
import { type Cover, paintsOver } from './occluders.ts';

/** A part, and the body that holds its snow unless it draws nothing. */
interface Slot {
  part: Part;
  body?: Body;
  depth?: number;
  /** Its last transform and clip. */
  placing?: string;
}

export const PRESSABLE = 'a[href],button,summary,[role=button],[role=link],[type=button],[type=submit],[type=reset]';

/** One element that snow settles on. */
export class Target {
  /** Whether a click or a key drops its snow. */
  sheds = false;
  private readonly element: Element;
  private readonly engine: Engine;
  private readonly survey: Survey;
  private slots: Slot[] = [];
  private depth?: number;
  private size = '';
  private removed = false;

  constructor(element: Element, engine: Engine, survey: Survey) {
    this.element = element;
    this.engine = engine;
    this.survey = survey;
  }

  /** Measures the element, and traces those of its parts that have changed. */
  async measure(): Promise<void> {
    const { element, survey, slots } = this;
    const outline = this.read('outline', (name, text) => checkChoice(name, readWord(text), OUTLINES));
    const shed = this.read('shed', (name, text) => checkChoice(name, readWord(text), ['click', 'never']));
    this.depth = this.read('depth', (name, text) => checkNumber(name, readNumber(name, text, 'px'), 0, MOST_DEPTH));
    this.sheds = shed ? shed === 'click' : !!element.closest(PRESSABLE);

    this.hasResized();
    const parts = this.depth === 0 ? [] : partsOf(survey, element, outline);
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

  /** Puts each body where its element is, under whatever covers it. Says whether anything changed. */
  place(covers: readonly Cover[]): boolean {
    const { layout } = this.survey;
    let changed = false;
    for (const slot of this.slots) {
      const { element } = slot.part;
      const depth = this.depthOf(slot);
      const matrix = slot.body && this.matrixOf(element);
      let clip: Rectangle[] = [];
      if (matrix && layout.isShown(element)) {
        const [left, top, right, bottom] = layout.rectangle(element);
        const reach: Rectangle = [left - 20, top - depth - 20, right + 20, bottom + 20];
        clip = [openingOf(layout, element)].filter(hasArea);
        for (const { element: cover, rectangle } of covers) {
          if (!hasArea(intersect(rectangle, reach)) || !paintsOver(layout, cover, element)) continue;
          clip = clip.flatMap((piece) => subtract(piece, rectangle));
        }
      }
      if (depth !== slot.depth) slot.body?.setMaxDepth(depth);
      slot.depth = depth;
      changed = this.put(slot, matrix, clip) || changed;
    }
    return changed;
  }

  /** Whether the element's size has changed since this was last asked. */
  hasResized(): boolean {
    const { width, height } = this.survey.layout.frame(this.element);
    const before = this.size;
    this.size = keyOf(width, height);
    return before !== this.size;
  }

  hide(): void {
    for (const slot of this.slots) this.put(slot, undefined, []);
  }

  shake(): void {
    for (const { body } of this.slots) body?.shake(this.engine.scenery.isInView(body));
  }

  remove(shed: boolean): void {
    this.removed = true;
    for (const slot of this.slots) this.empty(slot, shed);
  }

  private put(slot: Slot, matrix: number[] | undefined, clip: Rectangle[]): boolean {
    const placing = `${matrix} ${clip}`;
    if (!slot.body || placing === slot.placing) return false;
    slot.placing = placing;
    slot.body.setClip(clip);
    try {
      if (matrix) slot.body.setTransform(matrix);
    } catch {
      // The page has scaled it past the engine's limits, most likely in passing.
      slot.body.setClip([]);
    }
    return true;
  }

  private fill(slot: Slot, shape: ClosedShape): void {
    const { engine } = this;
    const { cover } = engine.settings;
    slot.depth = this.depthOf(slot);
    if (slot.body) {
      // A late font or a resize moves every ledge. The new ones start as snowed on as the old ones were.
      const { depth, mould } = slot.body.pile;
      const fullness = depth.reduce((deepest, cell) => Math.max(deepest, cell), 0) / mould.maxDepth;
      slot.body.setMaxDepth(slot.depth);
      slot.body.reshape(fillOutline(shape));
      slot.body.pile.cover(Math.min(cover, fullness || 0));
    } else {
      slot.body = engine.add(fillOutline(shape), { maxDepth: slot.depth });
      this.survey.layout.forget();
      this.put(slot, this.matrixOf(slot.part.element), []);
    }
  }

  private empty(slot: Slot, shed: boolean): void {
    if (slot.body) this.engine.scenery.remove(slot.body, shed);
    slot.body = slot.placing = undefined;
  }

  private depthOf({ part }: Slot): number {
    return this.depth ?? Math.min(this.engine.settings.maxDepth, Math.max(1.5, Math.round(part.room * 2) / 2));
  }

  /** Undefined while the element is flattened to a line or a point. */
  private matrixOf(element: Element): number[] | undefined {
    const { a, b, c, d, e, f } = this.survey.layout.frame(element).matrix;
    // Rounding drops the noise of subtracting one scrolled position from another.
    return Math.abs(a * d - b * c) > 1e-4 ? [a, b, c, d, +e.toFixed(2), +f.toFixed(2)] : undefined;
  }

  /** A `data-snow` attribute. One that cannot be read is reported, and then ignored. */
  private read<T>(suffix: string, reader: (name: string, text: string) => T): T | undefined {
    const name = `data-snow-${suffix}`;
    const text = this.element.getAttribute(name);
    try {
      return text === null ? undefined : reader(name, text);
    } catch (error) {
      this.survey.warn((error as Error).message);
    }
  }
}

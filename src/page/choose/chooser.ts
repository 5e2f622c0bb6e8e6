import { doc, native } from '../../base/native.ts';
import { overlap } from '../../geometry/rectangles.ts';
import type { Point, Rectangle } from '../../geometry/shape.ts';
import { Chore } from '../dom/chore.ts';
import { flatContains, isInPage, lineage } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';
import type { Selection } from '../track/selection.ts';
import { type Choice, ChoiceWalk } from './choice-walk.ts';

export interface ChooserParts {
  survey: Survey;
  container?: Element;
  /** Hears of the elements that have been chosen or dropped, or whose headroom has changed. */
  onChange(elements: Element[]): void;
  onError(error: Error): void;
}

/** The choice reaches this far past the view, and is made again when a scroll has used up this much of that. */
const LOOKAHEAD = 800;
const SCROLL_STEP = 300;
/** On a page that never stops changing, it rests this long, and longer for each element that it saw. */
const REST_MS = 200;
const REST_PER_ELEMENT_MS = 2;

/** The targets of `snowOn('auto')`. It judges only what is near the view, and what it chose elsewhere stands. */
export class Chooser implements Selection {
  readonly choices = new Map<Element, Choice>();
  private marked = new Set<Element>();
  private readonly seen = new WeakSet<Element>();
  /** Where each scroller stood when it last had the choice made. */
  private readonly scrolls = new WeakMap<Element, Point>();
  private readonly parts: ChooserParts;
  private readonly chore: Chore;
  /** New content has the choice made at once, unless it keeps coming. */
  private readonly welcoming: Chore;

  constructor(parts: ChooserParts) {
    this.parts = parts;
    this.chore = new Chore(parts.survey.life, () => this.choose(), parts.onError);
    this.welcoming = new Chore(parts.survey.life, () => this.catchUp().then(() => REST_MS), parts.onError);
  }

  all(): Iterable<Element> {
    return [...this.choices.keys(), ...this.marked];
  }

  has(element: Element): boolean {
    return this.choices.has(element) || this.marked.has(element);
  }

  /** Of new content that is not known until the next choice. */
  isWithin(): boolean {
    return false;
  }

  headroomOf(element: Element): number | undefined {
    return this.choices.get(element)?.headroom;
  }

  changed(): void {
    this.chore.ask();
  }

  added(): void {
    this.welcoming.ask();
  }

  scrolled(scroller: Element): void {
    const [x, y] =
      scroller === doc.documentElement ? [scrollX, scrollY] : [native(scroller).scrollLeft, native(scroller).scrollTop];
    const [fromX, fromY] = this.scrolls.get(scroller) ?? [Infinity, Infinity];
    if (Math.hypot(x - fromX, y - fromY) < SCROLL_STEP) return;
    this.scrolls.set(scroller, [x, y]);
    this.chore.demand();
  }

  catchUp(): Promise<void> {
    return this.chore.demand();
  }

  private async choose(): Promise<number> {
    const { survey, container } = this.parts;
    const root = container ?? doc.body;
    if (!root) return 0;
    survey.layout.forgetPlaces();
    const [left, top, right, bottom] = survey.layout.viewport;
    const area: Rectangle = [left - LOOKAHEAD, top - LOOKAHEAD, right + LOOKAHEAD, bottom + LOOKAHEAD];
    const near = [...this.choices.keys()].filter((element) => overlap(area, survey.layout.rectangle(element)));
    const walk = new ChoiceWalk({ survey, root, page: this.page(), area, holders: new Set(near.flatMap(lineage)) });
    const choices = await walk.run();
    if (survey.life.ended) return 0;

    const marked = new Set([...native(root).querySelectorAll('[data-snow-depth]'), ...walk.marked]);
    const changed = [...marked, ...this.marked].filter((element) => marked.has(element) !== this.marked.has(element));
    this.marked = marked;
    for (const element of new Set([...choices.keys(), ...this.choices.keys()])) {
      // What was hidden or far off was not judged.
      const stands = walk.seen.has(element)
        ? this.isTouched(element)
        : isInPage(element) && flatContains(root, element);
      if (!stands && this.keep(element, choices.get(element))) changed.push(element);
    }
    for (const element of walk.seen) this.seen.add(element);
    if (changed.length) this.parts.onChange(changed);
    return REST_MS + REST_PER_ELEMENT_MS * walk.seen.size;
  }

  /** A link that lights up under the pointer is no button, and a button that lifts has as much room as before. */
  private isTouched(element: Element): boolean {
    return this.seen.has(element) && native(element).matches(':is(a,button):is(:hover,:focus)');
  }

  /** Says whether that is news. */
  private keep(element: Element, choice?: Choice): boolean {
    const before = this.choices.get(element);
    if (choice) this.choices.set(element, choice);
    else this.choices.delete(element);
    return choice?.headroom !== before?.headroom;
  }

  private page(): Rectangle {
    const { container, survey } = this.parts;
    if (container) return survey.layout.rectangle(container);
    const { clientWidth, scrollHeight } = native(doc.scrollingElement ?? doc.documentElement);
    return survey.layout.toWorld(new DOMRect(-scrollX, -scrollY, clientWidth, scrollHeight));
  }
}

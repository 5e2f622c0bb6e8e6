import { doc, native } from '../../base/native.ts';
import { inflate, overlap } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { flatContains, isInPage, lineage } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';
import type { Selection } from '../track/selection.ts';
import type { Choice } from './choice.ts';
import { ChoiceWalk } from './choice-walk.ts';

/** The choice reaches this far past the view, and is made again in each new square of this size that a scroll enters. */
const LOOKAHEAD = 800;
const SCROLL_STEP = 300;

const BACKDROP =
  'is taken for a backdrop, and gets no snow. Give it or its shapes a data-snow-depth such as "14", or "0" to leave it bare';

/** The targets of `snowOn('auto')`. It judges only what is near the view, and what it chose elsewhere stands. */
export class Chooser implements Selection {
  readonly choices = new Map<Element, Choice>();
  /** The menus and fields near the view, by their looks too. */
  keptClear: Element[] = [];
  private marked = new Set<Element>();
  private readonly seen = new WeakSet<Element>();
  /** The squares that each scroller has been in since the page last changed. */
  private visited = new WeakMap<Element, Set<string>>();
  private readonly survey: Survey;
  private readonly container?: Element;

  constructor(survey: Survey, container?: Element) {
    this.survey = survey;
    this.container = container;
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

  forgetVisits(): void {
    this.visited = new WeakMap();
  }

  entersNewSquare(scroller: Element): boolean {
    const { scrollLeft, scrollTop } = native(scroller);
    const place = scroller === doc.documentElement ? [scrollX, scrollY] : [scrollLeft, scrollTop];
    const square = `${place.map((length) => Math.floor(length / SCROLL_STEP))}`;
    const squares = this.visited.get(scroller) ?? new Set();
    const isNew = !squares.has(square);
    this.visited.set(scroller, squares.add(square));
    return isNew;
  }

  /** Gives the elements that have been chosen or dropped or have another headroom, and the number that it judged. */
  async choose(): Promise<{ changed: Element[]; seen: number } | undefined> {
    const { survey, container } = this;
    const root = container ?? doc.body;
    if (!root) return;
    survey.layout.forgetPlaces();
    const area = inflate(survey.layout.viewport, LOOKAHEAD);
    const near = [...this.choices.keys()].filter((element) => overlap(area, survey.layout.rectangle(element)));
    const walk = new ChoiceWalk({ survey, root, page: this.page(), area, holders: new Set(near.flatMap(lineage)) });
    const choices = await walk.run();
    this.keptClear = walk.keptClear;
    for (const svg of walk.backdrops)
      if (!native(svg).querySelector('[data-snow-depth]') && !walk.marked.includes(svg)) survey.warn(svg, BACKDROP);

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
    return { changed, seen: walk.seen.size };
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
    const { container, survey } = this;
    if (container) return survey.layout.rectangle(container);
    const { clientWidth, scrollHeight } = native(doc.scrollingElement ?? doc.documentElement);
    return survey.layout.toWorld(new DOMRect(-scrollX, -scrollY, clientWidth, scrollHeight));
  }
}

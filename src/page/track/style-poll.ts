import type { ResolvedStyle } from '../dom/resolved-style.ts';

/** What can hide, reshape or restack an element and leave its rectangle as it was. */
const PROPERTIES = [
  ...['opacity', 'visibility', 'z-index', 'overflow', 'clip-path', 'filter', 'border-radius', 'border-top-width'],
  ...['background-color', 'font-family', 'font-weight', 'letter-spacing', 'text-align'],
];
/** With more elements than this, they take turns. */
const MOST_READ = 100;

/** Notices the styles that change with no event or mutation, as they do when a script edits a rule. */
export class StylePoll {
  private readonly before = new WeakMap<Element, string>();
  private turn = 0;

  /** Takes an element's style as it is now, unless there is an earlier one that has yet to be compared. */
  note({ element, style }: ResolvedStyle): void {
    if (!this.before.has(element)) this.before.set(element, textOf(style));
  }

  /** For one whose change is known. */
  forget(element: Element): void {
    this.before.delete(element);
  }

  /** Those among these and their ancestors that have changed. */
  changedAround(inner: ResolvedStyle[]): Element[] {
    const all = new Set(inner);
    for (const { parent } of all) if (parent) all.add(parent);
    this.turn = this.turn < all.size ? this.turn : 0;
    const polled = [...all].slice(this.turn, this.turn + MOST_READ);
    this.turn += MOST_READ;
    return polled.flatMap(({ element, style }) => {
      const [before, now] = [this.before.get(element), textOf(style)];
      this.before.set(element, now);
      return before && before !== now ? [element] : [];
    });
  }
}

const textOf = (style: CSSStyleDeclaration) => PROPERTIES.map((name) => style.getPropertyValue(name)).join();

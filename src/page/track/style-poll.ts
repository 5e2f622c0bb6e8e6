import type { ResolvedStyle } from '../dom/resolved-style.ts';

/** What can hide or restack an element and all that is in it, and what can reshape it, with no change to its rectangle. */
const OUTER = 'opacity z-index filter clip-path mask-image overflow-y transform rotate scale'.split(' ');
const BOX = 'visibility border-radius border-top-width background-color background-image'.split(' ');
const TEXT = 'color font-family font-weight letter-spacing text-align'.split(' ');
const OWN = [...OUTER, ...BOX, ...TEXT];
/** With more elements than this, they take turns. */
const MOST_READ = 100;

/** Notices the styles that change with no event or mutation, as they do when a script edits a rule. */
export class StylePoll {
  private readonly before = new WeakMap<Element, string[]>();
  private turn = 0;

  /** Takes an element's style as it is now, unless there is an earlier one that has yet to be compared. */
  note({ element, style }: ResolvedStyle): void {
    if (!this.before.has(element)) this.before.set(element, valuesOf(style, OWN));
  }

  /** For one whose change is known. */
  forget(element: Element): void {
    this.before.delete(element);
  }

  /** Those among these and their ancestors that have changed. */
  changedAround(inner: ResolvedStyle[]): Element[] {
    const all = new Map(inner.map((resolved) => [resolved, OWN]));
    for (const { parent } of all.keys()) if (parent && !all.has(parent)) all.set(parent, OUTER);
    const first = this.turn < all.size ? this.turn : 0;
    this.turn = first + MOST_READ;
    return [...all].slice(first, this.turn).flatMap(([{ element, style }, names]) => {
      const before = this.before.get(element);
      if (!before || valuesOf(style, names).every((value, i) => value === before[i])) return [];
      this.before.set(element, valuesOf(style, OWN));
      return [element];
    });
  }
}

const valuesOf = (style: CSSStyleDeclaration, names: string[]) => names.map((name) => style.getPropertyValue(name));

import { indexed } from '../../../base/lists.ts';
import { doc, native } from '../../../base/native.ts';

const INHERITED =
  /^(fill|stroke|marker|font-(family|size|stretch|style|weight|\w+-settings|variant-caps)|(color|direction)$|visibility|clip-rule|text-(anchor|transform)|(letter|word)-spacing|writing-mode|dominant-baseline)/;
const OWN =
  /^(opacity|transform|translate|rotate|scale|clip-path|mask-(image|type)|stop-|(d|r[xy]?|c[xy]|vector-effect)$)/;
const INITIAL = /^(none|auto|flat|view-box|luminance|1|0px( 0px)?|rgb\(0, 0, 0\))$/;

/** Reads the styles that decide what SVG elements draw. */
export class StyleReader {
  private readonly own: string[];
  private readonly inherited: string[];
  private readonly ofParents = new Map<Element, string[]>();

  constructor() {
    const names = [...getComputedStyle(doc.documentElement)];
    this.own = names.filter((name) => OWN.test(name));
    this.inherited = names.filter((name) => INHERITED.test(name));
  }

  /**
   * The declarations that a copy of the element needs. Initial and inherited values are left out: the file stays small,
   * and a template inherits from its <use>. The root of a picture has nothing to inherit from, and only passes styles on.
   */
  needed(element: Element, style: CSSStyleDeclaration, isRoot: boolean): [name: string, value: string][] {
    const declarations: [string, string][] = [];
    const passedOn = isRoot ? [] : this.passedOnBy(native(element).parentElement ?? element);
    for (const [i, name] of indexed(this.inherited)) {
      const value = style.getPropertyValue(name);
      if (value !== passedOn[i] || native(element).hasAttribute(name)) declarations.push([name, value]);
    }
    for (const name of isRoot ? [] : this.own) {
      const value = style.getPropertyValue(name);
      const attribute = native(element).getAttribute(name);
      // Some browsers compute `none` for a property that an attribute has set.
      const isImplied = attribute === null ? INITIAL.test(value) : value === 'none' || value === `${attribute}px`;
      if (!isImplied) declarations.push([name, value]);
    }
    return declarations;
  }

  private passedOnBy(parent: Element): string[] {
    let values = this.ofParents.get(parent);
    if (!values) {
      const style = getComputedStyle(parent);
      values = this.inherited.map((name) => style.getPropertyValue(name));
      this.ofParents.set(parent, values);
    }
    return values;
  }
}

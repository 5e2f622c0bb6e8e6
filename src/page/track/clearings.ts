import { native } from '../../base/native.ts';
import type { Clearing } from '../../core/index.ts';
import { hasArea, intersect } from '../../geometry/rectangles.ts';
import { backgroundAlpha, resolvePair } from '../dom/css.ts';
import { DIALOGS, FIELDS, MENUS } from '../dom/kinds.ts';
import type { Layout } from '../dom/layout.ts';
import { flatContains } from '../dom/tree.ts';
import { Nearby } from './nearby.ts';
import { openingOf } from './windows.ts';

export interface ClearingsParts {
  signal: AbortSignal;
  container?: Element;
  /** One has come near the view, or has left it. */
  onNearChange(element: Element): void;
}

const KEPT_CLEAR = [FIELDS, MENUS, DIALOGS].join();
const MOST_FOLLOWED = 100;
/** Flakes pass behind a box. Around bare links they fade over this many px, since nothing is there to hide them. */
const FEATHER = 18;
/** A wrapper is looked into this many levels down, at this many children each. */
const DEEPEST = 3;
const MOST_CHILDREN = 20;
/** A background's alpha: under the first it is clear, under the second a veil, and over the third opaque. */
const [CLEAR, VEIL, OPAQUE] = [0.1, 0.5, 0.9];
/** A `clip-path` that has closed a menu. */
const SHUT = /inset\([^)]*100%|circle\(0(px|%)/;

/** The menus, form fields and open dialogs near the view, which flakes keep off. */
export class Clearings {
  list: Clearing[] = [];
  readonly nearby: Nearby;
  private readonly container?: Element;

  constructor({ signal, container, onNearChange }: ClearingsParts) {
    this.container = container;
    this.nearby = new Nearby(signal, onNearChange);
  }

  /** Those that are followed. */
  get elements(): Element[] {
    return [...this.nearby.near].slice(0, MOST_FOLLOWED);
  }

  /** Looks in these trees. `others` are menus and fields by their looks alone. */
  select(trees: ParentNode[], others: Iterable<Element>): void {
    const { nearby, container } = this;
    const found = [...trees.flatMap((tree) => [...native(tree).querySelectorAll(KEPT_CLEAR)]), ...others];
    // Snow that was asked for inside one of them falls there.
    const wanted = new Set(found.filter((element) => !container || !flatContains(element, container)));
    for (const element of nearby.all) if (!wanted.has(element)) nearby.delete(element);
    for (const element of wanted) if (!nearby.has(element)) nearby.add(element);
  }

  /** Reads where they are, and says whether that has changed. */
  follow(layout: Layout, isOn: boolean): boolean {
    const before = JSON.stringify(this.list);
    this.list = isOn ? this.elements.flatMap((element) => clearingsOf(layout, element, 0)) : [];
    return JSON.stringify(this.list) !== before;
  }
}

function clearingsOf(layout: Layout, element: Element, depth: number): Clearing[] {
  const { style, isShown, opacity, stencils } = layout.resolved(element);
  if (!isShown || !opacity || SHUT.test(stencils)) return [];
  const rectangle = intersect(layout.rectangle(element), openingOf(layout, { element }));
  const [width, height] = [rectangle[2] - rectangle[0], rectangle[3] - rectangle[1]];
  if (!hasArea(rectangle) || Math.min(width, height) <= 1) return [];
  const alpha = backgroundAlpha(style);
  if (isWrapper(width / innerWidth, height / innerHeight, alpha)) {
    const children = depth < DEEPEST ? [...native(element).children].slice(0, MOST_CHILDREN) : [];
    return children.flatMap((child) => clearingsOf(layout, child, depth + 1));
  }
  const radius = Math.min(...resolvePair(style.borderTopLeftRadius, width, height), width / 2, height / 2);
  return [{ rectangle, radius, feather: alpha > VEIL ? 1 : FEATHER }];
}

/** The dialog or the menu is inside what is large and clear, or inside a scrim. Sizes are shares of the view. */
const isWrapper = (width: number, height: number, alpha: number) =>
  height > 0.5 && alpha < OPAQUE && width > (alpha < CLEAR ? 0.5 : 0.95);

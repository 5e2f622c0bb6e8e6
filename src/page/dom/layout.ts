import { doc, native } from '../../base/native.ts';
import type { Box, Rectangle } from '../../geometry/shape.ts';
import { inset, insetsOf } from './css.ts';
import { boundsUnder, isUpright, transformsOf } from './matrix.ts';
import { type ResolvedStyle, resolveStyle } from './resolved-style.ts';
import { isGroup, isInSvg, matrixInRoot, rootOf } from './svg.ts';
import { topLayerZ } from './top-layer.ts';
import { flatParent } from './tree.ts';

/** An element's border box: its size before any transform, and the matrix from there to the world. */
export interface BorderBox {
  /** Its corner, where that is not the origin. */
  x?: number;
  y?: number;
  width: number;
  height: number;
  matrix: DOMMatrix;
  /** Whether no such matrix gives the bounds that the browser reports, as happens in perspective. */
  isWarped: boolean;
}

/** Subtracting one scrolled position from another leaves this much noise. */
const NOISE = 0.02;

/**
 * Reads the page's layout, and remembers it until told to forget. World pixels run from the overlay's corner, which
 * scrolls with the page, so scrolling moves nothing that is in the flow.
 */
export class Layout {
  /** The world's origin in the viewport. */
  x = 0;
  y = 0;
  /** The top of the page, in the world. */
  top = 0;
  /** How many elements have had their style read. */
  reads = 0;
  private readonly origin: Element;
  private readonly onRead: (resolved: ResolvedStyle) => void;
  private readonly resolvedStyles = new Map<Element, ResolvedStyle>();
  private readonly places = new Map<Element, { rectangle: Rectangle; box?: BorderBox }>();
  /** Those whose transforms have been read since the places were last forgotten. */
  private readonly checked = new Set<Element>();

  constructor(origin: Element, onRead: Layout['onRead']) {
    this.origin = origin;
    this.onRead = onRead;
  }

  /** Catches up with the page's scroll, and says whether there was any. */
  follow(): boolean {
    const { x, y } = native(this.origin).getBoundingClientRect();
    const scrolled = x !== this.x || y !== this.y;
    this.x = x;
    this.y = y;
    this.top = -scrollY - y;
    return scrolled;
  }

  /** Reads again the rectangles that were asked for and `mayHaveMoved`, and gives the elements for which they changed. */
  refresh(mayHaveMoved: (element: Element) => boolean): Element[] {
    const changed = [];
    for (const [element, { rectangle: before }] of this.places) {
      if (!mayHaveMoved(element)) continue;
      const rectangle = this.toWorld(native(element).getBoundingClientRect());
      const [left, top, right, bottom] = rectangle.map((side, i) => side - before[i]);
      const isResized = Math.abs(right - left) + Math.abs(bottom - top) > NOISE;
      if (!isResized && Math.abs(left) + Math.abs(top) <= NOISE) continue;
      // It may have turned or been hidden, and so may any of its ancestors.
      if (isResized) {
        this.forget();
        return [doc.documentElement];
      }
      this.places.set(element, { rectangle });
      changed.push(element);
    }
    return changed;
  }

  knows(element: Element): boolean {
    return this.resolvedStyles.has(element);
  }

  forgetPlaces(): void {
    this.places.clear();
    this.checked.clear();
    this.follow();
  }

  forget(): void {
    this.resolvedStyles.clear();
    this.forgetPlaces();
  }

  /** Forgets an element and all that is inside it, and says whether it was known. */
  restyle(changed: Element): boolean {
    if (!this.resolvedStyles.has(changed)) return false;
    // Parents come before their children.
    for (const [element, { parent }] of this.resolvedStyles) {
      if (element !== changed && (!parent || this.resolvedStyles.has(parent.element))) continue;
      this.resolvedStyles.delete(element);
      this.places.delete(element);
    }
    return true;
  }

  /** Styles are kept longer than places. This forgets those around an element that an animation has since outdated. */
  followTurns(element: Element): void {
    let step: ResolvedStyle | undefined = this.resolved(element);
    for (; step && !this.checked.has(step.element); step = step.parent) {
      if (transformsOf(step.style) !== step.transforms) this.restyle(step.element);
      this.checked.add(step.element);
    }
  }

  /** How an element is now turned and scaled, as text to compare. */
  turnOf(element: Element): string {
    this.followTurns(element);
    return `${this.resolved(element).linear}`;
  }

  toWorld({ left, top, right, bottom }: DOMRect): Rectangle {
    return [left - this.x, top - this.y, right - this.x, bottom - this.y];
  }

  get viewport(): Rectangle {
    return this.toWorld(new DOMRect(0, 0, innerWidth, innerHeight));
  }

  rectangle(element: Element): Rectangle {
    return this.place(element).rectangle;
  }

  borderBox(element: Element): BorderBox {
    const place = this.place(element);
    place.box ??= shapeBox(element as SVGGraphicsElement, this) ?? fitBox(this.resolved(element), place.rectangle);
    return place.box;
  }

  /** The world's bounds of a box that is given in an element's coordinates. */
  boundsOf(element: Element, box: Box): Rectangle {
    return boundsUnder(this.borderBox(element).matrix, box);
  }

  /** From one element's coordinates to another's. */
  between(from: Element, to: Element): DOMMatrix {
    return from === to
      ? new DOMMatrix()
      : this.borderBox(to).matrix.inverse().multiplySelf(this.borderBox(from).matrix);
  }

  resolved(element: Element): ResolvedStyle {
    const resolved = this.resolvedStyles.get(element) ?? this.read(element);
    this.resolvedStyles.set(element, resolved);
    return resolved;
  }

  private read(element: Element): ResolvedStyle {
    this.reads++;
    const topZ = topLayerZ(element);
    const parent = topZ ? null : flatParent(element);
    const resolved = resolveStyle(element, parent ? this.resolved(parent) : undefined, topZ);
    this.onRead(resolved);
    return resolved;
  }

  private place(element: Element) {
    const place = this.places.get(element) ?? { rectangle: this.toWorld(native(element).getBoundingClientRect()) };
    this.places.set(element, place);
    return place;
  }
}

/**
 * Inside an SVG the box is the bounding box, in user units. A shape's coordinates run from its corner, so that a new `x`
 * is only a move. A group keeps its own origin, since its bounds change with whatever moves in it.
 */
function shapeBox(element: SVGGraphicsElement, layout: Layout): BorderBox | undefined {
  if (!isInSvg(element) || !element.getBBox) return;
  const root = rootOf(element);
  const outer = layout.borderBox(root);
  const content = inset({ ...outer, x: 0, y: 0 }, insetsOf(layout.resolved(root).style, 'content-box'));
  const { x, y, width, height } = element.getBBox();
  const matrix = outer.matrix.multiply(matrixInRoot(element, root, content));
  const box = { width, height, matrix, isWarped: false };
  return isGroup(element) ? { ...box, x, y } : { ...box, matrix: matrix.translateSelf(x, y) };
}

/** The styles say how the box is turned, and the browser's bounds have the last word on its place and scale. */
function fitBox({ element, linear, isBox }: ResolvedStyle, [left, top, right, bottom]: Rectangle): BorderBox {
  const { offsetWidth, offsetHeight, clientWidth, clientHeight } = native(element as HTMLElement);
  const own = { x: 0, y: 0, width: offsetWidth ?? clientWidth, height: offsetHeight ?? clientHeight };
  const expected = boundsUnder(linear, own);
  const [wide, tall] = [expected[2] - expected[0], expected[3] - expected[1]];
  // The browser rounds an element's own size to whole pixels.
  const slack = 1 + Math.hypot(linear.a, linear.b, linear.c, linear.d);
  const isChecked = isBox && offsetWidth > 0 && wide > 0;
  const scale = isChecked && Math.abs(right - left - wide) > slack ? (right - left) / wide : 1;
  const isWarped = isChecked && Math.abs(bottom - top - scale * tall) > slack * (scale === 1 ? 1 : 1 + tall / wide);

  const [a, b, c, d] = [linear.a, linear.b, linear.c, linear.d].map((entry) => entry * scale);
  const width = isUpright(linear) ? (right - left) / Math.abs(a) : own.width;
  const height = isUpright(linear) ? (bottom - top) / Math.abs(d) : own.height;
  // Whatever the transform, it takes the box's centre to the centre of its bounds.
  const matrix = new DOMMatrix([a, b, c, d, (left + right) / 2, (top + bottom) / 2]);
  return { width, height, isWarped, matrix: matrix.translateSelf(-width / 2 || 0, -height / 2 || 0) };
}

import { isTopLayer } from '@floating-ui/utils/dom';
import type { Rectangle } from '../../geometry/shape.ts';
import { isSet } from './css.ts';

/** A stacking context or a positioned box: something that is painted as one, at a z-index. */
export interface Layer {
  element: Element;
  z: number;
  /** Whether it is fixed or sticky. */
  pinned: boolean;
}

/** What an element's own style and its ancestors' do to it. */
export interface Standing {
  style: CSSStyleDeclaration;
  /** Every rotation, scale and skew from the root down. */
  linear: DOMMatrix;
  opacity: number;
  /** Whether scrolling moves it against the page: it is sticky, fixed or in a scroller. */
  adrift: boolean;
  /** The ancestors whose overflow clips it. */
  clippers: Element[];
  /** The same for its children, by their `position`. */
  childClippers: Record<string, Element[]>;
  /** The stacking contexts that hold it, from the root down. */
  contexts: Layer[];
  /** The same, then the positioned box that it is painted with, if that is not one of them. */
  layers: Layer[];
  rectangle?: Rectangle;
}

/** An element's border box: its size before any transform, and the matrix from there to the world. */
export interface BorderBox {
  width: number;
  height: number;
  matrix: DOMMatrix;
}

export const TOP_LAYER = 2 ** 31;

/**
 * Reads the page's layout, and remembers it until told to forget. World pixels run from the overlay's corner, which
 * scrolls with the page, so scrolling moves nothing that is in the flow.
 */
export class Layout {
  /** The world's origin in the viewport. */
  x = 0;
  y = 0;
  private readonly origin: Element;
  private readonly standings = new Map<Element, Standing>();

  constructor(origin: Element) {
    this.origin = origin;
  }

  /** Catches up with the page's scroll, and says whether there was any. */
  follow(): boolean {
    const { x, y } = this.origin.getBoundingClientRect();
    const scrolled = x !== this.x || y !== this.y;
    this.x = x;
    this.y = y;
    if (scrolled) this.forgetAdrift();
    return scrolled;
  }

  forgetAdrift(): void {
    for (const standing of this.standings.values()) if (standing.adrift) standing.rectangle = undefined;
  }

  /** Reads everything afresh from here on. */
  forget(): void {
    this.standings.clear();
    this.follow();
  }

  toWorld({ left, top, right, bottom }: DOMRect): Rectangle {
    return [left - this.x, top - this.y, right - this.x, bottom - this.y];
  }

  rectangle(element: Element): Rectangle {
    const standing = this.standing(element);
    standing.rectangle ??= this.toWorld(element.getBoundingClientRect());
    return standing.rectangle;
  }

  borderBox(element: Element): BorderBox {
    const [left, top, right, bottom] = this.rectangle(element);
    const { linear } = this.standing(element);
    // The browser rounds an element's own size, so it is used only where a rotation hides the exact one.
    const upright = isUpright(linear);
    const box = element as HTMLElement;
    const width = upright ? (right - left) / Math.abs(linear.a) : (box.offsetWidth ?? box.clientWidth);
    const height = upright ? (bottom - top) / Math.abs(linear.d) : (box.offsetHeight ?? box.clientHeight);
    // Whatever the transform, it takes the box's centre to the centre of its bounds.
    const matrix = new DOMMatrix([linear.a, linear.b, linear.c, linear.d, (left + right) / 2, (top + bottom) / 2]);
    return { width, height, matrix: matrix.translateSelf(-width / 2 || 0, -height / 2 || 0) };
  }

  isShown(element: Element): boolean {
    const { style, opacity } = this.standing(element);
    const [left, , right] = this.rectangle(element);
    return right > left && opacity > 0.2 && style.visibility === 'visible' && element.checkVisibility?.() !== false;
  }

  standing(element: Element): Standing {
    const standing = this.standings.get(element) ?? this.stand(element);
    this.standings.set(element, standing);
    return standing;
  }

  private stand(element: Element): Standing {
    const style = getComputedStyle(element);
    const { position, zIndex } = style;
    const pinned = position === 'fixed' || position === 'sticky';
    const onTop = isTopLayer(element);
    const parentElement = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
    const parent = parentElement && !onTop ? this.standing(parentElement) : undefined;

    // Neither transforms nor overflow apply to a run of text.
    const isBox = style.display !== 'contents' && (style.display !== 'inline' || element.clientWidth > 0);
    const transform = isBox ? transformOf(style) : '';
    const holdsFixed = !!transform || isSet(style.filter) || isSet(style.translate);
    const inherited = parent?.childClippers ?? {};
    const clippers = inherited[position] ?? inherited.static ?? [];
    const inside = isBox && clipsOverflow(element, style) ? [...clippers, element] : clippers;

    const isolates = pinned || holdsFixed || zIndex !== 'auto' || +style.opacity < 1 || style.isolation === 'isolate';
    const outer = parent?.contexts ?? [];
    const own = [...outer, { element, z: onTop ? TOP_LAYER : +zIndex || 0, pinned }];
    const isRoot = element === document.documentElement;
    return {
      style,
      linear: new DOMMatrix(transform).scaleSelf(+style.zoom || 1).preMultiplySelf(parent?.linear),
      opacity: +style.opacity * (parent?.opacity ?? 1),
      adrift: pinned || !!parent?.adrift || clippers.length > 0,
      clippers,
      childClippers: {
        static: inside,
        absolute: holdsFixed || position !== 'static' ? inside : (inherited.absolute ?? []),
        fixed: holdsFixed ? inside : (inherited.fixed ?? []),
      },
      contexts: !isRoot && (isolates || onTop) ? own : outer,
      layers: !isRoot && (isolates || position !== 'static') ? own : (parent?.layers ?? []),
    };
  }
}

export const isUpright = ({ b, c }: DOMMatrix) => Math.abs(b) + Math.abs(c) < 1e-6;

/** `rotate`, `scale` and `transform` as one transform list. Translation shows in the element's bounds anyway. */
function transformOf({ rotate, scale, transform }: CSSStyleDeclaration): string {
  const list = (value: string) => value.replaceAll(' ', ',');
  const turn = / .* /.test(rotate) ? `rotate3d(${list(rotate)})` : `rotate${rotate?.replace(/^(?:(\w) )?/, '$1(')})`;
  const size = `scale(${scale?.split(' ', 2)})`;
  return (isSet(rotate) ? turn : '') + (isSet(scale) ? size : '') + (isSet(transform) ? transform : '');
}

/** The overflow of the root, or else of the body, belongs to the viewport. */
function clipsOverflow(element: Element, style: CSSStyleDeclaration): boolean {
  const root = document.documentElement;
  if (style.overflow === 'visible' || element === root) return false;
  return element !== document.body || getComputedStyle(root).overflow !== 'visible';
}

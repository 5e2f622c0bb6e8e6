import { isContainingBlock } from '@floating-ui/utils/dom';
import { doc, native } from '../../base/native.ts';
import { isSet } from './css.ts';
import { transformsOf } from './matrix.ts';
import { isInSvg } from './svg.ts';
import { isSvg } from './tree.ts';

/** A stacking context or a positioned box: something that is painted as one, at a z-index. */
export interface StackingLayer {
  element: Element;
  z: number;
}

/** What an element's own style and its ancestors' do to it. */
export interface ResolvedStyle {
  element: Element;
  style: CSSStyleDeclaration;
  parent?: ResolvedStyle;
  /** False for a run of text and for `display: contents`, to which neither transforms nor overflow apply. */
  isBox: boolean;
  /** Its own transforms, as text. */
  transforms: string;
  /** Every rotation, scale and skew from the root down. */
  linear: DOMMatrix;
  opacity: number;
  facesAway: boolean;
  /** Whether it is rendered, visible and facing the viewer. */
  isShown: boolean;
  /** The nearest element, itself or an ancestor, that is out of the flow or sticky. */
  floater?: Element;
  /** Whether it stays put while the page scrolls. */
  isPinned: boolean;
  transitionName: string;
  /** The ancestors whose overflow clips it. */
  clippers: Element[];
  /** The same for its children, by their `position`. */
  childClippers: Record<string, Element[]>;
  /** Itself and its ancestors, where they have a clip path or a mask, and the text of all those values. */
  stencilled: Element[];
  stencils: string;
  /** The stacking contexts that hold it, from the root down. */
  contexts: StackingLayer[];
  /** The same, then the positioned box that it is painted with, if that is not one of them. */
  layers: StackingLayer[];
}

/** `topZ` is given for an element of the top layer, which then has no `parent`. */
export function resolveStyle(element: Element, parent?: ResolvedStyle, topZ?: number): ResolvedStyle {
  const style = getComputedStyle(element);
  const { display, position, opacity } = style;
  const isBox = display !== 'contents' && (display !== 'inline' || native(element).clientWidth > 0 || isSvg(element));
  const isPositioned = position !== 'static';
  const isPinned = position === 'fixed' || position === 'sticky';
  const holdsFixed = isBox && isContainingBlock(style);
  const transforms = transformsOf(style);
  const linear = linearOf(style, isBox ? transforms : '', parent);
  const facesAway = !!parent?.facesAway || (style.backfaceVisibility === 'hidden' && linear.inverse().m33 < 0);
  const isRendered = native(element).checkVisibility?.() ?? native(element).getClientRects().length > 0;

  const inherited = parent?.childClippers ?? {};
  const clippers = inherited[position] ?? inherited.static ?? [];
  const inside = isBox && clipsContent(element, style) ? [...clippers, element] : clippers;
  const stencil = stencilText(style);

  const z = topZ ?? (isPositioned || /flex|grid/.test(layoutAround(parent)) ? +style.zIndex : Number.NaN);
  // An SVG is painted in the order of its markup, whatever the styles in it.
  const isolates = !isInSvg(element) && (isPinned || holdsFixed || !!stencil || !Number.isNaN(z) || isGrouped(style));
  const outer = parent?.contexts ?? [];
  const own = element === doc.documentElement ? outer : [...outer, { element, z: z || 0 }];
  return {
    element,
    style,
    parent,
    isBox,
    transforms,
    linear,
    opacity: +opacity * +(/opacity\((.*?)\)/.exec(style.filter)?.[1] ?? 1) * (parent?.opacity ?? 1),
    facesAway,
    isShown: isRendered && !facesAway && style.visibility === 'visible',
    floater: isPinned || position === 'absolute' ? element : parent?.floater,
    isPinned: isPinned || !!parent?.isPinned,
    transitionName: style.getPropertyValue('view-transition-name'),
    clippers,
    childClippers: {
      static: inside,
      absolute: holdsFixed || isPositioned ? inside : (inherited.absolute ?? []),
      fixed: holdsFixed ? inside : (inherited.fixed ?? []),
    },
    stencilled: [...(parent?.stencilled ?? []), ...(stencil ? [element] : [])],
    stencils: (parent?.stencils ?? '') + stencil,
    contexts: isolates ? own : outer,
    layers: isolates || isPositioned ? own : (parent?.layers ?? []),
  };
}

export const containsPaint = ({ contain, contentVisibility }: CSSStyleDeclaration) =>
  /paint|strict|content/.test(contain) || contentVisibility === 'auto';

function clipsContent(element: Element, style: CSSStyleDeclaration): boolean {
  const root = doc.documentElement;
  // What clips inside an SVG is a part of the picture.
  if (element === root || (isInSvg(element) && !native(element).clientWidth)) return false;
  if (containsPaint(style)) return true;
  // The overflow of the root, or else of the body, belongs to the viewport.
  return style.overflow !== 'visible' && (element !== doc.body || getComputedStyle(root).overflow !== 'visible');
}

function stencilText(style: CSSStyleDeclaration): string {
  const clip = /absolute|fixed/.test(style.position) ? style.getPropertyValue('clip') : 'auto';
  const values = [style.clipPath, style.maskImage || style.getPropertyValue('-webkit-mask-image')];
  return values.filter(isSet).join() + (clip === 'auto' ? '' : clip);
}

const isGrouped = ({ opacity, isolation, mixBlendMode, filter, willChange }: CSSStyleDeclaration) =>
  +opacity < 1 || isolation === 'isolate' || mixBlendMode !== 'normal' || isSet(filter) || /opacity/.test(willChange);

/** The `display` of the box that lays a child out. */
function layoutAround(parent?: ResolvedStyle): string {
  const display = parent?.style.display ?? '';
  return display === 'contents' ? layoutAround(parent?.parent) : display;
}

function linearOf(style: CSSStyleDeclaration, transforms: string, parent?: ResolvedStyle): DOMMatrix {
  let outer = parent?.linear ?? new DOMMatrix();
  // A parent flattens its children into its own plane, unless it says otherwise.
  if (!outer.is2D && parent?.style.transformStyle !== 'preserve-3d') {
    outer = new DOMMatrix([outer.a, outer.b, outer.c, outer.d, 0, 0]);
  }
  const own = transforms ? new DOMMatrix(transforms) : undefined;
  const zoom = +style.zoom || 1;
  return own || zoom !== 1 ? outer.multiply(own).scaleSelf(zoom) : outer;
}

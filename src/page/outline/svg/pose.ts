// Where a shape is in its SVG at one moment. Copying it takes several tasks, and it may move on meanwhile.
import type { Box } from '../../../geometry/shape.ts';
import { isSet } from '../../dom/css.ts';
import { isGroup, isInSvg, screenMatrixOf } from '../../dom/svg.ts';
import { lineage, tagOf } from '../../dom/tree.ts';
import type { View } from './paint.ts';

const UNMOVED = 'translate:none;rotate:none;scale:none;transform-box:view-box;transform-origin:0 0;';

export const isNestedSvg = (element: Element) => tagOf(element) === 'svg' && isInSvg(element);

/** The origin of the coordinates that `Layout` gives a shape, in its user units. */
export const originOf = (shape: SVGGraphicsElement) => (isGroup(shape) ? { x: 0, y: 0 } : shape.getBBox());

/** From the user units of an ancestor to a shape's coordinates. */
export function matrixFrom(ancestor: SVGGraphicsElement, shape: SVGGraphicsElement): DOMMatrix {
  const { x, y } = originOf(shape);
  return screenMatrixOf(shape).translateSelf(x, y).invertSelf().multiplySelf(screenMatrixOf(ancestor));
}

/** A shape and the groups around it, short of the root. */
export function chainOf(root: Element, shape: Element): SVGGraphicsElement[] {
  const all = lineage(shape) as SVGGraphicsElement[];
  return all.slice(0, all.indexOf(root as SVGGraphicsElement));
}

/** Those of its chain that may cut a shape, and so change its outline as it moves in them. */
export function clippersOf(root: Element, shape: Element): SVGGraphicsElement[] {
  return chainOf(root, shape).filter((group) => {
    const { clipPath, maskImage } = getComputedStyle(group);
    return isNestedSvg(group) || isSet(clipPath) || isSet(maskImage) || group.hasAttribute('mask');
  });
}

/** The view that has a shape in its own coordinates, at `scale` px to the unit, and leaves its opacity to the layout. */
export function viewOf(root: SVGSVGElement, content: Box, shape: SVGGraphicsElement, scale: number): View {
  const pinned = new Map(chainOf(root, shape).map((step) => [step, `opacity:1;${placeOf(step)}`]));
  // In a box that is its own viewBox, the root moves nothing.
  const { x, y, width, height } = root.viewBox.baseVal?.width ? root.viewBox.baseVal : { ...content, x: 0, y: 0 };
  const origin = originOf(shape);
  const fromContent = DOMMatrix.fromMatrix(shape.getCTM() ?? {})
    .translateSelf(origin.x, origin.y)
    .invertSelf();
  const enlarge = new DOMMatrix().scaleSelf(scale);
  return {
    place: { x, y, width, height },
    matrix: enlarge.multiply(matrixFrom(root, shape)),
    fromContent: enlarge.multiply(fromContent),
    pinned,
  };
}

/** Declarations that hold an element where it now is in its parent. */
function placeOf(element: SVGGraphicsElement): string {
  const parent = element.parentNode as SVGGraphicsElement;
  // Browsers differ on whether the matrix of a nested <svg> has its viewBox in it.
  if ([element, parent].some(isNestedSvg)) return '';
  const style = getComputedStyle(element);
  const centre = ['cx', 'cy'].map((name) => `${name}:${style.getPropertyValue(name)};`).join('');
  return `${UNMOVED}${centre}transform:${screenMatrixOf(parent).invertSelf().multiplySelf(screenMatrixOf(element))}`;
}

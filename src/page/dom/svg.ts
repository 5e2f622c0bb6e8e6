import { native } from '../../base/native.ts';
import type { Box } from '../../geometry/shape.ts';
import { isFirefox } from './browser.ts';
import { resolvePair } from './css.ts';
import { transformOf } from './matrix.ts';

/** Whether it is a shape or a group inside an SVG, which has no CSS box. */
export const isInSvg = (element: Element) => !!native(element as SVGElement).ownerSVGElement;

export const isGroup = (element: SVGElement) => element.matches('svg,g,a');

const reportedFor = (element: SVGGraphicsElement) => DOMMatrix.fromMatrix(element.getScreenCTM?.() ?? {});

function viewportOf({ ownerSVGElement }: SVGElement): Box {
  const { viewBox, clientWidth, clientHeight } = ownerSVGElement as SVGSVGElement;
  return { x: 0, y: 0, width: viewBox.baseVal?.width || clientWidth, height: viewBox.baseVal?.height || clientHeight };
}

/** Its `getScreenCTM`. Firefox's misplaces the origin of a transform under `fill-box` or padding, so there styles decide. */
export function screenMatrixOf(element: SVGGraphicsElement): DOMMatrix {
  if (!isInSvg(element) || !isFirefox()) return reportedFor(element);
  const parent = element.parentNode as SVGGraphicsElement;
  const style = getComputedStyle(element);
  const own = transformOf(style);
  if (!own)
    return screenMatrixOf(parent).multiplySelf(reportedFor(parent).invertSelf()).multiplySelf(reportedFor(element));
  const { x, y, width, height } = style.transformBox === 'fill-box' ? element.getBBox() : viewportOf(element);
  const [left, top] = resolvePair(style.transformOrigin, width, height);
  const [right, down] = resolvePair(`${style.translate} 0px`, width, height);
  return screenMatrixOf(parent)
    .translateSelf(x + left + right, y + top + down)
    .multiplySelf(own)
    .translateSelf(-x - left, -y - top);
}

export function rootOf(element: SVGElement): SVGSVGElement {
  return element.ownerSVGElement ? rootOf(element.ownerSVGElement) : (element as SVGSVGElement);
}

/**
 * From a shape's user units to the border box of its root, whose content box is given. WebKit's way to the screen leaves
 * out the page's own transforms, so that serves only between the elements of one SVG.
 */
export function matrixInRoot(shape: SVGGraphicsElement, root: SVGSVGElement, content: Box): DOMMatrix {
  const view = root.viewBox.baseVal?.width ? root.viewBox.baseVal : { ...content, x: 0, y: 0 };
  const { align, meetOrSlice } = root.preserveAspectRatio.baseVal;
  const ratios = [content.width / view.width, content.height / view.height];
  // `align` is 1 for none, and then counts the nine places row by row. `meetOrSlice` is 2 for slice.
  const [across, down] = align === 1 ? ratios : ratios.map(() => (meetOrSlice === 2 ? Math.max : Math.min)(...ratios));
  const x = content.x + ((content.width - across * view.width) * ((align - 2) % 3)) / 2 - across * view.x;
  const y = content.y + ((content.height - down * view.height) * Math.floor((align - 2) / 3)) / 2 - down * view.y;
  const toBox = new DOMMatrix([across, 0, 0, down, x, y]);
  return toBox.multiplySelf(reportedFor(root).invertSelf()).multiplySelf(screenMatrixOf(shape));
}

import { native } from '../../base/native.ts';

/** Whether it is a shape or a group inside an SVG, which has no CSS box. */
export const isInSvg = (element: Element) => !!native(element as SVGElement).ownerSVGElement;

export const isGroup = (element: SVGElement) => element.matches('svg,g,a');

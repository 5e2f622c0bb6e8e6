// The part of a canvas element that shows its picture.
import { detach, doc, native } from '../../base/native.ts';
import type { Point } from '../../geometry/shape.ts';
import { lineage } from './flat-tree.ts';

const LOCATE = 'snowsettle-locate';
const PROBE_BORDER = 8;

let countsBorder: boolean | undefined;

export function contentSize(element: HTMLCanvasElement): [width: number, height: number] {
  if (!element.clientWidth || !element.clientHeight) return [0, 0];
  const style = getComputedStyle(element);
  const length = (name: string) => parseFloat(style.getPropertyValue(name)) || 0;
  const edge = (side: string) =>
    style.boxSizing === 'border-box' ? length(`padding-${side}`) + length(`border-${side}-width`) : 0;
  return [length('width') - edge('left') - edge('right'), length('height') - edge('top') - edge('bottom')];
}

/** A point of the viewport in the element's own CSS pixels, from its content's top left. Null if it shows nothing. */
export function toContent(element: HTMLCanvasElement, clientX: number, clientY: number): Point | null {
  const { width, height } = element.getBoundingClientRect();
  if (!width || !height) return null;
  const [x, y] = offsetIn(element, clientX, clientY);
  const { paddingLeft, paddingTop } = getComputedStyle(element);
  const { clientLeft, clientTop } = element;
  const [left, top] = (clientLeft || clientTop) && offsetsCountBorder() ? [clientLeft, clientTop] : [0, 0];
  const zoom = zoomOf(element);
  const point: Point = [x / zoom - left - parseFloat(paddingLeft), y / zoom - top - parseFloat(paddingTop)];
  return point.every(Number.isFinite) ? point : null;
}

function zoomOf(element: Element): number {
  return (
    native(element).currentCSSZoom ??
    lineage(element).reduce((zoom, one) => zoom * (+getComputedStyle(one).zoom || 1), 1)
  );
}

/** An offset should start inside the border, but WebKit's starts outside. The middle of a box that is all border tells. */
function offsetsCountBorder(): boolean {
  if (countsBorder !== undefined) return countsBorder;
  const probe = doc.createElement('div');
  probe.style.cssText = `all:initial!important;position:fixed!important;inset:0 auto auto 0!important`;
  probe.style.setProperty('border', `${PROBE_BORDER}px solid`, 'important');
  doc.documentElement.append(probe);
  const { x, y, width, height } = probe.getBoundingClientRect();
  countsBorder = offsetIn(probe, x + width / 2, y + height / 2)[0] > PROBE_BORDER / 2;
  detach(probe);
  return countsBorder;
}

/**
 * The browser undoes every transform, perspective included, to give an event its offset in its target. The real event
 * has another target when the element lets the pointer through, so it is sent one of a type that no one else hears.
 */
function offsetIn(element: HTMLCanvasElement | HTMLDivElement, clientX: number, clientY: number): Point {
  const event = new PointerEvent(LOCATE, { clientX, clientY, view: native(element.ownerDocument).defaultView });
  let offset: Point = [Number.NaN, Number.NaN];
  // An event in a shadow root forgets its target once it has been delivered.
  const read = () => {
    offset = [event.offsetX, event.offsetY];
  };
  element.addEventListener(LOCATE, read);
  element.dispatchEvent(event);
  element.removeEventListener(LOCATE, read);
  return offset;
}

import { isTopLayer } from '@floating-ui/utils/dom';
import { doc, native } from '../../base/native.ts';
import { lineage, tagOf } from './tree.ts';

/** Above every z-index. */
export const TOP_LAYER = 2 ** 31;

/** The z of each element of the top layer. They spread both ways from the middle of its range. */
const raised = new WeakMap<Element, number>();
let highest = 1.5 * TOP_LAYER;
let lowest = highest;

/** An open dialog or popover, or a fullscreen element. Its ancestors neither move it nor clip it. */
export const isOnTop = (element: Element) =>
  element !== doc.documentElement && (isTopLayer(native(element) as Element) || element === doc.fullscreenElement);

/** The last to open is uppermost. That is taken to be the last one met, unless it is met under a modal dialog. */
export function topLayerZ(element: Element): number | undefined {
  if (!isOnTop(element)) raised.delete(element);
  else if (!raised.has(element)) raised.set(element, isBuried(element) ? --lowest : ++highest);
  return raised.get(element);
}

/** The backdrop of the uppermost modal dialog takes every hit. */
function isBuried(element: Element): boolean {
  const hit = native(native(element).getRootNode() as Document).elementFromPoint(0, 0);
  const uppermost = hit && lineage(hit).find(isOnTop);
  return tagOf(element) === 'dialog' && !!uppermost && uppermost !== element;
}

// The way up the flat tree, through slots and shadow roots.
import { native } from '../../base/native.ts';

/** Only a shadow root has one. A document's `host` is whatever form or image has that name. */
export const hostOf = (node: Node | null): Element | undefined =>
  native(node)?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? native(node as ShadowRoot).host : undefined;

export function flatParent(node: Node): Element | null {
  return native(node as Element).assignedSlot ?? native(node).parentElement ?? hostOf(native(node).parentNode) ?? null;
}

/** The element, and then its ancestors. */
export function lineage(element: Element): Element[] {
  const elements = [];
  for (let at: Element | null = element; at; at = flatParent(at)) elements.push(at);
  return elements;
}

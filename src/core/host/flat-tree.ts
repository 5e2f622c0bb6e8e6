// The way up the flat tree, through slots and shadow roots.

/** Only a shadow root has one. A document's `host` is whatever form or image has that name. */
export const hostOf = (node: Node | null): Element | undefined =>
  node?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : undefined;

export function flatParent(node: Node): Element | null {
  return (node as Element).assignedSlot ?? node.parentElement ?? hostOf(node.parentNode) ?? null;
}

/** The element, and then its ancestors. */
export function lineage(element: Element): Element[] {
  const elements = [];
  for (let at: Element | null = element; at; at = flatParent(at)) elements.push(at);
  return elements;
}

// The flat tree, which is what the browser paints. Nothing here uses instanceof: another window may have made the node.
import { flatParent } from '../../core/index.ts';

export { flatParent, hostOf, lineage } from '../../core/index.ts';

export const PRESSABLE = 'a[href],button,summary,[role=button],[role=link],[type=button],[type=submit],[type=reset]';

export const isElement = (node: unknown): node is Element => (node as Node | null)?.nodeType === Node.ELEMENT_NODE;

export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

export const isSvg = (node: Node | null): node is SVGElement =>
  isElement(node) && node.namespaceURI === 'http://www.w3.org/2000/svg';

export const isInPage = (node: Node) => node.isConnected && node.ownerDocument === document;

export function flatChildren(element: Element): ArrayLike<Node> & Iterable<Node> {
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length ? assigned : (element.shadowRoot ?? element).childNodes;
}

export function flatContains(outer: Node, inner: Node): boolean {
  let at: Node | null = inner;
  while (at && at !== outer) at = flatParent(at);
  return at === outer;
}

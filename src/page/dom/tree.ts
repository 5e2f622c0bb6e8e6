// The flat tree, which is what the browser paints. Nothing here uses instanceof: another window may have made the node.
import { native } from '../../base/native.ts';
import { flatParent } from '../../core/light.ts';

export { flatParent, hostOf, lineage } from '../../core/light.ts';

export const PRESSABLE = 'a[href],button,summary,[role=button],[role=link],[type=button],[type=submit],[type=reset]';

export const isElement = (node: unknown): node is Element =>
  native(node as Node | null)?.nodeType === Node.ELEMENT_NODE;

export const tagOf = (element: Element) => native(element).localName;

export const isText = (node: Node): node is Text => native(node).nodeType === Node.TEXT_NODE;

export const isSvg = (node: Node | null): node is SVGElement =>
  isElement(node) && native(node).namespaceURI === 'http://www.w3.org/2000/svg';

export const isInPage = (node: Node) => native(node).isConnected && native(node).ownerDocument === document;

export function flatChildren(element: Element): ArrayLike<Node> & Iterable<Node> {
  const assigned = tagOf(element) === 'slot' ? native(element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length ? assigned : native(native(element).shadowRoot ?? element).childNodes;
}

export function flatContains(outer: Node, inner: Node): boolean {
  let at: Node | null = inner;
  while (at && at !== outer) at = flatParent(at);
  return at === outer;
}

/** Every element at a point of the viewport, those in open shadow roots too. The uppermost comes first. */
export function elementsAt(x: number, y: number, tree: Document | ShadowRoot = document): Element[] {
  const hits = native(tree).elementsFromPoint(x, y);
  return hits
    .filter((element) => native(element).getRootNode() === tree)
    .flatMap((element) => {
      const { shadowRoot } = native(element);
      return shadowRoot ? [...elementsAt(x, y, shadowRoot), element] : [element];
    });
}

// No browser tells where a pseudo-element is. So its element is built again in the scratch root, with a real one in its place.
import { doc, native } from '../../../base/native.ts';
import { declarationsOf, isGenerated } from '../../dom/css.ts';
import type { Guest } from '../../dom/guest.ts';
import type { Layout } from '../../dom/layout.ts';
import { flatChildren, isElement, isText, tagOf } from '../../dom/tree.ts';
import { languageOf, TYPE_PROPERTIES } from '../text/lettering.ts';
import { styled } from '../text/scratch-root.ts';
import { contentOf } from './content.ts';

export type Pseudo = '::before' | '::after';

const MOST_NODES = 40;
const MOST_CHARACTERS = 2000;

const LAYOUT_PROPERTIES = [
  ...TYPE_PROPERTIES,
  ...['top', 'right', 'bottom', 'left'].flatMap((side) => [
    side,
    `margin-${side}`,
    `padding-${side}`,
    `border-${side}-width`,
  ]),
  ...`display position float clear box-sizing height overflow-x overflow-y vertical-align line-height white-space
    word-spacing word-break overflow-wrap text-indent flex-direction flex-wrap order align-items align-self
    align-content justify-items justify-self justify-content row-gap column-gap grid-template-columns
    grid-template-rows grid-template-areas grid-auto-flow grid-row-start grid-row-end grid-column-start
    grid-column-end`.split(/\s+/),
];

export interface Mock {
  root: Guest;
  /** Stands in for the pseudo-element. */
  pseudo: Guest;
  /** The copy of each node. */
  copies: Map<Node, Node>;
}

export const isPositioned = ({ position }: CSSStyleDeclaration) => position === 'absolute' || position === 'fixed';

/** What lays a box out as the page has. Its size is the one in use, so nothing may flex it again. */
export function layoutOf(style: CSSStyleDeclaration): string {
  // A width is reported rounded, and text that fitted exactly must not wrap.
  const width = style.width.endsWith('px') ? `${parseFloat(style.width) + 0.02}px` : style.width;
  return `border-style:solid;${declarationsOf(style, LAYOUT_PROPERTIES)}width:${width};flex:none;list-style:none;`;
}

/** A pseudo-element by itself, which is enough to tell where its text lies in its box. */
export function mockAlone(element: Element, style: CSSStyleDeclaration, text: string): Mock {
  const pseudo = styled('div', `${layoutOf(style)}position:static;margin:0`, text);
  pseudo.lang = languageOf(element);
  return { root: pseudo, pseudo, copies: new Map() };
}

/** An element with its pseudo-elements, and as much of its content as may move the one that is `wanted`. */
export function mockInFlow(layout: Layout, element: Element, wanted: Pseudo): Mock {
  const copies = new Map<Node, Node>();
  const standIns = new Map<Pseudo, HTMLElement>();
  let characters = 0;

  function standIn(owner: Element, name: Pseudo): HTMLElement[] {
    const style = getComputedStyle(owner, name);
    if (!isGenerated(style) || isPositioned(style)) return [];
    const span = styled('span', layoutOf(style), (contentOf(owner, style) ?? '0').slice(0, MOST_CHARACTERS));
    if (owner === element) standIns.set(name, span);
    return [span];
  }

  function contents(owner: Element): Node[] {
    const children = [...flatChildren(owner)];
    // What is nearest to the pseudo-element is copied first, in case the rest has to be left out.
    const copied = wanted === '::after' ? children.reverse().flatMap(copy).reverse() : children.flatMap(copy);
    return [...standIn(owner, '::before'), ...copied, ...standIn(owner, '::after')];
  }

  function copy(node: Node): Node[] {
    if (copies.size >= MOST_NODES || characters >= MOST_CHARACTERS) return [];
    if (isText(node)) {
      const start = wanted === '::after' ? Math.max(0, node.length - MOST_CHARACTERS) : 0;
      const text = new Text(node.substringData(start, MOST_CHARACTERS));
      characters += text.length;
      copies.set(node, text);
      return [text];
    }
    const style = isElement(node) && layout.resolved(node).style;
    if (!style || style.display === 'none' || isPositioned(style)) return [];
    if (tagOf(node) === 'br') return [doc.createElement('br')];
    const isReplaced = style.display === 'inline' && (native(node).clientWidth > 0 || tagOf(node) === 'svg');
    const box = styled('span', layoutOf(style) + (isReplaced ? 'display:inline-block' : ''));
    copies.set(node, box);
    // A block's size is known, and what is in it moves nothing outside it.
    if (!isReplaced && /inline|contents/.test(style.display)) box.append(...contents(node));
    return [box];
  }

  const root = styled('div', `${layoutOf(layout.resolved(element).style)}position:static;margin:0`);
  root.lang = languageOf(element);
  root.append(...contents(element));
  return { root, pseudo: standIns.get(wanted) as HTMLElement, copies };
}

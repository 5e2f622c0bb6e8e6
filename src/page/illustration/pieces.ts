// Divides a drawing into the pieces that are pictured on their own.
import { times } from '../../base/lists.ts';
import { native } from '../../base/native.ts';
import { declared } from './svg-tree.ts';

/** An element, or a run of siblings, and what it is divided into, in paint order. */
export interface Piece {
  readonly elements: Element[];
  children: Piece[];
  /** How it is blended with what is under it, unless that is the usual way. */
  readonly blend?: string;
  /** Whether it looks different when its children are drawn one by one. */
  readonly hasEffect: boolean;
}

/** Past this, groups stay whole and neighbours are taken together. */
export const MOST_PARTS = 1000;

const GROUPS = 'svg,g,a,switch';
const DRAWN = `${GROUPS},path,rect,circle,ellipse,line,polyline,polygon,text,use,image,foreignObject`;
const NO_EFFECT = /^(none|normal|1|inline)$/;

export function piecesOf(root: Element): Piece {
  paintBackground(root);
  const [displays, blends] = ['display', 'mix-blend-mode'].map((property) => declared(root, property));
  const effects = [blends, ...['opacity', 'filter', 'mask'].map((property) => declared(root, property))];
  const given = (values: Map<Element, string>, element: Element) => values.get(element)?.replace(NO_EFFECT, '');
  const pieceOf = (elements: Element[], parent?: Piece): Piece => ({
    elements,
    children: [],
    blend: (elements.length === 1 && given(blends, elements[0])) || parent?.blend,
    hasEffect: effects.some((values) => given(values, elements[0])),
  });

  // Level by level, so that a very busy drawing still has its layers. The queue grows as it is read.
  const queue = [pieceOf([root])];
  let parts = 1;
  for (const piece of queue) {
    const inside = drawnIn(piece).filter((element) => displays.get(element) !== 'none');
    if (!inside.length) continue;
    const runs = Math.min(inside.length, MOST_PARTS - parts + 1);
    const startOf = (run: number) => Math.floor((run * inside.length) / runs);
    piece.children = times(runs, (run) => pieceOf(inside.slice(startOf(run), startOf(run + 1)), piece));
    queue.push(...piece.children);
    parts += runs - 1;
  }
  return queue[0];
}

export const flatten = (piece: Piece): Piece[] => [piece, ...piece.children.flatMap(flatten)];

function drawnIn({ elements: [group, second] }: Piece): Element[] {
  if (second || !native(group).matches(GROUPS)) return [];
  const inside = [...native(group).children].filter((child) => native(child).matches(DRAWN));
  if (!native(group).matches('switch')) return inside;
  // Illustrator offers its own data first, which no browser takes. Any other choice is left to the browser.
  const choices = inside.filter((child) => !native(child).hasAttribute('requiredExtensions'));
  return choices.length === 1 ? choices : [];
}

/** Only the outermost element of an image paints a CSS background, and each piece is pictured inside another. */
function paintBackground(root: Element): void {
  const color = declared(root, 'background-color').get(root) ?? declared(root, 'background').get(root);
  if (!color) return;
  const { ownerDocument, namespaceURI } = native(root);
  const rectangle = native(ownerDocument).createElementNS(namespaceURI, 'path');
  native(rectangle).setAttribute('d', 'M-1e5-1e5H1e5V1e5H-1e5Z');
  native(rectangle).setAttribute('style', `stroke:none;fill:none;fill:${color}`);
  native(root).prepend(rectangle);
}

// What an SVG paints after one of its shapes, and so over that shape's snow.
import { native } from '../../../base/native.ts';
import { inflate, overlap } from '../../../geometry/rectangles.ts';
import type { Rectangle } from '../../../geometry/shape.ts';
import { isGroup } from '../../dom/svg.ts';
import { lineage } from '../../dom/tree.ts';
import type { Survey } from '../part.ts';
import { chainOf } from './pose.ts';

const PAINTED = 'svg,g,a,switch,use,path,rect,circle,ellipse,line,polyline,polygon,text,image';
/** Up to this many shapes are all followed, so that each is known before it gets to the snow. */
const FEW = 40;
/** Of more, those are followed that are this near. */
const NEAR = 30;
const MOST = 200;

const paintedIn = (elements: Iterable<Element>) =>
  [...elements].filter((one) => native(one).matches(PAINTED)) as SVGElement[];

/** The shapes and groups that are painted after `shape`, and may hide what is within `reach`. */
export function shapesOver(
  { layout, isTarget }: Survey,
  root: SVGSVGElement,
  shape: Element,
  reach: Rectangle,
): Element[] {
  const all = [...root.querySelectorAll(PAINTED)];
  const animated = root
    .getAnimations({ subtree: true })
    .flatMap(({ effect }) => (effect as KeyframeEffect).target ?? []);
  const lively = new Set([...all.filter(isTarget), ...animated]);
  // A group is followed as one picture, unless its children are few or likely to move by themselves.
  const opened = new Set([...lively].flatMap((one) => lineage(one).slice(1)));
  const piecesOf = (element: SVGElement): Element[] =>
    isGroup(element) && (all.length <= FEW || opened.has(element))
      ? paintedIn(element.children).flatMap(piecesOf)
      : [element];
  const later = paintedIn(chainOf(root, shape).flatMap(siblingsAfter)).flatMap(piecesOf);
  const area = inflate(reach, NEAR);
  const mayHide = (one: Element) => later.length <= FEW || lively.has(one) || overlap(layout.rectangle(one), area);
  return later.filter(mayHide).slice(0, MOST);
}

function siblingsAfter(element: Element): Element[] {
  const siblings = [];
  for (let next = native(element).nextElementSibling; next; next = native(next).nextElementSibling) siblings.push(next);
  return siblings;
}

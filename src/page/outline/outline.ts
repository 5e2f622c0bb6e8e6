import { flatChildren, flatParent, isElement, isText } from '../dom/tree.ts';
import { borderBoxParts, boxParts } from './box.ts';
import type { Part, Survey } from './part.ts';
import { isPicture, pictureParts } from './picture.ts';
import { pseudoParts } from './pseudo.ts';
import { textParts } from './text/text.ts';

export const OUTLINE_KINDS = ['box', 'text', 'picture'] as const;
export type OutlineKind = (typeof OUTLINE_KINDS)[number];

const MOST_ELEMENTS = 500;

/**
 * What the eye takes for a target's outline. A painted box is that box and a picture is its alpha. Anything else is
 * clear, so its outline is that of its content. A forced `outline` keeps only the content of that kind.
 */
export async function partsOf(survey: Survey, target: Element, outline?: OutlineKind): Promise<Part[]> {
  const { layout } = survey;
  if (outline === 'box') return borderBoxParts(survey, target);
  const parts: Part[] = [];
  const texts = new Map<Element, Text[]>();
  let visited = 0;

  async function visit(element: Element, holder: Element): Promise<unknown> {
    if (++visited > MOST_ELEMENTS) return survey.warn(target, `gets snow on only its first ${MOST_ELEMENTS} elements`);
    await survey.life.breathe();
    const { style } = layout.standing(element);
    if (element !== target && (style.display === 'none' || survey.isTarget(element))) return;
    const boxes = outline ? [] : boxParts(survey, element);
    parts.push(...boxes);
    if (boxes.some(({ isWhole }) => isWhole)) return;
    if (isPicture(element)) return outline === 'text' || parts.push(...pictureParts(survey, element));
    if (!outline) parts.push(...(await pseudoParts(survey, element)));
    const box = /^(inline|contents)$/.test(style.display) ? holder : element;
    const hasText = outline !== 'picture' && (box === element || (style.visibility === 'visible' && +style.opacity));
    for (const child of [...flatChildren(element)]) {
      if (isElement(child)) await visit(child, box);
      else if (isText(child) && hasText) texts.set(box, [...(texts.get(box) ?? []), child]);
    }
  }

  let holder = target;
  while (layout.standing(holder).style.display === 'contents') holder = flatParent(holder) as Element;
  await visit(target, holder);
  for (const [box, nodes] of texts) parts.push(...(await textParts(survey, box, nodes)));
  return parts;
}

import { alphaOf, backgroundAlpha } from '../dom/css.ts';
import { boxParts } from './box.ts';
import type { Part, Survey } from './part.ts';
import { pictureParts } from './picture.ts';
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
  if (outline === 'box') return boxParts(layout, target);
  const parts: Part[] = [];
  const texts: Text[] = [];
  const onExcess = () => survey.warn(target, `only a target's first ${MOST_ELEMENTS} elements get snow`);
  let visited = 0;

  function visit(element: Element): unknown {
    if (++visited > MOST_ELEMENTS) return onExcess();
    const { style } = layout.standing(element);
    if (element !== target && (style.display === 'none' || !+style.opacity || survey.isTarget(element))) return;
    const isPicture = element.matches('img,canvas') || element instanceof SVGElement;
    if (!outline && isBox(element, style, isPicture)) return parts.push(...boxParts(layout, element));
    if (isPicture) return outline === 'text' || parts.push(...pictureParts(survey, element));
    const hasText = outline !== 'picture' && (element === target || style.visibility === 'visible');
    for (const child of (element.shadowRoot ?? element).childNodes) {
      if (child instanceof Element) visit(child);
      else if (child instanceof Text && hasText) texts.push(child);
    }
  }

  visit(target);
  return [...parts, ...(await textParts(survey, target, texts))];
}

function isBox(element: Element, style: CSSStyleDeclaration, isPicture: boolean): boolean {
  if (backgroundAlpha(style) || (parseFloat(style.borderTopWidth) && alphaOf(style.borderTopColor))) return true;
  // Neither a frame's content nor vertical text can be drawn again on a canvas.
  return !isPicture && (element.matches('video,iframe,object,embed') || style.writingMode !== 'horizontal-tb');
}

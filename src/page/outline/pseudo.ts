import { Chunk } from '../../base/chunk.ts';
import { isGenerated } from '../dom/css.ts';
import { tagOf } from '../dom/tree.ts';
import { decorationOf } from './decoration.ts';
import type { Part, Survey } from './part.ts';
import { preparePens } from './text/pens.ts';

const GENERATED = new Chunk('::before and ::after', () => import('./generated/generated.ts'));

const PSEUDOS = ['::before', '::after'] as const;
/** These have no content of their own for a pseudo-element to stand beside. */
const CHILDLESS = /^(img|input|select|textarea|canvas|video|iframe|embed|svg|br)$/;

/** What the element's `::before` and `::after` paint. */
export async function pseudoParts(survey: Survey, element: Element): Promise<Part[]> {
  if (CHILDLESS.test(tagOf(element))) return [];
  const shown = PSEUDOS.map((pseudo) => ({ pseudo, style: getComputedStyle(element, pseudo) })).filter(({ style }) =>
    mayPaint(survey, element, style),
  );
  const generated = shown.length > 0 && (await survey.chunks.loadFor(element, GENERATED));
  if (!generated) return [];
  await preparePens(survey, element);
  return shown.flatMap(({ pseudo, style }) =>
    generated.generatedParts(survey, element, pseudo, style).map((part) => ({ ...part, pseudo, isContent: true })),
  );
}

function mayPaint({ layout }: Survey, element: Element, style: CSSStyleDeclaration): boolean {
  if (!isGenerated(style) || !+style.opacity) return false;
  if (style.visibility !== 'visible' && layout.resolved(element).style.visibility === 'visible') return false;
  // Many are there only to clear floats.
  return !/^" *"$/.test(style.content) || !!decorationOf(style);
}

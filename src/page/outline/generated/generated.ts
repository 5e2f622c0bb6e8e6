import { paintedBox } from '../box.ts';
import { moved } from '../cutout.ts';
import type { Part, Survey } from '../part.ts';
import { isAwaitingFont } from '../text/faces.ts';
import { letteringOf } from '../text/lettering.ts';
import { contentOf } from './content.ts';
import { borderBoxOf, ownTransform, positionOf } from './matrix.ts';
import { isPositioned, type Pseudo } from './mock.ts';
import { type Placement, placementOf } from './placement.ts';

const ANY_BOX = { x: 0, y: 0, width: 100, height: 100 };
const MOST_CHARACTERS = 200;
/** Fainter text holds no snow. */
const FAINT = 0.2;

/** What one pseudo-element paints. */
export function generatedParts(survey: Survey, element: Element, pseudo: Pseudo, style: CSSStyleDeclaration): Part[] {
  const { layout } = survey;
  const refuse = (reason: string) => [refusal(survey, element, pseudo, reason)];
  const content = contentOf(element, style);
  const probe = paintedBox(survey, element, style, ANY_BOX);
  const isInline = style.display === 'inline';
  const showsText = !probe?.isWhole && content?.trim() !== '' && +style.opacity > FAINT;
  if (!probe && !showsText) return [];
  if (content === undefined && (showsText || isInline))
    return refuse('no browser tells what its counter or image shows');
  if (content && content.length > MOST_CHARACTERS) return refuse(`it has over ${MOST_CHARACTERS} characters`);
  if (layout.resolved(element).style.display === 'contents') return refuse('it has no box to go by');
  const isVertical = !/^horizontal/.test(style.writingMode);
  if (isVertical && (showsText || !isPositioned(style))) return refuse('it is laid out vertically');

  const lettering = letteringOf(layout, element, style);
  const placement: Placement | undefined =
    isPositioned(style) && !showsText
      ? { corner: [0, 0], boxes: [borderBoxOf(style)], lines: [] }
      : placementOf(survey, { element, pseudo, style, text: showsText ? (content as string) : '', lettering });
  if (showsText && isAwaitingFont(lettering)) return [];
  if (!placement) return refuse('its place cannot be worked out');
  const { corner, boxes, lines } = placement;
  if (!lines) return refuse('this browser cannot draw its glyphs on a canvas as the page does');

  const matrix = isPositioned(style) ? positionOf(layout, element, style) : new DOMMatrix().translate(...corner);
  if (!isInline && boxes.length) matrix.multiplySelf(ownTransform(style, boxes[0]));
  // Scaled to nothing, as a line that grows on hover is until then.
  if (!(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c) > 1e-4) || Number.isNaN(matrix.e + matrix.f)) return [];
  const painted = boxes.flatMap((box) => paintedBox(survey, element, style, box) ?? []);
  return [...painted, ...lines].map((part) => moved(faded(part, +style.opacity), matrix));
}

function faded(part: Part, opacity: number): Part {
  const { alpha, paint } = part;
  if (opacity === 1) return part;
  if (alpha !== undefined || !paint) return { ...part, alpha: alpha && alpha * opacity };
  return {
    ...part,
    async paint() {
      const draw = await paint();
      if (!draw) return null;
      return (context) => {
        context.save();
        context.globalAlpha *= opacity;
        draw(context);
        context.restore();
      };
    },
  };
}

/** A part with no area, which hides nothing. It warns only when it is asked for an outline to lay snow on. */
function refusal(survey: Survey, element: Element, pseudo: Pseudo, reason: string): Part {
  return {
    element,
    key: reason,
    bounds: { x: 0, y: 0, width: 0, height: 0 },
    room: 0,
    trace() {
      survey.warn(
        element,
        `gets no snow on its ${pseudo}: ${reason}. Give it data-snow-outline="box", or use a real element.`,
      );
      return null;
    },
  };
}

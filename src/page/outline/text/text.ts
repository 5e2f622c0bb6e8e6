import { hasArea, intersect } from '../../../geometry/rectangles.ts';
import type { Lifetime } from '../../dom/lifetime.ts';
import type { Part, Survey } from '../part.ts';
import { lineParts, linesOf } from './lines.ts';
import { penOf } from './pen.ts';
import type { Run } from './run.ts';
import { runsOf } from './runs.ts';
import { isSame, MOST_CHARACTERS, type Setting, settingOf } from './setting.ts';
import { truncate } from './truncation.ts';

const OR_BOX = 'Give it data-snow-outline="box"';
const VERTICAL = `gets no snow on its text, which is vertical. ${OR_BOX}, or use an image of the text.`;
const TOO_LONG = `gets snow on its first ${MOST_CHARACTERS} characters only. Make its paragraphs targets of their own.`;
const MISFIT =
  'gets no snow on some of its text: this browser cannot draw those glyphs on a canvas as the page does. ' +
  `${OR_BOX}, or use an image of the text.`;

const memories = new WeakMap<Lifetime, WeakMap<Element, { setting: Setting; parts: Part[] }>>();

/** A part for each line of the text in `nodes`, in the coordinates of `element`, which is the box that holds them. */
export async function textParts(survey: Survey, element: Element, nodes: Text[]): Promise<Part[]> {
  const { layout, life } = survey;
  if (!nodes.length) return [];
  const setting = await settingOf(survey, element, nodes);
  if (!setting.passages.length) return [];
  if (!/^horizontal/.test(layout.standing(element).style.writingMode)) {
    survey.warn(element, VERTICAL);
    return [];
  }
  const memory = memories.get(life) ?? new WeakMap();
  memories.set(life, memory);
  const known = memory.get(element);
  if (known && isSame(known.setting, setting)) return known.parts;

  const [runs, hasMisfit] = await runsOf(survey, element, setting);
  const parts = shownLines(survey, runs, setting).flatMap((line) => lineParts(survey, element, line));
  if (setting.isCutShort) survey.warn(element, TOO_LONG);
  if (hasMisfit) {
    // A text that changed as it was read is no fault of the page's, and will be read again.
    if (document.fonts.status === 'loading' || !isSame(setting, await settingOf(survey, element, nodes))) return parts;
    survey.warn(element, MISFIT);
  }
  memory.set(element, { setting, parts });
  return parts;
}

function shownLines(survey: Survey, runs: Run[], { passages, truncation, window }: Setting): Run[][] {
  const boxes = passages.flatMap((passage) => passage.boxes);
  const whole = linesOf(runs);
  const lines = truncation ? truncate(whole, boxes, truncation, penOf(survey, truncation.lettering)) : whole;
  // A pile on a line that is out of sight could reach up into view.
  return window ? lines.map((line) => line.filter(({ ink }) => hasArea(intersect(ink, window)))) : lines;
}

import { doc } from '../../../base/native.ts';
import { hasArea, intersect } from '../../../geometry/rectangles.ts';
import { isInPassing } from '../../dom/animations.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import type { Part, Survey } from '../part.ts';
import { lineParts, linesOf } from './lines.ts';
import { penOf, preparePens } from './pens.ts';
import type { Run } from './run.ts';
import { runsOf } from './runs.ts';
import { truncate } from './truncation.ts';
import { isSame, MOST_CHARACTERS, type Typesetting, typesettingOf } from './typesetting.ts';

const OR_BOX = 'Give it data-snow-outline="box"';
const VERTICAL = `gets no snow on its text, which is vertical. ${OR_BOX}, or use an image of the text.`;
const TOO_LONG = `gets snow on its first ${MOST_CHARACTERS} characters only. Make its paragraphs targets of their own.`;
const MISFIT =
  'gets no snow on some of its text: this browser cannot draw those glyphs on a canvas as the page does. ' +
  `${OR_BOX}, or use an image of the text.`;

/** What was made of a typesetting. */
interface Reading {
  typesetting: Typesetting;
  parts: Part[];
  warnings: string[];
}

const memories = new WeakMap<Scheduler, WeakMap<Element, Reading[]>>();

/** A part for each line of the text in `nodes`, in the coordinates of `element`, which is the box that holds them. */
export async function textParts(survey: Survey, element: Element, nodes: Text[]): Promise<Part[]> {
  const { layout, scheduler } = survey;
  if (!nodes.length) return [];
  await preparePens(survey, element);
  const turn = layout.turnOf(element);
  const typesetting = await typesettingOf(survey, element, nodes);
  if (!typesetting.passages.length) return [];
  if (!/^horizontal/.test(layout.resolved(element).style.writingMode)) {
    survey.warn(element, VERTICAL);
    return [];
  }
  const memory = memories.get(scheduler) ?? new WeakMap<Element, Reading[]>();
  memories.set(scheduler, memory);
  const known = memory.get(element) ?? [];
  const reading =
    known.find((one) => isSame(one.typesetting, typesetting)) ?? (await read(survey, element, typesetting));
  const isNew = !known.includes(reading);
  // A text that changed or moved as it was read is no fault of the page's, and will be read again.
  if (isNew && layout.turnOf(element) !== turn) return reading.parts;
  if (isNew && reading.warnings.includes(MISFIT)) {
    layout.forget();
    const hasMoved = layout.turnOf(element) !== turn || isInPassing(element);
    const isSteady = isSame(typesetting, await typesettingOf(survey, element, nodes)) && doc.fonts.status !== 'loading';
    if (hasMoved || !isSteady) return reading.parts;
  }
  // Two are kept, as an element may be read with some nodes as a target and with others as an occluder.
  if (isNew) memory.set(element, [reading, ...known.slice(0, 1)]);
  for (const warning of reading.warnings) survey.warn(element, warning);
  return reading.parts;
}

async function read(survey: Survey, element: Element, typesetting: Typesetting): Promise<Reading> {
  const [runs, hasMisfit] = await runsOf(survey, element, typesetting);
  // In perspective nothing fits, and that has a warning of its own.
  const isMisfit = hasMisfit && !survey.layout.borderBox(element).isWarped;
  return {
    typesetting,
    parts: shownLines(survey, runs, typesetting).flatMap((line) => lineParts(survey, element, line)),
    warnings: [...(typesetting.isCutShort ? [TOO_LONG] : []), ...(isMisfit ? [MISFIT] : [])],
  };
}

function shownLines(survey: Survey, runs: Run[], { passages, truncation, window }: Typesetting): Run[][] {
  const boxes = passages.flatMap((passage) => passage.boxes);
  const whole = linesOf(runs);
  const lines = truncation ? truncate(whole, boxes, truncation, penOf(survey, truncation.lettering)) : whole;
  // A pile on a line that is out of sight could reach up into view.
  return window ? lines.map((line) => line.filter(({ ink }) => hasArea(intersect(ink, window)))) : lines;
}

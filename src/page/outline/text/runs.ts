import { indexed } from '../../../base/lists.ts';
import type { Box } from '../../../geometry/shape.ts';
import type { Survey } from '../part.ts';
import { FIRST_LETTER, letterBefore, letterInBox } from './first-letter.ts';
import type { Lettering } from './lettering.ts';
import { LocalSpace, shareLine } from './local-space.ts';
import { type FirstLetter, restyled } from './opening.ts';
import type { Pen } from './pen.ts';
import { penOf } from './pens.ts';
import { skipsFirstLetter } from './quirks.ts';
import type { Run } from './run.ts';
import type { Typesetting } from './typesetting.ts';
import { Words } from './words.ts';

/** The runs of an element's text, and whether any was left out because the page's could not be repeated. */
export async function runsOf(survey: Survey, element: Element, typesetting: Typesetting): Promise<[Run[], boolean]> {
  const { layout, scheduler } = survey;
  const { line, letter } = typesetting.opening ?? {};
  const pensOf = (letterings: Lettering[]) => [...new Set(letterings.map((lettering) => penOf(survey, lettering)))];
  const runs: Run[] = [];
  let hasMisfit = false;
  let firstLine: Box | undefined;

  for (const [i, { node, text, lettering, fill }] of indexed(typesetting.passages)) {
    await scheduler.yieldIfDue();
    const onFirstLine = line ? restyled(lettering, line, false) : [];
    const [pen] = pensOf([lettering]);
    const pensAt = (box: Box) => {
      firstLine ??= box;
      return shareLine(firstLine, box) ? pensOf([...onFirstLine, lettering]) : [pen];
    };
    const initial = (!i && letter && FIRST_LETTER.exec(text)?.[0]) || '';
    const isSkipped = !!initial && skipsFirstLetter(scheduler);
    const words = new Words(scheduler, node, text, pen, isSkipped ? initial.length : 0);

    if (initial && letter) {
      const [base = lettering] = onFirstLine;
      const pens = pensOf([...restyled(base, letter, true), base]);
      const run = firstLetterRun(survey, LocalSpace.of(layout, element), words, initial, letter, pens);
      if (run) runs.push(run);
      else hasMisfit = true;
    }
    for (const [start, end] of words.spans(initial.length)) {
      await scheduler.yieldIfDue();
      runs.push(
        ...words.read(LocalSpace.of(layout, element), start, end, line && pensAt).map((run) => ({ ...run, fill })),
      );
    }
    hasMisfit ||= words.hasMisfit;
  }
  return [runs, hasMisfit];
}

/** The last of `pens` is that of the text around the letter. */
function firstLetterRun(
  survey: Survey,
  space: LocalSpace,
  words: Words,
  initial: string,
  style: FirstLetter,
  pens: Pen[],
) {
  if (style.hasBackground) return undefined;
  const [box] = words.boxesOf(space, 0, initial.length);
  if (box && !style.lines.length) return letterInBox(pens, initial.trim(), box, style);
  const [next] = words.boxesOf(space, initial.length, initial.length + 2);
  return next && letterBefore(survey, pens[0], initial.trim(), { pen: pens[pens.length - 1], box: next }, style, !!box);
}

import type { Box } from '../../../geometry/shape.ts';
import type { Survey } from '../part.ts';
import { fitLetters, fitWord } from './fit.ts';
import { resized } from './lettering.ts';
import { middleOf } from './local-space.ts';
import type { FirstLetter } from './opening.ts';
import type { Pen } from './pen.ts';
import { heightShare, penOf } from './pens.ts';
import { type Run, runAt } from './run.ts';
import { spell } from './spelling.ts';

/** A first letter takes the punctuation around it along. */
export const FIRST_LETTER =
  /^\s*[\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}]*[\p{L}\p{N}\p{S}]\p{M}*[\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}]*/u;

/** The text that follows a first letter on its line. */
export interface Sequel {
  pen: Pen;
  box: Box;
}

/** A first letter that has a box. */
export function letterInBox(pens: Pen[], letter: string, box: Box, { isFloat }: FirstLetter): Run | undefined {
  const guesses = pens.map((pen) => ({ pen, text: spell(letter, pen.lettering, true) }));
  for (const { pen, text } of isFloat ? guesses : []) {
    // Firefox shrinks a floated letter's box to its ink.
    const { width, actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = pen.measure(text);
    const isTight = Math.abs(ascent + descent - box.height) < 3 && Math.abs(width - box.width) < 0.15 * pen.size;
    if (isTight) return runAt(pen, text, box.x, middleOf(box) + (ascent - descent) / 2);
  }
  return fitWord(guesses, box, letter) ?? fitLetters(pens[0], [{ text: guesses[0].text, box }], letter)?.[0];
}

/** A first letter that no range tells the truth of is placed by the text that follows it. A tight one's ink touches that. */
export function letterBefore(
  survey: Survey,
  pen: Pen,
  letter: string,
  sequel: Sequel,
  style: FirstLetter,
  isTight: boolean,
): Run | undefined {
  const { lines, isFloat, isOnBaseline, above, after, lineHeights } = style;
  const text = spell(letter, pen.lettering, true);
  if (pen.directionOf(text) === 'rtl' || !(isOnBaseline || isFloat)) return undefined;
  const riseOf = ({ ascent, descent }: Pen) => (ascent - descent) / 2;
  const lineHeight = lineHeights[1] || sequel.box.height;
  const right = sequel.box.x - after;
  let y = middleOf(sequel.box) + riseOf(sequel.pen);
  let writer = pen;
  if (lines.length) {
    const height = (lines[0] - 1) * lineHeight + sequel.pen.measure('H').actualBoundingBoxAscent;
    writer = penOf(survey, resized(pen.lettering, height / heightShare(survey, pen.lettering, 'H')));
    y += (lines[1] - 1) * lineHeight;
  } else if (isFloat) {
    const top = middleOf(sequel.box) - lineHeight / 2 + above;
    y = top + (lineHeights[0] || pen.ascent + pen.descent) / 2 + riseOf(pen);
  }
  const { width, actualBoundingBoxRight } = writer.measure(text);
  return runAt(writer, text, right - (isTight ? actualBoundingBoxRight : width), y);
}

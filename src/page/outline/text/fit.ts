// Checks what a canvas would draw against the boxes that the page has made. Where they disagree, there is no run.
import type { Box } from '../../../geometry/shape.ts';
import { middleOf } from './local-space.ts';
import type { Pen } from './pen.ts';
import { type Run, runAt } from './run.ts';

/** WebKit rounds each side of a range's box outwards to a whole pixel. */
const ROUNDING = 1;

export interface Guess {
  pen: Pen;
  text: string;
}

/** The guess that best fills the box, if any does. `context` is the text around it, and `blur` is its space's. */
export function fitWord(guesses: Guess[], box: Box, context: string, blur = 1): Run | undefined {
  let best: Run | undefined;
  let least = 2 * ROUNDING * blur + 0.02 * box.width;
  for (const { pen, text } of guesses) {
    const metrics = pen.measure(text);
    const error = Math.abs(metrics.width - box.width);
    const rise = error < least && !pen.lostSpacing ? pen.riseIn(box.height, context) : undefined;
    if (rise === undefined) continue;
    best = runAt(pen, text, box.x, middleOf(box) + rise, box.width / metrics.width || 1, metrics);
    // A later guess is less likely, and must be clearly better.
    least = error - 0.5;
    if (least < 0) break;
  }
  return best;
}

/** Puts each letter in its own box, for a word that has the canvas's glyphs but not its spacing. */
export function fitLetters(pen: Pen, letters: { text: string; box: Box }[], context: string): Run[] | undefined {
  const { size, lettering } = pen;
  const runs: Run[] = [];
  // Kerning against the next word may take this much. Each letter adds its own share.
  let slack = 0.15 * size;
  for (const { text, box } of letters) {
    const metrics = pen.measure(text);
    const spare = box.width - pen.lostSpacing - metrics.width;
    const rise = pen.riseIn(box.height, context);
    if (rise === undefined) return undefined;
    // East Asian punctuation is trimmed on one side or the other, and nothing says which.
    if (spare < -0.2 * size && /^\p{P}/u.test(text)) continue;
    const isTabular = spare > 0 && /^[\d\p{P}]/u.test(text) && /tabular|tnum/.test(pen.key);
    const isJustified = spare > 0 && lettering.type['text-align'] === 'justify';
    if (!isTabular && !isJustified) slack += ROUNDING + 0.03 * size - Math.abs(spare);
    runs.push(runAt(pen, text, box.x + (isTabular ? spare / 2 : 0), middleOf(box) + rise, 1, metrics));
  }
  return slack < 0 ? undefined : runs;
}

import { graphemesOf } from '../../../base/graphemes.ts';
import type { Box } from '../../../geometry/shape.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import { fitLetters, fitWord } from './fit.ts';
import { type Fragment, fragmentsOf, withHyphensJoined, withoutRepeats } from './fragments.ts';
import { type LocalSpace, rectsOf } from './local-space.ts';
import type { Pen } from './pen.ts';
import { countsAddedLetters } from './quirks.ts';
import { type Run, runAt } from './run.ts';
import { spell, spellingsOf } from './spelling.ts';

/** A text without spaces is taken in pieces, so that no step is long. */
const WORD = /\S{1,100}/gu;

/** Reads the words of one text node. The page has shaped, wrapped and ordered them, and is asked where each ended up. */
export class Words {
  /** Whether some were painted in a way that the canvas could not repeat. */
  hasMisfit = false;
  private readonly node: Text;
  private readonly text: string;
  private readonly pen: Pen;
  private readonly hyphen: string;
  private readonly skipped: number;

  /** `text` is the start of the node's. Ranges do not count its first `skipped` characters. */
  constructor(scheduler: Scheduler, node: Text, text: string, pen: Pen, skipped = 0) {
    const { lettering } = pen;
    const spelt = text.includes('\u00ad') ? text : spell(text, lettering, false);
    this.node = node;
    this.text = spelt.length > text.length && countsAddedLetters(scheduler) ? spelt : text;
    this.pen = pen;
    this.hyphen = lettering.type.hyphens === 'auto' || text.includes('\u00ad') ? '-' : '';
    this.skipped = skipped;
  }

  /** The offsets of each word from `first` on. */
  spans(first = 0): [start: number, end: number][] {
    return [...this.text.slice(first).matchAll(WORD)].map(({ 0: word, index }) => [
      first + index,
      first + index + word.length,
    ]);
  }

  /** `pensAt` gives the pens that may have written in a box, likeliest first. */
  read(space: LocalSpace, first: number, last: number, pensAt = (_: Box) => [this.pen]): Run[] {
    // No range reaches past the node's length, though a transformed text may.
    const reach = Math.min(last, this.node.length + this.skipped);
    const runs = fragmentsOf((start, end) => this.boxesOf(space, start, end), first, reach).flatMap((fragment) => {
      const found = this.fit(space, fragment, pensAt(fragment.box));
      this.hasMisfit ||= !found;
      return found ?? [];
    });
    const end = runs.at(-1);
    if (end && reach < last) runs.push(runAt(end.pen, this.text.slice(reach, last), end.x + end.width, end.y));
    // WebKit gives no box to the letters that an ellipsis takes the place of.
    else if (end) end.isBeforeSpace = /\s/.test(this.text[last] ?? '') && this.isWhole(runs, first, last);
    return runs;
  }

  boxesOf(space: LocalSpace, start: number, end: number): Box[] {
    const { node, pen, hyphen, skipped } = this;
    const rects = rectsOf(node, Math.max(0, start - skipped), end - skipped);
    const boxes = withoutRepeats(rects.map((rect) => space.boxOf(rect, pen.ascent + pen.descent)));
    return hyphen && boxes.length > 1 ? withHyphensJoined(boxes, pen.measure(hyphen).width) : boxes;
  }

  private isWhole(runs: Run[], first: number, last: number): boolean {
    return runs.map(({ text }) => text).join('').length >= this.text.slice(first, last).replaceAll('\u00ad', '').length;
  }

  private fit(space: LocalSpace, { start, end, box }: Fragment, pens: Pen[]): Run[] | undefined {
    const word = this.text.slice(start, end);
    const startsWord = !start || /\s/.test(this.text[start - 1]);
    const context = this.text.slice(Math.max(0, start - 100), end + 100);
    const guesses = pens.flatMap((pen) =>
      spellingsOf(word, pen.lettering, startsWord, this.hyphen).map((text) => ({ pen, text })),
    );
    const whole = fitWord(guesses, box, context, space.blur);
    if (whole) return [whole];

    const cells = graphemesOf(word).flatMap(({ 0: letter, index }) => {
      const [cell] = this.boxesOf(space, start + index, start + index + letter.length);
      return cell && letter !== '\u00ad' ? [{ letter, cell, isInitial: startsWord && !index }] : [];
    });
    for (const pen of pens) {
      const letters = cells.map(({ letter, cell, isInitial }) => ({
        text: spell(letter, pen.lettering, isInitial),
        box: cell,
      }));
      const runs = fitLetters(pen, letters, context);
      if (runs) return runs;
    }
  }
}

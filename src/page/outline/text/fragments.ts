import { indexed } from '../../../base/lists.ts';
import type { Box } from '../../../geometry/shape.ts';
import { rightOf, shareLine } from './local-space.ts';

/** A stretch of a text that the page has put in one box. */
export interface Fragment {
  start: number;
  end: number;
  box: Box;
}

export type BoxesOf = (start: number, end: number) => Box[];

/** A word's boxes. One that wraps, or changes direction, is split where it does. */
export function fragmentsOf(boxesOf: BoxesOf, first: number, last: number): Fragment[] {
  const fragments: Fragment[] = [];
  for (let start = first; start < last; ) {
    // Bisects for the longest stretch in one box. Most words are whole, so it tries that first.
    let end = start + 1;
    let boxes: Box[] | undefined;
    for (let beyond = last + 1, guess = last; guess > end; guess = (end + beyond) >> 1) {
      const found = boxesOf(start, guess);
      if (found.length > 1) beyond = guess;
      else [end, boxes] = [guess, found];
    }
    const [box] = boxes ?? boxesOf(start, end);
    if (box) fragments.push({ start, end, box });
    start = end;
  }
  return fragments;
}

/** Chromium gives a truncated text twice: whole, and then as far as it shows. */
export const withoutRepeats = (boxes: Box[]) =>
  boxes.filter((box, i) => {
    const whole = boxes[i - 1];
    return !(whole && shareLine(whole, box) && box.x > whole.x - 0.5 && rightOf(box) < rightOf(whole) + 0.5);
  });

/** Chromium gives a hyphen a box of its own, in ranges on either side of it. This adds it to the letters before it. */
export function withHyphensJoined(boxes: Box[], hyphenWidth: number): Box[] {
  const joined: Box[] = [];
  for (const [i, box] of indexed(boxes)) {
    const [before, after] = [joined.at(-1), boxes[i + 1]];
    const isHyphen = Math.abs(box.width - hyphenWidth) < 0.1;
    if (isHyphen && before && shareLine(before, box)) {
      joined[joined.length - 1] = { ...before, x: Math.min(before.x, box.x), width: before.width + box.width };
    } else if (!isHyphen || before || !after || shareLine(box, after)) {
      joined.push(box);
    }
  }
  return joined;
}

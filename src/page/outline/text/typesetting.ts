import { indexed } from '../../../base/lists.ts';
import { native } from '../../../base/native.ts';
import type { Box, Rectangle } from '../../../geometry/shape.ts';
import { flatParent } from '../../dom/tree.ts';
import type { Survey } from '../part.ts';
import { isAwaitingFont } from './faces.ts';
import { type TextFill, textFillOf } from './fill.ts';
import { type Lettering, letteringOf } from './lettering.ts';
import { LocalSpace, middleOf, rectsOf } from './local-space.ts';
import { type Opening, openingOf } from './opening.ts';
import { type Truncation, truncationOf } from './truncation.ts';

export const MOST_CHARACTERS = 2000;
/** White space does not count as characters, but there is an end to reading it. */
const MOST_READ = 10 * MOST_CHARACTERS;
const NODES_A_STEP = 10;
/** A transform that moves makes positions jitter by less than this. */
const JITTER = 0.3;

/** A text node, or as much of it as gets snow. */
export interface Passage {
  node: Text;
  text: string;
  lettering: Lettering;
  fill?: TextFill;
  /** One for each line, or more where it changes direction. */
  boxes: Box[];
}

/** How an element's text is set. It is cheap to read, and while it stays the same so do the glyphs. */
export interface Typesetting {
  passages: Passage[];
  isCutShort: boolean;
  revision: number;
  /** Text that was read while it was shrunk or turned is read again as it grows or straightens. */
  blur: number;
  opening?: Opening;
  truncation?: Truncation;
  /** What lies outside this can never be scrolled into view. */
  window?: Rectangle;
}

export async function typesettingOf(survey: Survey, element: Element, nodes: Text[]): Promise<Typesetting> {
  const { layout, scheduler, fonts, chunks } = survey;
  const letterings = new Map<Element, Lettering | undefined>();
  let space = LocalSpace.of(layout, element);
  const blur = Math.round(Math.log2(space.blur));
  const typesetting: Typesetting = {
    passages: [],
    isCutShort: false,
    revision: fonts.revision + chunks.revision,
    blur,
  };
  let left = MOST_CHARACTERS;
  for (const [i, node] of indexed(nodes)) {
    if (i % NODES_A_STEP === NODES_A_STEP - 1) {
      await scheduler.yieldIfDue();
      space = LocalSpace.of(layout, element);
    }
    const parent = flatParent(node);
    const data = node.substringData(0, MOST_READ);
    if (!parent || !data.trim()) continue;
    if (!letterings.has(parent)) letterings.set(parent, shownLettering(survey, element, parent));
    const lettering = letterings.get(parent);
    if (!lettering) continue;
    const [text, count] = headOf(data, left);
    const boxes = rectsOf(node, 0, text.length).map((rect) => space.boxOf(rect));
    if (boxes.length)
      typesetting.passages.push({ node, text, lettering, fill: textFillOf(survey, element, parent), boxes });
    left -= count;
    typesetting.isCutShort = text.length < data.trimEnd().length;
    if (typesetting.isCutShort) break;
  }
  const first = typesetting.passages[0]?.node;
  if (!first?.isConnected) return typesetting;
  const { overflowX, overflowY } = layout.resolved(element).style;
  const isClosed =
    native(element).clientWidth > 0 && [overflowX, overflowY].every((value) => /hidden|clip/.test(value));
  if (isClosed) typesetting.window = [0, 0, Math.round(space.width), Math.round(space.height)];
  return { ...typesetting, opening: openingOf(layout, first), truncation: truncationOf(layout, element, space) };
}

export function isSame(one: Typesetting, other: Typesetting): boolean {
  const rest = (typesetting: Typesetting) => JSON.stringify({ ...typesetting, passages: typesetting.passages.length });
  const isSameBox = (a: Box, b: Box) =>
    Math.abs(a.x + a.width / 2 - b.x - b.width / 2) < JITTER && Math.abs(middleOf(a) - middleOf(b)) < JITTER;
  const isSamePassage = (a: Passage, b: Passage) =>
    a.text === b.text &&
    a.fill?.key === b.fill?.key &&
    a.boxes.length === b.boxes.length &&
    a.boxes.every((box, i) => isSameBox(box, b.boxes[i])) &&
    JSON.stringify(a.lettering) === JSON.stringify(b.lettering);
  return rest(one) === rest(other) && one.passages.every((passage, i) => isSamePassage(passage, other.passages[i]));
}

/** Text that is hidden along with the whole element is kept, to have its snow as soon as that shows. */
function shownLettering({ layout }: Survey, element: Element, parent: Element): Lettering | undefined {
  const { style } = layout.resolved(parent);
  if (style.visibility !== 'visible' && layout.resolved(element).style.visibility === 'visible') return undefined;
  const lettering = letteringOf(layout, parent, style);
  return isAwaitingFont(lettering) ? undefined : lettering;
}

/** The start of `data` that has at most `most` characters other than white space, and how many it has. */
function headOf(data: string, most: number): [string, number] {
  let count = 0;
  for (const { 0: word, index } of data.matchAll(/\S{1,100}/gu)) {
    if (count + word.length > most) return [data.slice(0, index), count];
    count += word.length;
  }
  return [data, count];
}

import { indexed } from '../../../base/lists.ts';
import { native } from '../../../base/native.ts';
import type { Box, Rectangle } from '../../../geometry/shape.ts';
import { flatParent } from '../../dom/tree.ts';
import type { Survey } from '../part.ts';
import { isAwaitingFont } from './faces.ts';
import { Frame, middleOf, rectsOf } from './frame.ts';
import { type Lettering, letteringOf } from './lettering.ts';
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
  /** One for each line, or more where it changes direction. */
  boxes: Box[];
}

/** How an element's text is set. It is cheap to read, and while it stays the same so do the glyphs. */
export interface Setting {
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

export async function settingOf(survey: Survey, element: Element, nodes: Text[]): Promise<Setting> {
  const { layout, life, fonts } = survey;
  const letterings = new Map<Element, Lettering | undefined>();
  let frame = Frame.of(layout, element);
  const blur = Math.round(Math.log2(frame.blur));
  const setting: Setting = { passages: [], isCutShort: false, revision: fonts.revision, blur };
  let left = MOST_CHARACTERS;
  for (const [i, node] of indexed(nodes)) {
    if (i % NODES_A_STEP === NODES_A_STEP - 1) {
      await life.breathe();
      frame = Frame.of(layout, element);
    }
    const parent = flatParent(node);
    const data = node.substringData(0, MOST_READ);
    if (!parent || !data.trim()) continue;
    if (!letterings.has(parent)) letterings.set(parent, shownLettering(survey, element, parent));
    const lettering = letterings.get(parent);
    if (!lettering) continue;
    const [text, count] = headOf(data, left);
    const boxes = rectsOf(node, 0, text.length).map((rect) => frame.boxOf(rect));
    if (boxes.length) setting.passages.push({ node, text, lettering, boxes });
    left -= count;
    setting.isCutShort = text.length < data.trimEnd().length;
    if (setting.isCutShort) break;
  }
  const first = setting.passages[0]?.node;
  if (!first?.isConnected) return setting;
  const { overflowX, overflowY } = layout.standing(element).style;
  const isClosed =
    native(element).clientWidth > 0 && [overflowX, overflowY].every((value) => /hidden|clip/.test(value));
  if (isClosed) setting.window = [0, 0, Math.round(frame.width), Math.round(frame.height)];
  return { ...setting, opening: openingOf(layout, first), truncation: truncationOf(layout, element, frame) };
}

export function isSame(one: Setting, other: Setting): boolean {
  const rest = (setting: Setting) => JSON.stringify({ ...setting, passages: setting.passages.length });
  const isSameBox = (a: Box, b: Box) =>
    Math.abs(a.x + a.width / 2 - b.x - b.width / 2) < JITTER && Math.abs(middleOf(a) - middleOf(b)) < JITTER;
  const isSamePassage = (a: Passage, b: Passage) =>
    a.text === b.text &&
    a.boxes.length === b.boxes.length &&
    a.boxes.every((box, i) => isSameBox(box, b.boxes[i])) &&
    JSON.stringify(a.lettering) === JSON.stringify(b.lettering);
  return rest(one) === rest(other) && one.passages.every((passage, i) => isSamePassage(passage, other.passages[i]));
}

/** Text that is hidden along with the whole element is kept, to have its snow as soon as that shows. */
function shownLettering({ layout }: Survey, element: Element, parent: Element): Lettering | undefined {
  const { style } = layout.standing(parent);
  if (style.visibility !== 'visible' && layout.standing(element).style.visibility === 'visible') return undefined;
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

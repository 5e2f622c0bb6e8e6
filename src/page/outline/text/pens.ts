import { Chunk } from '../../../base/chunk.ts';
import { isFirefox } from '../../dom/browser.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import type { Survey } from '../part.ts';
import { FEATURES, type Lettering, resized, sizeOf } from './lettering.ts';
import { Pen } from './pen.ts';
import { canvasTakesStyle } from './quirks.ts';

const STAND_INS = new Chunk('font features', () => import('./stand-ins.ts'));

const MOST_PENS = 64;
/** Heights are measured at this size, where their rounding is small. */
const SAMPLE_SIZE = 200;

const cases = new WeakMap<Scheduler, Map<string, Pen>>();

/** Fetches what only Firefox needs to make a pen. */
export async function preparePens({ chunks }: Survey, element: Element): Promise<void> {
  if (isFirefox()) await chunks.loadFor(element, STAND_INS);
}

export function penOf(survey: Survey, lettering: Lettering): Pen {
  const { scheduler, fonts, chunks } = survey;
  const pens = cases.get(scheduler) ?? new Map<string, Pen>();
  cases.set(scheduler, pens);
  const key = fonts.revision + chunks.revision + JSON.stringify(lettering);
  const pen = pens.get(key) ?? new Pen(scheduler, forCanvas(survey, lettering), key);
  pens.set(key, pen);
  if (pens.size > MOST_PENS) {
    const [oldest] = pens.values();
    oldest.putAway();
    pens.delete(oldest.key);
  }
  return pen;
}

/** The height of a letter, as a share of the font size. */
export function heightShare(survey: Survey, lettering: Lettering, letter: string): number {
  return penOf(survey, resized(lettering, SAMPLE_SIZE)).measure(letter).actualBoundingBoxAscent / SAMPLE_SIZE;
}

/** A lettering that gives the same glyphs on this browser's canvas. */
function forCanvas(survey: Survey, lettering: Lettering): Lettering {
  const { type } = lettering;
  const isPlain = FEATURES.every(
    (name) => !type[name] || type[name] === (name === 'font-size-adjust' ? 'none' : 'normal'),
  );
  if (isPlain || canvasTakesStyle(survey.scheduler)) return lettering;
  const plain = { ...lettering, type: { ...type, 'font-size-adjust': 'none' } };
  const xHeight = +type['font-size-adjust'];
  const size = sizeOf(lettering) * (xHeight ? xHeight / heightShare(survey, plain, 'x') : 1);
  const families = STAND_INS.module?.familiesWithStandIns(survey, lettering) ?? type['font-family'];
  return resized({ ...plain, type: { ...plain.type, 'font-family': families } }, size);
}

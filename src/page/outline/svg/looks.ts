// What an inline SVG looks like, as text to compare. It is asked for after every restyle, so it has to be cheap.
import { native } from '../../../base/native.ts';
import { Downloads } from '../../dom/downloads.ts';
import { referentOf } from '../../dom/referent.ts';
import { isInPage, tagOf } from '../../dom/tree.ts';
import type { Survey } from '../part.ts';
import { hrefOf, inertDocument } from './standalone.ts';

interface Reading {
  /** Comparing with a copy is many times faster than writing the markup out again. */
  copy: Node;
  markup: string;
  /** Some of its elements, evenly spread, with their live styles. */
  sample: Map<Element, CSSStyleDeclaration>;
  uses: Element[];
}

const SAMPLE_SIZE = 40;
const readings = new WeakMap<Element, Reading>();

function readingOf(source: Element): Reading {
  const known = readings.get(source);
  if (known && native(known.copy).isEqualNode(source) && [...known.sample.keys()].every(isInPage)) return known;
  const all = [source, ...native(source).querySelectorAll('*')];
  const sampled = all.filter((_, i) => i % Math.ceil(all.length / SAMPLE_SIZE) === 0);
  const reading = {
    copy: native(inertDocument()).importNode(source, true),
    // Its own attributes are mostly those of its place, and change as it is moved.
    markup: native(source).innerHTML,
    sample: new Map(sampled.map((element) => [element, getComputedStyle(element)])),
    uses: sampled.filter((one) => tagOf(one) === 'use'),
  };
  readings.set(source, reading);
  return reading;
}

/** How far the animations have come that move or reshape something inside it. */
export const motionIn = (source: Element) =>
  native(source)
    .getAnimations({ subtree: true })
    .map(({ effect }) => effect as KeyframeEffect)
    .filter((effect) => effect.target !== source && effect.getKeyframes().flatMap(Object.keys).some(isMotion))
    .map((effect) => effect.getComputedTiming().progress)
    .join();

const isMotion = (name: string) => /^(transform|translate|rotate|scale|offsetDistance|d|r|c?[xy])$/.test(name);

/** `attributes` are those of its own that count. `stroke` is the width of the widest that was seen, in user units. */
export function looksOf({ scheduler, fonts, chunks }: Survey, source: Element, attributes = '') {
  const { markup, sample, uses } = readingOf(source);
  let widest = 0;
  const styles = [...sample].map(([element, style]) => {
    const stroke = style.stroke === 'none' ? 0 : parseFloat(style.strokeWidth);
    widest = Math.max(widest, stroke);
    const own = element === source ? [] : [style.display, style.opacity, style.transform];
    return [style.visibility, style.fill === 'none', stroke, stroke && style.strokeDashoffset, own];
  });
  const used = uses.map((use) => native(referentOf(use, hrefOf(use)))?.outerHTML);
  const key = [attributes, markup, styles, used].join();
  const revisions = [
    key.includes('<text') && fonts.revision,
    Downloads.of(scheduler).revisionFor(key),
    chunks.revision,
  ];
  return { key: revisions + key, stroke: widest };
}

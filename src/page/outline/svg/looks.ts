// What an inline SVG looks like, as text to compare. It is asked for after every restyle, so it has to be cheap.
import { native } from '../../../base/native.ts';
import { referentOf } from '../../dom/referent.ts';
import { isInPage, tagOf } from '../../dom/tree.ts';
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
    // The attributes of a root are mostly those of its box, and change as that is moved.
    markup: native(source as SVGElement).ownerSVGElement ? native(source).outerHTML : native(source).innerHTML,
    sample: new Map(sampled.map((element) => [element, getComputedStyle(element)])),
    uses: sampled.filter((one) => tagOf(one) === 'use'),
  };
  readings.set(source, reading);
  return reading;
}

/** `stroke` is the width of the widest stroke that was seen, in user units. */
export function looksOf(source: Element): { key: string; stroke: number } {
  const { markup, sample, uses } = readingOf(source);
  let widest = 0;
  const styles = [...sample].map(([element, style]) => {
    const stroke = style.stroke === 'none' ? 0 : parseFloat(style.strokeWidth);
    widest = Math.max(widest, stroke);
    const own = native(element as SVGElement).ownerSVGElement ? [style.display, style.opacity, style.transform] : [];
    return [style.visibility, style.fill === 'none', stroke, stroke && style.strokeDashoffset, own];
  });
  const used = uses.map((use) => native(referentOf(use, hrefOf(use)))?.outerHTML);
  return { key: [markup, styles, used].join(), stroke: widest };
}

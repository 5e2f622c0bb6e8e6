// What `::first-line` and `::first-letter` make of a text. Their styles are told as if the block held the text
// directly, so for a text in an inline element there are several readings, and its boxes decide between them.
import { doc, native } from '../../../base/native.ts';
import { backgroundAlpha, isSet } from '../../dom/css.ts';
import type { Layout } from '../../dom/layout.ts';
import { flatParent, isElement, isText } from '../../dom/tree.ts';
import { blockOf, type Lettering, letteringOf, resized, sizeOf, TYPE_PROPERTIES } from './lettering.ts';

/** A pseudo-element's lettering, and that of the block that it belongs to. */
export interface Restyling {
  own: Lettering;
  block: Lettering;
}

export interface FirstLetter extends Restyling {
  isFloat: boolean;
  hasBackground: boolean;
  isOnBaseline: boolean;
  /** Its `initial-letter`: how many lines tall it is, and how many it sinks. Otherwise empty. */
  lines: number[];
  /** Margin, border and padding together. */
  above: number;
  after: number;
  /** Its own line height and its block's, or 0 for `normal`. */
  lineHeights: number[];
}

export interface Opening {
  line?: Restyling;
  letter?: FirstLetter;
}

const CONTAINER = /^(block|inline-block|list-item|flow-root|table-cell|table-caption)$/;

/** The rules for the first line and letter that reach `node`. They may be those of any block that starts with it. */
export function openingOf(layout: Layout, node: Text): Opening {
  const opening: Opening = {};
  let block: Element | null = blockOf(layout, flatParent(node) as Element);
  const hasFirstLetter = leads(node, block);
  while (block && block !== doc.documentElement) {
    const { style } = layout.resolved(block);
    if (!CONTAINER.test(style.display)) break;
    const plain = letteringOf(layout, block, style);
    const line = letteringOf(layout, block, getComputedStyle(block, '::first-line'));
    if (differ(line, plain)) opening.line ??= { own: line, block: plain };
    if (hasFirstLetter) opening.letter ??= firstLetterOf(layout, block, plain);
    const parent = flatParent(block);
    const isInFlow = style.display === 'block' && !isSet(style.cssFloat) && !/absolute|fixed/.test(style.position);
    block = parent && isInFlow && leads(block, parent) ? parent : null;
  }
  return opening;
}

/** The letterings that a text in `base` may have under a pseudo-element, likeliest first. */
export function restyled(base: Lettering, { own, block }: Restyling, isInnermost: boolean): Lettering[] {
  const type = { ...base.type };
  for (const name of TYPE_PROPERTIES) {
    if (own.type[name] !== block.type[name] && (isInnermost || type[name] === block.type[name]))
      type[name] = own.type[name];
  }
  const changed = <Key extends 'isFilled' | 'stroke'>(key: Key) => (own[key] === block[key] ? base : own)[key];
  const lettering = { ...base, type, isFilled: changed('isFilled'), stroke: changed('stroke') };
  return [lettering, resized(lettering, (sizeOf(base) * sizeOf(own)) / sizeOf(block))];
}

function firstLetterOf(layout: Layout, block: Element, plain: Lettering): FirstLetter | undefined {
  const { style } = layout.resolved(block);
  const letter = getComputedStyle(block, '::first-letter');
  const own = letteringOf(layout, block, letter);
  const sum = (side: string) =>
    [`margin-${side}`, `border-${side}-width`, `padding-${side}`].reduce(
      (total, name) => total + (parseFloat(letter.getPropertyValue(name)) || 0),
      0,
    );
  const initial = letter.getPropertyValue('initial-letter') || letter.getPropertyValue('-webkit-initial-letter');
  const [height, sink = /raise/.test(initial) ? 1 : Math.floor(height)] = initial.match(/[\d.]+/g)?.map(Number) ?? [0];
  const found = {
    own,
    block: plain,
    isFloat: isSet(letter.cssFloat),
    hasBackground: backgroundAlpha(letter) > 0,
    isOnBaseline: letter.verticalAlign === 'baseline',
    lines: height ? [height, sink] : [],
    above: sum('top'),
    after: sum('right'),
    lineHeights: [letter, style].map(({ lineHeight }) => parseFloat(lineHeight) || 0),
  };
  const isBoxed = found.isFloat || found.hasBackground || height || found.after;
  const isStyled = isBoxed || differ(own, plain) || letter.color !== style.color;
  // Generated text comes first, and takes the style.
  return isStyled && !/"[^"]/.test(getComputedStyle(block, '::before').content) ? found : undefined;
}

const differ = (one: Lettering, other: Lettering) => JSON.stringify(one) !== JSON.stringify(other);

/** Whether nothing but white space comes before `node` in `block`. */
function leads(node: Node, block: Element): boolean {
  for (let at: Node | null = node; at && at !== block; at = flatParent(at)) {
    for (let before = native(at).previousSibling; before; before = native(before).previousSibling) {
      if (isElement(before) || (isText(before) && before.data.trim())) return false;
    }
  }
  return true;
}

// What a colour that leans on its surroundings comes to on an element. The browser works it out in an animation that
// is cancelled at once: unlike an inline style or a probe, that changes nothing in the DOM, and every policy allows it.

import { show } from '../../base/check.ts';
import { native } from '../../base/native.ts';
import { CURRENT_COLOR, followsScheme } from '../../settings/color.ts';

/** A custom property gets its variables filled in, and no `all` resets it. */
const SUBSTITUTED = '--snowsettle-color';
/** A colour that no child inherits, and that means nothing outside an SVG filter. */
const UNUSED_COLOR = 'flood-color';
const TRIAL = 'rgb(1, 2, 3)';

/** A colour that any canvas can read, or the reason why there is none. */
export type Resolved = { plain: string } | { fault: string };

/** `lineage` is an element and its ancestors, from the inside out. */
export function resolveColor(color: string, lineage: readonly Element[]): Resolved {
  const style = getComputedStyle(lineage[0]);
  const filled = /var\(/i.test(color) ? computedFor(lineage[0], SUBSTITUTED, color) : color;
  if (!filled) {
    const names = [...color.matchAll(/var\(\s*(--[^\s,)]+)/gi)].map((match) => match[1]);
    return { fault: `${names.find((name) => !style.getPropertyValue(name)) ?? 'it'} is not defined on the canvas` };
  }
  if (!CSS.supports('color', filled)) return { fault: `it comes to ${show(filled)} on the canvas, which is no colour` };
  const plain = filled.replace(new RegExp(CURRENT_COLOR, 'gi'), style.color);
  if (!followsScheme(plain)) return { plain };
  // An important rule, such as the overlay's `all: initial`, outranks an animation. The scheme is then the parent's.
  const element = lineage.find((candidate) => computedFor(candidate, UNUSED_COLOR, TRIAL) === TRIAL);
  return { plain: element ? computedFor(element, UNUSED_COLOR, plain) : plain };
}

function computedFor(element: Element, property: string, value: string): string {
  const key = property === UNUSED_COLOR ? 'floodColor' : property;
  const animation = native(element).animate({ [key]: [value, value] }, { duration: 1, fill: 'both' });
  const computed = getComputedStyle(element).getPropertyValue(property).trim();
  animation.cancel();
  return computed;
}

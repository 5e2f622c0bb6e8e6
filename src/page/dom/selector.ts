import { refuse } from '../../base/check.ts';

// Readers for attributes as people type them: with stray spaces, a unit, or in upper case.

const NUMBER = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?) ?(px\/s|px|s|%)?$/;

export const readWord = (text: string) => text.trim().toLowerCase();

/** `unit` may follow the number. With the unit `%`, `50%` is 0.5. */
export function readNumber(name: string, text: string, unit = ''): number {
  const [, number, typed] = NUMBER.exec(readWord(text)) ?? [];
  // A speed is often typed as a length.
  if (!number || (typed && !unit.startsWith(typed)))
    refuse(name, unit ? `a number, in ${unit} or bare` : 'a number', text);
  return +number / (typed === '%' ? 100 : 1);
}

export function checkSelector(name: string, selector: string): string {
  try {
    document.querySelector(selector);
  } catch {
    refuse(name, 'a valid CSS selector', selector, SyntaxError);
  }
  return selector;
}

import type { Lettering } from './lettering.ts';

const JOINER = '\u200d';
const CURSIVE = /[\u0620-\u08ff]/;

/** The characters that the page paints for `text`. */
export function spell(text: string, { type, lang }: Lettering, startsWord: boolean): string {
  const transform = type['text-transform'];
  const letters = text.replaceAll('\u00ad', '');
  let spelt = letters;
  if (/uppercase/.test(transform)) spelt = inCase('toLocaleUpperCase', letters, lang);
  if (/lowercase/.test(transform)) spelt = inCase('toLocaleLowerCase', letters, lang);
  if (/capitalize/.test(transform)) {
    const initials = startsWord ? /(?:^[^\p{L}\p{N}]*|[-–—/])\p{L}/gu : /[-–—/]\p{L}/gu;
    spelt = letters.replace(initials, (initial) => inCase('toLocaleUpperCase', initial, lang));
  }
  // Safari's canvas knows only small capitals for the lower case.
  const lacksAllCaps =
    /^all-/.test(type['font-variant-caps']) && !('fontVariantCaps' in CanvasRenderingContext2D.prototype);
  return lacksAllCaps ? inCase('toLocaleLowerCase', spelt, lang) : spelt;
}

/** What the page may have painted for `text`, likeliest first. Its neighbours and the browser decide between them. */
export function spellingsOf(text: string, lettering: Lettering, startsWord: boolean, hyphen: string): string[] {
  const likeliest = spell(text, lettering, startsWord);
  const spellings = [likeliest, likeliest + hyphen];
  if (/capitalize/.test(lettering.type['text-transform'])) {
    spellings.push(spell(text, lettering, !startsWord), spell(text, { ...lettering, lang: '' }, startsWord));
  }
  if (CURSIVE.test(text)) spellings.push(JOINER + likeliest, likeliest + JOINER, JOINER + likeliest + JOINER);
  return [...new Set(spellings)];
}

function inCase(method: 'toLocaleUpperCase' | 'toLocaleLowerCase', text: string, lang: string): string {
  try {
    return text[method](lang);
  } catch {
    // The page's language is missing or malformed, so no language's rules apply.
    return text[method]('und');
  }
}

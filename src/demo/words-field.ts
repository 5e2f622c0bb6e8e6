import { make } from './dom.ts';
import { charactersOf } from './line-breaks.ts';
import { say } from './notice.ts';
import { LONGEST_TEXT } from './share/link.ts';

/** A link cannot hold half of a character, nor the mark of a damaged one. */
const DAMAGED = /\p{Surrogate}|\ufffd/gu;

/** Hands on as much of its text as a link can hold. The rest stays in the field, and a notice says so. */
export function wordsField(words: string, onInput: (words: string) => void): HTMLInputElement {
  // The field would drop a line break, and join two words.
  const value = words.replace(/[\r\n]+/g, ' ');
  const field = make('input', { type: 'text', value, dir: 'auto', autocomplete: 'off' });
  field.oninput = () => {
    const text = field.value.replace(DAMAGED, '');
    const kept = startOf(text);
    const isCut = kept.join('') !== text;
    const warning = isCut ? `That is too long: only the first ${kept.length} characters are shown and kept.` : '';
    if (isCut || field.validity.customError) say(warning);
    field.setCustomValidity(warning);
    onInput(kept.join(''));
  };
  return field;
}

/** The whole characters that fit in a link. */
function startOf(text: string): string[] {
  // Two more units tell whether the last character goes on.
  const characters = charactersOf(text.slice(0, LONGEST_TEXT + 2));
  while (characters.join('').length > LONGEST_TEXT) characters.pop();
  return characters;
}

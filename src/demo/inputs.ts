// The tools by which a visitor gives a scene words or a picture.
import { button, make } from './dom.ts';
import { LONGEST_TEXT } from './share/link.ts';

export function wordsField(value: string, onInput: (words: string) => void): HTMLInputElement {
  const field = make('input', { type: 'text', value, maxLength: LONGEST_TEXT, dir: 'auto', autocomplete: 'off' });
  // A paste that is cut to the longest length may end in half an emoji.
  field.oninput = () => onInput(field.value.replace(/\p{Surrogate}|\ufffd/gu, ''));
  return field;
}

/** A button, and the hidden input that it opens. */
export function pictureChooser(label: string, onChoice: (file: Blob | undefined) => void): HTMLElement[] {
  const input = make('input', { type: 'file', accept: 'image/*,.svg', hidden: true });
  input.onchange = () => {
    onChoice(input.files?.[0]);
    input.value = '';
  };
  return [button(label, () => input.click()), input];
}

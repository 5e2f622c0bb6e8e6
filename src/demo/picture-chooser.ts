// The tool by which a visitor gives a scene a picture.
import { button, make } from './dom.ts';

/** A button, and the hidden input that it opens. */
export function pictureChooser(label: string, onChoice: (file: Blob | undefined) => void): HTMLElement[] {
  const input = make('input', { type: 'file', accept: 'image/*,.svg', hidden: true });
  input.onchange = () => {
    onChoice(input.files?.[0]);
    input.value = '';
  };
  return [button(label, () => input.click()), input];
}

import { byId } from '../dom.ts';
import { say } from '../notice.ts';

/** Where the clipboard is refused, as on a page served without TLS, the text is shown to copy by hand. */
export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(confirmation);
  } catch {
    const dialog = byId<HTMLDialogElement>('manual-copy');
    const field = dialog.querySelector('textarea') as HTMLTextAreaElement;
    field.value = text;
    field.oncopy = () => say(confirmation);
    dialog.showModal();
    field.select();
  }
}

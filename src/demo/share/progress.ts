import './progress.css';
import { button, make } from '../dom.ts';

export interface Progress {
  /** From 0 to 1. */
  show(share: number): void;
  close(): void;
}

/** A progress bar with Cancel. It is modal, so the scene cannot be changed under the work. */
export function openProgress(title: string, onCancel: () => void): Progress {
  const bar = make('progress', { ariaLabel: title });
  const dialog = make('dialog', { className: 'progress', ariaLabel: title }, title, bar, button('Cancel', onCancel));
  dialog.oncancel = onCancel;
  // The page would take Escape for a wish to close the controls as well.
  dialog.onkeydown = (event) => event.stopPropagation();
  document.body.appendChild(dialog).showModal();
  return {
    show(share) {
      bar.value = share;
    },
    close() {
      // Closing it first gives the focus back.
      dialog.close();
      dialog.remove();
    },
  };
}

// The document's root element, which a script can remove, or replace by `document.open()`.
import { doc } from '../../base/native.ts';
import { controllerUnder, listen, observerUntil, onAbort } from '../../base/signal.ts';

/** A document that a script has written anew stays `loading` until that script closes it, which few do. */
let isRewritten = false;

export const isParsed = () => isRewritten || doc.readyState !== 'loading';

/** Waits for the rest of the document, for a script that runs in its head. It also resolves on an abort. */
export async function whenParsed(signal: AbortSignal): Promise<void> {
  if (isParsed()) return;
  const waiting = controllerUnder(signal);
  listen(waiting.signal, document, 'readystatechange', () => waiting.abort());
  await new Promise<void>((resolve) => onAbort(waiting.signal, resolve));
}

/** Calls back when the root has come or gone. By then `document.open()` has erased every listener on the page. */
export function observeRoot(signal: AbortSignal, onChange: () => void): void {
  let root = doc.documentElement;
  function check(): void {
    if (root === doc.documentElement) return;
    isRewritten ||= !!root;
    root = doc.documentElement;
    onChange();
  }
  observerUntil(signal, () => new MutationObserver(check)).observe(document, { childList: true });
}

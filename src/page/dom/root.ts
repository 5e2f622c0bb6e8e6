// The document's root element, which a script can remove, or replace by `document.open()`.
import { doc } from '../../base/native.ts';

/** A document that a script has written anew stays `loading` until that script closes it, which few do. */
let isRewritten = false;

export const isParsed = () => isRewritten || doc.readyState !== 'loading';
export const isLoaded = () => isRewritten || doc.readyState === 'complete';

/** Calls back when the root has come or gone. By then `document.open()` has erased every listener on the page. */
export function observeRoot(onChange: () => void): MutationObserver {
  let root = doc.documentElement;
  const observer = new MutationObserver(() => {
    if (root === doc.documentElement) return;
    isRewritten ||= !!root;
    root = doc.documentElement;
    onChange();
  });
  observer.observe(document, { childList: true });
  return observer;
}

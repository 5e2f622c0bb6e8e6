import { refuse } from '../../base/check.ts';
import { doc, native } from '../../base/native.ts';
import { isElement } from './tree.ts';

export function checkSelector(name: string, selector: string): string {
  try {
    doc.querySelector(selector);
  } catch {
    refuse(name, 'a valid CSS selector', selector, SyntaxError);
  }
  return selector;
}

/** Any window may have made it, and it may join this page later. Only one that shows in another page is refused. */
export function checkElement(name: string, value: unknown, allowed: string): Element {
  const isHere =
    isElement(value) &&
    (!native(value).isConnected || (native(native(value).ownerDocument).defaultView ?? window) === window);
  return isHere ? value : refuse(name, allowed, value);
}

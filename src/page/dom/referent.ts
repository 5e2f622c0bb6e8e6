import { native } from '../../base/native.ts';
import { localId, urlsIn } from './css.ts';

/** The element that a reference such as `#logo` names, in the tree of `from`. */
export function referentOf(from: Element, url: string): Element | null {
  const id = localId(url);
  return id ? native(native(from).getRootNode() as Document).getElementById(id) : null;
}

/** Those that the `url()`s in a style's value name. */
export const referentsIn = (from: Element, value: string) =>
  urlsIn(value).flatMap((url) => referentOf(from, url) ?? []);

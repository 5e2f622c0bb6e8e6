import { doc, native } from '../../base/native.ts';
import { OVERLAY_TAG } from '../dom/guest.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import { flatContains, flatParent, hostOf, isElement, isInPage, lineage, tagOf } from '../dom/tree.ts';
import type { Overlay } from '../overlay.ts';
import type { Tracker } from './tracker.ts';
import type { Tree } from './trees.ts';

/** An inline style without the properties that move an element and leave its shape alone. */
const withoutMotion = (style: string | null) =>
  (style ?? '').replace(/(^|;)\s*(transform|translate|rotate|scale|opacity):[^;]*|[;\s]/g, '');

/** Of a larger batch of mutations only the last are read, and the whole page is taken as changed. */
const MOST_RECORDS = 500;

const isOverlay = (node: Node) => isElement(node) && tagOf(node) === OVERLAY_TAG;
const isSheet = (element: Element) => ['style', 'link'].includes(tagOf(element));

/** The element that a node stands for: itself, the parent of text, or the host of a shadow root. */
const elementAt = (node: Node) => (isElement(node) ? node : (hostOf(node) ?? flatParent(node) ?? doc.documentElement));

/** A pointer or the focus that passes between two elements changes the state of each ancestor that they do not share. */
function scopeOf(element: Element, event: Event): Element {
  const { relatedTarget } = event as FocusEvent;
  if (!/(over|out|in)$/.test(event.type)) return flatParent(element) ?? element;
  const shared = isElement(relatedTarget) && lineage(element).find((step) => flatContains(step, relatedTarget));
  return shared || doc.documentElement;
}

/** Tells the tracker of every change that the page announces. */
export function observePage(tracker: Tracker, overlay: Overlay, life: Lifetime): void {
  const { targets, scout, selection } = tracker;
  const restyleAll = () => tracker.changed(doc.documentElement);

  /** A selector can reach from an element to its siblings. */
  function restyleAround(element: Element, isUrgent = false): void {
    scout.suspect(element);
    tracker.changed(element === doc.body ? element : (flatParent(element) ?? element), isUrgent);
  }

  function onMutations(records: MutationRecord[]): void {
    const slid = new Set<Element>();
    if (records.length > MOST_RECORDS) {
      targets.mustSelect = true;
      restyleAll();
    }
    for (const record of records.slice(-MOST_RECORDS)) {
      const element = elementAt(record.target);
      const { attributeName, oldValue } = record;
      if (native(element).closest(OVERLAY_TAG)) continue;
      if (isSheet(element)) restyleAll();
      else if (!attributeName) onContent(element, record);
      else if (attributeName !== 'style') onAttribute(element, attributeName);
      else if (withoutMotion(oldValue) === withoutMotion(native(element).getAttribute('style'))) slid.add(element);
      else {
        scout.suspect(element);
        tracker.changed(element);
      }
    }
    for (const element of slid) scout.suspect(element);
    if (slid.size) tracker.slid(slid);
  }

  function onAttribute(element: Element, name: string): void {
    targets.mustSelect = true;
    if (name === 'open') overlay.lower();
    restyleAround(element, selection.has(element) !== targets.nearby.has(element));
  }

  function onContent(parent: Element, { addedNodes, removedNodes }: MutationRecord): void {
    if ([...addedNodes, ...removedNodes].some(isOverlay)) tracker.replace();
    const [added, removed] = [addedNodes, removedNodes].map((nodes) => [...nodes].filter(isElement));
    if (added.length + removed.length === 1 && isOverlay(added[0] ?? removed[0])) return;
    if ([...added, ...removed].some(isSheet)) restyleAll();
    for (const element of added) scout.suspect(element);
    if (added.length) tracker.added();
    targets.mustSelect = true;
    const hasCome = added.some((element) => selection.has(element) || selection.isWithin(element));
    const hasGone = removed.length > 0 && ![...targets.nearby.near].every(isInPage);
    tracker.changed(parent, hasCome || hasGone);
  }

  const mutations = life.own(() => new MutationObserver(life.guard(onMutations)));

  function watch(tree: Tree): () => void {
    mutations.observe(tree, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
    const on = (types: string, listener: (element: Element, event: Event) => void) =>
      life.listen(tree, types, (event) => listener(elementAt(event.target as Node), event));
    const undos = [
      on('scroll', (element) => tracker.scrolled(element)),
      on('load loadedmetadata error slotchange', (element) =>
        isSheet(element) ? restyleAll() : tracker.changed(element),
      ),
      on('transitionrun animationstart', (element) => {
        scout.suspect(element);
        tracker.moved();
      }),
      on('transitionend transitioncancel animationend animationcancel', (element) => tracker.changed(element)),
      // Whatever has just entered the top layer is above the overlay, which has to enter it again.
      on('beforetoggle toggle fullscreenchange', (element) => {
        overlay.lower();
        tracker.replace();
        restyleAround(element);
      }),
      // These change :hover, :active, :focus and :checked, which open menus without a script.
      on('pointerover pointerout pointerdown pointerup focusin focusout change', (element, event) => {
        scout.suspect(flatParent(element) ?? element);
        tracker.changed(scopeOf(element, event));
      }),
    ];
    return () => {
      for (const undo of undos) undo();
    };
  }

  tracker.trees.start(watch);
  life.listen(window, 'resize', () => {
    tracker.replace();
    restyleAll();
  });
  life.listen(window, 'hashchange', () => {
    const named = doc.querySelector(':target');
    if (named) scout.suspect(named);
    restyleAll();
  });
  // A preloader often leaves now, by an animation that a script starts.
  life.listen(window, 'load', restyleAll);
  life.listen(matchMedia('(prefers-color-scheme: dark)'), 'change', restyleAll);
}

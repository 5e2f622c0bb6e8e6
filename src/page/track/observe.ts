import { doc, native } from '../../base/native.ts';
import { guarded, observerUntil } from '../../base/signal.ts';
import { OVERLAY_TAG } from '../dom/guest.ts';
import { flatContains, flatParent, hostOf, isElement, isInPage, lineage, tagOf } from '../dom/tree.ts';
import type { Overlay } from '../overlay/overlay.ts';
import type { Tracker } from './tracker.ts';
import type { Tree } from './trees.ts';

/** An inline style without the properties that move an element and leave its shape alone. */
const withoutMotion = (style: string | null) =>
  (style ?? '').replace(/(^|;)\s*(transform|translate|rotate|scale|opacity):[^;]*|[;\s]/g, '');

/** Of a larger batch of mutations only the last are read, and the whole page is taken as changed. */
const MOST_RECORDS = 500;

const MEDIA = ['(prefers-color-scheme: dark)', '(forced-colors: active)', '(prefers-contrast: more)', 'print'];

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
export function observePage(tracker: Tracker, overlay: Overlay): void {
  const { scheduler, targets, search, selection } = tracker;
  const restyleAll = () => tracker.changed(doc.documentElement);

  /** A selector can reach from an element to its siblings. */
  function restyleAround(element: Element, isUrgent = false): void {
    search.markChanged(element);
    tracker.changed(element === doc.body ? element : (flatParent(element) ?? element), isUrgent);
  }

  function onMutations(records: MutationRecord[]): void {
    const transformed = new Set<Element>();
    if (records.length > MOST_RECORDS) {
      scheduler.mark('selection');
      restyleAll();
    }
    for (const record of records.slice(-MOST_RECORDS)) {
      const element = elementAt(record.target);
      const { attributeName, oldValue } = record;
      if (native(element).closest(OVERLAY_TAG)) continue;
      if (isSheet(element)) restyleAll();
      else if (!attributeName) onContent(element, record);
      else if (attributeName === 'transform') transformed.add(element);
      else if (attributeName !== 'style') onAttribute(element, attributeName);
      else if (withoutMotion(oldValue) === withoutMotion(native(element).getAttribute('style')))
        transformed.add(element);
      else {
        search.markChanged(element);
        tracker.changed(element);
      }
    }
    for (const element of transformed) search.markChanged(element);
    if (transformed.size) tracker.transformed(transformed);
  }

  function onAttribute(element: Element, name: string): void {
    scheduler.mark('selection');
    if (name === 'open') overlay.lower();
    restyleAround(element, selection.has(element) !== targets.nearby.has(element));
  }

  function onContent(parent: Element, { addedNodes, removedNodes }: MutationRecord): void {
    if ([...addedNodes, ...removedNodes].some(isOverlay)) tracker.placeAfresh();
    const [added, removed] = [addedNodes, removedNodes].map((nodes) => [...nodes].filter(isElement));
    if (added.length + removed.length === 1 && isOverlay(added[0] ?? removed[0])) return;
    if ([...added, ...removed].some(isSheet)) restyleAll();
    for (const element of added) search.markChanged(element);
    if (added.length) scheduler.mark('newContent');
    scheduler.mark('selection');
    const hasCome = added.some((element) => selection.has(element) || selection.isWithin(element));
    const hasGone = removed.length > 0 && ![...targets.nearby.near].every(isInPage);
    tracker.changed(parent, hasCome || hasGone);
  }

  const mutations = observerUntil(scheduler.signal, () => new MutationObserver(guarded(scheduler.report, onMutations)));

  function watch(tree: Tree, signal: AbortSignal): void {
    mutations.observe(tree, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
    const on = (types: string, listener: (element: Element, event: Event) => void) =>
      scheduler.listen(tree, types, (event) => listener(elementAt(event.target as Node), event), signal);
    on('scroll', (element) => tracker.scrolled(element));
    on('load loadedmetadata error slotchange', (element) =>
      isSheet(element) ? restyleAll() : tracker.changed(element),
    );
    on('transitionrun animationstart', (element, event) => {
      search.markChanged(element);
      scheduler.mark('occluders', 'rectangles', 'frame');
      tracker.animated((event as AnimationEvent).pseudoElement ? undefined : native(element).getAnimations());
    });
    on('transitionend transitioncancel animationend animationcancel', (element) => tracker.changed(element));
    // Whatever has just entered the top layer is above the overlay, which has to enter it again.
    on('beforetoggle toggle fullscreenchange', (element) => {
      overlay.lower();
      tracker.placeAfresh();
      restyleAround(element);
    });
    // These change :hover, :active, :focus and :checked, which open menus without a script.
    on('pointerover pointerout pointerdown pointerup focusin focusout change', (element, event) => {
      search.markChanged(flatParent(element) ?? element);
      tracker.changed(scopeOf(element, event));
    });
  }

  tracker.trees.start(watch);
  scheduler.listen(window, 'resize', () => {
    tracker.placeAfresh();
    restyleAll();
  });
  scheduler.listen(window, 'hashchange', () => {
    const named = doc.querySelector(':target');
    if (named) search.markChanged(named);
    restyleAll();
  });
  // A preloader often leaves now, by an animation that a script starts.
  scheduler.listen(window, 'load', restyleAll);
  for (const query of MEDIA) scheduler.listen(matchMedia(query), 'change', restyleAll);
}

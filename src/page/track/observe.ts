import type { Lifetime } from '../dom/lifetime.ts';
import { OVERLAY_TAG } from '../overlay.ts';
import { PRESSABLE } from './target.ts';
import type { Tracker } from './tracker.ts';

/** An inline style without the properties that move an element and leave its shape alone. */
const withoutMotion = (style: string | null) =>
  (style ?? '').replace(/(^|;)\s*(transform|translate|rotate|scale|opacity):[^;]*|[;\s]/g, '');

/** Tells the tracker of every change that the page announces. */
export function observePage(tracker: Tracker, life: Lifetime): void {
  const { targets, floaters, suspects } = tracker;
  const root = document.documentElement;

  /** Styles are inherited and boxes hold their content, so a change reaches the targets both inside and around it. */
  function touch(changed: Node): void {
    tracker.remeasure((target) => target.contains(changed) || changed.contains(target));
  }

  function restyle(): void {
    floaters.roots.add(root);
    touch(root);
  }

  function onMutation({ type, target: node, attributeName, oldValue, addedNodes }: MutationRecord): void {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element || element.closest(OVERLAY_TAG)) return;
    if (attributeName === 'style') {
      if (withoutMotion(oldValue) === withoutMotion(element.getAttribute('style'))) {
        tracker.remeasure((target) => target !== element && target.contains(element));
        return;
      }
      suspects.add(element);
    } else {
      tracker.reselect = true;
      for (const changed of type === 'attributes' ? [element] : addedNodes) {
        if (!(changed instanceof Element)) continue;
        if (changed.matches('style,link')) restyle();
        suspects.add(changed);
        floaters.roots.add(changed);
      }
    }
    if (element.matches('head,style')) restyle();
    else touch(element);
  }

  const mutations = new MutationObserver((records) => records.forEach(onMutation));
  life
    .own(mutations)
    .observe(document, { subtree: true, childList: true, characterData: true, attributeOldValue: true });

  life.listen(window, 'resize', restyle);
  life.listen(document.fonts, 'loadingdone', () => touch(root));
  life.listen(document, 'load error transitionend animationend toggle', ({ target }) => {
    if (target instanceof HTMLLinkElement) return restyle();
    // A popover opens without a mutation.
    if (target instanceof Element) suspects.add(target);
    touch(target as Node);
  });
  // These start animations, and change :hover, :active, :focus and :checked.
  life.listen(
    document,
    'transitionrun animationstart pointerover pointerout pointerdown pointerup focusin focusout change',
    () => tracker.moved(),
  );
  life.listen(document, 'scroll', ({ target: scroller }) => {
    tracker.scroll();
    if ([...targets.nearby.near].some((target) => target.contains(scroller as Node))) touch(scroller as Node);
  });

  life.listen(document, 'click keydown', (event) => {
    const path = event.composedPath() as Element[];
    const { key, repeat } = event as KeyboardEvent;
    // A key counts where it presses something: not in a text field, and not a space on a link.
    const presses = path[0].matches?.(PRESSABLE) && (key === 'Enter' || (key === ' ' && !path[0].matches('a')));
    if (event.type === 'keydown' && (repeat || !presses)) return;
    const pressed = path.find((step) => step.matches?.(PRESSABLE));
    for (const [element, target] of targets.known) {
      if (target.sheds && (path.includes(element) || pressed?.contains(element))) target.shake();
    }
  });
}

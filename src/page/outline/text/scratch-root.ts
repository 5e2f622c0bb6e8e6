import { detach, doc, native } from '../../../base/native.ts';
import { onAbort } from '../../../base/signal.ts';
import { OVERLAY_TAG } from '../../dom/guest.ts';
import type { Scheduler } from '../../dom/scheduler.ts';

const HIDDEN = 'all:initial;position:absolute;top:0;left:0;width:0;height:0;contain:strict;visibility:hidden;';

const roots = new WeakMap<Scheduler, ShadowRoot>();

/** An unseen shadow root in the overlay. What is put there has the page's fonts, and none of its rules or observers. */
export function scratchRootOf(scheduler: Scheduler): ShadowRoot {
  let root = roots.get(scheduler);
  if (!root) {
    const host = doc.createElement('div');
    host.style.cssText = HIDDEN.replaceAll(';', '!important;');
    root = host.attachShadow({ mode: 'closed' });
    roots.set(scheduler, root);
    onAbort(scheduler.signal, () => detach(host));
  }
  if (!root.isConnected && !scheduler.signal.aborted) native(doc.querySelector(OVERLAY_TAG))?.append(root.host);
  return root;
}

/** Lays `content` out there, with all the width it wants, for as long as `read` takes. */
export function layOutUnseen<T>(scheduler: Scheduler, content: Node, read: () => T): T {
  const floor = styled('div', 'position:absolute;width:max-content');
  floor.append(content);
  scratchRootOf(scheduler).append(floor);
  try {
    return read();
  } finally {
    detach(floor);
  }
}

/** The CSSOM, unlike a style attribute, is allowed by every policy. */
export function styled<Tag extends 'div' | 'span' | 'canvas'>(tag: Tag, css: string, ...children: (Node | string)[]) {
  const element = doc.createElement(tag);
  element.style.cssText = css;
  element.append(...children);
  return element;
}

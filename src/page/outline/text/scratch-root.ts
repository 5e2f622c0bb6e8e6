import { detach, doc, native } from '../../../base/native.ts';
import { OVERLAY_TAG } from '../../dom/guest.ts';
import type { Lifetime } from '../../dom/lifetime.ts';

const HIDDEN = 'all:initial;position:absolute;top:0;left:0;width:0;height:0;contain:strict;visibility:hidden;';

const roots = new WeakMap<Lifetime, ShadowRoot>();

/** An unseen shadow root in the overlay. What is put there has the page's fonts, and none of its rules or observers. */
export function scratchRootOf(life: Lifetime): ShadowRoot {
  let root = roots.get(life);
  if (!root) {
    const host = doc.createElement('div');
    host.style.cssText = HIDDEN.replaceAll(';', '!important;');
    root = host.attachShadow({ mode: 'closed' });
    roots.set(life, root);
    life.defer(() => detach(host));
  }
  if (!root.isConnected && !life.ended) native(doc.querySelector(OVERLAY_TAG))?.append(root.host);
  return root;
}

/** Lays `content` out there, with all the width it wants, for as long as `read` takes. */
export function layOutUnseen<T>(life: Lifetime, content: Node, read: () => T): T {
  const floor = styled('div', 'position:absolute;width:max-content');
  floor.append(content);
  scratchRootOf(life).append(floor);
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

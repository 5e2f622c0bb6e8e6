import { isContainingBlock } from '@floating-ui/utils/dom';
import { detach, doc } from '../../base/native.ts';
import { appendUnnoticed } from '../dom/append.ts';
import { Attachment } from '../dom/attachment.ts';
import { createGuest, DOCK_TAG, force, type Guest, pin, TOP_Z } from '../dom/guest.ts';
import { createButton } from './button.ts';
import { Clearance } from './clearance.ts';

const CORNER = `position:fixed;top:auto;left:calc(12px + env(safe-area-inset-left));
  bottom:calc(12px + env(safe-area-inset-bottom));width:0;height:0;z-index:${TOP_Z};
  display:flex;align-items:flex-end;justify-content:left;pointer-events:auto;font:inherit;color-scheme:inherit`;
const NO_BACKDROP = ':host::backdrop { display: none !important }';

/** Holds the library's own button in its corner. The page's rules can reach the button, but not the dock. */
export class Dock {
  readonly button: HTMLButtonElement;
  private readonly element = createGuest(DOCK_TAG, doc.createElement('slot'), NO_BACKDROP);
  private readonly lifetime = new AbortController();
  private readonly clearance: Clearance;
  private readonly attachment: Attachment;

  constructor(onError: (error: Error) => void, onGiveUp: (message: string) => void) {
    const { element } = this;
    const { host, button } = createButton();
    this.button = button;
    this.attachment = new Attachment(host, () => this.append(host), onGiveUp);
    pin(element, CORNER);
    this.clearance = new Clearance(host, this.lifetime.signal, onError, () => {
      // The dock is a stacking context, so it takes on the z-index that the page gives the button.
      force(element, 'z-index', getComputedStyle(host).zIndex.replace('auto', `${TOP_Z}`));
    });
  }

  get hasWork(): boolean {
    return this.clearance.scheduler.hasWork;
  }

  /** Puts it in the page, if it is not there. */
  attach(): void {
    this.attachment.keep();
  }

  remove(): void {
    this.lifetime.abort();
    detach(this.element);
  }

  private append(host: Guest): void {
    const { element } = this;
    const { body, documentElement } = doc;
    element.append(host);
    if (!appendUnnoticed(element)) documentElement.append(element);
    // Only the top layer is outside them.
    if (![body, documentElement].some(holdsFixed) || !element.showPopover) return;
    element.popover = 'manual';
    element.showPopover();
  }
}

/** In an element with a transform or a filter, the dock would be fixed to that one's far end. */
const holdsFixed = (element: Element | null) => !!element && isContainingBlock(getComputedStyle(element));

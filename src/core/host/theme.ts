import { show } from '../../base/check.ts';
import { native } from '../../base/native.ts';
import { listen, observerUntil, onAbort } from '../../base/signal.ts';
import { hasWebGL2Api } from '../../gpu/support.ts';
import type { Color } from '../../gpu/uniforms.ts';
import { needsElement, parseColor, readPlainColor } from '../../settings/color.ts';
import { lineage } from './flat-tree.ts';
import { resolveColor } from './resolve-color.ts';

export interface ThemeEvents {
  /** The colour may have changed. */
  onChange(): void;
  onError(error: Error): void;
  /** Has `listener` called before each step, and returns its undo. */
  onStep(listener: (seconds: number) => void): () => void;
}

/** Nothing reports a `:hover` or an edited rule, so falling snow looks again after this many seconds. */
const LOOK_AGAIN = 0.25;
const RESTYLING_EVENTS = 'load readystatechange transitionend animationend';
const ANY_MUTATION = { attributes: true, childList: true, characterData: true, subtree: true };

/** Follows a colour that the page decides, such as `currentColor` or `var(--snow)`. A plain one costs nothing. */
export class Theme {
  private readonly element: HTMLCanvasElement | null;
  private readonly events: ThemeEvents;
  private watching?: AbortController;
  private watchingLineage?: AbortController;
  private followed: string | null = null;
  private ancestry: Element[] = [];
  /** What the colour last came to, as text and parsed: parsing takes a canvas. */
  private last: { plain: string; color: Color } | null = null;
  private request = 0;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, events: ThemeEvents) {
    this.element = 'style' in canvas ? canvas : null;
    this.events = events;
  }

  follow(color: string): void {
    const { element, events } = this;
    this.dispose();
    if (!needsElement(color) || !hasWebGL2Api()) return;
    if (!element) {
      this.report(color, 'an OffscreenCanvas has no styles; give it a plain colour');
      return;
    }
    this.followed = color;
    this.watching = new AbortController();
    const { signal } = this.watching;
    listen(signal, matchMedia('(prefers-color-scheme: dark)'), 'change', this.changeSoon);
    listen(signal, window, 'resize', this.changeSoon);
    let unseen = 0;
    const onStep = (seconds: number) => {
      unseen += seconds;
      if (unseen < LOOK_AGAIN) return;
      unseen = 0;
      events.onChange();
    };
    onAbort(signal, events.onStep(onStep));
  }

  /** The colour as it is now. Null if it is a plain one, or while the canvas is out of the page. */
  read(): Color | null {
    const { element, followed } = this;
    if (!element || !followed) return null;
    this.watchLineage(element);
    if (!element.isConnected) return null;
    const resolved = resolveColor(followed, this.ancestry);
    if ('plain' in resolved) return this.parse(resolved.plain);
    // Firefox animates nothing that is hidden, so the fault may be none.
    if (!element.getClientRects().length) return null;
    // Until the page has loaded, the style sheet that defines it may be on its way.
    if (native(element.ownerDocument).readyState === 'complete') this.report(followed, resolved.fault);
    return parseColor('color', followed);
  }

  dispose(): void {
    this.watching?.abort();
    this.watchingLineage?.abort();
    if (this.request) cancelAnimationFrame(this.request);
    this.request = 0;
    this.followed = null;
    this.ancestry = [];
  }

  private parse(plain: string): Color | null {
    if (plain !== this.last?.plain) {
      const color = readPlainColor(plain);
      this.last = color && { plain, color };
    }
    return this.last?.color ?? null;
  }

  private report(color: string, cause: string): void {
    this.events.onError(new Error(`snowsettle: color ${show(color)} cannot be resolved: ${cause}`));
  }

  /** Watches what the canvas inherits from, and the style sheets. The rest of the page may change as it likes. */
  private watchLineage(canvas: HTMLCanvasElement): void {
    const ancestry = lineage(canvas);
    if (ancestry.length === this.ancestry.length && ancestry.every((one, i) => one === this.ancestry[i])) return;
    this.ancestry = ancestry;
    this.watchingLineage?.abort();
    this.watchingLineage = new AbortController();
    const { signal } = this.watchingLineage;
    const { head } = native(canvas.ownerDocument);
    const roots = [...new Set(ancestry.map((element) => native(element).getRootNode()))];
    const observer = observerUntil(signal, () => new MutationObserver(this.changeSoon));
    for (const node of [...ancestry, ...roots]) observer.observe(node, { attributes: true, childList: true });
    if (head) observer.observe(head, ANY_MUTATION);
    for (const root of roots) listen(signal, root, RESTYLING_EVENTS, this.changeSoon);
  }

  /** Once a frame at most, since reading the colour makes the browser work out the page's styles. */
  private readonly changeSoon = (): void => {
    const change = () => {
      this.request = 0;
      this.events.onChange();
    };
    this.request ||= requestAnimationFrame(change);
  };
}

import { doc } from '../../base/native.ts';
import { controllerUnder, listen, observerUntil } from '../../base/signal.ts';
import { outsideZones } from '../../base/zone.ts';
import { hasWebGL2Api } from '../../gpu/support.ts';
import { contentSize, toContent } from './content-box.ts';

/** Hears what the page does to the canvas. */
export interface HostEvents {
  onResize(width: number, height: number): void;
  /** Visibility, the pixel ratio or the wish for less motion has changed. */
  onChange(): void;
  /** In CSS pixels from the top left of the canvas's picture. */
  onPointer(x: number, y: number): void;
  onPointerGone(): void;
}

const POINTER_EVENTS = 'pointermove pointerdown pointerup touchmove touchend';

/** Watches the page around a canvas: size, visibility, pointer and media queries. A worker does without it. */
export class Host {
  prefersStill = false;
  pixelRatio = 1;
  private isOnScreen = true;
  private readonly canvas: HTMLCanvasElement | OffscreenCanvas;
  private readonly element: HTMLCanvasElement | null;
  private readonly events: HostEvents;
  private readonly watching = new AbortController();
  private watchingPointer?: AbortController;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, events: HostEvents) {
    const element = 'style' in canvas ? canvas : null;
    this.canvas = canvas;
    this.element = element;
    this.events = events;
    if (typeof document === 'undefined' || !hasWebGL2Api()) return;

    const { signal } = this.watching;
    const motion = matchMedia('(prefers-reduced-motion: reduce)');
    this.prefersStill = motion.matches;
    listen(signal, motion, 'change', () => {
      this.prefersStill = motion.matches;
      events.onChange();
    });
    listen(signal, document, 'visibilitychange', () => events.onChange());
    this.watchRatio();
    if (!element) return;

    const onCrossing = (entries: IntersectionObserverEntry[]) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      events.onChange();
    };
    // A resize observer also belongs to the zone in which it is told what to observe.
    outsideZones(() => {
      observerUntil(signal, () => new ResizeObserver(() => this.measure())).observe(element);
      observerUntil(signal, () => new IntersectionObserver(onCrossing)).observe(element);
    });
  }

  get isVisible(): boolean {
    return this.isOnScreen && (typeof document === 'undefined' || !doc.hidden);
  }

  /** Reads a canvas element's size. `advance` cannot wait for the observer to ask. */
  measure(): void {
    if (this.element) this.events.onResize(...contentSize(this.element));
  }

  /** Sizes the drawing buffer. */
  fit(width: number, height: number): void {
    const { canvas, element } = this;
    if (canvas.width === width && canvas.height === height) return;
    const before = element && contentSize(element);
    canvas.width = width;
    canvas.height = height;
    if (!element || !before) return;
    // A canvas that CSS does not size takes its buffer's, and the two would chase each other without end.
    if (Math.abs(contentSize(element)[0] - before[0]) > 1) element.style.width = `${before[0]}px`;
    if (Math.abs(contentSize(element)[1] - before[1]) > 1) element.style.height = `${before[1]}px`;
  }

  /** Listens on the window, since the canvas often lets the pointer through. */
  watchPointer(wanted: boolean): void {
    const { element } = this;
    if (!element || wanted === !!this.watchingPointer) return;
    this.watchingPointer?.abort();
    this.watchingPointer = wanted ? controllerUnder(this.watching.signal) : undefined;
    const signal = this.watchingPointer?.signal;
    if (signal) listen(signal, window, POINTER_EVENTS, (event) => this.onPointer(element, event));
  }

  dispose(): void {
    this.watching.abort();
  }

  /** There is no event for the ratio, only for a query on the present one that stops matching. */
  private watchRatio(): void {
    this.pixelRatio = devicePixelRatio;
    const watching = controllerUnder(this.watching.signal);
    listen(watching.signal, matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', () => {
      watching.abort();
      this.watchRatio();
      this.events.onChange();
    });
  }

  private onPointer(canvas: HTMLCanvasElement, event: Event): void {
    // Once a touch scrolls the page, only touch events still follow it.
    const point = 'touches' in event ? (event as TouchEvent).touches[0] : (event as PointerEvent);
    if (!point || event.type === 'pointerdown' || event.type === 'pointerup') this.events.onPointerGone();
    const place = point && toContent(canvas, point.clientX, point.clientY);
    if (place) this.events.onPointer(...place);
  }
}

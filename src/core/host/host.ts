import { doc } from '../../base/native.ts';
import { hasWebGL2Api } from '../../gpu/context.ts';
import { contentSize, toContent } from './content-box.ts';
import { Watches } from './watches.ts';

/** Hears what the page does to the canvas. */
export interface HostEvents {
  onResize(width: number, height: number): void;
  /** Visibility, the pixel ratio or the wish for less motion has changed. */
  onChange(): void;
  /** In CSS pixels from the top left of the canvas's picture. */
  onPointer(x: number, y: number): void;
  onPointerGone(): void;
}

const POINTER_EVENTS = ['pointermove', 'pointerdown', 'pointerup', 'touchmove', 'touchend'];

/** Watches the page around a canvas: size, visibility, pointer and media queries. A worker does without it. */
export class Host {
  prefersStill = false;
  pixelRatio = 1;
  private isOnScreen = true;
  private hasPointer = false;
  private readonly canvas: HTMLCanvasElement | OffscreenCanvas;
  private readonly element: HTMLCanvasElement | null;
  private readonly events: HostEvents;
  private readonly watches = new Watches();
  private readonly ratioWatches = new Watches();
  private readonly pointerWatches = new Watches();

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, events: HostEvents) {
    const element = 'style' in canvas ? canvas : null;
    this.canvas = canvas;
    this.element = element;
    this.events = events;
    if (typeof document === 'undefined' || !hasWebGL2Api()) return;

    const { watches } = this;
    const motion = matchMedia('(prefers-reduced-motion: reduce)');
    this.prefersStill = motion.matches;
    watches.listen(motion, 'change', () => {
      this.prefersStill = motion.matches;
      events.onChange();
    });
    watches.listen(document, 'visibilitychange', () => events.onChange());
    this.watchRatio();
    if (!element) return;

    const onCrossing = (entries: IntersectionObserverEntry[]) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      events.onChange();
    };
    watches.observe(() => new ResizeObserver(() => this.measure()), [element]);
    watches.observe(() => new IntersectionObserver(onCrossing), [element]);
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
    const { element, pointerWatches } = this;
    if (!element || wanted === this.hasPointer) return;
    this.hasPointer = wanted;
    pointerWatches.clear();
    if (!wanted) return;
    for (const type of POINTER_EVENTS) pointerWatches.listen(window, type, (event) => this.onPointer(element, event));
  }

  dispose(): void {
    for (const watches of [this.watches, this.ratioWatches, this.pointerWatches]) watches.clear();
  }

  /** There is no event for the ratio, only for a query on the present one that stops matching. */
  private watchRatio(): void {
    this.pixelRatio = devicePixelRatio;
    this.ratioWatches.clear();
    this.ratioWatches.listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', () => {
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

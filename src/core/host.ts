/** Hears what the page does to the canvas. */
export interface HostEvents {
  onResize(width: number, height: number): void;
  /** Visibility, the pixel ratio or the wish for less motion has changed. */
  onChange(): void;
  /** In CSS pixels from the canvas's top left. */
  onPointer(x: number, y: number): void;
  onPointerGone(): void;
}

const POINTER_EVENTS = ['pointermove', 'pointerdown', 'pointerup', 'touchmove', 'touchend'];

/** Watches the page around a canvas: size, visibility, pointer and media queries. A worker does without it. */
export class Host {
  prefersStill = false;
  pixelRatio = 1;
  private isOnScreen = true;
  private readonly canvas: HTMLCanvasElement | OffscreenCanvas;
  private readonly element: HTMLCanvasElement | null;
  private readonly events: HostEvents;
  private readonly undo: (() => void)[] = [];
  private ratioQuery: MediaQueryList | undefined;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, events: HostEvents) {
    this.canvas = canvas;
    this.element = 'style' in canvas ? canvas : null;
    this.events = events;
    if (typeof document === 'undefined') return;

    const motion = matchMedia('(prefers-reduced-motion: reduce)');
    this.prefersStill = motion.matches;
    this.listen(motion, 'change', () => {
      this.prefersStill = motion.matches;
      events.onChange();
    });
    this.listen(document, 'visibilitychange', () => events.onChange());
    this.watchRatio();
    if (!this.element) return;

    const sizes = new ResizeObserver(() => this.measure());
    const crossings = new IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      events.onChange();
    });
    for (const observer of [sizes, crossings]) {
      observer.observe(this.element);
      this.undo.push(() => observer.disconnect());
    }
  }

  get isVisible(): boolean {
    return this.isOnScreen && (typeof document === 'undefined' || !document.hidden);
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

  /** Listens on the window and passively, so that the page keeps every event. */
  watchPointer(wanted: boolean): void {
    if (!this.element) return;
    for (const type of POINTER_EVENTS) {
      if (wanted) addEventListener(type, this.onPointerEvent, { passive: true, capture: true });
      else removeEventListener(type, this.onPointerEvent, true);
    }
  }

  dispose(): void {
    this.watchPointer(false);
    this.ratioQuery?.removeEventListener('change', this.onRatio);
    for (const undo of this.undo.splice(0)) undo();
  }

  private listen(target: EventTarget, type: string, handler: () => void): void {
    target.addEventListener(type, handler);
    this.undo.push(() => target.removeEventListener(type, handler));
  }

  /** There is no event for the ratio, only for a query on the present one that stops matching. */
  private watchRatio(): void {
    this.pixelRatio = devicePixelRatio;
    this.ratioQuery?.removeEventListener('change', this.onRatio);
    this.ratioQuery = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratioQuery.addEventListener('change', this.onRatio);
  }

  private readonly onRatio = (): void => {
    this.watchRatio();
    this.events.onChange();
  };

  private readonly onPointerEvent = (event: Event): void => {
    const canvas = this.element as HTMLCanvasElement;
    // Once a touch scrolls the page, only touch events still follow it.
    const point = 'touches' in event ? (event as TouchEvent).touches[0] : (event as PointerEvent);
    if (!point || event.type === 'pointerdown' || event.type === 'pointerup') this.events.onPointerGone();
    const box = canvas.getBoundingClientRect();
    if (!point || !box.width || !box.height) return;
    const x = ((point.clientX - box.left) * canvas.offsetWidth) / box.width - canvas.clientLeft;
    const y = ((point.clientY - box.top) * canvas.offsetHeight) / box.height - canvas.clientTop;
    this.events.onPointer(x, y);
  };
}

function contentSize(element: HTMLCanvasElement): [width: number, height: number] {
  if (!element.clientWidth || !element.clientHeight) return [0, 0];
  const style = getComputedStyle(element);
  const length = (name: string) => parseFloat(style.getPropertyValue(name)) || 0;
  const edge = (side: string) =>
    style.boxSizing === 'border-box' ? length(`padding-${side}`) + length(`border-${side}-width`) : 0;
  return [length('width') - edge('left') - edge('right'), length('height') - edge('top') - edge('bottom')];
}

//   host > root > page: an anchor that scrolls with the page    > piles, flakes while they stand still
//               > view: an anchor that is fixed in the viewport > piles on what is fixed or stuck, flakes
//
// In a container one of the two holds an enclosure, which holds all the snow. Only the flakes' canvas is in the page's
// own tree. The rest is in the host's shadow, where no rule, script or observer of the page meets it.
import { detach, doc, native } from '../../base/native.ts';
import type { Point } from '../../geometry/shape.ts';
import { appendToHead, appendUnnoticed, followHead } from '../dom/append.ts';
import { Attachment } from '../dom/attachment.ts';
import { createGuest, force, OVERLAY_TAG, pin, TOP_Z } from '../dom/guest.ts';
import { type Anchor, attachTo, createPoint } from './anchor.ts';
import { type Confines, Enclosure } from './enclosure.ts';
import { LAYER_RULES } from './pile-layer.ts';

/** WebKit frees a context only when it collects the canvas, and evicts the page's own first. So one canvas is reused. */
let spare: HTMLCanvasElement | undefined;

/** All that the snow shows on a page. */
export class Overlay {
  /** It is what enters the top layer, so the page's rules for popovers never see that. */
  private readonly root = doc.createElement('div');
  readonly host = createGuest(OVERLAY_TAG, this.root, LAYER_RULES);
  readonly canvas = spare?.getContext('webgl2')?.isContextLost() === false ? spare : doc.createElement('canvas');
  /** Its corner is the world's origin. */
  readonly page: Anchor = { element: createPoint(''), x: 0, y: 0 };
  readonly view: Anchor = { element: createPoint('position:fixed'), x: 0, y: 0 };
  readonly enclosure?: Enclosure;
  /** The canvas's top left, in the world. */
  x = 0;
  y = 0;
  private readonly carrier = createPoint();
  private readonly attachment: Attachment;
  /** Whether it is in the top layer, and above all else there. */
  private isLifted = false;

  constructor(isConfined: boolean, onGiveUp: (message: string) => void) {
    const { host, root } = this;
    spare = undefined;
    pin(host, `width:0;height:0;overflow-anchor:none;z-index:${TOP_Z}`);
    pin(root, 'width:0;height:0;visibility:inherit');
    host.setAttribute('aria-hidden', 'true');
    root.append(this.page.element, this.view.element, doc.createElement('slot'));
    this.carrier.append(Object.assign(doc.createElement('slot'), { name: 'canvas' }));
    if (isConfined) this.enclosure = new Enclosure(this.page);
    attachTo(this.enclosure ?? this.view, this.carrier);
    const append = () => {
      this.lower();
      if (!appendUnnoticed(host)) appendToHead(host);
    };
    this.attachment = new Attachment(host, append, onGiveUp);
    this.mount(this.canvas);
    this.attach();
  }

  mount(canvas: HTMLCanvasElement): void {
    // On a phone 100vh is the viewport with its toolbars away, so they resize nothing as they come and go.
    pin(canvas, 'width:100vw;height:100vh;visibility:inherit');
    canvas.slot = 'canvas';
    this.host.append(canvas);
  }

  /** Joins the page, once that is parsed. */
  attach(): void {
    this.attachment.keep();
    // A page may replace its adopted sheets.
    if (this.host.parentNode === doc.head) followHead();
  }

  /** Finds the view's anchor, given the world's origin in the viewport. Under a transform it is not fixed after all. */
  locate({ x, y }: { x: number; y: number }): void {
    const corner = this.view.element.getBoundingClientRect();
    Object.assign(this.view, { x: corner.x - x, y: corner.y - y });
  }

  /** Moves the canvas over a viewport that starts at this point. Flakes that stand still must scroll with the page. */
  follow(corner: Point, isRunning: boolean): void {
    const { enclosure, carrier } = this;
    const anchor = enclosure ?? (isRunning ? this.view : this.page);
    [this.x, this.y] = enclosure?.hold(corner, this.canvas) ?? corner;
    const [right, down] = [this.x - anchor.x, this.y - anchor.y].map(Math.round);
    carrier.style.transform = `translate(${right}px,${down}px)`;
    attachTo(anchor, carrier, true);
  }

  confine(confines: Confines): void {
    this.enclosure?.fit(confines);
    this.sizeCanvases();
  }

  /** Undoes what its ancestors do to it, so that a canvas pixel stays a world pixel and snow stays white. */
  fit(inherited: DOMMatrix, counterFilter: string): void {
    const zoom = native(this.host.parentElement)?.currentCSSZoom ?? 1;
    const { a, b, c, d, isIdentity } = inherited.inverse().scale(zoom);
    force(this.host, 'zoom', `${1 / zoom}`);
    force(this.root, 'transform', this.isLifted || isIdentity ? 'none' : `matrix(${[a, b, c, d]},0,0)`);
    const filter = this.isLifted ? '' : counterFilter;
    // Under a root with a filter, WebKit drops that of a box which has no layer of its own.
    for (const { element } of [this.page, this.view])
      Object.assign(element.style, { filter, willChange: filter && 'transform' });
    this.sizeCanvases();
  }

  /** Goes over what has this z-index, and under all that is higher. */
  stack(z: number): void {
    // Of two at one z-index the later is on top, and the head comes before everything.
    force(this.host, 'z-index', `${Math.min(TOP_Z, this.host.parentNode === doc.head ? z + 1 : z)}`);
  }

  /** Rises above every dialog, popover and fullscreen element that is open. False if the browser has no way to. */
  lift(): boolean {
    const { root } = this;
    if (this.isLifted || !root.showPopover || !root.isConnected) return this.isLifted;
    root.popover = 'manual';
    root.showPopover();
    this.isLifted = true;
    return true;
  }

  lower(): void {
    if (this.isLifted) this.root.popover = null;
    this.isLifted = false;
  }

  /** Call it once the snow on the canvas is destroyed. */
  remove(hasContext: boolean): void {
    const { canvas } = this;
    detach(this.host);
    followHead();
    detach(canvas);
    canvas.width = canvas.height = 1;
    if (!hasContext) return;
    if (spare) canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    else spare = canvas;
  }

  private sizeCanvases(): void {
    const [width, height] = this.enclosure?.size ?? [1e6, 1e6];
    for (const canvas of this.host.querySelectorAll('canvas')) {
      // A phone widens its viewport for a page that overflows, and leaves the viewport units as they were.
      force(canvas, 'min-width', `${Math.min(innerWidth, width)}px`);
      force(canvas, 'min-height', `${Math.min(innerHeight, height)}px`);
      force(canvas, 'max-width', `${width}px`);
      force(canvas, 'max-height', `${height}px`);
    }
  }
}

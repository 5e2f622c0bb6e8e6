import { detach, doc, native } from '../base/native.ts';
import type { Point } from '../geometry/shape.ts';
import { appendUnnoticed } from './dom/append.ts';
import { Attachment } from './dom/attachment.ts';
import { createGuest, force, OVERLAY_TAG, pin } from './dom/guest.ts';
import { type Confines, Enclosure, PIXEL_STEP } from './enclosure.ts';

export const TOP_Z = 2 ** 31 - 1;

/** Drawn above and below the viewport, for the compositor to scroll into before the next frame is ready. */
const MARGIN = 160;

/** WebKit frees a context only when it collects the canvas, and evicts the page's own first. So one canvas is reused. */
let spare: HTMLCanvasElement | undefined;

/** The canvas over the page. It scrolls with the page, and is moved back over the viewport before each draw. */
export class Overlay {
  /** Stands at the world's origin. It is in the host's shadow, so the page's rules for popovers never see it. */
  readonly stage = doc.createElement('div');
  readonly host = createGuest(OVERLAY_TAG, this.stage);
  readonly canvas = spare?.getContext('webgl2')?.isContextLost() === false ? spare : doc.createElement('canvas');
  /** Carries the canvases. Firefox forgets an element's containment once a transform inside it changes. */
  readonly #carrier = doc.createElement('div');
  /** What keeps it inside its container, if it has one. */
  readonly enclosure?: Enclosure;
  /** The canvas's top left, in the world. */
  x = Number.NaN;
  y = Number.NaN;
  /** False while a framework may yet hydrate the document. Until then a crop by the body is put up with. */
  mayLeaveBody = false;
  /** Whether it is in the top layer, and above all else there. */
  #isLifted = false;
  readonly #attachment: Attachment;

  constructor(isConfined: boolean, onGiveUp: (message: string) => void) {
    const { host, stage } = this;
    spare = undefined;
    // Layout containment turns what overflows into mere ink, which never adds to the page's scroll size.
    const point = 'width:0;height:0;contain:size layout';
    pin(host, `${point};overflow-anchor:none;z-index:${TOP_Z}`);
    pin(stage, point);
    // It has a transform from the start: Firefox also forgets the containment of an element that gains one.
    pin(this.#carrier, `${point};will-change:transform;transform-origin:0 0;transform:translate(0)`);
    stage.append(doc.createElement('slot'));
    if (isConfined) this.enclosure = new Enclosure();
    this.enclosure?.inner.append(this.#carrier);
    host.append(this.enclosure?.outer ?? this.#carrier);
    host.setAttribute('aria-hidden', 'true');
    const append = () => {
      this.lower();
      appendUnnoticed(host);
    };
    this.#attachment = new Attachment(host, append, onGiveUp);
    this.mount(this.canvas);
    this.attach();
  }

  mount(canvas: HTMLCanvasElement): void {
    // On a phone 100vh is the viewport with its toolbars away, so they resize nothing as they come and go.
    pin(canvas, `width:100vw;height:calc(100vh + ${2 * MARGIN}px)`);
    this.#carrier.append(canvas);
  }

  /** Joins the page, once that is parsed. */
  attach(): void {
    this.#attachment.keep();
  }

  /** Beside the body, the body's overflow cannot crop it. */
  leaveBody(): void {
    this.lower();
    doc.documentElement.append(this.host);
  }

  /** Moves the canvas over a viewport whose top left is at this world point, and says whether it moved. */
  follow(left: number, top: number, hasGround: boolean): boolean {
    const { enclosure, canvas } = this;
    const wanted: Point = [Math.round(left), PIXEL_STEP * Math.round((top - MARGIN) / PIXEL_STEP)];
    // A page's ground is the canvas's bottom edge, which must then be the viewport's.
    const onPage = hasGround ? [wanted[0], top + innerHeight - canvas.clientHeight] : wanted;
    const [x, y] = enclosure?.hold(wanted, canvas) ?? onPage;
    if (x === this.x && y === this.y) return false;
    this.x = x;
    this.y = y;
    this.#carry();
    return true;
  }

  /** Follows its container, and says whether that has changed. */
  confine(confines: Confines): boolean {
    if (!this.enclosure?.fit(confines)) return false;
    this.#sizeCanvases();
    this.#carry();
    return true;
  }

  #carry(): void {
    const [left, top] = this.enclosure?.corner ?? [0, 0];
    force(this.#carrier, 'transform', `translate(${(this.x || 0) - left}px,${(this.y || 0) - top}px)`);
  }

  /** Undoes what its ancestors do to it, given as one matrix, so that a canvas pixel stays a world pixel. */
  fit(inherited: DOMMatrix): void {
    const zoom = native(this.host.parentElement)?.currentCSSZoom ?? 1;
    const { a, b, c, d } = inherited.inverse().scale(zoom);
    force(this.host, 'zoom', `${1 / zoom}`);
    force(this.stage, 'transform', this.#isLifted ? 'none' : `matrix(${[a, b, c, d]},0,0)`);
    this.#sizeCanvases();
  }

  #sizeCanvases(): void {
    const [width, height] = this.enclosure?.size ?? [1e6, 1e6];
    for (const canvas of this.#carrier.querySelectorAll('canvas')) {
      // A phone widens its viewport for a page that overflows, and leaves the viewport units as they were.
      force(canvas, 'min-width', `${Math.min(innerWidth, width)}px`);
      force(canvas, 'min-height', `${Math.min(innerHeight + 2 * MARGIN, height)}px`);
      force(canvas, 'max-width', `${width}px`);
      force(canvas, 'max-height', `${height}px`);
    }
  }

  stack(z: number): void {
    force(this.host, 'z-index', `${z}`);
  }

  /** Rises above every dialog, popover and fullscreen element that is open. False if the browser has no way to. */
  lift(): boolean {
    const { stage } = this;
    if (this.#isLifted || !stage.showPopover || !stage.isConnected) return this.#isLifted;
    stage.popover = 'manual';
    stage.showPopover();
    this.#isLifted = true;
    return true;
  }

  lower(): void {
    if (this.#isLifted) this.stage.popover = null;
    this.#isLifted = false;
  }

  /** Call it once the snow on the canvas is destroyed. */
  remove(hasContext: boolean): void {
    const { canvas } = this;
    detach(this.host);
    detach(canvas);
    canvas.width = canvas.height = 1;
    if (!hasContext) return;
    if (spare) canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    else spare = canvas;
  }
}

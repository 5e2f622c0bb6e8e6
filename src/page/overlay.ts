export const OVERLAY_TAG = 'snowsettle-overlay';
export const TOP_Z = 2 ** 31 - 1;

/** Drawn above and below the viewport, for the compositor to scroll into before the next frame is ready. */
const MARGIN = 160;

/** WebKit frees a context only when it collects the canvas, and evicts the page's own first. So one canvas is reused. */
let spare: HTMLCanvasElement | undefined;

/** Styles that no rule of the page can override. The CSSOM, unlike a style attribute, is allowed by every policy. */
function pin(element: HTMLElement, declarations: string): void {
  element.style.cssText = `all:initial;position:absolute;top:0;left:0;pointer-events:none;${declarations};`.replaceAll(
    ';',
    '!important;',
  );
}

/** Gives an element a style sheet of its own, which is no part of the page's and which every policy allows. */
export function styleHost(host: HTMLElement, rules: string): void {
  const shadow = host.attachShadow({ mode: 'closed' });
  shadow.append(document.createElement('slot'));
  if (!shadow.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  shadow.adoptedStyleSheets = [sheet];
}

/** The canvas over the page. It scrolls with the page, and is moved back over the viewport before each draw. */
export class Overlay {
  /** Stands at the world's origin. It sits beside the body, where it is nobody's last child and no flex item. */
  readonly host = document.createElement(OVERLAY_TAG);
  readonly canvas = spare?.getContext('webgl2')?.isContextLost() === false ? spare : document.createElement('canvas');
  /** Carries the canvases. Firefox forgets an element's containment once a transform inside it changes. */
  readonly #carrier = document.createElement('div');
  /** The canvas's top left, in the world. */
  x = Number.NaN;
  y = Number.NaN;
  z = TOP_Z;

  constructor() {
    const { host } = this;
    spare = undefined;
    // Layout containment turns what overflows into mere ink, which never adds to the page's scroll size.
    pin(host, `width:0;height:0;contain:size layout;overflow-anchor:none;z-index:${TOP_Z}`);
    pin(this.#carrier, 'width:0;height:0;contain:size layout;will-change:transform');
    host.append(this.#carrier);
    host.setAttribute('aria-hidden', 'true');
    styleHost(host, '@media print{:host{display:none!important}}');
    this.mount(this.canvas);
    document.documentElement.append(host);
  }

  mount(canvas: HTMLCanvasElement): void {
    // On a phone 100vh is the viewport with its toolbars away, so they resize nothing as they come and go.
    pin(canvas, `width:100vw;height:calc(100vh + ${2 * MARGIN}px)`);
    this.#carrier.append(canvas);
  }

  /** Moves the canvas over a viewport whose top left is at this world point, and says whether it moved. */
  follow(left: number, top: number, hasGround: boolean): boolean {
    // Steps of 4 px are whole device pixels at every common ratio, so piles never shimmer. The ground is the canvas's
    // bottom edge, which must then be the viewport's.
    const x = Math.round(left);
    const y = hasGround ? top + innerHeight - this.canvas.clientHeight : 4 * Math.round((top - MARGIN) / 4);
    if (x === this.x && y === this.y) return false;
    this.x = x;
    this.y = y;
    this.#carrier.style.setProperty('transform', `translate(${x}px,${y}px)`, 'important');
    return true;
  }

  /** Sets the z-index, and undoes any `zoom` on the root so that a canvas pixel stays a world pixel. */
  restack(z: number): void {
    const { style } = this.host;
    const root = document.documentElement;
    this.z = z;
    style.setProperty('z-index', `${z}`, 'important');
    style.setProperty('zoom', `${1 / (root.currentCSSZoom ?? 1)}`, 'important');
    if (!this.host.isConnected) root.append(this.host);
  }

  /** Call it once the snow on the canvas is destroyed. */
  remove(hasContext: boolean): void {
    const { canvas } = this;
    this.host.remove();
    canvas.remove();
    canvas.width = canvas.height = 1;
    if (!hasContext) return;
    if (spare) canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    else spare = canvas;
  }
}

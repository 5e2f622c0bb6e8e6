export const OVERLAY_TAG = 'snowsettle-overlay';
export const TOP_Z = 2 ** 31 - 1;

/** Drawn above and below the viewport, for the compositor to scroll into before the next frame is ready. */
const MARGIN = 160;

/** WebKit frees a context only when it collects the canvas, and evicts the page's own first. So one canvas is reused. */
let spare: HTMLCanvasElement | undefined;

/** Styles that no rule of the page can override. The CSSOM, unlike a style attribute, is allowed by every policy. */
function pin(element: HTMLElement, declarations: string): void {
  element.style.cssText =
    `all:initial;position:absolute;top:0;left:0;color:inherit;pointer-events:none;${declarations};`.replaceAll(
      ';',
      '!important;',
    );
}

const force = ({ style }: HTMLElement, property: string, value: string) =>
  style.setProperty(property, value, 'important');

/** Gives an element a style sheet of its own, which is no part of the page's and which every policy allows. */
export function styleHost(host: HTMLElement, rules: string, content: Element = document.createElement('slot')): void {
  const shadow = host.attachShadow({ mode: 'closed' });
  shadow.append(content);
  if (!shadow.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  shadow.adoptedStyleSheets = [sheet];
}

/** The canvas over the page. It scrolls with the page, and is moved back over the viewport before each draw. */
export class Overlay {
  readonly host = document.createElement(OVERLAY_TAG);
  /** Stands at the world's origin. It is in the host's shadow, so the page's rules for popovers never see it. */
  readonly stage = document.createElement('div');
  readonly canvas = spare?.getContext('webgl2')?.isContextLost() === false ? spare : document.createElement('canvas');
  /** Carries the canvases. Firefox forgets an element's containment once a transform inside it changes. */
  readonly #carrier = document.createElement('div');
  /** The canvas's top left, in the world. */
  x = Number.NaN;
  y = Number.NaN;
  /** False while a framework may yet hydrate the document. Until then a crop by the body is put up with. */
  mayLeaveBody = false;
  /** Whether it is in the top layer, and above all else there. */
  #isLifted = false;

  constructor() {
    const { host, stage } = this;
    spare = undefined;
    // Layout containment turns what overflows into mere ink, which never adds to the page's scroll size.
    const point = 'width:0;height:0;contain:size layout';
    pin(host, `${point};overflow-anchor:none;z-index:${TOP_Z}`);
    pin(stage, point);
    pin(this.#carrier, `${point};will-change:transform`);
    stage.append(document.createElement('slot'));
    host.append(this.#carrier);
    host.setAttribute('aria-hidden', 'true');
    styleHost(host, '@media print{:host{display:none!important}}', stage);
    this.mount(this.canvas);
    this.attach();
  }

  mount(canvas: HTMLCanvasElement): void {
    // On a phone 100vh is the viewport with its toolbars away, so they resize nothing as they come and go.
    pin(canvas, `width:100vw;height:calc(100vh + ${2 * MARGIN}px)`);
    this.#carrier.append(canvas);
  }

  /** Goes to the end of the parsed body, the one place where a framework that hydrates the document allows a stranger. */
  attach(): void {
    if (this.host.isConnected || document.readyState === 'loading') return;
    this.lower();
    const last = document.body?.lastElementChild;
    const before = looksOf(last);
    document.body?.append(this.host);
    if (!this.host.isConnected || looksOf(last) !== before) this.leaveBody();
  }

  /** Beside the body it takes no `:last-child` from anything, and the body's overflow cannot crop it. */
  leaveBody(): void {
    this.lower();
    document.documentElement.append(this.host);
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
    force(this.#carrier, 'transform', `translate(${x}px,${y}px)`);
    return true;
  }

  /** Undoes what its ancestors do to it, given as one matrix, so that a canvas pixel stays a world pixel. */
  fit(inherited: DOMMatrix): void {
    const zoom = this.host.parentElement?.currentCSSZoom ?? 1;
    const { a, b, c, d } = inherited.inverse().scale(zoom);
    force(this.host, 'zoom', `${1 / zoom}`);
    force(this.stage, 'transform', this.#isLifted ? 'none' : `matrix(${[a, b, c, d]},0,0)`);
    // A phone widens its viewport for a page that overflows, and leaves the viewport units as they were.
    for (const canvas of this.#carrier.querySelectorAll('canvas')) {
      force(canvas, 'min-width', `${innerWidth}px`);
      force(canvas, 'min-height', `${innerHeight + 2 * MARGIN}px`);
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
    this.host.remove();
    canvas.remove();
    canvas.width = canvas.height = 1;
    if (!hasContext) return;
    if (spare) canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    else spare = canvas;
  }
}

/** All of an element's computed style, as text to compare. */
function looksOf(element?: Element | null): string {
  if (!element?.getClientRects().length) return '';
  const style = getComputedStyle(element);
  return Array.from(style, (property) => style.getPropertyValue(property)).join();
}

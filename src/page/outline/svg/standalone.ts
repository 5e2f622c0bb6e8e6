import { localId, urlsIn } from '../../dom/css.ts';
import type { Lifetime } from '../../dom/lifetime.ts';
import { isSvg } from '../../dom/tree.ts';
import { isSameOrigin } from '../../picture/image.ts';
import { isJpeg } from '../decoration.ts';
import { linkedImage } from '../linked.ts';
import { Sprites } from './sprites.ts';

const INHERITED =
  /^(fill|stroke|marker|font-(family|size|stretch|style|weight|\w+-settings|variant-caps)|(color|direction)$|visibility|clip-rule|text-(anchor|transform)|(letter|word)-spacing|writing-mode|dominant-baseline)/;
const OWN =
  /^(opacity|transform|translate|rotate|scale|clip-path|mask-(image|type)|stop-|(d|r[xy]?|c[xy]|vector-effect)$)/;
const INITIAL = /^(none|auto|flat|view-box|luminance|1|0px( 0px)?|rgb\(0, 0, 0\))$/;
/** Their content is drawn only where something refers to it. */
export const TEMPLATES = 'defs,symbol,clipPath,mask,marker,pattern';

const serialize = (node: Node) => new XMLSerializer().serializeToString(node);
export const hrefOf = (element: Element) => element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? '';

/** In a document without a window, a copy loads nothing and runs no custom element. */
export const inertCopy = (element: Element) => document.implementation.createHTMLDocument().importNode(element, true);

/** The element that a reference such as `#logo` names, in the tree of `from`. */
export function referentOf(from: Element, url: string): Element | null {
  const id = localId(url);
  return id ? (from.getRootNode() as Document).getElementById(id) : null;
}

/** Copies SVG out of the page so that an image draws it alike: with its styles, and all that it refers to, written in. */
export class Standalone {
  /** What had to be left out, each as a warning. */
  readonly faults = new Set<string>();
  private readonly borrowed = new Set<Element>();
  private readonly sprites: Sprites;
  private readonly life: Lifetime;

  constructor(life: Lifetime) {
    this.life = life;
    this.sprites = new Sprites(life);
  }

  borrow(element: Element): void {
    this.borrowed.add(element);
  }

  /** The markup of an `<svg>` with these attributes. Of what it draws, only the elements that pass `isKept` are left. */
  async picture(root: Element, attributes: object, isKept: (element: Element) => boolean): Promise<string> {
    const svg = await this.copy(root, isKept);
    for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
    await this.life.breathe();
    return serialize(svg);
  }

  /** The markup of all that has been referred to and lies elsewhere. */
  async definitions(): Promise<string> {
    let markup = '';
    // Copying one may borrow more, and the loop then reaches those too.
    for (const element of this.borrowed) markup += serialize(await this.copy(element));
    return `<defs>${markup}${await this.sprites.markup(this.faults)}</defs>`;
  }

  private async copy(root: Element, isKept?: (element: Element) => boolean): Promise<SVGElement> {
    const names = [...getComputedStyle(root)].filter((name) => INHERITED.test(name) || OWN.test(name));
    const owns = names.map((name) => OWN.test(name));
    const valuesOf = (style: CSSStyleDeclaration) => names.map((name) => style.getPropertyValue(name));
    const parents = new Map<Element | null, string[]>();
    const clone = inertCopy(root) as SVGElement;
    const copies = [clone, ...clone.querySelectorAll<SVGElement>('*')];
    // The box, transform and opacity of a picture's root are the page's business.
    if (isKept) for (const name of ['style', 'transform', 'opacity', 'clip-path', 'mask']) clone.removeAttribute(name);
    for (const [i, element] of [root, ...root.querySelectorAll('*')].entries()) {
      await this.life.breathe();
      if (this.life.ended) break;
      if (!isSvg(element)) continue;
      const style = getComputedStyle(element);
      const isRoot = !!isKept && element === root;
      const values = valuesOf(style);
      if (element.firstElementChild) parents.set(element, values);
      const inherited = isRoot
        ? []
        : (parents.get(element.parentElement) ?? valuesOf(getComputedStyle(element.parentElement ?? element)));
      for (const [index, name] of names.entries()) {
        const isOwn = owns[index];
        const value = values[index];
        if (isOwn && (isRoot || value === `${element.getAttribute(name)}px`)) continue;
        // Initial and inherited values are left out: the file stays small, and a template inherits from its <use>.
        const isImplied = isOwn ? INITIAL.test(value) : value === inherited[index];
        if (isImplied && (!element.hasAttribute(name) || (isOwn && value === 'none'))) continue;
        copies[i].style.setProperty(name, value.startsWith('url(') ? this.follow(root, value) : value);
      }
      const isLeftOut = isKept && !element.closest(TEMPLATES) && (style.display === 'none' || !isKept(element));
      if (isLeftOut) copies[i].style.display = 'none';
      else if (hrefOf(element)) await this.link(root, element, copies[i]);
      else if (element.localName === 'foreignObject') this.dropHtml(element, copies[i]);
    }
    return clone;
  }

  /** Borrows what a `url()` in a style refers to. */
  private follow(root: Element, value: string): string {
    const referent = referentOf(root, urlsIn(value)[0] ?? '');
    if (!referent) return value;
    if (!root.contains(referent)) this.borrow(referent);
    return `url("#${referent.id}")`;
  }

  private async link(root: Element, element: SVGElement, copy: SVGElement): Promise<void> {
    const href = hrefOf(element);
    const referent = referentOf(root, href);
    if (referent && !root.contains(referent)) this.borrow(referent);
    if (referent) return copy.setAttribute('href', `#${referent.id}`);
    if (localId(href) || !/^(use|image)$/.test(element.localName)) return;

    const url = new URL(href, document.baseURI).href;
    // A browser draws no <use> from another origin.
    if (element.localName === 'use') return copy.setAttribute('href', isSameOrigin(url) ? this.sprites.use(url) : '');
    const image = await linkedImage(this.life, url, !!element.closest('mask'));
    const isKnown = image && (image.isRead || isJpeg(url));
    if (image && !isKnown) this.faults.add(`gets no snow on the cross-origin ${url}: serve it from this origin`);
    copy.setAttribute('href', isKnown ? image.url : '');
  }

  private dropHtml(element: Element, copy: Element): void {
    copy.replaceChildren();
    if (!element.childElementCount || !element.getBoundingClientRect().width) return;
    this.faults.add('gets no snow on the HTML in its <foreignObject>: draw that in SVG, or move it out');
  }
}

import { Chunk } from '../../../base/chunk.ts';
import { indexed } from '../../../base/lists.ts';
import { doc, native } from '../../../base/native.ts';
import { localId, urlsIn } from '../../dom/css.ts';
import { referentOf } from '../../dom/referent.ts';
import { isSvg } from '../../dom/tree.ts';
import { isSameOrigin } from '../../picture/image.ts';
import { isJpeg } from '../decoration.ts';
import { linkedImage } from '../linked.ts';
import type { Survey } from '../part.ts';
import type { Sprites } from './sprites.ts';
import { StyleReader } from './styles.ts';

interface Picture {
  root: Element;
  leftOut: Set<Element>;
  /** Declarations that overrule an element's own. */
  pinned?: Map<Element, string>;
}

const SPRITES = new Chunk('icons from an SVG file', () => import('./sprites.ts'));

/** On the root of a picture, these are the page's business. */
const OF_THE_BOX = ['style', 'transform', 'opacity', 'clip-path', 'mask'];
/** Their content is drawn only where something refers to it. */
export const TEMPLATES = 'defs,symbol,clipPath,mask,marker,pattern';

const serialize = (node: Node) => new XMLSerializer().serializeToString(node);
export const hrefOf = (element: Element) =>
  native(element).getAttribute('href') ?? native(element).getAttribute('xlink:href') ?? '';

/** It has no window, so a copy in it loads nothing and runs no custom element. */
export const inertDocument = () => doc.implementation.createHTMLDocument();

/** Copies SVG out of the page so that an image draws it alike: with its styles, and all that it refers to, written in. */
export class Standalone {
  /** What had to be left out, each as a warning. */
  readonly faults = new Set<string>();
  private readonly borrowed = new Set<Element>();
  private readonly document = inertDocument();
  private readonly styles = new StyleReader();
  private readonly survey: Survey;
  private sprites?: Sprites;

  constructor(survey: Survey) {
    this.survey = survey;
  }

  borrow(element: Element): void {
    this.borrowed.add(element);
  }

  /** The markup of its `root` with these attributes. It draws only `siblings`, less the elements in `leftOut`. */
  async picture(picture: Picture, siblings: Element[], attributes: object): Promise<string> {
    let copies: SVGElement[] = [];
    for (const element of siblings) copies.push(await this.copy(element, picture));
    for (let group = siblings[0]; group !== picture.root; ) {
      group = native(group).parentElement as Element;
      const copy = await this.copy(group, picture, false);
      copy.append(...copies);
      copies = [copy];
    }
    const [svg] = copies;
    for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
    await this.survey.scheduler.yieldIfDue();
    return serialize(svg);
  }

  /** The markup of all that has been referred to and lies elsewhere. */
  async definitions(): Promise<string> {
    let markup = '';
    // Copying one may borrow more, and the loop then reaches those too.
    for (const element of this.borrowed) markup += serialize(await this.copy(element));
    return `<defs>${markup}${(await this.sprites?.markup(this.faults)) ?? ''}</defs>`;
  }

  /** Without a `picture` it is a copy for others to refer to. */
  private async copy(top: Element, picture?: Picture, isDeep = true): Promise<SVGElement> {
    const clone = native(this.document).importNode(top, isDeep) as SVGElement;
    const copies = [clone, ...clone.querySelectorAll<SVGElement>('*')];
    const originals = isDeep ? [top, ...native(top).querySelectorAll('*')] : [top];
    const within = isDeep ? top : clone;
    if (top === picture?.root) for (const name of OF_THE_BOX) clone.removeAttribute(name);
    for (const [i, element] of indexed(originals)) {
      await this.survey.scheduler.yieldIfDue();
      if (!isSvg(element)) continue;
      const style = getComputedStyle(element);
      for (const [name, value] of this.styles.needed(element, style, element === picture?.root)) {
        copies[i].style.setProperty(name, value.startsWith('url(') ? this.follow(element, value, within) : value);
      }
      const pinned = picture?.pinned?.get(element);
      if (pinned) copies[i].style.cssText += pinned;
      const isLeftOut = picture && (style.display === 'none' || picture.leftOut.has(element));
      if (isLeftOut && !element.closest(TEMPLATES)) copies[i].style.display = 'none';
      else if (hrefOf(element)) await this.link(element, copies[i], within);
      else if (element.localName === 'foreignObject') this.dropHtml(element, copies[i]);
    }
    return clone;
  }

  /** Borrows what a `url()` in a style refers to, unless that is `within` what is being copied. */
  private follow(element: Element, value: string, within: Element): string {
    const referent = referentOf(element, urlsIn(value)[0] ?? '');
    if (!referent) return value;
    if (!native(within).contains(referent)) this.borrow(referent);
    return `url("#${native(referent).id}")`;
  }

  private async link(element: SVGElement, copy: SVGElement, within: Element): Promise<void> {
    const href = hrefOf(element);
    const referent = referentOf(element, href);
    if (referent && !native(within).contains(referent)) this.borrow(referent);
    if (referent) return copy.setAttribute('href', `#${native(referent).id}`);
    if (localId(href) || !/^(use|image)$/.test(element.localName)) return;

    const url = new URL(href, doc.baseURI).href;
    if (element.localName === 'use') return copy.setAttribute('href', await this.useSprite(element, url));
    const image = await linkedImage(this.survey.scheduler, url, !!element.closest('mask'));
    const isKnown = image && (image.isRead || isJpeg(url));
    if (image && !isKnown) this.faults.add(`gets no snow on the cross-origin ${url}: serve it from this origin`);
    copy.setAttribute('href', isKnown ? image.url : '');
  }

  /** The reference to the copy of what is used. A browser draws no `<use>` from another origin. */
  private async useSprite(element: Element, url: string): Promise<string> {
    const { chunks, scheduler } = this.survey;
    const module = isSameOrigin(url) && (await chunks.loadFor(element, SPRITES));
    if (!module) return '';
    this.sprites ??= new module.Sprites(scheduler);
    return this.sprites.use(url);
  }

  private dropHtml(element: Element, copy: Element): void {
    native(copy).replaceChildren();
    if (!native(element).childElementCount || !native(element).getBoundingClientRect().width) return;
    this.faults.add('gets no snow on the HTML in its <foreignObject>: draw that in SVG, or move it out');
  }
}

// What an element is to the eye. Only its paint, its size and what HTML says of it count, and never a class name.
import { doc, native } from '../../base/native.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { FIELDS, MENUS } from '../dom/kinds.ts';
import { PRESSABLE, tagOf } from '../dom/tree.ts';
import { isFullBleedSvg } from '../outline/full-bleed.ts';
import { isPicture } from '../outline/picture.ts';
import { carriesSnow, shrinkageOf } from '../outline/text/legibility.ts';
import { type Appearance, standsOut } from './appearance.ts';

/** What gets snow. */
export type SnowyRole = 'logo' | 'headline' | 'card' | 'button' | 'picture' | 'scene';
/** A panel is part of the page's frame. Nothing in a field or a menu gets snow, but for a logo. */
export type Role = SnowyRole | 'field' | 'menu' | 'panel' | 'backdrop';

export interface Surroundings {
  /** The page or the container, in the world. */
  page: Rectangle;
  /** The card that it is in. */
  card?: Rectangle;
}

type Size = readonly [width: number, height: number];

/** The least sizes. Inside a card only something large is a thing of its own. */
const BUTTON: Size = [40, 30];
const CARD: Size = [64, 48];
const INNER_CARD: Size = [160, 100];
const PICTURE: Size = [64, 56];
const INNER_PICTURE: Size = [96, 80];
const HEADLINE_FONT = 26;
const INNER_HEADLINE_FONT = 40;
/** Past this, large type is running text. */
const LONGEST_HEADLINE = 160;
const TALLEST_CONTROL = 80;
const TALLEST_LINK = 48;
const WIDEST_SIDEBAR = 400;
/** This many text nodes tell whether a box is a menu. */
const MOST_TEXTS = 200;
/** Closer than this to a side of the page is touching it. */
const EDGE = 2;

export function roleOf(appearance: Appearance, around: Surroundings): Role | undefined {
  const { element, isBox } = appearance;
  if (native(element).matches(FIELDS)) return 'field';
  if (native(element).matches(MENUS)) return 'menu';
  if (isFullBleedSvg(element))
    return /absolute|fixed/.test(appearance.style.position) || isChart(element) ? 'backdrop' : 'scene';
  if (isPicture(element)) return isShowpiece(appearance, around) ? 'picture' : undefined;
  if (isBox) return roleOfBox(appearance, around);
  return isHeadline(appearance, around) ? 'headline' : undefined;
}

function roleOfBox(appearance: Appearance, { page, card }: Surroundings): Role | undefined {
  const { element, style, width, height } = appearance;
  if (isPanel(appearance, page)) {
    const isBar = height < 2 * TALLEST_CONTROL || width < Math.min(WIDEST_SIDEBAR, (page[2] - page[0]) / 2);
    return isBar && isMostlyLinks(appearance) ? 'menu' : 'panel';
  }
  // A card's header or footer is a part of it.
  if (card && spans(appearance.rectangle, card)) return;
  if (height <= TALLEST_CONTROL) {
    if (native(element).matches(PRESSABLE)) return fits(appearance, BUTTON) ? 'button' : undefined;
    if (native(element).querySelector(FIELDS)) return 'field';
  }
  if (/^(inline$|table-)/.test(style.display) || !fits(appearance, CARD) || isOrnament(appearance)) return;
  if (isMostlyLinks(appearance)) return 'menu';
  return !card || fits(appearance, INNER_CARD) ? 'card' : undefined;
}

const fits = ({ width, height }: Appearance, least: Size) => width >= least[0] && height >= least[1];

const spans = (inner: Rectangle, outer: Rectangle) => inner[0] < outer[0] + EDGE && inner[2] > outer[2] - EDGE;

/** An empty shape out of the flow is a part of the background. */
function isOrnament({ element, style }: Appearance): boolean {
  const { childElementCount, shadowRoot, textContent } = native(element);
  const isEmpty = !childElementCount && !shadowRoot && !textContent?.trim();
  return isEmpty && style.position === 'absolute' && !style.backgroundImage.includes('url(');
}

/** A band, a bar or a sidebar runs to a side of the page, and a boxed layout's sheet runs down most of it. */
function isPanel({ rectangle, height }: Appearance, page: Rectangle): boolean {
  const [left, , right] = rectangle;
  const touches = Math.abs(left - page[0]) < EDGE || Math.abs(right - page[2]) < EDGE;
  return touches || spans(rectangle, page) || (height > 0.9 * innerHeight && height > 0.7 * (page[3] - page[1]));
}

/** Nearly all of a menu's words are links. So are a teaser's, but that has a picture, and those of a card of buttons. */
function isMostlyLinks({ element, style, height }: Appearance): boolean {
  const links = new Set<Element>();
  let [letters, linked] = [0, 0];
  const texts = doc.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let i = 0; i < MOST_TEXTS && texts.nextNode(); i++) {
    const { data, parentElement } = native(texts.currentNode as Text);
    const { length } = data.trim();
    if (!length || !parentElement || !native(parentElement).getClientRects().length) continue;
    const link = native(parentElement).closest(PRESSABLE);
    letters += length;
    linked += link ? length : 0;
    if (link) links.add(link);
  }
  const floats = /absolute|fixed/.test(style.position);
  // A submenu may be short, and may have headings among its links.
  const isSubmenu = followsItem(element) && height < TALLEST_LINK * (links.size + 1);
  if (links.size < (floats || isSubmenu ? 2 : 4) || linked < (isSubmenu ? 0.25 : 0.8) * letters) return false;
  if (!floats && [...links].every((link) => standsOut(getComputedStyle(link), style.backgroundColor))) return false;
  return ![...native(element).querySelectorAll('img')].some(({ height }) => height >= INNER_PICTURE[1]);
}

/** Whether it, or its wrapper, comes right after a link or a button in an item of a list or in a sidebar. */
function followsItem(element: Element): boolean {
  const { previousElementSibling, parentElement } = native(element);
  const before = native(previousElementSibling ?? native(parentElement)?.previousElementSibling);
  const isItem = before?.matches(`summary,${PRESSABLE}`) && before.getBoundingClientRect().height < TALLEST_CONTROL;
  return !!isItem && !!before?.closest('li,details,aside');
}

const isChart = (svg: Element) => native(svg).querySelectorAll('text').length > 3;

/** A picture to be looked at: not an icon, a chart, an embedded page or a backdrop. */
function isShowpiece(appearance: Appearance, { page, card }: Surroundings): boolean {
  const { element, style } = appearance;
  if (!native(element).matches('img,video,svg') || !fits(appearance, card ? INNER_PICTURE : PICTURE)) return false;
  if (tagOf(element) === 'svg' && (card || isChart(element))) return false;
  const isBackdrop = /absolute|fixed/.test(style.position) && isPanel(appearance, page);
  return !isBackdrop && !/blur/.test(style.filter);
}

function isHeadline({ element, style, width, height }: Appearance, { card }: Surroundings): boolean {
  const size = parseFloat(style.fontSize);
  const least = card ? INNER_HEADLINE_FONT : HEADLINE_FONT;
  if (!carriesSnow(element, style) || size < least * shrinkageOf(element)) return false;
  if (!/^horizontal/.test(style.writingMode)) return false;
  // Words for screen readers alone have a box of a pixel or so.
  if (Math.min(width, height) < size / 2 || native(element).querySelector('p,div>div,h1,h2,h3,ul,img,button'))
    return false;
  const { length } = native(element).textContent?.replace(/\s+/g, ' ').trim() ?? '';
  return length > 0 && length <= LONGEST_HEADLINE;
}

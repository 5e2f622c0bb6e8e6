import { native } from '../../base/native.ts';
import { inflate, overlap } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { isText, tagOf } from '../dom/tree.ts';
import { carriesSnow } from '../outline/text/legibility.ts';
import type { Appearance } from './appearance.ts';
import { areLevel, isNear, type Kinship } from './kin.ts';

export interface Masthead {
  /** The page or the container, in the world, and the top of that or of the view. */
  page: Rectangle;
  top: number;
  isInMenu: boolean;
}

/** A logo starts within this many px of the top. */
const MASTHEAD = 140;
const SMALLEST_PICTURE = 24;
/** A picture this tall in a sidebar's menu is its emblem, at any height. */
const EMBLEM = 96;
/** Two of a kind may be a logo and the visitor's avatar, at the ends of a header. */
const SEVERAL = 3;

/** Whether it is a picture or a linked name that is high on the page, on the side where reading starts or in the middle. */
export function mayBeLogo(
  { element, style, rectangle, height }: Appearance,
  { page, top, isInMenu }: Masthead,
): boolean {
  const inFromSide = style.direction === 'rtl' ? page[2] - rectangle[2] : rectangle[0] - page[0];
  if (inFromSide < 0 || inFromSide > (page[2] - page[0]) / 2) return false;
  const isHigh = rectangle[1] < top + MASTHEAD;
  const isPicture = tagOf(element) === 'img' || tagOf(element) === 'svg';
  const looksRight = isPicture
    ? (isHigh && height >= SMALLEST_PICTURE && height <= MASTHEAD) || (isInMenu && height >= EMBLEM)
    : isHigh && carriesSnow(element, style) && hasOwnWords(element) && !!native(element).closest('a[href]');
  return looksRight && !native(element).closest('button,[role=button]');
}

/** The one that leads to the site's front page, or else the first that is not one of several avatars or icons. */
export function pickLogo(candidates: Appearance[], kinship: Kinship): Appearance | undefined {
  const isOneOfSeveral = (one: Appearance) =>
    candidates.some((other) => other !== one && areOfARow(one, other)) ||
    kinship.of(one.element).filter((other) => haveOneShape(one, other)).length >= SEVERAL;
  return candidates.find(({ element }) => leadsHome(element)) ?? candidates.find((one) => !isOneOfSeveral(one));
}

const haveOneShape = (one: Appearance, other: Appearance) => isNear(one.width / one.height, other.width / other.height);

/** Of one shape and side by side, and either of one size or with no room for another between them. */
function areOfARow(one: Appearance, other: Appearance): boolean {
  const isClose = overlap(inflate(one.rectangle, Math.max(one.width, other.width)), other.rectangle);
  const isBeside = areLevel(one, other) && one.rectangle[0] !== other.rectangle[0];
  return haveOneShape(one, other) && isBeside && (isClose || isNear(one.height, other.height));
}

const hasOwnWords = (element: Element) =>
  [...native(element).childNodes].some((node) => isText(node) && node.data.trim());

function leadsHome(element: Element): boolean {
  const link = native(element).closest<HTMLAnchorElement>('a[href]:not([href^="#"])');
  return !!link && (link.rel === 'home' || /^\/(index\.\w+)?$/.test(link.pathname));
}

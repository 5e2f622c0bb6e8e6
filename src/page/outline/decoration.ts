// What a computed style says of a box's background and borders: enough to tell a plain box from one to be painted.
import { alphaOf, isSet, SIDES, splitList, urlsIn } from '../dom/css.ts';

export interface BackgroundLayer {
  image: string;
  clip: string;
  /** Whether its image lies over the whole of the box that it is clipped to. */
  isSpread: boolean;
  /** The least and the greatest alpha that its image can have. */
  alphas: [number, number];
}

export interface Border {
  width: number;
  /** Zero if it is not drawn. */
  alpha: number;
  isUnbroken: boolean;
}

export interface Decoration {
  /** From the top down, with the colour as the last. Those that paint no box are left out. */
  layers: BackgroundLayer[];
  borders: Border[];
  hasBorderImage: boolean;
}

/** The gaps in a dotted or dashed border up to this wide are bridged by snow. */
const FINE_BORDER = 2;
const COLOR = /\b(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)|\btransparent\b/g;

/** Undefined if the box paints nothing. */
export function decorationOf(style: CSSStyleDeclaration): Decoration | undefined {
  const borders = SIDES.map((side): Border => {
    const width = parseFloat(style[`border${side}Width`]) || 0;
    const isUnbroken = width <= FINE_BORDER || !/dotted|dashed/.test(style[`border${side}Style`]);
    return { width, alpha: width && alphaOf(style[`border${side}Color`]), isUnbroken };
  });
  const hasBorderImage = isSet(style.borderImageSource);
  const layers = layersOf(style).filter(({ clip, alphas }) => clip !== 'text' && alphas[1] > 0);
  const paints = hasBorderImage || layers.length > 0 || borders.some(({ alpha }) => alpha > 0);
  return paints ? { layers, borders, hasBorderImage } : undefined;
}

/** The layers of a background that paint its text. */
export function textBackgroundOf(style: CSSStyleDeclaration): Decoration {
  const layers = layersOf(style).filter(({ clip, alphas }) => clip === 'text' && alphas[1] > 0);
  return { layers, borders: SIDES.map(() => ({ width: 0, alpha: 0, isUnbroken: true })), hasBorderImage: false };
}

/** Forced colours give every box the colour of the page, so that only a border or an image shows it. */
export function isErased(style: CSSStyleDeclaration): boolean {
  if (style.forcedColorAdjust === 'none' || !matchMedia('(forced-colors: active)').matches) return false;
  return !isSet(style.backgroundImage) && !decorationOf(style)?.borders.some(({ alpha }) => alpha > 0);
}

/** Whether a sharp shadow lies all around the box, in the place of a border. */
export function hasRing({ boxShadow }: CSSStyleDeclaration): boolean {
  return splitList(boxShadow).some((shadow) => {
    const [, color, spread] = /^(.*\)) 0px 0px 0px ([\d.]+)px/.exec(shadow) ?? [];
    return +spread > 0 && alphaOf(color) > 0;
  });
}

function layersOf(style: CSSStyleDeclaration): BackgroundLayer[] {
  const images = splitList(style.backgroundImage);
  const alpha = alphaOf(style.backgroundColor);
  if (!alpha && !images.some(isSet)) return [];
  const read = (list: string, layer: number) => {
    const values = splitList(list);
    return values[layer % values.length];
  };
  const layers = images.map((image, i): BackgroundLayer => {
    const clip = read(style.backgroundClip, i);
    if (!isSet(image)) return { image, clip, isSpread: false, alphas: [0, 0] };
    const size = read(style.backgroundSize, i);
    const isTiled = /^((repeat|round) ?)+$/.test(read(style.backgroundRepeat, i)) && !/(^| )0(px|%)/.test(size);
    const isWhole = size === 'cover' || (isGradient(image) ? /^((auto|100%) ?)+$/ : /^100% 100%$/).test(size);
    const isInPlace = !/[1-9][\d.]*px/.test(read(style.backgroundPosition, i));
    const hasRim = read(style.backgroundOrigin, i) === 'content-box' && clip !== 'content-box';
    return { image, clip, isSpread: isTiled || (isWhole && isInPlace && !hasRim), alphas: alphasOf(image) };
  });
  return [...layers, { image: 'none', clip: layers[layers.length - 1].clip, isSpread: true, alphas: [alpha, alpha] }];
}

const isGradient = (image: string) => /^[\w-]*gradient\(/.test(image);

/** The one kind of file that cannot be clear anywhere. */
export const isJpeg = (url: string) => /^data:image\/jpeg|^[^?#]*\.jpe?g($|[?#])/i.test(url);

function alphasOf(image: string): [number, number] {
  const urls = urlsIn(image);
  if (urls.length && urls.every(isJpeg)) return [1, 1];
  const stops = (isGradient(image) && image.match(COLOR)?.map(alphaOf)) || [0, 1];
  return [Math.min(...stops), Math.max(...stops)];
}

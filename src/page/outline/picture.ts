import type { Box, ClosedShape } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/path2d.ts';
import { resolvePair } from '../dom/css.ts';
import { loadSvg } from '../picture/image.ts';
import { type Drawing, trace } from '../picture/trace.ts';
import { BOX_ROOM, roundedBox } from './box.ts';
import { standalone } from './inline-svg.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from './part.ts';

/** A picture seldom fills its box, so it has less room for snow than the box would. */
const PICTURE_ROOM = BOX_ROOM / 2;

/** An image, a canvas, an inline SVG or an element inside one, by its alpha. */
export function pictureParts(survey: Survey, source: Element): Part[] {
  const { layout, life } = survey;
  let element = source;
  while (element.parentElement instanceof SVGElement) element = element.parentElement;
  const { style } = layout.standing(element);
  const { width, height } = layout.borderBox(element);
  const box = { x: 0, y: 0, width, height };
  const content = contentBox(box, style);
  const image = element as HTMLImageElement;
  const isInline = element instanceof SVGElement;
  const isAbsent = image.complete === false || image.naturalWidth === 0 || !image.width;
  if (isAbsent || !(content.width >= 1 && content.height >= 1)) return [];

  async function traceImage(picture: CanvasImageSource, at: Box): Promise<ClosedShape | null> {
    const outline = roundedBox(box, style);
    const draw: Drawing = (context) => {
      context.clip(drawLines(outline));
      context.drawImage(picture, at.x, at.y, at.width, at.height);
    };
    await life.breathe();
    return trace(content, RASTER_PIXELS, draw, life.breathe).catch((error) => {
      if (error.name !== 'SecurityError') throw error;
      survey.warn(element, `cannot read the cross-origin ${image.currentSrc ?? 'picture'}, so its box gets the snow`);
      return outline;
    });
  }

  const room = PICTURE_ROOM * Math.min(content.width, content.height);
  const place = keyOf(width, height, ...Object.values(content), style.borderRadius);
  if (!isInline) {
    const key = keyOf(place, image.currentSrc, image.naturalWidth, style.objectFit, style.objectPosition);
    const at = objectFit(content, image, style);
    return [{ element, key, bounds: content, room, trace: async () => traceImage(await decoded(image), at) }];
  }

  async function traceInline() {
    const svg = await standalone(element as SVGElement, source, life);
    Object.assign(svg.style, { margin: 0, padding: 0, border: 0, width: '', height: '' });
    svg.setAttribute('width', `${content.width}`);
    svg.setAttribute('height', `${content.height}`);
    const picture = await loadSvg(new XMLSerializer().serializeToString(svg));
    if (!picture) survey.warn(element, 'cannot draw an inline SVG: the content security policy needs img-src blob:');
    return picture && traceImage(picture, content);
  }
  // Only the page's styles can tell what an SVG draws, so the key takes in those of its first elements.
  const looks = [...source.querySelectorAll('*')].slice(0, 40).map((child) => {
    const { display, visibility, opacity, fill, stroke, strokeWidth, transform } = getComputedStyle(child);
    return [display, visibility, opacity, fill === 'none', stroke === 'none', strokeWidth, transform];
  });
  const key = keyOf(place, element.getAttribute('viewBox'), element.innerHTML, style.visibility, looks);
  return [{ element, key, bounds: content, room, trace: traceInline }];
}

/** A canvas decodes an image on the main thread. A large one is read again from the cache, and decoded off it. */
async function decoded(image: HTMLImageElement): Promise<CanvasImageSource> {
  if (!(image.naturalWidth * image.naturalHeight > 1e6 && image.currentSrc.startsWith(`${origin}/`))) return image;
  return fetch(image.currentSrc, { cache: 'force-cache' })
    .then(async (response) => createImageBitmap(await response.blob(), { resizeWidth: 1024, resizeQuality: 'medium' }))
    .catch(() => image);
}

function contentBox({ width, height }: Box, style: CSSStyleDeclaration): Box {
  const [x, y, right, bottom] = (['Left', 'Top', 'Right', 'Bottom'] as const).map(
    (side) => parseFloat(style[`padding${side}`]) + parseFloat(style[`border${side}Width`]),
  );
  return { x, y, width: width - x - right, height: height - y - bottom };
}

/** Where `object-fit` and `object-position` put an image or a canvas. */
function objectFit(box: Box, image: HTMLImageElement, style: CSSStyleDeclaration): Box {
  const { naturalWidth = image.width, naturalHeight = image.height } = image;
  const ratios = [box.width / naturalWidth, box.height / naturalHeight];
  const contain = Math.min(...ratios);
  // An SVG that is told to fill a box keeps its proportions all the same.
  const fill = /[./]svg\b/.test(image.currentSrc) ? contain : 0;
  const scale = { fill, contain, cover: Math.max(...ratios), none: 1, 'scale-down': Math.min(1, contain) }[
    style.objectFit
  ];
  if (!scale) return box;
  const [width, height] = [naturalWidth * scale, naturalHeight * scale];
  const [x, y] = resolvePair(style.objectPosition, box.width - width, box.height - height);
  return { x: box.x + x, y: box.y + y, width, height };
}

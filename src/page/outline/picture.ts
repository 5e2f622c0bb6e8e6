import { Chunk } from '../../base/chunk.ts';
import type { Box } from '../../geometry/shape.ts';
import { drawLines } from '../../shapes/draw-lines.ts';
import { inset, insetsOf, resolvePair } from '../dom/css.ts';
import { Downloads } from '../dom/downloads.ts';
import { isSvg, tagOf } from '../dom/tree.ts';
import { isReadable } from '../picture/image.ts';
import { clipped, type Drawing, trace } from '../picture/trace.ts';
import { BOX_ROOM, borderBoxParts } from './box.ts';
import { roundedBox } from './corners.ts';
import { isJpeg } from './decoration.ts';
import { fileOf, shrunk } from './image-file.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from './part.ts';

type Replaced = HTMLImageElement & HTMLVideoElement;

const SVG = new Chunk('inline SVG', () => import('./svg/svg.ts'));

const CANVAS = new Chunk('canvases', () => import('./canvas.ts'));

const FRAMES = ['iframe', 'object', 'embed'];
const PICTURES = ['img', 'canvas', 'video', ...FRAMES];
/** An image with more pixels than this is decoded off the main thread. */
const LARGE = 1e6;
/** Logos and cut-outs come in these. Any other picture that cannot be read is taken for a photograph. */
const CLEAR_FORMAT = /^[^?#]*\.(png|svg|gif)($|[?#])/i;

export const isPicture = (element: Element) => isSvg(element) || PICTURES.includes(tagOf(element));

/**
 * An image, a canvas, an inline SVG or an element inside one, by its alpha. A video or a frame is its box. A canvas is
 * watched for changes if it `holdsSnow`.
 */
export async function pictureParts(survey: Survey, element: Element, holdsSnow = false): Promise<Part[]> {
  if (isSvg(element)) return (await survey.chunks.loadFor(element, SVG))?.svgParts(survey, element) ?? [];
  // A frame may be clear, as a chat widget's mostly is, so its alpha is not known.
  if (FRAMES.includes(tagOf(element)))
    return borderBoxParts(survey, element).map((part) => ({ ...part, alpha: undefined }));
  const { layout, scheduler, chunks } = survey;
  const canvases = holdsSnow && tagOf(element) === 'canvas' ? await chunks.loadFor(element, CANVAS) : undefined;
  const watched = await canvases?.watchCanvas(survey, element as HTMLCanvasElement);
  const { style } = layout.resolved(element);
  const { width, height } = layout.borderBox(element);
  const box = { x: 0, y: 0, width, height };
  const insets = insetsOf(style, 'content-box');
  const content = inset(box, insets);
  const image = element as Replaced;
  const isVideo = tagOf(element) === 'video';
  const isAbsent = image.complete === false || image.naturalWidth === 0 || !(isVideo || (image.width && image.height));
  if (isAbsent || !(content.width >= 1 && content.height >= 1)) return [];

  const at = objectFit(content, image, style);
  const inBox = (draw: Drawing) => clipped(drawLines(roundedBox(box, style, insets)), draw);
  const drawBox: Drawing = (context) => context.fillRect(at.x, at.y, at.width, at.height);

  const unread: string[] = [];

  async function paint(): Promise<Drawing> {
    if (!isVideo && !isReadable(image)) unread[0] = image.currentSrc ?? 'picture';
    if (isVideo || unread.length) return inBox(drawBox);
    const isLarge = image.naturalWidth * image.naturalHeight > LARGE;
    const file = isLarge ? await Downloads.of(scheduler).awaitBriefly(fileOf(image)) : undefined;
    // Without its file it would be decoded on the main thread, only to find a photograph.
    if (isLarge && !file && isJpeg(image.currentSrc)) return inBox(drawBox);
    const picture = watched?.copy ?? (await shrunk(image, file, 1024));
    // A canvas may be tainted at any time.
    return inBox((context) =>
      isReadable(picture) ? context.drawImage(picture, at.x, at.y, at.width, at.height) : drawBox(context),
    );
  }

  async function tracePicture() {
    const draw = await paint();
    if (unread.length) {
      const isBare = CLEAR_FORMAT.test(unread[0]) && style.objectFit !== 'cover';
      const outcome = isBare ? 'gets no snow' : 'its box gets the snow';
      const remedy = 'load it with the crossorigin attribute and CORS headers, or set data-snow-outline="box"';
      survey.warn(element, `cannot read the cross-origin ${unread[0]}, so ${outcome}: ${remedy}`);
      if (isBare) return null;
    }
    await scheduler.yieldIfDue();
    return trace(content, RASTER_PIXELS, draw, scheduler.yieldIfDue);
  }

  const key = keyOf(
    width,
    height,
    ...insets,
    ...Object.values(at),
    style.borderRadius,
    image.currentSrc,
    watched?.revision,
  );
  // A picture seldom fills its box, so it has less room for snow than the box would.
  const room = (isVideo ? BOX_ROOM : BOX_ROOM / 2) * Math.min(content.width, content.height);
  const isDrawing = !isVideo && !isJpeg(image.currentSrc ?? '') && style.borderRadius === '0px';
  return [{ element, key, bounds: content, room, isDrawing, unread, paint, trace: tracePicture, ...watched?.traits }];
}

/** Where `object-fit` and `object-position` put an image or a canvas. */
function objectFit(box: Box, image: Replaced, style: CSSStyleDeclaration): Box {
  const { naturalWidth = image.videoWidth ?? image.width, naturalHeight = image.videoHeight ?? image.height } = image;
  if (!naturalWidth || !naturalHeight) return box;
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

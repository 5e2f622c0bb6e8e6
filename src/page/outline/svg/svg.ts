import { clamp } from '../../../base/numbers.ts';
import type { Box, ClosedShape } from '../../../geometry/shape.ts';
import { inset, insetsOf } from '../../dom/css.ts';
import { Downloads } from '../../dom/downloads.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import { isSvg } from '../../dom/tree.ts';
import { trace } from '../../picture/trace.ts';
import { BOX_ROOM } from '../box.ts';
import { isFullBleedSvg } from '../full-bleed.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from '../part.ts';
import { looksOf } from './looks.ts';
import { type Painting, paintSvg } from './paint.ts';
import { skyOf } from './sky.ts';

const paintings = new WeakMap<Element, { key: string; scheduler: Scheduler; painting: Promise<Painting> }>();

/** What overflows an SVG is followed this far. */
const REACH = 1000;

const NO_SKYLINE =
  'has no skyline for snow to lie on: give each shape that is to have some a data-snow-depth such as "14"';

/** An inline SVG, or an element inside one, by its alpha. */
export function svgParts(survey: Survey, source: SVGElement): Part[] {
  const { layout, scheduler, fonts, chunks } = survey;
  let root = source as SVGSVGElement;
  while (isSvg(root.parentNode) && root.parentNode.localName !== 'foreignObject')
    root = root.parentNode as SVGSVGElement;
  const { style } = layout.resolved(root);
  const { width, height } = layout.borderBox(root);
  const inner = (name: string) => inset({ x: 0, y: 0, width, height }, insetsOf(style, name));
  const content = inner('content-box');
  if (root.localName !== 'svg' || !(content.width >= 1 && content.height >= 1)) return [];
  const looks = looksOf(source);
  // WebKit, which lacks the property that says otherwise, clips an SVG at its padding like any other box.
  const viewport = inner('overflowClipMargin' in style ? 'content-box' : 'padding-box');
  const bounds = style.overflow === 'visible' ? inkedArea(root, content, looks.stroke) : viewport;
  // The browser's own bounds show a change of style in elements that the sample has missed.
  const ink = (source as SVGGraphicsElement).getBBox?.();
  const view = ['viewBox', 'preserveAspectRatio'].map((name) => root.getAttribute(name));
  const place = source === root ? '' : placementOf(source);
  const isScene = isFullBleedSvg(source);
  const sky = isScene ? skyOf(root) : [];
  const key = keyOf(
    sky.length,
    ...Object.values(content),
    ...Object.values(bounds),
    view,
    ink && [ink.x, ink.y, ink.width, ink.height],
    place,
    looks.key.includes('<text') && fonts.revision,
    Downloads.of(scheduler).revisionFor(looks.key),
    chunks.revision,
    looks.key,
  );
  // A picture seldom fills its box, so it has less room for snow than the box would.
  const room = (BOX_ROOM / 2) * Math.min(content.width, content.height);

  // A target is painted for its own outline, and again as something that may hide other snow.
  function painting(): Promise<Painting> {
    const known = paintings.get(source);
    if (known?.key === key && known.scheduler === scheduler) return known.painting;
    const painting = paintSvg(survey, root, source, content, bounds);
    paintings.set(source, { key, scheduler, painting });
    return painting;
  }

  async function traceSvg() {
    const { draw, faults } = await (sky.length ? paintSvg(survey, root, source, content, bounds, sky) : painting());
    for (const fault of faults) survey.warn(root, fault);
    await scheduler.yieldIfDue();
    const shape = draw && (await trace(bounds, RASTER_PIXELS, draw, scheduler.yieldIfDue));
    if (isScene && draw && (!shape || isBoxed(shape, content))) survey.warn(root, NO_SKYLINE);
    return shape;
  }

  return [
    { element: root, key, bounds, room, isDrawing: true, paint: async () => (await painting()).draw, trace: traceSvg },
  ];
}

/** Whether it runs along most of the top of its box. */
function isBoxed({ lines }: ClosedShape, { y, width }: Box): boolean {
  let along = 0;
  for (const line of lines) {
    for (let from = line.length - 2, to = 0; to < line.length; from = to, to += 2) {
      if (Math.max(line[from + 1], line[to + 1]) < y + 3) along += Math.abs(line[to] - line[from]);
    }
  }
  return along > 0.5 * width;
}

/** Where the groups around an element have put it, as a key. */
function placementOf(element: SVGElement): string {
  const matrix = (element as SVGGraphicsElement).getCTM?.();
  return matrix
    ? [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f].map((value) => value.toFixed(2)).join()
    : '';
}

/** The content box, grown to hold whatever is drawn outside the view. It may be larger than is needed. */
function inkedArea(root: SVGSVGElement, content: Box, stroke: number): Box {
  const view = root.viewBox.baseVal?.width ? root.viewBox.baseVal : { ...content, x: 0, y: 0 };
  const scale = Math.max(content.width / view.width, content.height / view.height);
  const ink = root.getBBox();
  const beyond = [
    view.y - ink.y,
    ink.x + ink.width - view.x - view.width,
    ink.y + ink.height - view.y - view.height,
    view.x - ink.x,
  ];
  return inset(
    content,
    beyond.map((units) => -clamp(Math.ceil((units + 2 * stroke) * scale), 0, REACH)),
  );
}

import { Chunk } from '../../../base/chunk.ts';
import { clamp } from '../../../base/numbers.ts';
import type { Box } from '../../../geometry/shape.ts';
import { inset, insetsOf } from '../../dom/css.ts';
import { rootOf } from '../../dom/svg.ts';
import { trace } from '../../picture/trace.ts';
import { BOX_ROOM } from '../box.ts';
import { isFullBleedSvg } from '../full-bleed.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from '../part.ts';
import { looksOf, motionIn } from './looks.ts';
import { type Painting, paintSvg } from './paint.ts';
import { Paintings } from './paintings.ts';

const SKY = new Chunk('scenes', () => import('./sky.ts'));
const SHAPES = new Chunk('shapes inside an SVG', () => import('./shape.ts'));

const paintings = new Paintings<Painting>();

/** What overflows an SVG is followed this far. */
const REACH = 1000;

/** An inline SVG, or an element inside one, by its alpha. */
export async function svgParts(survey: Survey, source: SVGElement): Promise<Part[]> {
  const { layout, scheduler, chunks } = survey;
  const root = rootOf(source);
  const { style } = layout.resolved(root);
  const { width, height } = layout.borderBox(root);
  const inner = (name: string) => inset({ x: 0, y: 0, width, height }, insetsOf(style, name));
  const content = inner('content-box');
  if (root.localName !== 'svg' || !(content.width >= 1 && content.height >= 1)) return [];
  // A picture seldom fills its box, so it has less room for snow than the box would.
  const room = (BOX_ROOM / 2) * Math.min(content.width, content.height);
  if (source !== root)
    return (await chunks.loadFor(source, SHAPES))?.shapeParts(survey, source, { root, content, room }) ?? [];

  const isScene = isFullBleedSvg(root);
  const scenes = isScene ? await chunks.loadFor(root, SKY) : undefined;
  if (isScene && !scenes) return [];

  const looks = looksOf(survey, root);
  // WebKit, which lacks the property that says otherwise, clips an SVG at its padding like any other box.
  const viewport = inner('overflowClipMargin' in style ? 'content-box' : 'padding-box');
  const bounds = style.overflow === 'visible' ? inkedArea(root, content, looks.stroke) : viewport;
  // The browser's own bounds show a change of style in elements that the sample has missed.
  const ink = root.getBBox();
  const view = ['viewBox', 'preserveAspectRatio'].map((name) => root.getAttribute(name));
  const motion = motionIn(root);
  const sky = scenes?.skyOf(root) ?? [];
  const key = keyOf(
    sky.length,
    ...Object.values(content),
    ...Object.values(bounds),
    view,
    [ink.x, ink.y, ink.width, ink.height],
    motion,
    looks.key,
  );

  const fromContent = new DOMMatrix().translateSelf(content.x, content.y);
  const paint = (leftOut?: Element[]) =>
    paintSvg(survey, root, root, bounds, () => ({ place: content, fromContent, leftOut }));
  const painting = () => paintings.of(scheduler, root, key, paint);

  async function traceSvg() {
    const { draw, faults } = await (sky.length ? paint(sky) : painting());
    for (const fault of faults) survey.warn(root, fault);
    await scheduler.yieldIfDue();
    const shape = draw && (await trace(bounds, RASTER_PIXELS, draw, scheduler.yieldIfDue));
    if (draw) scenes?.checkSkyline(survey, root, shape, content);
    return shape;
  }

  return [
    {
      element: root,
      key,
      bounds,
      room,
      isDrawing: true,
      paint: async () => (await painting()).draw,
      trace: traceSvg,
      hasChanged: () => motionIn(root) !== motion,
    },
  ];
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

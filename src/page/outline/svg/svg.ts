import { inset, insetsOf } from '../../dom/css.ts';
import { isSvg } from '../../dom/tree.ts';
import { loadSvg } from '../../picture/image.ts';
import { type Drawing, trace } from '../../picture/trace.ts';
import { BOX_ROOM } from '../box.ts';
import { keyOf, type Part, RASTER_PIXELS, type Survey } from '../part.ts';
import { NEEDS_BLOB } from '../replica.ts';
import { standalone } from './standalone.ts';

export function svgParts(survey: Survey, source: SVGElement): Part[] {
  const { layout, life } = survey;
  let element = source;
  while (isSvg(element.parentNode)) element = element.parentNode;
  const { style } = layout.standing(element);
  const { width, height } = layout.borderBox(element);
  const content = inset({ x: 0, y: 0, width, height }, insetsOf(style, 'content-box'));
  if (!(content.width >= 1 && content.height >= 1)) return [];

  async function paint(): Promise<Drawing | null> {
    const svg = await standalone(element, source, life);
    Object.assign(svg.style, { margin: 0, padding: 0, border: 0, width: '', height: '' });
    svg.setAttribute('width', `${content.width}`);
    svg.setAttribute('height', `${content.height}`);
    const image = await loadSvg(new XMLSerializer().serializeToString(svg));
    return image && ((context) => context.drawImage(image, content.x, content.y, content.width, content.height));
  }
  async function traceSvg() {
    const draw = await paint();
    if (!draw) survey.warn(element, NEEDS_BLOB);
    await life.breathe();
    return draw && trace(content, RASTER_PIXELS, draw, life.breathe);
  }
  const looks = [...source.querySelectorAll('*')].slice(0, 40).map((child) => {
    const { display, visibility, opacity, fill, stroke, strokeWidth, transform } = getComputedStyle(child);
    return [display, visibility, opacity, fill === 'none', stroke === 'none', strokeWidth, transform];
  });
  const key = keyOf(
    ...Object.values(content),
    element.getAttribute('viewBox'),
    element.innerHTML,
    style.visibility,
    looks,
  );
  const room = (BOX_ROOM / 2) * Math.min(content.width, content.height);
  return [{ element, key, bounds: content, room, paint, trace: traceSvg }];
}

// The browser paints SVG and CSS for us in an image, which a canvas can then read.
import type { Box } from '../../geometry/shape.ts';
import { inset } from '../dom/css.ts';
import { escapeXml, isReadable, loadSvg, loadSvgWithHtml } from '../picture/image.ts';
import type { Drawing } from '../picture/trace.ts';

const XHTML = 'xmlns="http://www.w3.org/1999/xhtml"';
let readsHtml: Promise<boolean> | undefined;

const whole = (length: number) => Math.max(1, Math.round(length));

const svgOf = ({ width, height }: Box, attributes: string, content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${whole(width)}" height="${whole(height)}" ${attributes}>${content}</svg>`;

const loadHtml = (box: Box, html: string) =>
  loadSvgWithHtml(svgOf(box, '', `<foreignObject width="100%" height="100%">${html}</foreignObject>`));

function drawAt({ x, y, width, height }: Box, image: HTMLImageElement | null): Drawing | null {
  return image && isReadable(image) ? (context) => context.drawImage(image, x, y, width, height) : null;
}

/** Draws SVG markup whose origin is the corner of `box`. Like the others here, null if the browser will not have it. */
export async function renderSvg(box: Box, content: string): Promise<Drawing | null> {
  const view = `viewBox="0 0 ${box.width} ${box.height}" preserveAspectRatio="none"`;
  return drawAt(box, await loadSvg(svgOf(box, view, content)));
}

/**
 * Draws a box with these styles around some SVG. `rim` is how much border and padding the styles give it.
 *
 * Chromium and WebKit let HTML in an image be read only from a data URL, which a strict policy forbids. There the root
 * of the image is the box. Firefox lays a root out at the size that it is drawn, but does let HTML be read.
 */
export async function renderBox(box: Box, css: string, rim: number[], content = ''): Promise<Drawing | null> {
  readsHtml ??= loadHtml(box, `<div ${XHTML}/>`).then((image) => !!image && isReadable(image));
  if (await readsHtml) {
    const style = escapeXml(`box-sizing:border-box;width:100%;height:100%;${css}`);
    const inside = svgOf(box, 'style="display:block;overflow:visible"', content);
    return drawAt(box, await loadHtml(box, `<div ${XHTML} style="${style}">${inside}</div>`));
  }
  // An image is as large as its root's content box, so the root is scaled down until its rim shows too.
  const inner = inset(box, rim);
  const [width, height] = [whole(inner.width), whole(inner.height)];
  const scale = [width / (width + rim[1] + rim[3]), height / (height + rim[0] + rim[2])];
  const style = escapeXml(`overflow:visible;transform-origin:0 0;transform:scale(${scale});${css}`);
  return drawAt(box, await loadSvg(svgOf(inner, `style="${style}"`, content)));
}

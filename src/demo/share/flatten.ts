// The stage as one picture, for saving. Each function draws in CSS pixels, through the context's transform.
import { byId } from '../dom.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Draws the canvases that match a selector, each where the page shows it. */
export function drawLayers(context: Context, selector = 'canvas'): void {
  for (const layer of byId('stage').querySelectorAll<HTMLCanvasElement>(selector)) {
    const style = getComputedStyle(layer);
    const { a, b, c, d, e, f } = new DOMMatrix(style.transform);
    context.save();
    context.transform(a, b, c, d, e, f);
    context.drawImage(layer, 0, 0, Number.parseFloat(style.width), Number.parseFloat(style.height));
    context.restore();
  }
}

export function drawHeadline(context: Context): void {
  for (const line of byId('stage').querySelectorAll('.headline > *')) {
    const { fontStyle, fontWeight, fontSize, fontFamily, color } = getComputedStyle(line);
    const box = line.getBoundingClientRect();
    const font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    Object.assign(context, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
    context.fillText(line.textContent ?? '', box.x + box.width / 2, box.y + box.height / 2);
  }
}

import { contextOf } from '../art/brush.ts';
import { byId, make } from '../dom.ts';
import type { Show } from '../show.ts';

/** Every layer of the stage, flattened as the page shows it. */
async function photograph(show: Show): Promise<HTMLCanvasElement> {
  const { snow, running, easel } = show;
  easel.paint();
  // WebGL keeps its picture only during the task that drew it.
  await snow.advance(0);
  const { width, height } = byId<HTMLCanvasElement>('art');
  const photo = make('canvas', { width, height });
  const context = contextOf(photo, false);
  const toPhoto = new DOMMatrix().scale(width / easel.view.width, height / easel.view.height);
  for (const layer of byId('stage').querySelectorAll('canvas')) {
    const style = getComputedStyle(layer);
    context.setTransform(toPhoto.multiply(new DOMMatrix(style.transform)));
    context.drawImage(layer, 0, 0, Number.parseFloat(style.width), Number.parseFloat(style.height));
  }
  context.setTransform(toPhoto);
  for (const line of byId('stage').querySelectorAll('.headline > *')) {
    const { fontStyle, fontWeight, fontSize, fontFamily, color } = getComputedStyle(line);
    const box = line.getBoundingClientRect();
    const font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    Object.assign(context, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
    context.fillText(line.textContent ?? '', box.x + box.width / 2, box.y + box.height / 2);
  }
  if (running) snow.play();
  return photo;
}

export async function savePng(show: Show): Promise<void> {
  const photo = await photograph(show);
  const blob = await new Promise<Blob | null>((resolve) => photo.toBlob(resolve));
  if (!blob) throw new Error('the browser could not encode the picture');
  const href = URL.createObjectURL(blob);
  make('a', { href, download: `snowsettle-${show.link.scene}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

import { contextOf } from '../art/brush.ts';
import { byId, make } from '../dom.ts';
import type { Show } from '../show.ts';
import { download } from './download.ts';
import { drawHeadline, drawLayers } from './flatten.ts';

/**
 * Every layer of the stage, flattened as the page shows it, without the part that the controls take. A layout for the
 * whole window would knock snow loose, and leave behind what is in the air.
 */
async function photograph(show: Show): Promise<HTMLCanvasElement> {
  const { snow, running, easel } = show;
  easel.paint();
  show.act.tick?.();
  // WebGL keeps its picture only during the task that drew it.
  await snow.advance(0);
  const art = byId<HTMLCanvasElement>('art');
  const [scaleX, scaleY] = [art.width / easel.view.width, art.height / easel.view.height];
  const { offsetWidth, offsetHeight } = byId('room');
  const photo = make('canvas', { width: Math.round(offsetWidth * scaleX), height: Math.round(offsetHeight * scaleY) });
  const context = contextOf(photo, false);
  context.scale(scaleX, scaleY);
  drawLayers(context);
  drawHeadline(context);
  if (running) snow.play();
  return photo;
}

export async function savePng(show: Show): Promise<void> {
  const photo = await photograph(show);
  const blob = await new Promise<Blob | null>((resolve) => photo.toBlob(resolve));
  if (!blob) throw new Error('the browser could not encode the picture');
  download(show, blob);
}

import { contextOf } from '../art/brush.ts';
import { byId, make } from '../dom.ts';
import type { Show } from '../show.ts';
import { download } from './download.ts';
import { drawHeadline, drawLayers } from './flatten.ts';

/** Every layer of the stage, flattened as the page shows it. */
async function photograph(show: Show): Promise<HTMLCanvasElement> {
  const { snow, running, easel } = show;
  easel.paint();
  show.act.tick?.();
  // WebGL keeps its picture only during the task that drew it.
  await snow.advance(0);
  const { width, height } = byId<HTMLCanvasElement>('art');
  const photo = make('canvas', { width, height });
  const context = contextOf(photo, false);
  context.scale(width / easel.view.width, height / easel.view.height);
  drawLayers(context);
  drawHeadline(context);
  if (running) snow.play();
  return photo;
}

export async function savePng(show: Show): Promise<void> {
  const photo = await show.easel.whole(() => photograph(show));
  const blob = await new Promise<Blob | null>((resolve) => photo.toBlob(resolve));
  if (!blob) throw new Error('the browser could not encode the picture');
  download(show, blob);
}

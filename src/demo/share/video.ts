import { inspect } from '../../core/inspect.ts';
import type { Snow } from '../../index.ts';
import type { RecordOptions } from '../../video.ts';
import { byId } from '../dom.ts';
import { say } from '../notice.ts';
import type { Show } from '../show.ts';
import { download } from './download.ts';
import { drawHeadline, drawLayers } from './flatten.ts';
import { openProgress } from './progress.ts';

const CLIP = { seconds: 6, fps: 30, loop: true };
/** A larger clip is slow to make and too heavy to send. */
const MOST_PIXELS = 2560 * 1440;

/**
 * `advance` takes the count from `adaptive`, and would move every flake up to the ceiling. `play` hands it back.
 * Lowering `count` would not do, since the mist and the layers are those of the ceiling. Returns its undo.
 */
function holdCount(snow: Snow): () => void {
  const seen = snow.stats().count;
  const inspector = inspect(snow);
  return inspector.onDraw(() => {
    if (inspector.running || snow.stats().count === seen) return;
    snow.play();
    snow.pause();
  });
}

async function film(show: Show, options: Pick<RecordOptions, 'signal' | 'onProgress'>): Promise<Blob> {
  // The encoder's library is as large as the engine, and most visitors never ask for it.
  const { record } = await import('../../video.ts').catch(() => {
    throw new Error('its encoder could not be loaded. Check the connection and reload the page.');
  });
  // The show may have ended meanwhile.
  options.signal?.throwIfAborted();
  const { snow, easel } = show;
  const { view } = easel;
  const { width, height } = byId<HTMLCanvasElement>('snow');
  const { pointer, pixelRatio } = snow.settings;
  // The pointer would stir the snow on its way to Cancel.
  snow.set({ pointer: false });
  if (width * height > MOST_PIXELS) snow.set({ pixelRatio: Math.sqrt(MOST_PIXELS / (view.width * view.height)) });
  const release = holdCount(snow);

  function paint(context: OffscreenCanvasRenderingContext2D): void {
    if (easel.view !== view) throw new Error('the scene was laid out anew during the recording');
    drawLayers(context, 'canvas:not(#snow)');
    drawHeadline(context);
  }

  try {
    easel.paint();
    await show.act.startClip?.();
    show.act.tick?.();
    return await record(snow, { ...CLIP, ...options, paint });
  } finally {
    release();
    snow.set({ pointer, pixelRatio });
  }
}

export async function saveVideo(show: Show): Promise<void> {
  const saving = new AbortController();
  const { signal } = saving;
  const progress = openProgress('Saving video', () => saving.abort());
  signal.addEventListener('abort', progress.close);
  // Behind the dialog, only Back and Forward can change the scene.
  addEventListener('popstate', () => saving.abort(), { signal });
  try {
    download(show, await show.easel.whole(() => film(show, { signal, onProgress: progress.show })));
  } catch (error) {
    if (!signal.aborted) throw error;
    say('The video was cancelled.');
  } finally {
    saving.abort();
  }
}

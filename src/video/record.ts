import type { Snow } from '../core/api.ts';
import { tryAlpha } from './alpha-trial.ts';
import { Camera } from './camera.ts';
import { planClip, warnOfOvershoot } from './clip.ts';
import { chooseEncoding, Encoder } from './encoder.ts';
import { checkOptions, type RecordOptions } from './options.ts';
import { Seam } from './seam.ts';
import { Take } from './take.ts';

/** Films a snow from `createSnow` frame by frame, so that a slow machine gives the same clip as a fast one. */
export async function record(snow: Snow, options: RecordOptions): Promise<Blob> {
  const checked = checkOptions(options);
  const { frames, fps, loop, format, bitrate, paint, onProgress, signal } = checked;
  const take = new Take(snow, fps, signal);
  let encoder: Encoder | undefined;
  try {
    await take.begin();
    const clip = planClip(take.canvas, snow.stats().count, checked);
    const encoding = await take.waitFor(chooseEncoding(clip, format));
    if (clip.alpha) await take.waitFor(tryAlpha(encoding));
    const camera = new Camera(take, clip, paint);
    const seam = new Seam(loop ? frames : 0, fps);
    encoder = new Encoder(camera.frame, clip, encoding);

    for (let index = 0; index < seam.length + frames; index++) {
      await take.advance(index ? 1 : 0);
      await camera.shoot(index / fps);
      if (index < seam.length) await take.waitFor(seam.keep(camera.frame));
      else {
        await seam.dissolve(camera.frame, seam.length + frames - 1 - index);
        await take.waitFor(encoder.add());
      }
      // Finishing the file counts as one more frame.
      onProgress((index + 1) / (seam.length + frames + 1));
      await nextTask();
    }
    // The last frame has its length too, so a second recording follows on from this one.
    await take.advance(1);
    const file = await take.waitFor(encoder.finish());
    if (bitrate) warnOfOvershoot(clip, frames / fps, file);
    onProgress(1);
    return file;
  } finally {
    take.end();
    await encoder?.cancel();
  }
}

/** Gives the page a turn, to show progress and hear Cancel. Unlike a timer, a message is not throttled in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

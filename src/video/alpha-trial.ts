// A browser that has VP9 may still be unable to make a clip with alpha. Only making one tells.
import type { Context } from './camera.ts';
import type { Clip } from './clip.ts';
import { Encoder, type Encoding } from './encoder.ts';

const TRIAL: Clip = { width: 128, height: 128, fps: 30, bitrate: 8e6, alpha: true };
const FRAMES = 4;
/** Faint noise takes several bits a pixel at the trial's rate, and next to none where the encoder wipes it out. */
const FEWEST_BYTES = (FRAMES * TRIAL.width * TRIAL.height) / 16;

/** Throws if a few frames of noise cannot be encoded with their alpha. */
export async function tryAlpha(encoding: Encoding): Promise<void> {
  const refusal = 'snowsettle: this browser cannot encode alpha';
  const file = await filmNoise(encoding).catch((cause) => {
    // Alpha is split from colour in a worker.
    throw new Error(`${refusal} here; a Content-Security-Policy must allow worker-src blob:`, { cause });
  });
  // WebKitGTK 2.50 ignores the bitrate, and encodes raw frames as coarsely as it can.
  if (file.size < FEWEST_BYTES) throw new Error(`${refusal}: its encoder would wipe out the small flakes`);
}

async function filmNoise(encoding: Encoding): Promise<Blob> {
  const { width, height } = TRIAL;
  const frame = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as Context;
  const noise = new ImageData(width, height);
  const encoder = new Encoder(frame, TRIAL, encoding);
  try {
    for (let index = 0; index < FRAMES; index++) {
      for (let at = 3; at < noise.data.length; at += 4) noise.data[at] = 32 * Math.random();
      frame.putImageData(noise, 0, 0);
      await encoder.add();
    }
    return await encoder.finish();
  } finally {
    await encoder.cancel();
  }
}

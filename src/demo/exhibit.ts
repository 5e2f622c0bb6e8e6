import type { Shape } from '../index.ts';
import { openPicture } from '../page/picture/file.ts';
import { silhouette } from '../page.ts';
import { contextOf } from './art/brush.ts';
import { make } from './dom.ts';
import type { Box } from './fit.ts';

const LONGEST_SIDE = 800;

/** A picture and its outline, both filling `frame`. */
export interface Exhibit {
  frame: Box;
  image: CanvasImageSource;
  shape: Shape;
  isDark: boolean;
}

export async function prepareExhibit(file: Blob): Promise<Exhibit> {
  // The library's own reader, so that every file which it can trace can also be shown.
  const { image, aspect } = await openPicture(file);
  const width = Math.max(LONGEST_SIDE * Math.min(aspect, 1), 1);
  const height = Math.max(LONGEST_SIDE / Math.max(aspect, 1), 1);
  const frame = { x: 0, y: 0, width, height };
  return { frame, image, shape: await silhouette(file, frame), isDark: brightnessOf(image) < 0.25 };
}

/** The mean brightness of what a picture paints, from 0 to 1. */
function brightnessOf(image: CanvasImageSource): number {
  const context = contextOf(make('canvas', { width: 64, height: 64 }));
  context.drawImage(image, 0, 0, 64, 64);
  const { data } = context.getImageData(0, 0, 64, 64);
  let [light, ink] = [0, 0];
  for (let i = 0; i < data.length; i += 4) {
    light += (0.3 * data[i] + 0.59 * data[i + 1] + 0.11 * data[i + 2]) * data[i + 3];
    ink += 255 * data[i + 3];
  }
  return light / (ink || 1);
}

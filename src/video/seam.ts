import { smoothstep } from '../base/numbers.ts';
import type { Context } from './camera.ts';

const LONGEST_DISSOLVE = 1;
/** Once the kept frames take this many bytes, the dissolve is as long as it will be. */
const MOST_BYTES = 200e6;

/**
 * Joins a loop. It keeps the frames that come just before the clip's first, and the clip's end dissolves into them, so
 * that every flake falls on across the seam.
 */
export class Seam {
  /** How many frames come before the clip, and dissolve at its end. It may shrink while they are kept. */
  length: number;
  /** As PNG, which loses nothing and takes a fraction of the memory. */
  private readonly kept: Blob[] = [];
  private bytes = 0;

  constructor(frames: number, fps: number) {
    this.length = Math.min(Math.round(LONGEST_DISSOLVE * fps), Math.floor(frames / 2));
  }

  async keep(frame: Context): Promise<void> {
    const picture = await frame.canvas.convertToBlob();
    this.kept.push(picture);
    this.bytes += picture.size;
    if (this.bytes > MOST_BYTES) this.length = this.kept.length;
  }

  /** Blends a frame of the clip, after which there are `left` more, with the kept frame that is as far from its start. */
  async dissolve(frame: Context, left: number): Promise<void> {
    const { length, kept } = this;
    if (left >= length) return;
    const picture = await createImageBitmap(kept[length - 1 - left]);
    frame.save();
    frame.globalAlpha = smoothstep(0, length + 1, length - left);
    // Drawn over the frame, the picture's clear parts would fade nothing out. So the frame is thinned, and the two are added.
    frame.globalCompositeOperation = 'destination-out';
    frame.fillRect(0, 0, picture.width, picture.height);
    frame.globalCompositeOperation = 'lighter';
    frame.drawImage(picture, 0, 0);
    frame.restore();
    picture.close();
  }
}

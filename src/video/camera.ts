import type { Clip } from './clip.ts';
import type { RecordOptions } from './options.ts';
import type { Take } from './take.ts';

export type Context = OffscreenCanvasRenderingContext2D;

/** Makes the frames of a clip: black unless it has alpha, then the art, then the snow. */
export class Camera {
  /** Holds the latest frame. */
  readonly frame: Context;
  private readonly take: Take;
  private readonly alpha: boolean;
  /** On a canvas of its own, so that no clip or filter that `paint` leaves behind can touch the snow. */
  private readonly art?: { context: Context; paint: NonNullable<RecordOptions['paint']> };

  constructor(take: Take, { width, height, alpha }: Clip, paint: RecordOptions['paint']) {
    const newContext = () =>
      new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: alpha }) as Context;
    this.take = take;
    this.alpha = alpha;
    this.frame = newContext();
    this.art = paint && { context: newContext(), paint };
  }

  /** Call it in the task that drew the snow. */
  async shoot(seconds: number): Promise<void> {
    const { take, frame, art } = this;
    const { width, height } = frame.canvas;
    // The snow is copied first and the rest is slid under it, since `paint` may outlast this task.
    frame.globalCompositeOperation = 'copy';
    frame.drawImage(take.canvas, 0, 0);
    take.check();
    frame.globalCompositeOperation = 'destination-over';
    if (art) {
      const { context, paint } = art;
      // Setting a size clears the canvas and resets its state.
      context.canvas.width = width;
      context.scale(take.canvas.width / take.size[0], take.canvas.height / take.size[1]);
      await take.waitFor(paint(context, seconds));
      frame.drawImage(context.canvas, 0, 0);
    }
    if (!this.alpha) frame.fillRect(0, 0, width, height);
  }
}

import type { Point, Shape, Snow } from '../../index.ts';
import type { Box } from '../fit.ts';

export const GATHERING = { seconds: 3.4, share: 0.9 };
/** Seconds from a burst until the flakes gather again, and the same in a saved clip, which must come round in six. */
const PAUSE = 5.5;
const PAUSE_IN_CLIP = 1.7;
/** A clip's first second is filmed only for its end to dissolve into. */
const FIRST_BURST_IN_CLIP = 1.3;

/** Gather, burst, fall and gather again. It goes by the snow's own time, so a pause holds it and a clip follows it. */
export class Routine {
  shape?: Shape;
  private readonly snow: Snow;
  private box: Box = { x: 0, y: 0, width: 1, height: 1 };
  private next?: { seconds: number; act(): void };

  constructor(snow: Snow) {
    this.snow = snow;
    snow.onFrame((seconds) => {
      const { next } = this;
      if (!next) return;
      next.seconds -= seconds;
      if (next.seconds > 0) return;
      this.next = undefined;
      next.act();
    });
  }

  /** `box` is what the shape was fitted to. */
  show(shape: Shape | undefined, box: Box, seconds = GATHERING.seconds): void {
    this.shape = shape;
    this.box = box;
    this.next = undefined;
    if (shape) this.snow.gather(shape, { ...GATHERING, seconds });
    else this.snow.release();
  }

  burst([x, y]: Point = this.middle, pause = PAUSE): void {
    const { snow, box } = this;
    snow.burst({ x, y, radius: 0.3 * box.width, speed: 0.7 * box.width });
    snow.release();
    this.next = { seconds: pause, act: () => this.show(this.shape, this.box) };
  }

  startClip(): void {
    this.show(this.shape, this.box, 0);
    this.next = { seconds: FIRST_BURST_IN_CLIP, act: () => this.burst(this.middle, PAUSE_IN_CLIP) };
  }

  private get middle(): Point {
    const { x, y, width, height } = this.box;
    return [x + width / 2, y + height / 2];
  }
}

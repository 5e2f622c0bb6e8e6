import type { Point } from '../geometry/shape.ts';
import type { Scrolled } from '../settle/contacts.ts';
import type { View } from '../settle/scenery.ts';

/** Seconds without a move after which a scroll is over. */
const PAUSE = 0.2;

/** Keeps count of how far the view has carried the sky over the world, so that a scroll can be told from a fall. */
export class Scroll {
  soFar: Scrolled = { origin: [0, 0], skies: [0, 0], moves: 0 };
  private unmoved = PAUSE;

  get isUnderWay(): boolean {
    return this.unmoved < PAUSE;
  }

  /** How far the view has moved since the last step. */
  shiftTo({ x, y }: View): Point {
    const { origin } = this.soFar;
    return [x - origin[0], y - origin[1]];
  }

  /** Takes note of a step. The sky reaches `margin` past the view, and may have another size at the next one. */
  follow(view: View, margin: number, seconds: number): void {
    const [x, y] = this.shiftTo(view);
    this.unmoved = x || y ? 0 : this.unmoved + seconds;
    if (!x && !y) return;
    const { skies, moves } = this.soFar;
    this.soFar = {
      origin: [view.x, view.y],
      skies: [skies[0] + x / (view.width + 2 * margin), skies[1] + y / (view.height + 2 * margin)],
      moves: moves + 1,
    };
  }
}

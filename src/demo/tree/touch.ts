import type { Point } from '../../index.ts';
import type { Stage } from '../scene.ts';
import type { Bulb } from './bulb.ts';

/** The speed that a tap counts as: enough for a good swing, too little to lose the snow. */
const TAP = 300;

/** Lets a pointer strike each bulb that it runs into, once a pass, at the speed it was going. */
export function strikeOnTouch({ element, signal }: Stage, bulbs: Bulb[], toPlan: (point: Point) => Point): void {
  let last: { point: Point; time: number } | null = null;
  let touching: Bulb[] = [];

  function press(event: PointerEvent): void {
    const point = toPlan([event.clientX, event.clientY]);
    last = { point, time: event.timeStamp };
    touching = bulbs.filter((bulb) => bulb.isOnPath(point, point));
    for (const bulb of touching) bulb.strike(point[0] > bulb.centre[0] ? -TAP : TAP, 0);
  }

  function move(event: PointerEvent): void {
    const point = toPlan([event.clientX, event.clientY]);
    const from = last?.point ?? point;
    // A pointer that rested sends no events, so a long gap says nothing of its speed.
    const seconds = Math.min(Math.max(event.timeStamp - (last?.time ?? 0), 4), 100) / 1000;
    const touched = bulbs.filter((bulb) => bulb.isOnPath(from, point));
    for (const bulb of touched) {
      if (!touching.includes(bulb)) bulb.strike((point[0] - from[0]) / seconds, (point[1] - from[1]) / seconds);
    }
    touching = touched;
    last = { point, time: event.timeStamp };
  }

  function leave(): void {
    last = null;
    touching = [];
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerleave', leave, { signal });
}

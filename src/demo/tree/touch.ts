import type { Point } from '../../index.ts';
import type { Stage } from '../scene.ts';
import type { Bulb } from './bulb.ts';

/** The speed that a tap counts as, in the plan: enough for a good swing, too little to lose the snow. */
const TAP = 300;
/** A press on a bulb becomes a flick once it has gone this many px, at this many px/s. */
const FLICK = { distance: 10, speed: 250 };
/** A finger takes the nearest bulb within this many px, however small the tree is. */
const FINGER_REACH = 26;

/** A pointer between its press and its release. */
interface Press {
  readonly id: number;
  readonly start: Point;
  last: { point: Point; time: number };
  /** The bulbs that it began on and has not flicked yet, and those that it is on now. */
  held: Bulb[];
  touching: Bulb[];
}

/** Lets a pressed pointer tap or flick the bulb that it starts on, and strike each other that it runs into. */
export function strikeOnTouch({ element, signal }: Stage, bulbs: Bulb[], toPlan: (point: Point) => Point): void {
  let press: Press | null = null;
  const onPath = (from: Point, to: Point) => bulbs.filter((bulb) => bulb.isOnPath(toPlan(from), toPlan(to)));
  const distance = (from: Point, to: Point) => Math.hypot(to[0] - from[0], to[1] - from[1]);

  function nearFinger([x, y]: Point): Bulb[] {
    const finger = toPlan([x, y]);
    const reach = distance(finger, toPlan([x + FINGER_REACH, y]));
    const gapTo = (bulb: Bulb) => distance(finger, bulb.centre);
    const nearest = bulbs.reduce((best, bulb) => (gapTo(bulb) < gapTo(best) ? bulb : best));
    return gapTo(nearest) < reach ? [nearest] : onPath([x, y], [x, y]);
  }

  function down({ pointerId: id, pointerType, clientX, clientY, timeStamp: time, button }: PointerEvent): void {
    if (button !== 0) return;
    const point: Point = [clientX, clientY];
    const held = pointerType === 'touch' ? nearFinger(point) : onPath(point, point);
    press = { id, start: point, last: { point, time }, held, touching: held };
    element.setPointerCapture(id);
  }

  function move({ pointerId, clientX, clientY, timeStamp: time }: PointerEvent): void {
    const point: Point = [clientX, clientY];
    element.style.cursor = onPath(point, point).length > 0 ? 'pointer' : '';
    if (pointerId !== press?.id) return;
    const from = press.last.point;
    // A pointer that rested sends no events, so a long gap says nothing of its speed.
    const seconds = Math.min(Math.max(time - press.last.time, 4), 100) / 1000;
    if (distance(press.start, point) > FLICK.distance && distance(from, point) / seconds > FLICK.speed) {
      for (const bulb of press.held) bulb.flick(point[0] < press.start[0] ? -1 : 1);
      press.held = [];
    }
    const touched = onPath(from, point);
    const [[x0, y0], [x1, y1]] = [toPlan(from), toPlan(point)];
    for (const bulb of touched)
      if (!press.touching.includes(bulb)) bulb.strike((x1 - x0) / seconds, (y1 - y0) / seconds);
    press.touching = touched;
    press.last = { point, time };
  }

  function up({ pointerId, type }: PointerEvent): void {
    if (pointerId !== press?.id) return;
    const [x] = toPlan(press.start);
    if (type === 'pointerup') for (const bulb of press.held) bulb.strike(x > bulb.centre[0] ? -TAP : TAP, 0);
    press = null;
  }

  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
  signal.addEventListener('abort', () => element.style.removeProperty('cursor'));
}

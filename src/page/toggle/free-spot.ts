// Where a button would cover none of the page's controls. Hit tests tell, since they find what a tap would.
import { times } from '../../base/lists.ts';
import { doc, native } from '../../base/native.ts';
import type { Box, Point } from '../../geometry/shape.ts';
import { isGuest } from '../dom/guest.ts';
import { elementsAt, lineage, PRESSABLE } from '../dom/tree.ts';

const CONTROLS = `${PRESSABLE},input,select,textarea,label,iframe,[controls],[contenteditable],[onclick],
  [tabindex]:not([tabindex^="-"]),[role=checkbox],[role=switch],[role=radio],[role=tab],[role^=menuitem],[role=slider]`;

/** Hit tests and spots lie this far apart, which is less than the smallest checkbox. */
const STEP = 12;
const MARGIN = 4;
/** The cost of lying over a bar that is fixed to the view, such as a consent bar, where a control costs 1 or more. */
const BAR = 0.001;
/** What has a greater share of the view than this is no control and no bar, but the page itself. */
const MOST_SHARE = 0.6;

/** The shift from `home` to the first spot that is free, or else to the one that costs least. */
export async function findFreeSpot(home: Box, current: Point, pause: () => Promise<void>): Promise<Point> {
  const costs = new Map<string, number>();
  let [best, least] = [current, Infinity];
  for (const shift of spotsFor(home, current)) {
    let cost = 0;
    for (const point of pointsOver(home, shift)) {
      await pause();
      const known = costs.get(`${point}`) ?? costAt(point);
      costs.set(`${point}`, known);
      cost += known;
    }
    if (cost < least) [best, least] = [shift, cost];
    if (cost === 0) break;
  }
  return best;
}

/** Home, where it is now, and then along its own side of the view and the other, the nearest first. */
function spotsFor({ x, y, width, height }: Box, current: Point): Point[] {
  const stepsIn = (room: number) => Math.floor(room / STEP);
  const above = times(stepsIn(y), (i) => -STEP * (i + 1));
  const below = times(stepsIn(innerHeight - y - height), (i) => STEP * (i + 1));
  const heights = [0, ...above, ...below].sort((a, b) => Math.abs(a) - Math.abs(b));
  const mirrored = Math.round((doc.documentElement?.clientWidth ?? 0) - width - 2 * x);
  const spots = [0, mirrored].flatMap((right) => heights.map((down): Point => [right, down]));
  return [spots[0], ...spots.filter((spot) => `${spot}` === `${current}`), ...spots];
}

function pointsOver({ x, y, width, height }: Box, [right, down]: Point): Point[] {
  const along = (start: number, length: number) =>
    times(1 + Math.ceil((length + 2 * MARGIN) / STEP), (i) => Math.round(start) - MARGIN + STEP * i);
  return along(y + down, height).flatMap((v) => along(x + right, width).map((u): Point => [u, v]));
}

/** A small control costs more than a large one, of which a button hides only a corner. */
function costAt([x, y]: Point): number {
  const hit = elementsAt(x, y).find((element) => !lineage(element).some(isGuest));
  if (!hit) return 0;
  const around = lineage(hit);
  const control = around.find((element) => native(element).matches(CONTROLS)) ?? (mayBeControl(hit, x, y) && hit);
  const share = control ? shareOfView(control) : 1;
  if (share < MOST_SHARE) return 2 - share;
  return around.some(isBar) ? BAR : 0;
}

/** A script's own button shows by its cursor. An empty element that is hit outside its box has a closed shadow root. */
function mayBeControl(element: Element, x: number, y: number): boolean {
  const { left, top, right, bottom } = native(element).getBoundingClientRect();
  const isOutside = x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1;
  return getComputedStyle(element).cursor === 'pointer' || (isOutside && !native(element).childElementCount);
}

function shareOfView(element: Element): number {
  const { width, height } = native(element).getBoundingClientRect();
  return Math.min(width / innerWidth, 1) * Math.min(height / innerHeight, 1);
}

function isBar(element: Element): boolean {
  if (!/fixed|sticky/.test(getComputedStyle(element).position)) return false;
  const { height } = native(element).getBoundingClientRect();
  return height < MOST_SHARE * innerHeight && !!native(element).querySelector(CONTROLS);
}

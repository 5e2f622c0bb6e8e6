// Where a button would cover none of the page's controls. Hit tests tell, since they find what a tap would.
import { times } from '../../base/lists.ts';
import { doc, native } from '../../base/native.ts';
import type { Box, Point } from '../../geometry/shape.ts';
import { isGuest } from '../dom/guest.ts';
import { elementsAt, lineage, PRESSABLE, tagOf } from '../dom/tree.ts';

const CONTROLS = `${PRESSABLE},input,select,textarea,label,iframe,[controls],[contenteditable],[onclick],
  [tabindex]:not([tabindex^="-"]),[role=checkbox],[role=switch],[role=radio],[role=tab],[role^=menuitem],[role=slider]`;

/** Hit tests and spots lie this far apart, which is less than the smallest checkbox. */
const STEP = 12;
const MARGIN = 4;
/** What has a greater share of the view than this is no control and no bar, but the page itself. */
const MOST_SHARE = 0.6;
/** A link this wide is a row of a list or a card, of which a button hides only a corner. */
const ROW_WIDTH = 240;

/** A spot costs its distance from home in px, and the worst of these that apply. */
const COST = {
  control: 2000,
  /** A fixed bar, such as a consent bar, may have controls that nothing marks as such. */
  bar: 1000,
  rowContent: 600,
  row: 300,
  otherSide: 200,
  /** Dodging these would throw the button about at each scroll. */
  rowThatScrollsOn: 60,
};

/** The shift from `home` to the spot that costs least. */
export async function findFreeSpot(home: Box, pause: () => Promise<void>): Promise<Point> {
  const costs = new Map<string, number>();
  let best: Point = [0, 0];
  let least = Infinity;
  for (const shift of spotsFor(home)) {
    let cost = travelTo(shift);
    if (cost >= least) break;
    for (const point of pointsOver(home, shift)) {
      if (cost >= least) break;
      await pause();
      const known = costs.get(`${point}`) ?? costAt(point);
      costs.set(`${point}`, known);
      cost = Math.max(cost, travelTo(shift) + known);
    }
    if (cost < least) [best, least] = [shift, cost];
  }
  return best;
}

const travelTo = ([right, down]: Point) => Math.abs(down) + (right ? COST.otherSide : 0);

/** Along its own side of the view and the other, the nearest first. */
function spotsFor({ x, y, width, height }: Box): Point[] {
  const stepsIn = (room: number) => Math.floor(room / STEP);
  const above = times(stepsIn(y), (i) => -STEP * (i + 1));
  const below = times(stepsIn(innerHeight - y - height), (i) => STEP * (i + 1));
  const mirrored = Math.round((doc.documentElement?.clientWidth ?? 0) - width - 2 * x);
  const spots = [0, mirrored].flatMap((right) => [0, ...above, ...below].map((down): Point => [right, down]));
  return spots.sort((a, b) => travelTo(a) - travelTo(b));
}

function pointsOver({ x, y, width, height }: Box, [right, down]: Point): Point[] {
  const along = (start: number, length: number) =>
    times(1 + Math.ceil((length + 2 * MARGIN) / STEP), (i) => Math.round(start) - MARGIN + STEP * i);
  return along(y + down, height).flatMap((v) => along(x + right, width).map((u): Point => [u, v]));
}

function costAt([x, y]: Point): number {
  const hit = elementsAt(x, y).find((element) => !lineage(element).some(isGuest));
  if (!hit) return 0;
  const around = lineage(hit);
  // A frame hides its controls. Where one fills the view, the top is safest: consent is asked for lower down.
  if (tagOf(hit) === 'iframe' && around.some(isFixed)) return COST.control + 2 * y;

  const isInBar = around.some((element) => isFixed(element) && boundsOf(element).height < MOST_SHARE * innerHeight);
  const control = around.find((element) => native(element).matches(CONTROLS)) ?? (mayBeControl(hit, x, y) && hit);
  if (!control || shareOfView(control) >= MOST_SHARE) return isInBar ? COST.bar : 0;
  if (isInBar || tagOf(control) !== 'a' || boundsOf(control).width < ROW_WIDTH) return COST.control;
  if (around.some(canScrollOn)) return COST.rowThatScrollsOn;
  return hasContentAt(control, x) ? COST.rowContent : COST.row;
}

const boundsOf = (element: Element) => native(element).getBoundingClientRect();

const isFixed = (element: Element) => /fixed|sticky/.test(getComputedStyle(element).position);

/** A script's own button shows by its cursor. An empty element that is hit outside its box has a closed shadow root. */
function mayBeControl(element: Element, x: number, y: number): boolean {
  const { left, top, right, bottom } = boundsOf(element);
  const isOutside = x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1;
  return getComputedStyle(element).cursor === 'pointer' || (isOutside && !native(element).childElementCount);
}

function shareOfView(element: Element): number {
  const { width, height } = boundsOf(element);
  return Math.min(width / innerWidth, 1) * Math.min(height / innerHeight, 1);
}

function hasContentAt(element: Element, x: number): boolean {
  const range = doc.createRange();
  range.selectNodeContents(element);
  const { left, right } = range.getBoundingClientRect();
  return x >= left && x <= right;
}

function canScrollOn(element: Element): boolean {
  const { scrollTop, scrollHeight, clientHeight } = native(element);
  const isScroller = element === doc.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
  return isScroller && scrollTop + clientHeight < scrollHeight - 1;
}

// Snow bridges a gap that is narrower than about its depth, so a word wears one cap.
import { type Links, STEEP } from './links.ts';
import { ceilingOf, isSolidAt, spanReaching } from './spans.ts';

/** Snow reaches out over a gap by this share of its depth, from each side. */
export const OUTREACH = 0.8;
/** The longest bridge, and the most that one climbs, as shares of the depth. */
export const LONGEST_BRIDGE = 1.05;
const CLIMB = 0.7;

/** Whether snow this deep joins two brinks that are `run` apart across, and `rise` apart in height. */
export function canBridge(run: number, rise: number, depth: number): boolean {
  const isGentle = Math.abs(rise) <= Math.min(CLIMB * depth, 2 + STEEP * run);
  return isGentle && Math.hypot(run, rise) <= LONGEST_BRIDGE * depth;
}

/** Links each brink to the one that faces it, where a full pile would join them. */
export function bridgeGaps(links: Links, holds: number): void {
  for (let span = 0; span < links.next.length; span++) {
    const facing = links.isBrink(span, 1) ? brinkFacing(links, span, holds) : -1;
    if (facing >= 0) links.join(span, facing);
  }
}

function brinkFacing(links: Links, from: number, holds: number): number {
  const { spans, columnOf } = links;
  const y = spans.top[from];
  for (let run = 1; canBridge(run, 0, holds); run++) {
    const column = columnOf[from] + run;
    const highest = spanReaching(spans, column, y - CLIMB * holds);
    for (let span = highest; span >= 0 && columnOf[span] === column; span++) {
      const rise = spans.top[span] - y;
      if (rise > CLIMB * holds) break;
      if (!links.isTread(span)) continue;
      // Under a roof snow is thin, and its half of a climbing bridge would stand alone like a fin.
      const isTooSteep = Math.abs(rise) > 2 + 0.3 * run && isRoofed(links, rise > 0 ? span : from);
      const joins = links.isBrink(span, -1) && canBridge(run, rise, holds) && !isTooSteep;
      if (joins && isClear(links, from, span)) return span;
      // Snow fills a shallow dip from its floor.
      if (rise >= 0) return -1;
    }
  }
  return -1;
}

const isRoofed = ({ spans, columnOf }: Links, span: number) => ceilingOf(spans, columnOf[span], span) > -Infinity;

function isClear({ spans, columnOf }: Links, left: number, right: number): boolean {
  const run = columnOf[right] - columnOf[left];
  const slope = (spans.top[right] - spans.top[left]) / run;
  for (let i = 1; i < run; i++) if (isSolidAt(spans, columnOf[left] + i, spans.top[left] + slope * i - 1)) return false;
  return true;
}

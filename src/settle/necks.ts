// Where a lower tier of a tree goes in under the one above, on both sides. Its mantle runs on across the solid between.
import { endOf, type Ledge, type Ledges, lastCellOf } from './ledges.ts';
import { SIDES, type Side } from './links.ts';
import { isSolidAt } from './spans.ts';

/** The last cell of the ledge on its left, and the first of that on its right. */
export type Neck = readonly [left: number, right: number];

/** A shoulder climbs at least this steeply, over these last cells. */
const LEAST_SLOPE = 0.3;
const RUN = 10;
/** The tier above comes down to meet it. A tower's eaves are far higher. */
const LOW_ROOF = 14;
/** The underside of a tier is about level. That of a star's arm rises faster than this. */
const STEEPEST_ROOF = 0.5;
/** A tracing can have thousands of ledges, and no tree has so many tiers. */
const MOST_SHOULDERS = 200;

const known = new WeakMap<Ledges, Neck[]>();

export function necksOf(ledges: Ledges): Neck[] {
  // From the top down, so that each collar is drawn over the hem of the one above.
  const necks = known.get(ledges) ?? findNecks(ledges).sort(([a], [b]) => ledges.base[a] - ledges.base[b]);
  known.set(ledges, necks);
  return necks;
}

export function endsAtNeck(ledges: Ledges, ledge: Ledge, side: Side): boolean {
  const last = lastCellOf(ledge, side);
  return necksOf(ledges).some((neck) => neck.includes(last));
}

export const isShoulder = (ledges: Ledges, ledge: Ledge) => SIDES.some((side) => endsAtNeck(ledges, ledge, side));

function findNecks(ledges: Ledges): Neck[] {
  const [lefts, rights] = [shouldersOf(ledges, 1), shouldersOf(ledges, -1)];
  rights.sort((a, b) => ledges.xOf(a) - ledges.xOf(b));
  return lefts.flatMap((left) => {
    const at = rights.findIndex((right) => areJoined(ledges, left, right));
    return at < 0 ? [] : [[left, rights.splice(at, 1)[0]] as const];
  });
}

/** The top cells of the ledges that climb to a wall on this side, under a low roof. */
function shouldersOf({ list, base, headroom }: Ledges, side: Side): number[] {
  const climbsToWall = (ledge: Ledge) => {
    const top = lastCellOf(ledge, side);
    if (ledge.end - ledge.start <= RUN || endOf(ledge, side) !== 'wall' || headroom[top] >= LOW_ROOF) return false;
    const foot = top - side * RUN;
    const climb = base[foot] - base[top];
    // A short roof has ended by then.
    const roofRise = headroom[foot] < Infinity ? headroom[foot] - headroom[top] - climb : 0;
    return climb > LEAST_SLOPE * RUN && roofRise < STEEPEST_ROOF * RUN;
  };
  return list
    .filter(climbsToWall)
    .slice(0, MOST_SHOULDERS)
    .map((ledge) => lastCellOf(ledge, side));
}

function areJoined(ledges: Ledges, left: number, right: number): boolean {
  const [x, y] = [Math.floor(ledges.xOf(left)), ledges.base[left]];
  const [run, rise] = [Math.floor(ledges.xOf(right)) - x, ledges.base[right] - y];
  if (run < 2 || Math.abs(rise) > 4 + 0.4 * run) return false;
  for (let i = 1; i < run; i++) if (!isSolidAt(ledges.spans, x + i, y + (rise * i) / run + 2)) return false;
  return true;
}

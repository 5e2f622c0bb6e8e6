import type { Step } from '../geometry/contact.ts';
import type { Clumps, FallingClump } from './clumps.ts';
import type { Surface } from './surface.ts';

/** A landing spreads at least this far, and further the more snow it brings. */
const LEAST_REACH = 9;
const MOST_REACH = 60;

/** Lands a clump on the first of `surfaces` that its step meets, just as a flake lands. Says whether it did. */
export function catchClump(clump: FallingClump, step: Step, surfaces: readonly Surface[], clumps: Clumps): boolean {
  let first: Surface | undefined;
  let soonest = Infinity;
  for (const surface of surfaces) {
    const isNearer = surface.z > clump.z && !surface.pile.mould.isGround;
    if (isNearer || (surface === clump.source && step.y0 < clump.clearOf) || !surface.isNear(step)) continue;
    const time = surface.timeToMeet(step);
    if (time < soonest) [first, soonest] = [surface, time];
  }
  if (!first) return false;
  // `land` uses the contact that was found last, which may be another surface's.
  first.meets(step);
  if (clump.area > 0) first.land(clump.area, Math.min(LEAST_REACH + Math.sqrt(clump.area) + clump.length, MOST_REACH));
  first.pile.hasten();
  if (clump.kind === 'sprite') return true;
  const [x, y] = [step.x0 + soonest * (step.x1 - step.x0), step.y0 + soonest * (step.y1 - step.y0)];
  clumps.puff({ ...clump, x }, y - 0.4 * first.pile.mould.holds, -90);
  return true;
}

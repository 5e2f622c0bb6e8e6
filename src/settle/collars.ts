// A collar is the stretch of a mantle that crosses a neck. It is only drawn: its cells come after the pile's own.
import { clamp, hash } from '../base/numbers.ts';
import { FILM } from './capacity.ts';
import type { Faces } from './faces.ts';
import { LIP_CELLS } from './ledges.ts';
import { lobeWidthOf, longestMantle } from './mantle.ts';
import { type Neck, necksOf } from './necks.ts';
import type { Pile } from './pile.ts';
import { BED, FAR, HEM, PROFILE_FLOATS } from './profile.ts';
import { spanReaching } from './spans.ts';

/** Its first and last cells lie over those of its neck. */
export interface Collar {
  readonly neck: Neck;
  readonly start: number;
  readonly end: number;
  readonly toColumn: number;
  /** The first cell that is free after it. */
  readonly next: number;
}

/** In px: its bed rounds off over this much, out of sight behind the tier above. */
const ARCH = 5;
const DEEPEST_LOBE = 9;

export function collarsOf({ ledges, mould }: Pile): Collar[] {
  let next = ledges.cells;
  return (longestMantle(mould) > 0 ? necksOf(ledges) : []).map((neck) => {
    const [from, to] = neck.map((cell) => Math.floor(ledges.xOf(cell)));
    const start = next + LIP_CELLS;
    const end = start + to - from + 1;
    next = end + LIP_CELLS;
    return { neck, start, end, toColumn: from - start, next };
  });
}

/** Carries the profile from one side of the neck to the other. Returns its longest hem. */
export function layCollar({ ledges, mould }: Pile, collar: Collar, profile: Float32Array, faces: Faces): number {
  const { neck, start, end, toColumn } = collar;
  const [tops, hems] = [
    neck.map((cell) => ledges.base[cell]),
    neck.map((cell) => profile[cell * PROFILE_FLOATS + HEM]),
  ];
  const beds = neck.map((cell) => profile[cell * PROFILE_FLOATS + BED] || ledges.base[cell]);
  const run = end - start - 1;
  const longest = Math.max(...hems);
  const lobes = Math.max(1, Math.round(run / lobeWidthOf(longest)));
  let lowest = 0;
  for (let cell = start - LIP_CELLS; cell < end + LIP_CELLS; cell++) {
    const t = clamp((cell - start) / run, 0, 1);
    const across = ([left, right]: number[]) => left + t * (right - left);
    const inside = run * Math.min(t, 1 - t);
    const lift = ARCH * (1 - Math.exp(-inside / ARCH));
    const lobe =
      Math.abs(Math.sin(Math.PI * t * lobes)) ** 0.7 * (0.5 + hash(mould.seed, start + Math.floor(t * lobes)));
    const hem = across(hems) + lobe * Math.min(0.4 * across(hems), DEEPEST_LOBE) + lift;
    profile.set([across(beds) - lift, longest > 1 + FILM ? FILM : 0, hem, FAR], cell * PROFILE_FLOATS);
    lowest = Math.max(lowest, hem);
    const bottom = ledges.spans.bottom[spanReaching(ledges.spans, cell + toColumn, across(tops) + 2)] ?? across(tops);
    // It covers the face from the tier above down to the shape's underside, and nothing else.
    faces.setUnder(cell, bottom, bottom);
    faces.setOver(cell, across(tops) - FAR, across(tops));
  }
  return lowest;
}

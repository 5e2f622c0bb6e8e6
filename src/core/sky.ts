import { LIMITS } from '../base/limits.ts';
import { clamp } from '../base/numbers.ts';
import { SHARED } from '../gpu/constants.ts';
import type { Sky } from '../gpu/uniforms.ts';
import { SAMPLE_SIZE } from '../settle/contacts.ts';
import type { View } from '../settle/scenery.ts';
import type { Conditions } from './conditions.ts';

/** The px² of canvas to each flake when the count is `'auto'`. */
const AREA_PER_FLAKE = 340;
/** Flakes wider than this are quads, up to a number. */
const LARGEST_POINT = 7;
const MOST_QUADS = 512;
/** This share of the depth order is nearer than the scenery, and never lands. */
const IN_FRONT = 0.02;

/** The `count` setting as a number. `density` is the share of the usual fall that `'auto'` stands for. */
export function wantedCount(count: number | 'auto', view: View, density: number): number {
  return count === 'auto' ? Math.min(Math.ceil(density * naturalCount(view)), LIMITS.flakes) : count;
}

function naturalCount({ width, height }: View): number {
  return Math.max(50, Math.round((width * height) / AREA_PER_FLAKE));
}

/** The law of depth that lib/flake.glsl follows, and its inverse. A rank is a flake's index over `ranked`. */
const nearnessAt = (rank: number) => 1 / (1 + SHARED.PERSPECTIVE * Math.sqrt(rank));
const rankAt = (nearness: number) => ((1 / nearness - 1) / SHARED.PERSPECTIVE) ** 2;

/** Divides `count` flakes by depth: near quads, those that can land, and the far haze. */
export function arrangeSky(count: number, { seed, settings, color }: Conditions, view: View): Sky {
  const { size, speed, opacity, gusts } = settings;
  const [smallest, largest] = size;

  // Up to the natural count, flakes spread over the whole range of depth. Nearly all beyond it go far away.
  const natural = naturalCount(view);
  const ranked = clamp(count, 1, natural * (count / natural) ** 0.25 || 1);
  const pointNearness = Math.log(LARGEST_POINT / smallest) / Math.log(largest / smallest);
  const quads = smallest > LARGEST_POINT ? count : ranked * rankAt(pointNearness);
  const near = largest > LARGEST_POINT ? Math.min(Math.ceil(quads), count, MOST_QUADS) : 0;

  // All the flakes that can land share the margin of the largest, so that the CPU knows where they are.
  const firstLanding = Math.min(Math.floor(ranked * IN_FRONT), near);
  const margin = Math.ceil(1 + 0.5 * smallest * (largest / smallest) ** nearnessAt(firstLanding / ranked));

  // The more far flakes overlap, the dimmer each is and the more the veil varies it, or the sky would be a flat grey.
  const perPixel = count / (view.width * view.height);
  const hazeOpacity = Math.max(0.12, 0.55 / Math.sqrt(1 + 7 * perPixel));
  const hazeVariation = 0.7 * Math.min(1, 4 * gusts) * clamp(10 * perPixel - 0.1, 0, 1);

  return {
    seed,
    count,
    near,
    sampled: Math.min(count, SAMPLE_SIZE),
    firstLanding,
    ranked,
    margin,
    size,
    speed,
    opacity: opacity * color[3],
    haze: [hazeOpacity, hazeVariation],
  };
}

import { LIMITS } from '../base/limits.ts';
import { clamp } from '../base/numbers.ts';
import { SHARED } from '../gpu/constants.ts';
import type { Sky } from '../gpu/uniforms.ts';
import { SAMPLE_SIZE } from '../settle/contacts.ts';
import type { View } from '../settle/scenery.ts';
import type { Conditions } from './conditions.ts';
import type { Presence } from './start-stop-fade.ts';

/** The px² of canvas to each flake when the count is `'auto'`. */
const AREA_PER_FLAKE = 340;
/** Flakes wider than this are quads, up to a number. */
const LARGEST_POINT = 7;
const MOST_QUADS = 512;
/** Flakes wider than this show their sprite, however many they are. */
const SMALLEST_SPRITE = 5;
/** Flakes wider than this show a body, up to a number. With motion blur, a multiple of the ranked ones show a streak. */
const LARGEST_DOT = 3;
const MOST_BODIES = 2048;
const STREAKED = 2;
/** This share of the depth order is nearer than the scenery, and never lands. */
const IN_FRONT = 0.02;
/** Beyond this multiple of the natural count, the eye can follow no single far flake. */
const CROWDED = 4;
const LAYER = 2 ** (SHARED.ROW_FLAKES_BITS + SHARED.LAYER_ROWS_BITS);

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

/** The flakes that run, of those that were asked for. */
interface Counts {
  readonly count: number;
  readonly wanted: number;
}

/** Of a sky that `adaptive` has thinned, a near layer may keep this share, up to this multiple of the natural count. */
const KEPT_SHARE = 0.7;
const MOST_KEPT = 3;

/** The nearest `share` of the flakes. Those that `adaptive` sheds are far ones first, or few would be left to see. */
function nearest(share: number, { count, wanted }: Counts, natural: number): number {
  return Math.round(clamp(Math.min(KEPT_SHARE * count, MOST_KEPT * natural), share * count, share * wanted));
}

/** Divides the flakes by depth: near quads, bodies, dots and mist; those in front, and those that can land. */
export function arrangeSky(
  counts: Counts,
  conditions: Conditions,
  view: View,
  presence: Presence,
  hasMist: boolean,
): Sky {
  const { count, wanted } = counts;
  const { seed, settings, color } = conditions;
  const { size, speed, opacity, gusts, motionBlur, shaders } = settings;
  const [smallest, largest] = size;
  const area = view.width * view.height;

  // Up to the natural count, flakes spread over the whole range of depth. Nearly all beyond it go far away.
  const natural = naturalCount(view);
  const ranked = clamp(count, 1, natural * (count / natural) ** 0.25 || 1);
  const widerThan = (diameter: number) => {
    if (largest <= diameter) return 0;
    if (smallest > diameter) return count;
    return Math.ceil(ranked * rankAt(Math.log(diameter / smallest) / Math.log(largest / smallest)));
  };
  const mist = hasMist ? settings.mist : 0;
  const dots = nearest(1 - mist, counts, natural);
  const crystals = Math.min(widerThan(LARGEST_POINT), count, MOST_QUADS);
  const quads = settings.sprites.length > 0 ? Math.min(widerThan(SMALLEST_SPRITE), count) : crystals;
  const streaks = motionBlur > 0 ? Math.ceil(STREAKED * ranked) : 0;
  const bodies = Math.max(quads, streaks, Math.min(widerThan(LARGEST_DOT), MOST_BODIES));

  // A hook may single a far flake out, and the eye would then see it go home.
  const isHooked = shaders.motion || shaders.flakeColor || shaders.flakeSize;
  const firstOrdered = LAYER * Math.ceil(Math.max(SAMPLE_SIZE, quads, CROWDED * natural) / LAYER);

  // All the flakes that can land share the margin of the largest, so that the CPU knows where they are.
  const firstLanding = Math.min(Math.floor(ranked * IN_FRONT), crystals);
  const margin = Math.ceil(1 + 0.5 * smallest * (largest / smallest) ** nearnessAt(firstLanding / ranked));

  // The more far flakes overlap, the dimmer each is and the more the veil varies it, or the sky would be a flat grey.
  const hazeOpacity = Math.max(0.12, 0.55 / Math.sqrt(1 + (7 * (dots + 0.15 * (count - dots))) / area));
  const hazeVariation = 0.7 * Math.min(1, 4 * gusts) * (mist > 0 ? 1 : clamp((10 * count) / area - 0.1, 0, 1));

  return {
    seed,
    count,
    near: Math.min(quads, dots),
    bodies: Math.min(bodies, dots),
    dots,
    ordered: [firstOrdered, isHooked ? 0 : Math.max(0, dots - firstOrdered)],
    front: nearest(settings.front, counts, natural),
    // It grows far more slowly than the count, which spans a factor of a thousand.
    thickness: Math.min(0.8, 0.75 * ((mist * wanted) / area) ** 0.25),
    sampled: Math.min(count, SAMPLE_SIZE),
    firstLanding,
    ranked,
    margin,
    size,
    speed,
    opacity: opacity * color[3] * presence.flakes,
    lateOpacity: opacity * color[3] * presence.lateFlakes,
    glow: settings.glow,
    isSnowing: presence.isSnowing,
    haze: [hazeOpacity, hazeVariation],
  };
}

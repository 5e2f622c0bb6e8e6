import { LIMITS } from '../base/limits.ts';
import { clamp } from '../base/numbers.ts';
import type { Uniforms } from '../gpu/uniforms.ts';
import { SAMPLE_SIZE } from '../settle/contacts.ts';
import type { View } from '../settle/scenery.ts';
import type { Settings } from './api.ts';

/** The px² of canvas to each flake when the count is `'auto'`. */
const AREA_PER_FLAKE = 340;
/** Flakes wider than this are quads, up to a number. */
const LARGEST_POINT = 7;
const MOST_QUADS = 512;
/** This share of the depth order is nearer than the scenery, and never lands. */
const IN_FRONT = 0.02;
/** As in nearnessOf, in lib/flake.glsl. */
const PERSPECTIVE = 5;

export function wantedCount({ count }: Settings, view: View, density: number): number {
  return count === 'auto' ? Math.min(Math.ceil(density * naturalCount(view)), LIMITS.flakes) : count;
}

function naturalCount({ width, height }: View): number {
  return Math.max(50, Math.round((width * height) / AREA_PER_FLAKE));
}

/** How the flakes divide by depth: near quads, those that can land, and the far haze. */
export class Sky {
  count = 0;
  near = 0;
  firstLanding = 0;
  sampled = 0;
  margin = 0;

  arrange(count: number, settings: Settings, view: View, uniforms: Uniforms): void {
    const smallest = settings.size[0];
    const largest = settings.size[1];
    // Up to the natural count, flakes spread over the whole range of depth. Nearly all beyond it go far away.
    const natural = naturalCount(view);
    const ranked = clamp(count, 1, natural * (count / natural) ** 0.25 || 1);
    const pointNearness = Math.log(LARGEST_POINT / smallest) / Math.log(largest / smallest);
    const quads = smallest > LARGEST_POINT ? count : ranked * ((1 / pointNearness - 1) / PERSPECTIVE) ** 2;

    this.count = count;
    this.near = largest > LARGEST_POINT ? Math.min(Math.ceil(quads), count, MOST_QUADS) : 0;
    this.sampled = Math.min(count, SAMPLE_SIZE);
    this.firstLanding = Math.min(Math.floor(ranked * IN_FRONT), this.near);
    // All the flakes that can land share one margin, so that the CPU knows where they are.
    const landingNearness = 1 / (1 + PERSPECTIVE * Math.sqrt(this.firstLanding / ranked));
    this.margin = Math.ceil(1 + 0.5 * smallest * (largest / smallest) ** landingNearness);

    uniforms.u_rankStep[0] = 1 / ranked;
    uniforms.u_sampled = this.sampled;
    uniforms.u_margin[0] = this.margin;
    uniforms.u_size[0] = smallest;
    uniforms.u_size[1] = Math.log(largest / smallest) / Math.LN2;
    uniforms.u_speed[0] = settings.speed[0];
    uniforms.u_speed[1] = settings.speed[1];
    uniforms.u_opacity[0] = settings.opacity * uniforms.u_color[3];
    // The more far flakes overlap, the dimmer each is and the more they gather in veils: or all would be grey.
    const perPixel = count / (view.width * view.height);
    uniforms.u_haze[0] = Math.max(0.12, 0.55 / Math.sqrt(1 + 7 * perPixel));
    uniforms.u_haze[1] = 0.7 * Math.min(1, 4 * settings.gusts) * clamp(10 * perPixel - 0.1, 0, 1);
  }
}

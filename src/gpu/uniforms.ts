// What the passes are told of a frame, and the uniforms that each description becomes in shaders/lib.
import type { View } from '../settle/scenery.ts';
import type { GL } from './objects.ts';

/** From 0 to 1, not premultiplied. */
export type Color = readonly [red: number, green: number, blue: number, alpha: number];

/** The flakes that run, in order of depth: near quads, then points. */
export interface Sky {
  readonly seed: number;
  readonly count: number;
  /** How many of the first flakes are quads. */
  readonly near: number;
  /** The sample is the flakes before `sampled`. Those before `firstLanding` pass in front of the scenery. */
  readonly sampled: number;
  readonly firstLanding: number;
  /** The number of flakes that span the whole range of depth. Any more are all far away. */
  readonly ranked: number;
  /** How far the sky reaches past the view, for every flake that can land. */
  readonly margin: number;
  readonly size: readonly [far: number, near: number];
  readonly speed: readonly [far: number, near: number];
  readonly opacity: number;
  /** The opacity of the farthest flakes, and how deeply the veil varies it. */
  readonly haze: readonly [opacity: number, variation: number];
}

/** The air at one moment. */
export interface Air {
  /** Seconds, wrapped. */
  readonly time: number;
  /** The wind with its gust, and the speed of the swirls in it, in px/s. */
  readonly wind: number;
  readonly swirl: number;
  /** How far the wind has carried the swirls across the sky, as a share of its width. */
  readonly carried: number;
  readonly sway: readonly [amplitude: number, phase: number, radiansPerSecond: number];
  /** How far the far flakes go sideways for each pixel that they fall. */
  readonly slant: number;
}

export function viewUniforms(gl: GL, view: View) {
  return { u_view: [view.width, view.height], u_pixelRatio: gl.drawingBufferWidth / view.width };
}

export function skyUniforms({ seed, ranked, margin, size, speed, opacity, haze }: Sky) {
  return {
    u_seed: seed,
    u_rankStep: 1 / ranked,
    u_margin: margin,
    u_size: [size[0], Math.log2(size[1] / size[0])],
    u_speed: speed,
    u_opacity: opacity,
    u_haze: haze,
  };
}

export function airUniforms({ time, wind, swirl, carried, sway, slant }: Air) {
  return { u_time: time, u_wind: wind, u_swirl: swirl, u_carried: carried, u_sway: sway, u_slant: slant };
}

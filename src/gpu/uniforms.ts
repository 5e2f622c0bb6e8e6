// What the passes are told of a frame, and the uniforms that each description becomes in shaders/lib.
import type { View } from '../settle/scenery.ts';
import type { GL } from './objects.ts';

/** From 0 to 1, not premultiplied. */
export type Color = readonly [red: number, green: number, blue: number, alpha: number];

/** The flakes that run, in order of depth: near quads, bodies, dots, then mist. */
export interface Sky {
  readonly seed: number;
  readonly count: number;
  /** How many of the first flakes are quads. */
  readonly near: number;
  /** The index at which the bodies end, and that at which the dots do. */
  readonly bodies: number;
  readonly dots: number;
  /** Flakes from this index on are hidden behind closed surfaces. */
  readonly front: number;
  /** The far dots that keep to the order of lib/order.glsl. */
  readonly ordered: readonly [first: number, count: number];
  /** The optical depth of the mist, where its veil is 1. */
  readonly thickness: number;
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
  /** A flake that begins its fall while it is not snowing is late, and has this opacity instead. */
  readonly lateOpacity: number;
  readonly glow: number;
  readonly isSnowing: boolean;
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
  /** How far the farthest flakes have fallen, as a share of its height, and their speed. */
  readonly sunk: number;
  readonly sinking: number;
  readonly sway: readonly [amplitude: number, phase: number, radiansPerSecond: number];
  /** How far the far flakes go sideways for each pixel that they fall. */
  readonly slant: number;
}

/** The pointer's place in the view, and the velocity that it gives the air there. */
export type Stir = readonly [x: number, y: number, velocityX: number, velocityY: number];

/** In the world. Its colour has its intensity in it, and its light ends at twice its radius. */
export interface Lamp {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly color: readonly number[];
}

export interface Lighting {
  /** A unit vector towards the sun. */
  readonly sun: readonly number[];
  /** Red, green and blue. */
  readonly sunlight: readonly number[];
  readonly shade: readonly number[];
  readonly lamps: readonly Lamp[];
}

export function viewUniforms(gl: GL, view: View) {
  return { u_view: [view.width, view.height], u_pixelRatio: gl.drawingBufferWidth / view.width };
}

export function skyUniforms({ seed, ranked, ordered, margin, size, speed, opacity, lateOpacity, haze }: Sky) {
  return {
    u_seed: seed,
    u_rankStep: 1 / ranked,
    u_ordered: ordered,
    u_margin: margin,
    u_size: [size[0], Math.log2(size[1] / size[0])],
    u_speed: speed,
    u_opacity: opacity,
    u_lateOpacity: lateOpacity,
    u_haze: haze,
  };
}

export function airUniforms({ time, wind, swirl, carried, sunk, sway, slant }: Air) {
  return { u_time: time, u_wind: wind, u_swirl: swirl, u_carried: carried, u_sunk: sunk, u_sway: sway, u_slant: slant };
}

export function lampUniforms(lamps: readonly Lamp[], view: View) {
  // GL refuses an empty array.
  if (lamps.length === 0) return { u_lampCount: 0 };
  return {
    u_lamps: lamps.flatMap(({ x, y, radius }) => [x - view.x, y - view.y, radius]),
    u_lampColors: lamps.flatMap(({ color }) => color),
    u_lampCount: lamps.length,
  };
}

/** Subtracted here, in doubles: far down a page, a float has no fractions of a pixel left. */
export function toView([a, b, c, d, e, f]: Float64Array, view: View): number[] {
  return [a, b, c, d, e - view.x, f - view.y];
}

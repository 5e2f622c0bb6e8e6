import type { Shape } from '../geometry/shape.ts';

/** Lengths are CSS pixels, y points down and times are seconds. Every setting can change live. */
export interface Settings {
  /** Falling flakes, or `'auto'` to follow the canvas area. */
  count: number | 'auto';
  /** Lowers the count, then the resolution, when frames run long, and raises them again. */
  adaptive: boolean;
  /** Diameter of the farthest and of the nearest flake. */
  size: readonly [min: number, max: number];
  /** Fall speed of the farthest and of the nearest flake, in px/s. */
  speed: readonly [min: number, max: number];
  /** How far a flake swings to each side, and how long a full swing takes. */
  sway: Readonly<{ amplitude: number; period: number }>;
  /** Steady wind in px/s, to the right. */
  wind: number;
  /** Strength of gusts and swirls, from 0 to 1. */
  gusts: number;
  /** Any CSS colour. */
  color: string;
  /** Opacity of the falling flakes, from 0 to 1. */
  opacity: number;
  /** Pictures for the near flakes. With none they are generated crystals. */
  sprites: readonly CanvasImageSource[];
  /** Depth at which a pile is full. */
  maxDepth: number;
  /** Growth of a pile on open, level ground, in px/s. */
  growth: number;
  /** Loss of depth, in px/s. */
  melt: number;
  /** Radius of a landing's clump. At 0 a landing leaves a single grain. */
  scatter: number;
  /** Share of a full pile that a new surface starts with, from 0 to 1. */
  cover: number;
  /** Whether snow collects along the bottom edge. */
  ground: boolean;
  /** Whether mouse and touch stir the flakes and brush piles away. */
  pointer: boolean;
  /** Drawing-buffer pixels to a CSS pixel. `'auto'` is the device's ratio, at most 2. */
  pixelRatio: number | 'auto';
  /** `'still'` shows full piles and no motion to a visitor who asks for less motion. */
  reducedMotion: 'still' | 'ignore';
}

export interface StartOptions {
  /** The same seed and calls, driven by `advance`, give the same snow. Random by default. */
  seed?: number;
  /** Whether the snow starts falling at once. True by default. */
  autoplay?: boolean;
  /** Hears of faults that are not the caller's, such as a missing WebGL2. By default, one console warning. */
  onError?: (error: Error) => void;
}

export type SnowOptions = { canvas: HTMLCanvasElement | OffscreenCanvas } & Partial<Settings> & StartOptions;

export interface SurfaceOptions {
  /** Overrides the `maxDepth` setting for this surface. */
  maxDepth?: number;
}

/** An affine transform, in the order of CSS `matrix()` and of the 2D canvas. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Stats {
  /** Flakes simulated and drawn. */
  count: number;
  /** Flakes that can land. */
  sampled: number;
  /** Contacts so far. */
  landed: number;
  /** Grains of settled snow. */
  grains: number;
  /** Simulated seconds. */
  time: number;
  /** Recent time from one drawn frame to the next. */
  frameMs: number;
  /** Recent main-thread time of the settle pass, a frame. */
  settleMs: number;
}

/** A shape placed in the snow. */
export interface Surface {
  /** Moves the shape, and its snow with it. */
  setTransform(matrix: Matrix): void;
  /** Drops its snow. It then collects again. */
  shake(): void;
  /** Drops its snow and takes it away. */
  remove(): void;
}

/** Methods are bound. After `destroy` they do nothing. */
export interface Snow {
  readonly settings: Readonly<Settings>;
  add(shape: Shape, options?: SurfaceOptions): Surface;
  /** Changes settings live. If one value is refused, none is applied. */
  set(changes: Partial<Settings>): void;
  play(): void;
  pause(): void;
  /** Pauses, simulates `seconds` as fast as possible, then draws once. */
  advance(seconds: number): Promise<void>;
  /** Calls `listener` before each step, with the step's length. Returns its undo. */
  onFrame(listener: (seconds: number) => void): () => void;
  /** Sizes an `OffscreenCanvas`, in CSS pixels. CSS sizes a canvas element. */
  resize(width: number, height: number): void;
  /** Drops the snow from every surface. */
  shake(): void;
  /** Removes settled snow at once. */
  clear(): void;
  /** x, y and radius of each grain, in CSS pixels from the canvas's top left. */
  settled(): Float32Array;
  stats(): Stats;
  destroy(): void;
}

import type { Shape } from '../geometry/shape.ts';
import type { Settings, SettingsInput } from '../settings/settings.ts';

export interface StartOptions {
  /** The same seed and calls, driven by `advance`, give the same snow. Random by default. */
  seed?: number;
  /** Whether the snow starts falling at once. True by default. */
  autoplay?: boolean;
  /** Hears of faults that are not the caller's, such as a missing WebGL2. By default, one console warning. */
  onError?: (error: Error) => void;
}

export type SnowOptions = { canvas: HTMLCanvasElement | OffscreenCanvas } & SettingsInput & StartOptions;

export interface SurfaceOptions {
  /** Its layer, 0 by default. A higher one is nearer, and a closed shape hides the snow of those that are lower. */
  z?: number;
  /** Overrides the `maxDepth` setting for this surface. */
  maxDepth?: number;
  /** Overrides the `drape` setting for this surface. */
  drape?: number | 'auto';
  /** Whether the shape keeps snow off those of its own ledges that are under it, such as the floor of a hole. True by default. */
  shelter?: boolean;
  /** Whether a hard jolt throws its snow off. False by default. */
  loose?: boolean;
}

export interface AdvanceOptions {
  /** The length of each simulated step, from 1 / 240 to 0.1, the default. For video, make it that of a frame. */
  step?: number;
}

export interface GatherOptions {
  /** The time until the last flake has arrived. 3 by default. */
  seconds?: number;
  /** The share of the flakes that gather, from 0 to 1. 0.8 by default. */
  share?: number;
}

export interface BurstOptions {
  x: number;
  y: number;
  /** Flakes within about this distance are thrown. 120 by default. */
  radius?: number;
  /** At first, in px/s. They fly for about a third of that. 800 by default. */
  speed?: number;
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
  /** Moves the shape, and its snow with it. A `DOMMatrix` is read by its `a` to `f`. */
  setTransform(matrix: Matrix | Pick<DOMMatrixReadOnly, 'a' | 'b' | 'c' | 'd' | 'e' | 'f'>): void;
  /** Changes its outline, and carries its snow over. It may be called in every frame. */
  setShape(shape: Shape): void;
  /** Drops its snow. It then collects again. */
  shake(): void;
  /** Drops its snow and takes it away. */
  remove(): void;
}

/** Methods are bound. After `destroy` they do nothing. */
export interface Snow {
  readonly settings: Readonly<Settings>;
  /** False from the call of `stop` until `start`. */
  readonly snowing: boolean;
  add(shape: Shape, options?: SurfaceOptions): Surface;
  /** Flakes leave the wind and fill a shape. Resolves when they have arrived, or when something else takes over. */
  gather(shape: Shape, options?: GatherOptions): Promise<void>;
  /** Lets gathered flakes fall from where they are. */
  release(): void;
  /** Throws flakes outward from a point. */
  burst(options: BurstOptions): void;
  /** Changes settings live. If one value is refused, none is applied. */
  set(changes: SettingsInput): void;
  play(): void;
  pause(): void;
  /** No new flakes come, and within `seconds` (4 by default) the rest fade and the piles thaw. Then nothing runs. */
  stop(seconds?: number): Promise<void>;
  /** Lets it snow again, and brings the piles back to `cover`. */
  start(): void;
  /** Pauses, simulates `seconds` as fast as possible, then draws once. */
  advance(seconds: number, options?: AdvanceOptions): Promise<void>;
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

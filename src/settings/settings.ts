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
  /** Any CSS colour. `currentColor`, `var()` and `light-dark()` follow the canvas element's styles. */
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
  /** Radius over which a landing spreads. At 0 a landing leaves a single grain. */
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

/** Shorter forms that some settings take. One number is both ends of a range, or the amplitude of `sway`. */
interface Shorthands {
  size: number;
  speed: number;
  sway: number | Partial<Settings['sway']>;
}

/** Settings as they are given. What is left out, or `undefined`, stays as it is. */
export type SettingsInput = {
  [Name in keyof Settings]?: Settings[Name] | (Name extends keyof Shorthands ? Shorthands[Name] : never);
};

/** Options whose settings may be given in those forms. */
export type WithShorthands<Options> = Omit<Options, keyof Settings> & SettingsInput;

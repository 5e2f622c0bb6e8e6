import type { Shaders, Uniforms } from '../base/hooks.ts';
import type { Sprite } from '../base/sprite.ts';

/** A lamp. Its place is measured as those of surfaces are, and its light is faint at `radius`. */
export interface Light {
  x: number;
  y: number;
  radius: number;
  /** A CSS colour. The default is that of a warm bulb. */
  color?: string;
  /** From 0 to 10. The default is 1. */
  intensity?: number;
}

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
  /** Above 0 the air is simulated: it flows around closed surfaces, and sheds eddies of this strength, up to 1. */
  turbulence: number;
  /** The share of the flakes, nearest first, that pass in front of closed surfaces. The rest are hidden behind them. */
  front: number;
  /** The share of the flakes, farthest first, that are drawn together as mist. */
  mist: number;
  /** Shutter time, up to 0.1. Fast flakes streak along their own velocity. */
  motionBlur: number;
  /** Up to 16 lamps, which light flakes, mist and piles. They may change in every frame. */
  lights: readonly Readonly<Light>[];
  /** Where the light on piles comes from, in degrees clockwise from overhead, and the CSS colour of lit snow. */
  sun: Readonly<{ angle: number; color: string }>;
  /** The CSS colour of snow in shadow. */
  shade: string;
  /** Any CSS colour. `currentColor`, `var()` and `light-dark()` follow the canvas element's styles. */
  color: string;
  /** Opacity of the falling flakes, from 0 to 1. */
  opacity: number;
  /** From 0 to 1. Above 0, flakes get a halo in their own colour, and add up to light where they meet. */
  glow: number;
  /** Pictures or texts for the flakes that are large enough to show one. With none they are generated crystals. */
  sprites: readonly Sprite[];
  /** What settles: snow, or a heap of the `sprites` that fell. */
  piles: 'snow' | 'sprites';
  /** Depth at which a pile is full. */
  maxDepth: number;
  /** How far snow hangs down a closed surface's face, or `'auto'` to follow the thickness under each ledge. */
  drape: number | 'auto';
  /** Growth of a pile on open, level ground, in px/s. */
  growth: number;
  /** Loss of depth, in px/s. */
  melt: number;
  /** Radius over which a landing spreads. At 0 it leaves single grains. */
  scatter: number;
  /** The length of the longest icicle. */
  icicles: number;
  /** Share of a full pile that a new surface starts with, from 0 to 1. */
  cover: number;
  /** Whether snow collects along the bottom edge. */
  ground: boolean;
  /** Whether mouse and touch stir the flakes and brush piles away. */
  pointer: boolean;
  /** Your own GLSL for the flakes' motion, colour and size, and for the piles' colour. A change replaces the whole set. */
  shaders: Readonly<Shaders>;
  /** The values of the uniforms that `shaders` declare: numbers or pictures. A change touches only those that it names. */
  uniforms: Uniforms;
  /** Drawing-buffer pixels to a CSS pixel. `'auto'` is the device's ratio, at most 2. */
  pixelRatio: number | 'auto';
  /** The most frames a second. `'auto'` is the display's rate, but lower in `snowOn` at rest, with `adaptive` and no GPU. */
  maxFps: number | 'auto';
  /** `'still'` shows full piles and no motion to a visitor who asks for less motion. */
  reducedMotion: 'still' | 'ignore';
}

/** Shorter forms that some settings take. One number is both ends of a range, the amplitude of `sway` or the angle of `sun`, and one text is a list of `sprites`. A uniform may be a typed array, or `null` to take it away. */
interface Shorthands {
  size: number;
  sprites: string;
  speed: number;
  sway: number | Partial<Settings['sway']>;
  sun: number | Partial<Settings['sun']>;
  uniforms: Readonly<Record<string, number | ArrayLike<number> | CanvasImageSource | null | undefined>>;
}

/** Settings as they are given. What is left out, or `undefined`, stays as it is. */
export type SettingsInput = {
  [Name in keyof Settings]?: Settings[Name] | (Name extends keyof Shorthands ? Shorthands[Name] : never);
};

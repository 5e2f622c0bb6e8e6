import { checkChoice, checkInteger, checkKeys, checkNumber, refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { Settings } from '../core/api.ts';
import { parseColor } from './color.ts';

export const DEFAULTS: Readonly<Settings> = {
  count: 'auto',
  adaptive: true,
  size: [1.3, 26],
  speed: [26, 130],
  sway: { amplitude: 12, period: 4 },
  wind: 0,
  gusts: 0.35,
  color: 'white',
  opacity: 0.95,
  sprites: [],
  maxDepth: 14,
  growth: 0.7,
  melt: 0,
  scatter: 8,
  cover: 0,
  ground: false,
  pointer: false,
  pixelRatio: 'auto',
  reducedMotion: 'still',
};

export const START_NAMES = ['seed', 'autoplay', 'onError'] as const;
export const MOST_DEPTH = 200;
const MOST_SPEED = 5000;
const MOST_SPRITES = 64;

/** Returns the value to keep, or throws an error that names the setting. */
type Check<T> = (name: string, value: unknown) => T;

const between = (min: number, max: number) => (name: string, value: unknown) => checkNumber(name, value, min, max);
const flag: Check<boolean> = (name, value) => checkChoice(name, value, [true, false]);

function range(min: number, max: number): Check<readonly [number, number]> {
  return (name, value) => {
    if (!Array.isArray(value) || value.length !== 2) refuse(name, 'a pair, [min, max]', value);
    const pair = [
      checkNumber(`${name}[0]`, value[0], min, max),
      checkNumber(`${name}[1]`, value[1], min, max),
    ] as const;
    return pair[0] <= pair[1] ? pair : refuse(name, '[min, max], the smaller first', value, RangeError);
  };
}

function orAuto(check: Check<number>): Check<number | 'auto'> {
  return (name, value) => (value === 'auto' ? value : check(`${name}, unless "auto",`, value));
}

const CHECKS: { [Name in keyof Settings]: Check<Settings[Name]> } = {
  count: orAuto((name, value) => checkInteger(name, value, 0, LIMITS.flakes)),
  adaptive: flag,
  size: range(0.1, 512),
  speed: range(0, MOST_SPEED),
  sway(name, value) {
    checkKeys(name, value, ['amplitude', 'period']);
    const { amplitude, period } = value as Settings['sway'];
    return {
      amplitude: checkNumber('sway.amplitude', amplitude, 0, 1000),
      period: checkNumber('sway.period', period, 0.1, 1000),
    };
  },
  wind: between(-MOST_SPEED, MOST_SPEED),
  gusts: between(0, 1),
  color(_, value) {
    parseColor(value);
    return value as string;
  },
  opacity: between(0, 1),
  sprites(name, value) {
    const isPicture = (item: unknown): boolean => item instanceof Object && ('width' in item || 'displayWidth' in item);
    if (Array.isArray(value) && value.length <= MOST_SPRITES && value.every(isPicture)) return [...value];
    return refuse(name, `an array of at most ${MOST_SPRITES} images, bitmaps or canvases`, value);
  },
  maxDepth: between(0, MOST_DEPTH),
  growth: between(0, 1000),
  melt: between(0, 1000),
  scatter: between(0, 100),
  cover: between(0, 1),
  ground: flag,
  pointer: flag,
  pixelRatio: orAuto(between(0.1, 8)),
  reducedMotion: (name, value) => checkChoice(name, value, ['still', 'ignore']),
};

export const SETTING_NAMES = Object.keys(DEFAULTS) as (keyof Settings)[];

/** New, frozen settings. A change that is `undefined` is no change. */
export function mergeSettings(current: Readonly<Settings>, changes: Partial<Settings>): Readonly<Settings> {
  checkKeys('the settings', changes, SETTING_NAMES);
  const merged: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) {
    const value = changes[name];
    merged[name] = Object.freeze(
      value === undefined || value === current[name] ? current[name] : CHECKS[name](name, value),
    );
  }
  return Object.freeze(merged as unknown as Settings);
}

// The one description of the settings. `set`, the element's attributes, the demo's links and its controls follow it.
import { checkKeys } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import { SKY_BLUE } from './color.ts';
import { shaders, uniforms } from './hooks.ts';
import { choice, color, flag, fromText, type Kind, namedPair, number, orAuto, range, whole } from './kinds.ts';
import { lights, plainColor, sun } from './light.ts';
import type { Settings, SettingsInput } from './settings.ts';
import { sprites } from './sprites.ts';
import { FACTOR, LENGTH, RATE, SHARE, SPEED, TIME } from './text.ts';

export const GROUPS = ['Flakes', 'Motion', 'Piles', 'Light', 'Display'] as const;
export type SettingName = keyof Settings;

interface Entry<Value> {
  group: (typeof GROUPS)[number];
  default: Value;
  kind: Kind<Value>;
}

const share = number(0, 1, SHARE);
const sway = namedPair({
  amplitude: number(0, 1000, LENGTH, [0, 80, 1]),
  period: number(0.1, 1000, TIME, [0.5, 12, 0.1]),
});

export const SCHEMA: { readonly [Name in SettingName]: Entry<Settings[Name]> } = {
  count: { group: 'Flakes', default: 'auto', kind: orAuto(whole(0, LIMITS.flakes)) },
  adaptive: { group: 'Flakes', default: true, kind: flag },
  size: { group: 'Flakes', default: [1.3, 26], kind: range(number(0.1, 512, LENGTH, [0.5, 64, 0.1])) },
  speed: { group: 'Motion', default: [26, 130], kind: range(number(0, 5000, SPEED, [1, 700, 1])) },
  sway: { group: 'Motion', default: { amplitude: 12, period: 4 }, kind: sway },
  wind: { group: 'Motion', default: 0, kind: number(-5000, 5000, SPEED, [-400, 400, 1]) },
  gusts: { group: 'Motion', default: 0.35, kind: share },
  turbulence: { group: 'Motion', default: 0, kind: share },
  motionBlur: { group: 'Motion', default: 0, kind: number(0, 0.1, TIME, [0, 0.1, 0.001]) },
  front: { group: 'Flakes', default: 1, kind: share },
  mist: { group: 'Flakes', default: 0, kind: share },
  lights: { group: 'Light', default: [], kind: lights },
  sun: { group: 'Light', default: { angle: -19, color: 'white' }, kind: sun },
  shade: { group: 'Light', default: SKY_BLUE, kind: plainColor },
  color: { group: 'Flakes', default: 'white', kind: color },
  opacity: { group: 'Flakes', default: 0.95, kind: share },
  glow: { group: 'Flakes', default: 0, kind: share },
  sprites: { group: 'Flakes', default: [], kind: sprites },
  piles: { group: 'Piles', default: 'snow', kind: choice(['snow', 'sprites']) },
  maxDepth: { group: 'Piles', default: 14, kind: number(0, 200, LENGTH, [1, 60, 1]) },
  drape: { group: 'Piles', default: 'auto', kind: orAuto(number(0, 1000, LENGTH), [0, 5, 10, 20, 40, 90]) },
  growth: { group: 'Piles', default: 0.7, kind: number(0, 1000, SPEED, [0, 12, 0.1]) },
  melt: { group: 'Piles', default: 0, kind: number(0, 1000, SPEED, [0, 12, 0.1]) },
  scatter: { group: 'Piles', default: 8, kind: number(0, 100, LENGTH, [0, 24, 0.1]) },
  icicles: { group: 'Piles', default: 0, kind: number(0, 200, LENGTH, [0, 80, 1]) },
  cover: { group: 'Piles', default: 0, kind: share },
  ground: { group: 'Piles', default: false, kind: flag },
  pointer: { group: 'Motion', default: false, kind: flag },
  shaders: { group: 'Display', default: {}, kind: shaders },
  uniforms: { group: 'Display', default: {}, kind: uniforms },
  pixelRatio: { group: 'Display', default: 'auto', kind: orAuto(number(0.1, 8, FACTOR), [0.5, 1, 1.5, 2, 3]) },
  maxFps: { group: 'Display', default: 'auto', kind: orAuto(number(1, 1000, RATE), [15, 24, 30, 60]) },
  reducedMotion: { group: 'Display', default: 'still', kind: choice(['still', 'ignore']) },
};

/** The options that hold from the start and cannot change, as text gives them. */
export const START_KINDS = { seed: whole(0, 2 ** 32 - 1), autoplay: flag };

export const SETTING_NAMES = Object.keys(SCHEMA) as SettingName[];
export const DEFAULTS = settingsFrom((name) => SCHEMA[name].default);

export function isSettingName(name: string): name is SettingName {
  return Object.hasOwn(SCHEMA, name);
}

/** New, frozen settings. If one change is refused, it throws. */
export function mergeSettings(current: Readonly<Settings>, changes: SettingsInput): Readonly<Settings> {
  checkKeys('the settings', changes, SETTING_NAMES);
  return settingsFrom((name) => {
    const given: unknown = changes[name];
    if (given === undefined || given === current[name]) return current[name];
    return SCHEMA[name].kind.check(name, given, current[name]);
  });
}

/** A setting's value from text. An error calls the setting by the name that was typed. */
export function readSetting<Name extends SettingName>(name: Name, text: string, typed: string = name): Settings[Name] {
  return fromText(SCHEMA[name].kind, typed, text, DEFAULTS[name]);
}

function settingsFrom(value: <Name extends SettingName>(name: Name) => Settings[Name]): Readonly<Settings> {
  const entries = SETTING_NAMES.map((name) => [name, Object.freeze(value(name))]);
  return Object.freeze(Object.fromEntries(entries));
}

// The controls of the settings. Each follows from its entry in the schema, but for the count's.
import type { BindingParams } from 'tweakpane';
import { checkNumber } from '../../base/check.ts';
import { parseColor } from '../../settings/color.ts';
import type { Slider } from '../../settings/kinds.ts';
import { lightsText } from '../../settings/light.ts';
import { readSetting, SCHEMA, SETTING_NAMES } from '../../settings/schema.ts';
import { readColor, tidy, valueText } from '../../settings/text.ts';
import { type DemoSettings, SPRITE_KIND } from '../settings.ts';
import { readTyped } from './typing.ts';

type SettingName = keyof DemoSettings;

/** One control: a plain value that stands for a setting, or for a part of one. */
export interface Field<Value = unknown> {
  setting: SettingName;
  label: string;
  slider?: Slider;
  params?: BindingParams;
  /** Whether its text is too long to type again, so that a refused one stays in the box to be mended. */
  isLong?: boolean;
  /** `flakes` is the live count. */
  read(settings: DemoSettings, flakes: number): Value;
  write(value: Value, settings: DemoSettings, flakes: number): Partial<DemoSettings>;
  /** The value that typed text stands for, if that is not the text itself. Throws if there is none. */
  parse?(text: string): Value;
  /** The value in a form that Tweakpane knows, if it may be in another. */
  simplify?(value: Value): Value;
}

/** Any other setting is labelled with its name, in words. */
const LABELS: Partial<Record<SettingName, string>> = { color: 'Colour', cover: 'Cover at start' };

/** The controls of one group of settings. */
export function fieldsOf(group: string): Field[] {
  // The hooks have their controls in the shader scene.
  const names = SETTING_NAMES.filter((name) => name !== 'shaders' && name !== 'uniforms');
  return names.filter((name) => SCHEMA[name].group === group).flatMap(fieldsOfSetting);
}

function fieldsOfSetting(name: SettingName): Field[] {
  if (name === 'count') return [autoCount, count, countExponent];
  const { control } = name === 'sprites' ? SPRITE_KIND : SCHEMA[name].kind;
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const label = LABELS[name] ?? words[0].toUpperCase() + words.slice(1);
  const plain: Field = {
    setting: name,
    label,
    read: (settings) => settings[name],
    write: (value) => ({ [name]: value }),
  };

  switch (control?.type) {
    case 'switch':
      return [plain];
    case 'slider':
      return [{ ...plain, ...numeric(label, control.slider) }];
    case 'color':
      return [{ ...plain, ...colored(label) }];
    case 'menu':
      return [menu(name, label, control.choices)];
    case 'range':
      return ends(name, words, control.slider);
    case 'pair':
      // The first of the pair is what a bare number sets, so it goes by the setting's own name.
      return Object.entries(control.sliders).map(([key, slider], i) =>
        half(name, key, i ? `${label} ${key}` : label, slider),
      );
    case 'sun':
      return [half(name, 'angle', `${label} angle`, control.slider), sunColor];
    case 'lights':
      return [lights];
    default:
      return [];
  }
}

function numeric(label: string, slider: Slider) {
  const [, , step, units] = slider;
  return { label, slider, parse: (text: string) => readTyped(label, text, step >= 1, units) };
}

function colored(label: string) {
  const parse = (text: string) => readColor(valueText(label, text));
  return { label, params: { picker: 'inline' } as const, parse, simplify: toHex };
}

/** Each end of a range pushes the other before it, so the range is never reversed. */
function ends(name: SettingName, words: string, slider: Slider): Field<number>[] {
  const pair = (settings: DemoSettings) => settings[name] as readonly [number, number];
  return [
    {
      setting: name,
      ...numeric(`Far ${words}`, slider),
      read: (settings) => pair(settings)[0],
      write: (value, settings) => ({ [name]: [value, Math.max(value, pair(settings)[1])] }),
    },
    {
      setting: name,
      ...numeric(`Near ${words}`, slider),
      read: (settings) => pair(settings)[1],
      write: (value, settings) => ({ [name]: [Math.min(value, pair(settings)[0]), value] }),
    },
  ];
}

/** Tweakpane wants values of one type in a menu, so they pass through it as text. */
function menu(name: SettingName, label: string, choices: readonly (string | number)[]): Field<string> {
  return {
    setting: name,
    label,
    params: { options: choices.map((choice) => ({ text: `${choice}`, value: `${choice}` })) },
    read: (settings) => `${settings[name]}`,
    write: (text) => ({ [name]: choices.find((choice) => `${choice}` === text) ?? Number(text) }),
  };
}

function half(name: SettingName, key: string, label: string, slider: Slider): Field<number> {
  const pair = (settings: DemoSettings) => settings[name] as Record<string, number>;
  return {
    setting: name,
    ...numeric(label, slider),
    read: (settings) => pair(settings)[key],
    write: (value, settings) => ({ [name]: { ...pair(settings), [key]: value } }),
  };
}

/** The picker knows only some notations, so any colour is turned into one of those. */
function toHex(color: unknown): string {
  const channels = parseColor('color', color).slice(0, 3);
  return `#${channels
    .map((value) =>
      Math.round(255 * value)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

const sunColor: Field<string> = {
  setting: 'sun',
  ...colored('Sun colour'),
  read: ({ sun }) => sun.color,
  write: (color, { sun }) => ({ sun: { ...sun, color } }),
};

const lights: Field<string> = {
  setting: 'lights',
  label: 'Lights: x y radius colour; …',
  params: { view: 'text' },
  isLong: true,
  read: ({ lights }) => lightsText(lights),
  write: (text) => ({ lights: readSetting('lights', text) }),
};

const autoCount: Field<boolean> = {
  setting: 'count',
  label: 'Count by area',
  read: ({ count }) => count === 'auto',
  write: (auto, _, flakes) => ({ count: auto ? 'auto' : Math.max(flakes, 1) }),
};

const countOf = ({ count }: DemoSettings, flakes: number) => (count === 'auto' ? flakes : count);

const count: Field<number | 'auto'> = {
  setting: 'count',
  label: 'Count',
  params: { min: 0, step: 1, keyScale: 1000, pointerScale: 100 },
  read: countOf,
  write: (count) => ({ count }),
  parse: (text) => (tidy(text).toLowerCase() === 'auto' ? 'auto' : readTyped('Count', text, true)),
};

const EXPONENT = { label: 'Count, as 10ⁿ', max: 6.6 };

const countExponent: Field<number> = {
  setting: 'count',
  ...numeric(EXPONENT.label, [0, EXPONENT.max, 0.05]),
  read: (settings, flakes) => Number(Math.log10(countOf(settings, flakes)).toFixed(2)),
  write(value) {
    const power = 10 ** checkNumber(EXPONENT.label, value, 0, EXPONENT.max);
    return { count: Number(power.toPrecision(value < 1 ? 1 : 2)) };
  },
  // No flakes at all are 10 to the power of minus infinity.
  simplify: (value) => Math.max(value, 0),
};

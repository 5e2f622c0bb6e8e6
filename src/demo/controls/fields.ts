// The controls of the settings. Each follows from its entry in the schema, but for the count's.
import type { BindingParams } from 'tweakpane';
import { parseColor } from '../../settings/color.ts';
import type { Slider } from '../../settings/kinds.ts';
import { lightsText } from '../../settings/light.ts';
import { readSetting, SCHEMA, SETTING_NAMES } from '../../settings/schema.ts';
import { type DemoSettings, SPRITE_KIND } from '../settings.ts';

type SettingName = keyof DemoSettings;

/** One control: a plain value that stands for a setting, or for a part of one. */
export interface Field<Value = unknown> {
  label: string;
  params?: BindingParams;
  /** `flakes` is the live count. */
  read(settings: DemoSettings, flakes: number): Value;
  write(value: Value, settings: DemoSettings, flakes: number): Partial<DemoSettings>;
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
  const plain: Field = { label, read: (settings) => settings[name], write: (value) => ({ [name]: value }) };

  switch (control?.type) {
    case 'switch':
      return [plain];
    case 'slider':
      return [{ ...plain, params: sliding(control.slider) }];
    case 'color':
      return [{ ...plain, params: { picker: 'inline' }, read: (settings) => toHex(settings[name]) }];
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

const sliding = ([min, max, step]: Slider) => ({ min, max, step });

/** Each end of a range pushes the other before it, so the range is never reversed. */
function ends(name: SettingName, words: string, slider: Slider): Field<number>[] {
  const pair = (settings: DemoSettings) => settings[name] as readonly [number, number];
  return [
    {
      label: `Far ${words}`,
      params: sliding(slider),
      read: (settings) => pair(settings)[0],
      write: (value, settings) => ({ [name]: [value, Math.max(value, pair(settings)[1])] }),
    },
    {
      label: `Near ${words}`,
      params: sliding(slider),
      read: (settings) => pair(settings)[1],
      write: (value, settings) => ({ [name]: [Math.min(value, pair(settings)[0]), value] }),
    },
  ];
}

/** Tweakpane wants values of one type in a menu, so they pass through it as text. */
function menu(name: SettingName, label: string, choices: readonly (string | number)[]): Field<string> {
  return {
    label,
    params: { options: choices.map((choice) => ({ text: `${choice}`, value: `${choice}` })) },
    read: (settings) => `${settings[name]}`,
    write: (text) => ({ [name]: choices.find((choice) => `${choice}` === text) ?? Number(text) }),
  };
}

function half(name: SettingName, key: string, label: string, slider: Slider): Field<number> {
  const pair = (settings: DemoSettings) => settings[name] as Record<string, number>;
  return {
    label,
    params: sliding(slider),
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
  label: 'Sun colour',
  params: { picker: 'inline' },
  read: ({ sun }) => toHex(sun.color),
  write: (color, { sun }) => ({ sun: { ...sun, color } }),
};

const lights: Field<string> = {
  label: 'Lights: x y radius colour; …',
  params: { view: 'text' },
  read: ({ lights }) => lightsText(lights),
  write: (text) => ({ lights: readSetting('lights', text) }),
};

const autoCount: Field<boolean> = {
  label: 'Count by area',
  read: ({ count }) => count === 'auto',
  write: (auto, _, flakes) => ({ count: auto ? 'auto' : Math.max(flakes, 1) }),
};

const count: Field<number> = {
  label: 'Count',
  params: { step: 1, keyScale: 1000, pointerScale: 100 },
  read: ({ count }, flakes) => (count === 'auto' ? flakes : count),
  write: (value) => ({ count: Math.round(value) }),
};

const countExponent: Field<number> = {
  label: 'Count, as 10ⁿ',
  params: sliding([0, 6.6, 0.05]),
  read: (settings, flakes) => Math.log10(Math.max(count.read(settings, flakes), 1)),
  write: (value) => ({ count: Number((10 ** value).toPrecision(value < 1 ? 1 : 2)) }),
};

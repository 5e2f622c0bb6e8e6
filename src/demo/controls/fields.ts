import type { BindingParams } from 'tweakpane';
import { contextOf } from '../art/brush.ts';
import { make } from '../dom.ts';
import { type DemoSettings, SPRITES } from '../settings.ts';

/** One control: a plain value that stands for a setting, or for a part of one. */
export interface Field<Value = unknown> {
  label: string;
  params?: BindingParams;
  /** `flakes` is the live count. */
  read(settings: DemoSettings, flakes: number): Value;
  write(value: Value, settings: DemoSettings, flakes: number): Partial<DemoSettings>;
}

const range = (min: number, max: number, step: number) => ({ min, max, step });
const among = (names: string[]) => ({ options: Object.fromEntries(names.map((name) => [name, name])) });

function plain(label: string, name: keyof DemoSettings, params?: BindingParams): Field {
  return { label, params, read: (settings) => settings[name], write: (value) => ({ [name]: value }) };
}

/** Each end of a range pushes the other before it, so the range is never reversed. */
function ends(label: string, name: 'size' | 'speed', params: BindingParams): Field<number>[] {
  return [
    {
      label: `Far ${label}`,
      params,
      read: (settings) => settings[name][0],
      write: (value, settings) => ({ [name]: [value, Math.max(value, settings[name][1])] }),
    },
    {
      label: `Near ${label}`,
      params,
      read: (settings) => settings[name][1],
      write: (value, settings) => ({ [name]: [Math.min(value, settings[name][0]), value] }),
    },
  ];
}

function sway(label: string, part: 'amplitude' | 'period', params: BindingParams): Field<number> {
  return {
    label,
    params,
    read: (settings) => settings.sway[part],
    write: (value, settings) => ({ sway: { ...settings.sway, [part]: value } }),
  };
}

/** The picker knows only some notations, so the browser turns any colour into one of those. */
function toHex(color: string): string {
  const context = contextOf(make('canvas', { width: 1, height: 1 }));
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
}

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
  params: range(0, 6.6, 0.05),
  read: (settings, flakes) => Math.log10(Math.max(count.read(settings, flakes), 1)),
  write: (value) => ({ count: Number((10 ** value).toPrecision(value < 1 ? 1 : 2)) }),
};

const color: Field<string> = {
  label: 'Colour',
  params: { picker: 'inline' },
  read: (settings) => toHex(settings.color),
  write: (value) => ({ color: value }),
};

const pixelRatio: Field<string> = {
  label: 'Pixel ratio',
  params: among(['auto', '0.5', '1', '1.5', '2', '3']),
  read: (settings) => `${settings.pixelRatio}`,
  write: (value) => ({ pixelRatio: value === 'auto' ? value : Number(value) }),
};

/** Every setting, by folder. */
export const FIELDS: Record<string, Field[]> = {
  Flakes: [
    autoCount,
    count,
    countExponent,
    plain('Adaptive', 'adaptive'),
    ...ends('size', 'size', range(0.5, 64, 0.1)),
    color,
    plain('Opacity', 'opacity', range(0, 1, 0.01)),
    plain('Sprites', 'sprites', among(Object.keys(SPRITES))),
  ],
  Motion: [
    ...ends('speed', 'speed', range(1, 700, 1)),
    plain('Wind', 'wind', range(-400, 400, 1)),
    plain('Gusts', 'gusts', range(0, 1, 0.01)),
    sway('Sway', 'amplitude', range(0, 80, 1)),
    sway('Sway period', 'period', range(0.5, 12, 0.1)),
    plain('Pointer', 'pointer'),
  ],
  Piles: [
    plain('Max depth', 'maxDepth', range(1, 60, 1)),
    plain('Growth', 'growth', range(0, 12, 0.1)),
    plain('Melt', 'melt', range(0, 12, 0.1)),
    plain('Scatter', 'scatter', range(0, 24, 0.1)),
    plain('Cover at start', 'cover', range(0, 1, 0.01)),
    plain('Ground', 'ground'),
  ],
  Display: [pixelRatio, plain('Reduced motion', 'reducedMotion', among(['still', 'ignore']))],
};

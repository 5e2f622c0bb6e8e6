import { checkChoice, refuse } from '../../base/check.ts';
import { type DemoSettings, SPRITES } from '../settings.ts';

type Reader = (name: string, text: string) => unknown;

/** People carry spaces and quotes over from markup. */
export function tidy(text: string): string {
  const trimmed = text.trim();
  return /^(["']).*\1$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

const number =
  (units: Record<string, number> = {}): Reader =>
  (name, text) => {
    const [, digits, unit] = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)\s*(\S*)$/.exec(text.toLowerCase()) ?? [];
    if (digits && (!unit || Object.hasOwn(units, unit))) return Number(digits) * (units[unit] ?? 1);
    const names = Object.keys(units).join(' or ');
    return refuse(name, names ? `a number, with or without ${names}` : 'a number', text);
  };

const length = number({ px: 1 });
const rate = number({ 'px/s': 1, px: 1 });
const time = number({ s: 1, ms: 0.001 });
const share = number({ '%': 0.01 });

export const whole: Reader = (name, text) => {
  const value = number({ k: 1e3, m: 1e6 })(name, text.replace(/[, _](?=\d{3}(?!\d))/g, '')) as number;
  // 1.1 times a thousand is not quite 1100.
  return Number(value.toPrecision(15));
};

export const flag: Reader = (name, text) => {
  if (/^(true|yes|on|1|)$/i.test(text)) return true;
  return /^(false|no|off|0)$/i.test(text) ? false : refuse(name, 'true or false', text);
};

const orAuto =
  (read: Reader): Reader =>
  (name, text) =>
    text.toLowerCase() === 'auto' ? 'auto' : read(name, text);

const choice =
  (choices: string[]): Reader =>
  (name, text) =>
    checkChoice(name, text.toLowerCase(), choices);

function pair(name: string, text: string, first: Reader, second: Reader): unknown[] {
  const parts = text
    .replace(/^\[|\]$/g, '')
    .trim()
    .split(/\s*,\s*|\s+(?=[-+.\d])/);
  if (parts.length !== 2) refuse(name, 'two numbers, as in "2,8"', text);
  return [first(name, parts[0]), second(name, parts[1])];
}

/** How each setting is read from a link. The library then checks its range. */
export const READERS: Record<keyof DemoSettings, Reader> = {
  count: orAuto(whole),
  adaptive: flag,
  size: (name, text) => pair(name, text, length, length),
  speed: (name, text) => pair(name, text, rate, rate),
  sway: (name, text) => {
    const [amplitude, period] = pair(name, text, length, time);
    return { amplitude, period };
  },
  wind: rate,
  gusts: share,
  // A # that is not escaped would start the link's fragment, so hexadecimal colours may go without it.
  color: (_, text) => (/^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text) ? `#${text}` : text),
  opacity: share,
  sprites: choice(Object.keys(SPRITES)),
  maxDepth: length,
  growth: rate,
  melt: rate,
  scatter: length,
  cover: share,
  ground: flag,
  pointer: flag,
  pixelRatio: orAuto(number({ x: 1 })),
  reducedMotion: choice(['still', 'ignore']),
};

export function writeValue(value: unknown): string {
  if (typeof value !== 'object' || value === null) return `${value}`;
  return ('period' in value && 'amplitude' in value ? [value.amplitude, value.period] : (value as number[])).join();
}

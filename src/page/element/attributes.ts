import { checkChoice, checkInteger, refuse } from '../../base/check.ts';
import { DEFAULTS, mergeSettings } from '../../settings/schema.ts';
import { readNumber, readWord } from '../dom/selector.ts';
import { TOP_Z } from '../overlay.ts';

const LONGEST = 200;

type Reader = (name: string, text: string) => unknown;

const number =
  (unit?: string): Reader =>
  (name, text) =>
    readNumber(name, text, unit);

const orAuto =
  (reader: Reader): Reader =>
  (name, text) =>
    readWord(text) === 'auto' ? 'auto' : reader(name, text);

/** Thousands may be grouped, as in `20,000` or `20 000`. */
const count: Reader = (name, text) =>
  readNumber(name, /^\d{1,3}([,_\s]\d{3})+$/.test(text.trim()) ? text.replace(/\D/g, '') : text);

/** The bare attribute is true, and so is one that repeats its name, as in HTML. */
function flag(name: string, text: string): boolean {
  const word = readWord(text);
  if (word === name || /^(|true|yes|on|1)$/.test(word)) return true;
  return /^(false|no|off|0)$/.test(word) ? false : refuse(name, '"true" or "false"', text);
}

/** Two numbers, as in `2 6`, `2, 6`, `2-6` or `[2, 6]`. With `lone`, one number stands for both. */
function pair(name: string, text: string, units: [string, string], lone = false): number[] {
  const halves = readWord(text)
    .replace(/^\[(.*)\]$/s, '$1')
    .trim()
    .split(/\s*(?:[,;–]|(?<=[\dxs])-| - | to )\s*|\s+(?=[-+.\d])/);
  if (lone && halves.length === 1) halves.push(halves[0]);
  if (halves.length !== 2) refuse(name, 'two numbers', text);
  return halves.map((half, i) => readNumber(name, half, units[i]));
}

const READERS: Record<string, Reader> = {
  count: orAuto(count),
  adaptive: flag,
  size: (name, text) => pair(name, text, ['px', 'px'], true),
  speed: (name, text) => pair(name, text, ['px/s', 'px/s'], true),
  sway(name, text) {
    const [amplitude, period] = pair(name, text, ['px', 's']);
    return { amplitude, period };
  },
  wind: number('px/s'),
  gusts: number('%'),
  color: (_, text) => text.trim(),
  opacity: number('%'),
  maxDepth: number('px'),
  growth: number('px/s'),
  melt: number('px/s'),
  scatter: number('px'),
  cover: number('%'),
  ground: flag,
  pointer: flag,
  pixelRatio: orAuto(number()),
  reducedMotion: (name, text) => checkChoice(name, readWord(text), ['still', 'ignore']),
  seed: (name, text) => checkInteger(name, readNumber(name, text), 0, 2 ** 32 - 1),
  zIndex: (name, text) => checkInteger(name, readNumber(name, text), -TOP_Z, TOP_Z),
  autoplay: flag,
  debug: flag,
};

/** The option that each attribute sets. HTML turns a typed `maxDepth` into `maxdepth`, so that works beside `max-depth`. */
export const OPTION_OF = new Map(
  Object.keys(READERS).flatMap((option) => [
    [option.replace(/[A-Z]/, '-$&').toLowerCase(), option],
    [option.toLowerCase(), option],
  ]),
);

/** The value of an attribute of `<snow-settle>`. Throws an error that names the cause if the snow would refuse it. */
export function readAttribute(name: string, text: string): unknown {
  if (text.length > LONGEST) refuse(name, `at most ${LONGEST} characters`, text, RangeError);
  const option = OPTION_OF.get(name) as string;
  const value = READERS[option](name, text);
  if (option in DEFAULTS) mergeSettings(DEFAULTS, { [option]: value });
  return value;
}

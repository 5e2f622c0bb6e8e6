// Reads values as people type them in attributes and links: in any case, with stray spaces, quotes or a unit.
import { refuse } from '../base/check.ts';

/** The units that may follow a number, each with the power of ten that it stands for. */
export type Units = Readonly<Record<string, number>>;

export const LENGTH: Units = { px: 0 };
/** A speed is often typed as a length. */
export const SPEED: Units = { 'px/s': 0, px: 0 };
export const TIME: Units = { s: 0, ms: -3 };
export const RATE: Units = { fps: 0, hz: 0 };
export const SHARE: Units = { '%': -2 };
export const FACTOR: Units = { x: 0 };
export const ANGLE: Units = { deg: 0, '°': 0 };
export const MULTIPLES: Units = { k: 3, m: 6 };

const LONGEST_VALUE = 200;
const NUMBER = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+))(?:e([-+]?\d+))?\s*(\S*)$/;

/** The text without the spaces and quotes around it. */
export function tidy(text: string): string {
  const trimmed = text.trim();
  // In a list of quoted items, the first quote and the last are no pair.
  return /^(["'])(?!.*\1[\s,]+\1).*\1$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

/** Tidy text that is short enough to be one value. The readers below take only this. */
export function valueText(name: string, text: string, longest = LONGEST_VALUE): string {
  const value = tidy(text);
  return value.length <= longest ? value : refuse(name, `at most ${longest} characters`, text, RangeError);
}

export function readNumber(name: string, text: string, units: Units): number {
  return readScaled(text, units) ?? refuse(name, `a number, in ${Object.keys(units)[0]} or bare`, text);
}

export function readScaled(text: string, units: Units): number | undefined {
  const [, digits, exponent = 0, unit] = NUMBER.exec(text.toLowerCase()) ?? [];
  if (!digits || (unit && !Object.hasOwn(units, unit))) return undefined;
  // Moving the decimal point is exact, where 1.1 times a thousand is not quite 1100. "-0" is plain 0.
  return Number(`${digits}e${Number(exponent) + (units[unit] ?? 0)}`) || 0;
}

/** Thousands may be grouped, as in `20,000` or `20 000`, or abbreviated, as in `20k` or `1.5m`. */
export function readWholeNumber(name: string, text: string): number {
  return readScaled(text.replace(/[,_\s](?=\d{3}(?!\d))/g, ''), MULTIPLES) ?? refuse(name, 'a whole number', text);
}

const ON = /^(|true|yes|on|1)$/;
const OFF = /^(false|no|off|0)$/;

export function isSwitch(name: string, text: string): boolean {
  const word = text.toLowerCase();
  return word === name.toLowerCase() || ON.test(word) || OFF.test(word);
}

/** No text at all is true, and so is the switch's own name, as in HTML. */
export function readSwitch(name: string, text: string): boolean {
  return isSwitch(name, text) ? !OFF.test(text.toLowerCase()) : refuse(name, '"true" or "false"', text);
}

/** The texts of one number or two, as in `2 6`, `2, 6`, `2-6`, `2 to 6` or `[2, 6]`. */
export function splitPair(name: string, text: string): string[] {
  const halves = text
    .toLowerCase()
    .replace(/^\[|\]$/g, '')
    .trim()
    // A hyphen straight after a number or its unit is no minus sign.
    .replace(/([\dxs])-/g, '$1,')
    .split(/\s*(?:[,;–]| - | to )\s*|\s+(?=[-+.\d])/);
  return halves.length <= 2 ? halves : refuse(name, 'two numbers, as in "2, 8", or one', text);
}

/** In a link a # starts the fragment, so a hexadecimal colour may go without it. */
export function readColor(text: string): string {
  return /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text) ? `#${text}` : text;
}

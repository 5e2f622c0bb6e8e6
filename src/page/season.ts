// The days of each year on which it snows.
import { refuse } from '../base/check.ts';
import type { Kind } from '../settings/kinds.ts';
import { valueText } from '../settings/text.ts';

/** The first day and the last, each as `MM-DD`. As text they sort in the order of the year. */
export type Season = readonly [first: string, last: string];

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const LEAP_YEAR = 2024;

/** Two days, or a text that names both. */
export const season: Kind<Season> = {
  check(name, given) {
    const days = typeof given === 'string' ? splitDays(valueText(name, given)) : given;
    if (!Array.isArray(days) || days.length !== 2) refuse(name, 'a first and a last day, as in "12-01, 01-06"', given);
    return [checkDay(`the first day of ${name}`, days[0]), checkDay(`the last day of ${name}`, days[1])];
  },
  read: (_, text) => text,
};

/** Goes by the visitor's own calendar. */
export function isInSeason([first, last]: Season, date: Date): boolean {
  const today = dayText(date.getMonth() + 1, date.getDate());
  return first <= last ? first <= today && today <= last : first <= today || today <= last;
}

const dayText = (...numbers: [month: number, day: number]) => numbers.map((n) => `${n}`.padStart(2, '0')).join('-');

function splitDays(text: string): string[] {
  const bare = text.replace(/[[\]"'‘’“”]/g, '').trim();
  // A space or a hyphen may also lie within a day, so those are tried last.
  const separators = [/[,;]|\s(?:to|until|[-–—/])\s|\.{2,}|…/i, /[–—]/, /\s+/, /\//, /-/];
  return separators.map((separator) => bare.split(separator)).find(isPair) ?? [];
}

/** Each day has a number, and something beside it. */
const isPair = (days: string[]) => days.length === 2 && days.every((day) => /\d/.test(day) && /\D/.test(day.trim()));

function checkDay(name: string, given: unknown): string {
  const form = 'a month and a day, as in "12-24" or "Dec 24"';
  if (typeof given !== 'string') refuse(name, form, given);
  const text = valueText(name, given)
    .toLowerCase()
    .replace(/[‐-―−]/g, '-');
  if (/\d{4}/.test(text)) refuse(name, `${form}, with no year, since it comes every year`, given);
  const [month, day] = readWords(text) ?? readNumbers(name, text) ?? refuse(name, form, given);
  const date = new Date(LEAP_YEAR, month - 1, day);
  if (date.getMonth() !== month - 1 || date.getDate() !== day) {
    refuse(name, 'a day that exists, with its month first', given, RangeError);
  }
  return dayText(month, day);
}

function readWords(text: string): number[] | undefined {
  const [word = '', ...others] = text.replace(/(\d)(st|nd|rd|th)\b|\bof\b/g, '$1').match(/[a-z]+/g) ?? [];
  const month = word.length >= 3 && !others.length ? MONTHS.findIndex((one) => one.startsWith(word)) + 1 : 0;
  const numbers = text.match(/\d+/g) ?? [];
  return month && numbers.length === 1 ? [month, +numbers[0]] : undefined;
}

/** With a hyphen the month is first. With a slash or a dot the order differs by country, so the numbers must tell. */
function readNumbers(name: string, text: string): number[] | undefined {
  const [, first, separator, second] = /^(\d\d?)\s*([-/.])\s*(\d\d?)\.?$/.exec(text) ?? [];
  if (!separator) return;
  const [a, b] = [+first, +second];
  if (separator === '-') return [a, b];
  if (a !== b && Math.max(a, b) <= 12 && Math.min(a, b) > 0) {
    refuse(name, `unambiguous: write "${dayText(a, b)}" or "${dayText(b, a)}", with the month first`, text);
  }
  return [Math.min(a, b), Math.max(a, b)];
}

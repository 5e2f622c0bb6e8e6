// The kinds of the settings that light the snow.
import { checkKeys, checkNumber, refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import { parsePlainColor } from './color.ts';
import { color, type Kind } from './kinds.ts';
import type { Light, Settings } from './settings.ts';
import { ANGLE, FACTOR, LENGTH, readColor, readNumber, SHARE } from './text.ts';

const BRIGHTEST = 10;
/** A word, with any brackets that follow it, as in `rgb(255, 200, 0)`. Spaces or commas part two words. */
const WORD = /[^\s,(]+(?:\((?:[^()]|\([^()]*\))*\)?)?/g;
/** It starts as a number does, and is no hexadecimal colour without its #. */
const isNumber = (word: string) => /^[-+.\d]/.test(word) && !/^[\da-f]{6,8}$/i.test(word);

export const plainColor: Kind<string> = {
  ...color,
  check(name, given) {
    parsePlainColor(name, given);
    return given as string;
  },
};

/** As text, an angle and a colour in either order, or one of them: `40 gold`. */
export const sun: Kind<Settings['sun']> = {
  check(name, given, current) {
    const changes = (typeof given === 'number' ? { angle: given } : given) as Partial<Settings['sun']>;
    checkKeys(name, changes, ['angle', 'color']);
    const { angle = current?.angle, color = current?.color } = changes;
    return { angle: checkNumber(`${name}.angle`, angle, -360, 360), color: plainColor.check(`${name}.color`, color) };
  },
  read(name, text) {
    const { number, color } = numberAndColor(name, text.match(WORD) ?? [], 'an angle and a colour, as in "40 gold"');
    return { angle: number && readNumber(name, number, ANGLE), color };
  },
  control: { type: 'sun', slider: [-180, 180, 1, ANGLE] },
};

/** As text, `x y radius`, then a colour and an intensity if wanted. A semicolon or a new line parts two lights. */
export const lights: Kind<readonly Light[]> = {
  check(name, given) {
    if (!Array.isArray(given)) refuse(name, 'an array of { x, y, radius }', given);
    if (given.length > LIMITS.lights)
      refuse(`the number of ${name}`, `at most ${LIMITS.lights}`, given.length, RangeError);
    return [...given].map((light, i) => checkLight(`${name}[${i}]`, light));
  },
  read(name, text) {
    const entries = text.toLowerCase() === 'none' ? [] : text.split(/[;\n]/).filter((entry) => entry.trim());
    return entries.map((entry, i) => readLight(`${name}[${i}]`, entry));
  },
  longest: 200 * LIMITS.lights,
  control: { type: 'lights' },
};

/** The text that `lights` reads back as these lights. */
export function lightsText(list: readonly Light[]): string {
  const wordsOf = ({ x, y, radius, color, intensity }: Light) => [x, y, radius, color, intensity];
  return list.map((light) => wordsOf(light).join(' ').replace(/ +/g, ' ').trim()).join('; ');
}

function checkLight(name: string, given: Light): Light {
  checkKeys(name, given, ['x', 'y', 'radius', 'color', 'intensity']);
  const { x, y, radius, color, intensity } = given;
  return Object.freeze({
    x: checkNumber(`${name}.x`, x, -LIMITS.coordinate, LIMITS.coordinate),
    y: checkNumber(`${name}.y`, y, -LIMITS.coordinate, LIMITS.coordinate),
    radius: checkNumber(`${name}.radius`, radius, 0, LIMITS.extent),
    ...(color !== undefined && { color: plainColor.check(`${name}.color`, color) }),
    ...(intensity !== undefined && { intensity: checkNumber(`${name}.intensity`, intensity, 0, BRIGHTEST) }),
  });
}

function readLight(name: string, text: string): Light {
  const form = '"x y radius", then a colour and an intensity if wanted';
  const words = text.match(WORD) ?? [];
  if (words.length < 3) refuse(name, form, text.trim());
  const [x, y, radius] = words.slice(0, 3).map((word) => readNumber(name, word, LENGTH));
  const { number, color } = numberAndColor(name, words.slice(3), form);
  return { x, y, radius, color, intensity: number ? readNumber(name, number, { ...FACTOR, ...SHARE }) : undefined };
}

function numberAndColor(name: string, words: string[], form: string): { number?: string; color?: string } {
  const numbers = words.filter(isNumber);
  const colors = words.filter((word) => !isNumber(word)).map(readColor);
  if (numbers.length > 1 || colors.length > 1) refuse(name, form, words.join(' '));
  return { number: numbers[0], color: colors[0] };
}

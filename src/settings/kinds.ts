// The kinds of value that a setting can have. Each knows how to check one, how to read one and what would control it.
import { checkChoice, checkInteger, checkKeys, checkNumber, refuse } from '../base/check.ts';
import { parseColor } from './color.ts';
import { readColor, readNumber, readSwitch, readWholeNumber, splitPair, type Units, valueText } from './text.ts';

/** The stretch of a number's range that is worth sliding through, and what may be typed after the number. */
export type Slider = readonly [min: number, max: number, step: number, units?: Units];

export type Control =
  | { type: 'switch' | 'color' | 'lights' }
  | { type: 'slider' | 'range'; slider: Slider }
  | { type: 'pair'; sliders: Record<string, Slider> }
  | { type: 'sun'; slider: Slider }
  | { type: 'menu'; choices: readonly (string | number)[] };

export interface Kind<Value> {
  /** Returns the value to keep, or throws an error that names it. `current` fills in what is left out. */
  check(name: string, given: unknown, current?: Value): Value;
  /** Turns text into something to check. A kind that text cannot express has none. */
  read?(name: string, text: string): unknown;
  /** The most characters that its text may have, if that is more than one value's. */
  longest?: number;
  control?: Control;
}

type NumberKind = Required<Omit<Kind<number>, 'longest'>> & { slider: Slider };

/** The checked value of some text. Throws an error that names the cause. */
export function fromText<Value>(kind: Kind<Value>, name: string, text: string, current?: Value): Value {
  return kind.check(name, kind.read ? kind.read(name, valueText(name, text, kind.longest)) : text, current);
}

export function number(min: number, max: number, units: Units, [from, to, step] = [min, max, 0.01]): NumberKind {
  const slider: Slider = [from, to, step, units];
  return {
    check: (name, given) => checkNumber(name, given, min, max),
    read: (name, text) => readNumber(name, text, units),
    control: { type: 'slider', slider },
    slider,
  };
}

export function whole(min: number, max: number): NumberKind {
  return {
    ...number(min, max, {}, [min, max, 1]),
    check: (name, given) => checkInteger(name, given, min, max),
    read: readWholeNumber,
  };
}

/** `usual` are the numbers that a menu offers. */
export function orAuto(kind: NumberKind, usual: number[] = []): Kind<number | 'auto'> {
  return {
    check: (name, given) => (given === 'auto' ? given : kind.check(`${name}, unless "auto",`, given)),
    read: (name, text) => (text.toLowerCase() === 'auto' ? 'auto' : kind.read(`${name}, unless "auto",`, text)),
    control: { type: 'menu', choices: ['auto', ...usual] },
  };
}

/** From the far flakes' value to the near ones'. One number stands for both. */
export function range(end: NumberKind): Kind<readonly [number, number]> {
  return {
    check(name, given) {
      if (typeof given === 'number') return [end.check(name, given), given];
      if (!Array.isArray(given) || given.length !== 2) refuse(name, 'a pair, [min, max], or one number', given);
      const pair = [end.check(`${name}[0]`, given[0]), end.check(`${name}[1]`, given[1])] as const;
      return pair[0] <= pair[1] ? pair : refuse(name, '[min, max], the smaller first', given, RangeError);
    },
    read(name, text) {
      const [min, max = min] = splitPair(name, text).map((half) => end.read(name, half));
      return [min, max];
    },
    control: { type: 'range', slider: end.slider },
  };
}

/** Two named numbers. Either may be left out, and a bare number is the first. */
export function namedPair<Key extends string>(kinds: Record<Key, NumberKind>): Kind<Record<Key, number>> {
  const names = Object.keys(kinds) as Key[];
  const byName = <T>(of: (key: Key) => T) => Object.fromEntries(names.map((key) => [key, of(key)])) as Record<Key, T>;
  return {
    check(name, given, current) {
      const changes = (typeof given === 'number' ? { [names[0]]: given } : given) as Partial<Record<Key, unknown>>;
      checkKeys(name, changes, names);
      const merged = (key: Key) => (changes[key] === undefined ? current?.[key] : changes[key]);
      return byName((key) => kinds[key].check(`${name}.${key}`, merged(key)));
    },
    read: (name, text) =>
      Object.fromEntries(splitPair(name, text).map((half, i) => [names[i], kinds[names[i]].read(name, half)])),
    control: { type: 'pair', sliders: byName((key) => kinds[key].slider) },
  };
}

export function choice<const Word extends string>(words: readonly Word[]): Kind<Word> {
  return {
    check: (name, given) => checkChoice(name, given, words),
    read: (_, text) => text.toLowerCase(),
    control: { type: 'menu', choices: words },
  };
}

export const flag: Kind<boolean> = {
  check: (name, given) => checkChoice(name, given, [true, false]),
  read: readSwitch,
  control: { type: 'switch' },
};

export const color: Kind<string> = {
  check(name, given) {
    parseColor(name, given);
    return given as string;
  },
  read: (_, text) => readColor(text),
  control: { type: 'color' },
};

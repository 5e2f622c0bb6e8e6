import { show } from '../base/check.ts';

export interface PathCommand {
  /** In upper case. */
  name: string;
  isRelative: boolean;
  values: number[];
  /** Where it starts in the path data, counted from 0. */
  position: number;
}

/** What each command takes: n for a number and f for a flag. */
const ARGUMENTS: Record<string, string> = {
  M: 'nn',
  L: 'nn',
  H: 'n',
  V: 'n',
  C: 'nnnnnn',
  S: 'nnnn',
  Q: 'nnnn',
  T: 'nn',
  A: 'nnnffnn',
  Z: '',
};

/** Reads SVG path data, one command at a time. Implicit repeats come out as commands of their own. */
export function* readCommands(d: string): Generator<PathCommand> {
  let position = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = position;
    const token = pattern.exec(d)?.[0];
    position += token?.length ?? 0;
    return token;
  };
  const fail = (expected: string): never => {
    const found = position < d.length ? show(d.slice(position, position + 12)) : 'the end';
    throw new SyntaxError(`snowsettle: path data needs ${expected} at position ${position}, not ${found}`);
  };
  const takeValue = (kind: string) => {
    const token =
      kind === 'f'
        ? (take(/[01]/y) ?? fail('an arc flag, 0 or 1,'))
        : (take(/[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/iy) ?? fail('a number'));
    // Like browsers, and unlike the grammar, this lets a comma stand before a command.
    take(/\s*,?\s*/y);
    return Number(token);
  };

  take(/\s*/y);
  let start = position;
  let letter = take(/m/iy) ?? fail('a first command, M or m,');
  while (true) {
    const name = letter.toUpperCase();
    const isRelative = letter !== name;
    take(/\s*/y);
    yield { name, isRelative, values: Array.from(ARGUMENTS[name], takeValue), position: start };
    if (position === d.length) return;

    start = position;
    const repeats = name !== 'Z' && /[\d.+-]/.test(d[position]);
    if (!repeats) letter = take(/[mlhvcsqtaz]/iy) ?? fail('a command');
    else if (name === 'M') letter = isRelative ? 'l' : 'L';
  }
}

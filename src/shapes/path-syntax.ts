// svgpath interprets the commands, but its own reader does not serve: it refuses data that browsers draw, such as
// `M09 09` or a comma before a command, and it does not say where each command stood.
import { show } from '../base/check.ts';

export interface PathCommand {
  letter: string;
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

/** Splits SVG path data into commands. Implicit repeats come out as commands of their own. */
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
    take(/\s*,?\s*/y);
    return Number(token);
  };

  take(/\s*/y);
  let start = position;
  let letter = take(/m/iy) ?? fail('a first command, M or m,');
  while (true) {
    const name = letter.toUpperCase();
    take(/\s*/y);
    yield { letter, values: Array.from(ARGUMENTS[name], takeValue), position: start };
    if (position === d.length) return;

    start = position;
    const repeats = name !== 'Z' && /[\d.+-]/.test(d[position]);
    if (!repeats) letter = take(/[mlhvcsqtaz]/iy) ?? fail('a command');
    else if (name === 'M') letter = letter === 'm' ? 'l' : 'L';
  }
}

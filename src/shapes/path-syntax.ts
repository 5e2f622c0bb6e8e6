// svgpath's own reader does not serve: it refuses data that browsers draw, such as
// `M09 09` or a comma before a command, and it does not say where each command stood.
import { show } from '../base/check.ts';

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

const SPACE = /\s*/y;
const SEPARATOR = /\s*,?\s*/y;
const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
const FLAG = /[01]/y;
const MOVE = /m/iy;
const LETTER = /[mlhvcsqtaz]/iy;

/** Calls back with each command of SVG path data. Implicit repeats come out as commands of their own. */
export function readCommands(d: string, onCommand: (letter: string, values: number[], position: number) => void): void {
  let values: number[] = [];
  walk(
    d,
    (letter, position) => {
      onCommand(letter, values, position);
      values = [];
    },
    (from, to) => values.push(Number(d.slice(from, to))),
  );
}

/**
 * Calls back with the place of each of a command's values, and then with the command and where it starts, counted
 * from 0. It keeps nothing, and so is quick.
 */
export function walk(
  d: string,
  onCommand: (letter: string, position: number) => void,
  onValue?: (from: number, to: number) => void,
): void {
  let position = 0;
  /** Returns where the match began. */
  function pass(pattern: RegExp, expected = ''): number {
    const from = position;
    pattern.lastIndex = from;
    if (!pattern.test(d)) {
      const found = from < d.length ? show(d.slice(from, from + 12)) : 'the end';
      throw new SyntaxError(`snowsettle: path data needs ${expected} at position ${from}, not ${found}`);
    }
    position = pattern.lastIndex;
    return from;
  }

  pass(SPACE);
  let start = position;
  let letter = d[pass(MOVE, 'a first command, M or m,')];
  while (true) {
    const name = letter.toUpperCase();
    pass(SPACE);
    for (const kind of ARGUMENTS[name]) {
      const from = kind === 'f' ? pass(FLAG, 'an arc flag, 0 or 1,') : pass(NUMBER, 'a number');
      onValue?.(from, position);
      pass(SEPARATOR);
    }
    onCommand(letter, start);
    if (position === d.length) return;

    start = position;
    const repeats = name !== 'Z' && '0123456789.+-'.includes(d[position]);
    if (!repeats) letter = d[pass(LETTER, 'a command')];
    else if (name === 'M') letter = letter === 'm' ? 'l' : 'L';
  }
}

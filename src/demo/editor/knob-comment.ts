// The numbers in a uniform's comment, as people type them: `1e3`, `1,000`, `20k`, `0,5` or `2.0f`.
import { MULTIPLES, readScaled } from '../../settings/text.ts';

const GROUPED = String.raw`[1-9]\d{0,2}(?:[,_'\s]\d{3})+(?!\d)`;
const DECIMAL_COMMA = String.raw`\d+,\d+(?!\.?\d)`;
const PLAIN = String.raw`\d+\.?\d*|\.\d+`;
const NUMBER = String.raw`[-+]?(?:${GROUPED}(?:\.\d+)?|${DECIMAL_COMMA}|${PLAIN})(?:e[-+]?\d+)?(?:[kfu]\b)?`;
const UNIT = String.raw`\s?(?:°|%|(?!e-)[a-z/]{1,7})`;
const RANGE = new RegExp(String.raw`(${NUMBER})(?:${UNIT})??(?:\s*(?:to|–)\s*|\.\.|-| - )(${NUMBER})`);
const START = new RegExp(String.raw`^\s*(${NUMBER}(?:[ ,]+${NUMBER}){0,3})`);

/** No more of a comment is read. */
const LONGEST = 200;
/** A range of twice this still fits in a float. */
const LARGEST = 1e38;

/** The numbers with which it starts, and the ends of its range. `width` is how many numbers the uniform has. */
export function readComment(comment: string, width: number): { given: number[]; range?: number[] } {
  const text = comment
    .slice(0, LONGEST)
    .toLowerCase()
    .replaceAll('\u2212', '-')
    .replace(/between (.*?) and/, 'from $1 to');
  const start = START.exec(text.replace(RANGE, ''))?.[1] ?? '';
  return { given: splitList(start, width).map(numberOf), range: RANGE.exec(text)?.slice(1).map(numberOf) };
}

/** `100,200` is one number to a float and two to a vec2. `1,000` is one to both. */
function splitList(list: string, width: number): string[] {
  const parts = list.match(/[^ ,]+/g) ?? [];
  const isOneEach = parts.length === width && !parts.some((part) => /^0\d/.test(part));
  return isOneEach ? parts : (list.match(new RegExp(NUMBER, 'g')) ?? []);
}

function numberOf(typed: string): number {
  const ungrouped = typed.replace(new RegExp(`^[-+]?${GROUPED}`), (digits) => digits.replace(/[,_'\s]/g, ''));
  const value = readScaled(ungrouped.replace(',', '.').replace(/[fu]$/, ''), MULTIPLES) ?? 0;
  return Math.min(Math.max(value, -LARGEST), LARGEST);
}

import { expect, test } from 'vitest';
import { breakLines } from '../../src/demo/line-breaks.ts';

test.each([
  ['', []],
  ['  Let it snow ', ['Let it snow']],
  ['Merry Christmas', ['Merry', 'Christmas']],
  ['Merry Christmas and a happy new year', ['Merry Christmas', 'and a happy new', 'year']],
  ['Weihnachtsgrüße euch', ['Weihnachtsgrüße', 'euch']],
  ['雪'.repeat(14), ['雪'.repeat(6), '雪'.repeat(6), '雪雪']],
  ['👩‍👩‍👧'.repeat(11), ['👩‍👩‍👧'.repeat(6), '👩‍👩‍👧'.repeat(5)]],
  ['x'.repeat(80), Array(4).fill('x'.repeat(20))],
])('%j breaks into %j', (text, lines) => {
  expect(breakLines(text)).toEqual(lines);
});

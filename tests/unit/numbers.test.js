import { expect, test } from 'vitest';
import { blur } from '../../src/base/numbers.ts';

test('a blur spreads a heap evenly to both sides, and loses none of it', () => {
  const values = Float32Array.of(0, 0, 0, 8, 0, 0, 0);
  blur(values);
  expect([...values]).toEqual([0, 0, 2, 4, 2, 0, 0]);
});

test('a blur keeps the ends of its range, and what lies outside it', () => {
  const values = Float32Array.of(9, 4, 0, 0, 8, 9);
  blur(values, 1, 5);
  expect([...values]).toEqual([9, 4, 1, 2, 8, 9]);
});

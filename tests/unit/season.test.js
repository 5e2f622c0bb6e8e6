import { expect, test } from 'vitest';
import { isInSeason, season } from '../../src/page/season.ts';

const read = (given) => season.check('season', given);

test.each([
  [['12-01', '01-06']],
  [[' 12-1 ', '1-6']],
  [['12‑01', '01–06']],
  [['Dec 1', '6 January']],
  [['1st of December', 'JAN. 6th']],
  ['12-01 01-06'],
  ['12-01,01-06'],
  [' 12-01; 01-06 '],
  ['12-01 to 01-06'],
  ['12-01 - 01-06'],
  ['12-01–01-06'],
  ['12-01..01-06'],
  ['12-01/01-06'],
  ["['12-01', '01-06']"],
  ['“12-01”, “01-06”'],
  ['Dec 1 - Jan 6'],
  ['Dec 1-Jan 6'],
  ['1 December until 6 January'],
])('%j is the first of December to the sixth of January', (given) => {
  expect(read(given)).toEqual(['12-01', '01-06']);
});

test.each([['24/12 - 31/01'], ['12/24 1/31'], ['24.12. 31.1.']])('%j can be read in only one way', (given) => {
  expect(read(given)).toEqual(['12-24', '01-31']);
});

test.each([
  [['12/01', '01-06'], /first day of season must be unambiguous: write "12-01" or "01-12".*not "12\/01"/],
  ['24.12. - 6.1.', /last day of season must be unambiguous: write "06-01" or "01-06"/],
  [['24-12', '01-06'], /first day of season must be a day that exists, with its month first, not "24-12"/],
  [['12-01', '02-30'], /last day of season must be a day that exists.*"02-30"/],
  [['11-31', '00-10'], /"11-31"/],
  [['12-00', '01-06'], /"12-00"/],
  [['Dec 32', 'Jan 6'], /"Dec 32"/],
  [['2026-12-01', '2027-01-06'], /with no year, since it comes every year, not "2026-12-01"/],
  [['Ju 1', 'Jul 6'], /first day of season must be a month and a day.*"Ju 1"/],
  [[12, 1], /first day of season must be a month and a day.*not 12/],
  [[new Date(), new Date()], /first day of season must be a month and a day/],
  [['12-01'], /season must be a first and a last day/],
  ['12-24', /season must be a first and a last day.*not "12-24"/],
  ['winter', /not "winter"/],
  [true, /not true/],
  ['1 '.repeat(1e6), /at most 200 characters/],
])('%#: refused by name', (given, message) => {
  expect(() => read(given)).toThrow(message);
});

test.each([
  ['12-01 01-06', '2026-11-30T23:59:59', false],
  ['12-01 01-06', '2026-12-01T00:00:00', true],
  ['12-01 01-06', '2026-12-31T23:59:59', true],
  ['12-01 01-06', '2027-01-06T23:59:59', true],
  ['12-01 01-06', '2027-01-07T00:00:00', false],
  ['06-01 08-31', '2027-08-31T12:00:00', true],
  ['06-01 08-31', '2027-12-24T12:00:00', false],
  ['12-24 12-24', '2026-12-24T12:00:00', true],
  ['12-24 12-24', '2026-12-25T12:00:00', false],
  ['12-01 02-29', '2027-02-28T12:00:00', true],
  ['12-01 02-29', '2027-03-01T12:00:00', false],
  ['12-01 02-29', '2028-02-29T12:00:00', true],
])('%s holds %s: %s', (text, localTime, holds) => {
  expect(isInSeason(read(text), new Date(localTime))).toBe(holds);
});

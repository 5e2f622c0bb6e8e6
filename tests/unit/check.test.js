import { expect, test } from 'vitest';
import { checkKeys } from '../../src/base/check.ts';
import { SETTING_NAMES } from '../../src/settings/schema.ts';

const check = (key) => () => checkKeys('the settings', { [key]: 1 }, SETTING_NAMES);

test.each([
  ['colour', 'color'],
  ['wnid', 'wind'],
  ['wnd', 'wind'],
  ['gust', 'gusts'],
  ['Opacity', 'opacity'],
  ['max_depth', 'maxDepth'],
  ['depth', 'maxDepth'],
  ['reduceMotion', 'reducedMotion'],
  ['pixelRation', 'pixelRatio'],
])('"%s" is a near miss for "%s"', (typed, meant) => {
  expect(check(typed)).toThrow(`"${typed}" is unknown in the settings; did you mean "${meant}"?`);
});

test.each(['fog', 'moon', 'background', 'density', 'x', ''])('"%s" gets no guess', (typed) => {
  expect(check(typed)).toThrow(new RegExp(`"${typed}" is unknown in the settings$`));
});

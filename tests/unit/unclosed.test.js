import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { findUnclosed } from '../../src/gpu/programs/unclosed.ts';
import { filesIn } from '../support/tree.js';

const shaders = filesIn(join(ROOT, 'shaders')).map((name) => [name, readFileSync(join(ROOT, 'shaders', name), 'utf8')]);

test('no shader of ours has anything unclosed', () => {
  expect(shaders.filter(([, text]) => findUnclosed(text))).toEqual([]);
});

test('whichever closing brace of ours is taken away, the line that it would close is named', () => {
  let tried = 0;
  for (const [name, text] of shaders) {
    const lines = text.split('\n');
    for (const [row, line] of lines.entries()) {
      if (!/^\s*};?$/.test(line)) continue;
      const opening = lines.findLastIndex(
        (other, i) => i < row && other.endsWith('{') && other.search(/\S/) === line.search(/\S/),
      );
      expect(findUnclosed(lines.with(row, '').join('\n'))?.line, `${name}:${row + 1}`).toBe(opening + 1);
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(100);
});

test.each([
  ['void a() {\n  if (b)\n    c();\n  }\n  d();\n}\n', 4, 'this brace closes nothing'],
  ['void a() {}\n}\n', 2, 'this brace closes nothing'],
  ['// {\n#define B {\nvoid a() { /* } */\n', 3, 'this brace is never closed'],
  ['// /*\n\n/* a\nvoid b() {}\n', 3, 'this comment is never closed'],
  ['/* a\nvoid b() {\n  /* c */\n}\n', 1, 'this comment is never closed'],
])('%j is faulted at line %i', (text, line, message) => {
  expect(findUnclosed(text)).toEqual({ line, message: expect.stringContaining(message) });
});

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import glsl from 'vite-plugin-glsl';
import { expect, onTestFinished, test } from 'vitest';
import { expandShader } from '../../scripts/hot-server.ts';
import { ROOT } from '../../scripts/system.js';
import { filesIn, scratchFolder } from '../support/tree.js';

const tokensOf = (text) =>
  text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^#line.*/gm, '').match(/[\w.]+|\+\+|--|[-+*/<>=!]=|\S/g);

/** Follows `#line` as a compiler does, and returns the place of the line that holds `word`. */
function placeOf(word, files) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  mkdirSync(join(path, 'lib'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(path, name), text);

  const places = [];
  let [row, file] = [1, 'a.vert'];
  for (const line of expandShader(path, join(path, 'a.vert')).split('\n')) {
    const mark = /^#line (\d+) \d+ \/\/ (.+)/.exec(line);
    if (line.includes(word)) places.push(`${file}:${row}`);
    [row, file] = mark ? [Number(mark[1]), mark[2]] : [row + 1, file];
  }
  return places;
}

test('lines keep their places through nested, repeated and circular includes', () => {
  const files = {
    'a.vert': '#version 300 es\r\n/* two\r\nlines */\r\n#include "lib/b.glsl"\r\n#include lib/c;\r\nHERE',
    'lib/b.glsl': '\n\n\n\n#include ./c.glsl // why\nHERE',
    'lib/c.glsl': '\uFEFF#include b.glsl\n/*\n#include nothing.glsl\n*/\nHERE\n',
  };
  expect(placeOf('HERE', files)).toEqual(['lib/c.glsl:5', 'lib/b.glsl:6', 'a.vert:6']);
  expect(placeOf('#error', files)).toEqual([]);
});

test('an include that cannot be read is an error on its own line', () => {
  const files = { 'a.vert': '#version 300 es\n#include lib/b.glsl', 'lib/b.glsl': '\n#include gone.glsl' };
  expect(placeOf('#error cannot read lib/gone.glsl', files)).toEqual(['lib/b.glsl:2']);
});

test.each(filesIn(join(ROOT, 'shaders')).filter((name) => !name.endsWith('.glsl')))(
  '%s has the same tokens in development as in a build',
  async (name) => {
    const file = join(ROOT, 'shaders', name);
    let built;
    const onComplete = (text) => {
      built = text;
    };
    const plugin = await glsl({ removeDuplicatedImports: true, watch: false, onComplete });
    await plugin.transform.handler(readFileSync(file, 'utf8'), file);
    expect(tokensOf(built)).toEqual(tokensOf(expandShader(ROOT, file)));
  },
);

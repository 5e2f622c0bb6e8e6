import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expandShader } from '../../scripts/hot-server.ts';
import { ROOT } from '../../scripts/system.js';
import { trimShader } from '../../scripts/trim-shader.ts';
import { withoutComments } from '../../src/gpu/programs/glsl-text.ts';
import { filesIn } from '../support/tree.js';

const FLOAT = /^(\d+\.\d*|\.\d+)(e[-+]?\d+)?$/;
const TOKEN = /#.*|(?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\w+|\+\+|--|&&|\|\||\^\^|\/[/*]|(?:<<|>>|[-+*/%<>=!&|^])=?|\S/g;

/** What a compiler reads, with each float as its value. */
const tokensOf = (code) => code.match(TOKEN).map((token) => (FLOAT.test(token) ? Number(token) : token.trim()));

test.each([
  ['float f(float x) {\n  return x * (x - 1.0);\n}', 'float f(float x){return x*(x-1.);}'],
  ['if (a) b = c;\nelse\n  b = d;', 'if(a)b=c;else b=d;'],
  ['a + +b - -c +\n+d', 'a+ +b- -c+ +d'],
  ['vec4(0.0, 0.5, 10.0, 10.05)', 'vec4(0.,.5,10.,10.05)'],
  ['return 0.5 + 1.0e3 + v0.x + 100;', 'return .5+1.0e3+v0.x+100;'],
  [
    '#version 300 es\n\na;\n  #if A || B\n#else\nb;\nc;\n#endif',
    '#version 300 es\na;\n#if A || B\n#else\nb;c;\n#endif',
  ],
])('%j is trimmed to %j', (text, trimmed) => {
  expect(trimShader(text)).toBe(`${trimmed}\n`);
});

test('every shader keeps its tokens', () => {
  const files = filesIn('shaders').filter((file) => /\.(vert|frag)$/.test(file));
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    const text = withoutComments(expandShader(ROOT, join(ROOT, file)));
    expect(tokensOf(trimShader(text)), file).toEqual(tokensOf(text));
  }
});

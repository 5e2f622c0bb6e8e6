// Software drivers accept much that Metal, Direct3D, Mali or Adreno get wrong. These rules keep the shaders clear of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expandShader } from '../../scripts/hot-server.ts';
import { ROOT } from '../../scripts/system.js';
import { filesIn } from '../support/tree.js';

/** The arguments of each call of a function. */
function callsOf(name, code) {
  return Array.from(code.matchAll(new RegExp(`\\b${name}\\s*\\(`, 'g')), (match) => {
    const args = [''];
    for (let at = match.index + match[0].length, depth = 0; depth > 0 || code[at] !== ')'; at++) {
      depth += (code[at] === '(') - (code[at] === ')');
      if (depth === 0 && code[at] === ',') args.push('');
      else args[args.length - 1] += code[at];
    }
    return args.map((arg) => arg.trim());
  });
}

function isBoolean(expression, code) {
  const declared = Array.from(code.matchAll(/\b(?:bool|bvec\d)\s+(\w+)/g), (match) => match[1]);
  const builtIn = [
    'true',
    'false',
    'bool',
    'bvec\\d',
    'not',
    'any',
    'all',
    'equal',
    'notEqual',
    '(less|greater)Than(Equal)?',
  ];
  let outer = expression.replace(/^\(([^()]*)\)$/, '$1');
  while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, '');
  return (
    !outer.includes('?') && new RegExp(`[<>!]|==|&&|\\|\\||\\b(${[...builtIn, ...declared].join('|')})\\b`).test(outer)
  );
}

/** Each rule tells whether a shader breaks it, and comes with code that does. */
const RULES = {
  'GLSL ES 3.00 with no extension': [
    (code) => !code.startsWith('#version 300 es\n') || code.includes('#extension'),
    '#version 300 es\n#extension GL_EXT_frag_depth : enable',
  ],
  'no flat varying': [(code) => /\bflat\s+(in|out)\b/.test(code), 'flat out int v_index;'],
  'no boolean mix()': [
    (code) => callsOf('mix', code).some((args) => isBoolean(args[2], code)),
    'mix(a, f(b, c), lessThan(a, b)); ',
    'mix(a, b, length(p) > 1.0);',
    'bool wraps; mix(a, b, wraps);',
  ],
  'integers are highp': [
    // Only a vertex shader's are by default.
    (code, stage) =>
      /\b(lowp|mediump)\s+(u?int|[iu]vec)/.test(code) ||
      (stage === 'frag' && /(?<!highp )\b(uint|uvec\d) \w/.test(code) && !code.includes('precision highp int')),
    'uint hash(uint n);',
    'precision highp int; mediump uint n;',
  ],
  'every sampler states its precision': [
    // It is lowp otherwise, and so is all that is read from it.
    (code) => /(?<!\b(?:mediump|highp)\s+)\b[iu]?sampler(2D|3D|Cube)/.test(code),
    'uniform sampler2D u_wake;',
    'uniform lowp sampler2D u_wake;',
    'uniform highp sampler2D u_wake; vec4 cellAt(sampler2D grid);',
  ],
  'no float mod() but half way between whole numbers': [
    // A multiple of the divisor can come out as the divisor, or just under it.
    (code) => callsOf('mod', code).some(([value]) => !value.endsWith('+ 0.5')),
    'mod(float(index), max(u_sprites, 1.0))',
    'mod(knot, knots)',
  ],
  'no hash from a sine': [(code) => /fract\(\s*sin\(/.test(code), 'fract(sin(n) * 43758.5453)'],
  'no smoothstep() with its edges reversed': [
    (code) => callsOf('smoothstep', code).some(([low, high]) => Number(low) >= Number(high)),
    'smoothstep(1.0, 0.5, d)',
  ],
};

const withoutComments = (text) => text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
const codeOf = (file) => withoutComments(expandShader(ROOT, join(ROOT, file)));
const inTree = (folder, pattern) =>
  filesIn(join(ROOT, folder))
    .filter((file) => pattern.test(file))
    .map((file) => `${folder}/${file}`);
const shaders = ['shaders', 'src'].flatMap((folder) => inTree(folder, /\.(vert|frag)$/));

describe.each(Object.entries(RULES))('%s', (_, [breaks, ...examples]) => {
  test('holds in every shader', () => {
    expect(shaders.length).toBeGreaterThanOrEqual(12);
    expect(shaders.filter((file) => breaks(codeOf(file), file.slice(-4)))).toEqual([]);
  });

  test('is seen when broken', () => {
    expect(examples.filter((code) => !breaks(code, 'frag'))).toEqual([]);
  });
});

test('the state that is fed back is one float vec4', () => {
  for (const pass of ['fall', 'calm']) {
    expect(codeOf(`shaders/${pass}.vert`).match(/^out .*;/gm)).toEqual(['out vec4 v_state;']);
  }
});

test('no feedback ranges or pauses, filtered floats or timer queries', () => {
  const risky = /bindBufferRange|(pause|resume)TransformFeedback|float_linear|timer_query/;
  const library = inTree('src', /^(?!demo).*\.ts$/);
  expect(library.filter((file) => risky.test(readFileSync(join(ROOT, file), 'utf8')))).toEqual([]);
});

test('float render targets are half floats, and are asked for in one place', () => {
  const mentioning = (pattern) =>
    inTree('src', /^(?!demo).*\.ts$/).filter((file) => pattern.test(readFileSync(join(ROOT, file), 'utf8')));
  expect(mentioning(/color_buffer_(half_)?float/)).toEqual(['src/gpu/objects.ts']);
  expect(mentioning(/(Target|createFramebuffer)\(.*32F/)).toEqual([]);
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expandShader } from '../../src/build/hot-server.ts';
import { renamePrivates } from '../../src/build/members.ts';
import { readPlatform } from '../../src/build/platform.ts';
import { UNIFORM_TYPES } from '../../src/build/prune.ts';
import { shorten } from '../../src/build/shaders.ts';
import { ROOT } from '../support/system.js';
import { filesIn } from '../support/tree.js';

test('the built library keeps a setter for the type of every uniform', () => {
  const glName = (type) =>
    type
      .replace(/^sampler(\w+?)(Array)?$/, (_, kind, array) => `SAMPLER_${kind}${array ? '_ARRAY' : ''}`)
      .replace(/^(vec|mat)/, (kind) => `FLOAT_${kind.toUpperCase()}`)
      .replace(/^[a-z]+$/, (scalar) => scalar.toUpperCase());
  const declared = filesIn(join(ROOT, 'shaders'))
    .filter((name) => !name.includes('/'))
    .flatMap((name) => [
      ...expandShader(ROOT, join(ROOT, 'shaders', name)).matchAll(/^uniform (?:\w+p )?(\w+) \w+(\[?)/gm),
    ])
    .map(([, type, array]) => glName(type) + array);
  expect(declared.length).toBeGreaterThan(20);
  expect(
    declared.filter((type) => !UNIFORM_TYPES.includes(type)),
    'add these in src/build/prune.ts',
  ).toEqual([]);
});

test.each([
  ['float f(float size){return size*1.0+0.5+10.05;}', 'float g_f(float a){return a*1.+.5+10.05;}'],
  ['void main(){vec2 xy=p.xy;float a=xy.x;}', 'void main(){vec2 b=p.xy;float c=b.x;}'],
  ['void main(){float step=step(s,t);}', 'void main(){float a=step(s,t);}'],
  ['const int N=1;void main(){int n=N;{int N=n;}}', 'const int g_N=1;void main(){int a=g_N;{int g_N=a;}}'],
  ['uniform int u_n;void main(){o=u_n - -1 - p ? 1 : 2;}', 'uniform int u_n;void main(){o=u_n - -1-p?1:2;}'],
  [
    'struct Air{int n;};int f(Air air,int n){return air.n+n;}',
    'struct Air{int n;};int g_f(Air a,int b){return a.n+b;}',
  ],
  [
    'void main(){int i=f(1,2);int j;vec2 k;}uniform int u_a;uniform int u_b;int n;int f(){}',
    'void main(){int a=g_f(1,2),b;vec2 c;}uniform int u_a,u_b;int n;int g_f(){}',
  ],
  ['#define N n\nint f(int n){return N;}', '#define N n\nint f(int n){return N;}'],
])('shortens %s', (code, short) => {
  expect(shorten(code)).toBe(short);
});

test('private members are renamed, but for those that another object may have', () => {
  const code = `class P { private n = 0; private m = 0; private readonly k: K; open = 1;
    f(p: P) { const { n, open } = this; return this.n + this.k + this.m + p.m; } }`;
  expect(renamePrivates('p.ts', code)).toBe(`class P { private A = 0; private m = 0;  open = 1;
    f(p: P) { const { A: n, open } = this; return this.A + this.B + this.m + p.m; } }`);
});

test('the platform is read from its types', () => {
  const { members, glConstants } = readPlatform();
  expect(members).toEqual(
    expect.arrayContaining(['handleEvent', 'drawArrays', 'willReadFrequently', 'copyWithin', 'imul']),
  );
  expect(['ARRAY_BUFFER', 'RASTERIZER_DISCARD'].map((name) => Number(glConstants.get(name)))).toEqual([34962, 35977]);
});

// The layers of the source tree: imports point down, and each layer touches only what it may.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { filesIn } from '../support/tree.js';

/** From the top down. */
const LAYERS = [
  /^src\/demo\//,
  /^src\/(element|global|page)\.ts$/,
  /^src\/page\//,
  /^src\/[^/]+$/,
  /^(src\/gpu|shaders)\//,
  /^src\/settle\//,
  /^src\/geometry\//,
];
const [DEMO, , PAGE, CORE, GPU, SETTLE, GEOMETRY] = LAYERS.keys();
const layerOf = (file) => LAYERS.findIndex((layer) => layer.test(file));

const files = filesIn(join(ROOT, 'src'))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const name = `src/${file}`;
    const code = readFileSync(join(ROOT, name), 'utf8').replace(/\/\*[\s\S]*?\*\/|(^|\s)\/\/.*/g, '');
    const imports = Array.from(
      code.matchAll(/^(?:import|export) (?:[^;=]*? from )?'([^']+)';|import\('([^']+)'\)/gm),
      (match) => match[1] ?? match[2],
    );
    return { name, layer: layerOf(name), code, imports };
  });
const library = files.filter(({ name, layer }) => layer > DEMO && !name.startsWith('src/gpu/hot'));

const uses = (among, pattern) =>
  among.flatMap(({ name, code }) => (code.match(pattern) ?? []).map((word) => `${name}: ${word}`));

test('every file is in a layer, and every layer has files', () => {
  expect(new Set(files.map(({ layer }) => layer))).toEqual(new Set(LAYERS.keys()));
});

test('imports point down, and never leave src and shaders', () => {
  const links = files.flatMap(({ name, layer, imports }) =>
    imports
      .filter((target) => target.startsWith('.'))
      .map((target) => ({ name, layer, target: posix.join(name, '..', target) })),
  );
  expect(links.length).toBeGreaterThan(files.length);
  // The demo alone may show a picture from the manual.
  const allowed = ({ layer, target }) => layerOf(target) >= layer || (layer === DEMO && target.startsWith('docs/'));
  expect(links.filter((link) => !allowed(link))).toEqual([]);
});

test('the library imports only its declared dependencies, and twgl only in the GPU layer', () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const packages = library.flatMap(({ layer, imports }) =>
    imports.filter((target) => !target.startsWith('.')).map((target) => ({ layer, name: target.split('/')[0] })),
  );
  expect(new Set(packages.map(({ name }) => name))).toEqual(new Set(Object.keys(dependencies)));
  expect(packages.filter(({ layer, name }) => name === 'twgl.js' && layer !== GPU)).toEqual([]);
});

test('below the page layer, only host.ts watches the page', () => {
  const below = library.filter(({ name, layer }) => layer > PAGE && name !== 'src/core/host.ts');
  const watching = /\b(document|window)\.(?!createElement)\w+|\b(matchMedia|(Resize|Intersection|Mutation)Observer)\b/g;
  expect(uses(below, watching)).toEqual([]);
});

test('settling and geometry know nothing of GL, canvases or the clock', () => {
  const pure = library.filter(({ layer }) => layer === SETTLE || layer === GEOMETRY);
  expect(uses(pure, /\b(WebGL\w+|\w+CanvasElement|OffscreenCanvas|performance\.|Date\.|Math\.random)/g)).toEqual([]);
});

test('only the GPU layer draws or makes GL objects', () => {
  const above = library.filter(({ layer }) => layer <= CORE);
  expect(uses(above, /\bgl\.(draw|create|bind|buffer|tex|uniform)\w*\(/g)).toEqual([]);
});

test('shaders live in files, never in strings', () => {
  expect(
    uses(
      files.filter(({ layer }) => layer >= DEMO),
      /#version|gl_Position/g,
    ),
  ).toEqual([]);
});

// The layers of the source tree: imports point down, and each layer touches only what it may.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { SHARED } from '../../src/gpu/constants.ts';
import { shadowableReads } from '../support/member-reads.js';
import { filesIn, packageOf } from '../support/tree.js';

/** From the top down. */
const LAYERS = {
  demo: /^src\/demo\//,
  entries: /^src\/[^/]+$/,
  video: /^src\/video\//,
  page: /^src\/page\//,
  core: /^src\/core\//,
  settings: /^src\/settings\//,
  features: /^src\/features\//,
  gpu: /^(src\/gpu|shaders)\//,
  settle: /^src\/settle\//,
  shapes: /^src\/shapes\//,
  geometry: /^src\/geometry\//,
  base: /^src\/base\//,
};
const ORDER = Object.keys(LAYERS);
const layerOf = (file) => ORDER.find((layer) => LAYERS[layer].test(file));

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const namesIn = (folder) => filesIn(join(ROOT, folder)).map((file) => `${folder}/${file}`);

function parse(name) {
  const code = read(name).replace(/\/\*[\s\S]*?\*\/|(^|\s)\/\/.*/g, '');
  const imports = Array.from(
    code.matchAll(/^(?:import|export) (?:[^;=]*? from )?'([^']+)';|import\('([^']+)'\)/gm),
    (match) => match[1] ?? match[2],
  );
  const targets = imports.filter((path) => path.startsWith('.')).map((path) => posix.join(name, '..', path));
  const packages = imports.filter((path) => !path.startsWith('.')).map(packageOf);
  const eager = [...code.matchAll(/^(?:import|export) (?!type )(?:[^;=]*? from )?'(\.[^']+)';/gm)].map(([, path]) =>
    posix.join(name, '..', path),
  );
  return { name, layer: layerOf(name), code, targets, eager, packages };
}

const files = namesIn('src')
  .filter((name) => name.endsWith('.ts'))
  .map(parse);
const library = files.filter(({ name, layer }) => layer !== 'demo' && !name.includes('/hot'));
const inLayers = (...layers) => library.filter(({ layer }) => layers.includes(layer));

const uses = (among, pattern) =>
  among.flatMap(({ name, code }) => (code.match(pattern) ?? []).map((word) => `${name}: ${word}`));
const importsOf = (among, isWrong) =>
  among.flatMap((file) => file.targets.filter((to) => isWrong(to, file)).map((to) => `${file.name}: ${to}`));

test('every file is in a layer, and every layer has files', () => {
  expect(new Set(files.map(({ layer }) => layer))).toEqual(new Set(ORDER));
});

test('imports point down, and never leave src and shaders', () => {
  expect(importsOf(files, () => true).length).toBeGreaterThan(files.length);
  expect(importsOf(files, (to, { layer }) => ORDER.indexOf(layerOf(to)) < ORDER.indexOf(layer))).toEqual([]);
});

test('no imports run in a circle, not even those of types', () => {
  const left = new Map(files.map(({ name, targets }) => [name, targets]));
  for (let before = 0; before !== left.size; ) {
    before = left.size;
    for (const [name, targets] of left) if (!targets.some((to) => left.has(to))) left.delete(name);
  }
  expect([...left.keys()]).toEqual([]);
});

test('the page layer uses the core through its two doors and its public types', () => {
  const isInner = (to) =>
    /^src\/(gpu|features|settle|core)\//.test(to) && !/^src\/core\/(index|light|api)\.ts$/.test(to);
  expect(importsOf(inLayers('page'), isInner)).toEqual([]);
});

test('the video layer uses only the recording source, the public types and the base', () => {
  const isInner = (to) => !/^src\/(video\/|base\/|core\/(recording-source|api)\.ts$)/.test(to);
  expect(importsOf(inLayers('video'), isInner)).toEqual([]);
});

test('only the video entry leads to mediabunny', () => {
  const users = files.filter(({ packages }) => packages.includes('mediabunny')).map(({ name }) => name);
  expect(users).toEqual(['src/video/encoder.ts']);
  const others = library.filter(({ name }) => !name.startsWith('src/video'));
  expect(importsOf(others, (to) => to.startsWith('src/video'))).toEqual([]);
});

test('the demo uses the core through the entries and core/inspect', () => {
  // The Picture scene shows a file as the library's own reader opens it.
  const allowed = ['src/core/inspect.ts', 'src/page/picture/file.ts'];
  const isInner = (to) => /^src\/(video|page|core|features|gpu|settle|shapes)\//.test(to) && !allowed.includes(to);
  const demo = files.filter(({ layer }) => layer === 'demo');
  expect(importsOf(demo, isInner)).toEqual([]);
});

/** All that an entry brings without an `import()`. */
function loadedWith(entry) {
  const names = new Set([entry]);
  for (const name of names) for (const to of files.find((file) => file.name === name)?.eager ?? []) names.add(to);
  return [...names];
}

test.each(['src/page.ts', 'src/element.ts'])('%s starts from the loader alone', (entry) => {
  const heavy = /^shaders\/|^src\/(settle|features|page\/(track|outline|picture|choose|overlay))\/|engine/;
  expect(loadedWith(entry)).toContain('src/page/toggle/dock.ts');
  expect(loadedWith(entry).filter((name) => heavy.test(name))).toEqual([]);
});

test('only the whole entry brings the features with it, and it brings them all', () => {
  const featuresOf = (entry) => loadedWith(entry).filter((name) => layerOf(name) === 'features');
  expect([...featuresOf('src/lazy.ts'), ...featuresOf('src/page/snowfall.ts')]).toEqual([]);
  expect(featuresOf('src/index.ts').sort()).toEqual(namesIn('src/features').sort());
});

test('no part of the engine knows the engine', () => {
  const users = importsOf(inLayers('core'), (to) => to === 'src/core/engine.ts').map((line) => line.split(':')[0]);
  expect(users).toEqual(['index', 'inspect', 'methods', 'snow'].map((name) => `src/core/${name}.ts`));
});

test('geometry checks no arguments', () => {
  expect(importsOf(inLayers('geometry'), (to) => /^src\/base\/(check|limits)/.test(to))).toEqual([]);
});

test('installing, building and serving need nothing from tests', () => {
  const scripts = ['vite.config.ts', ...namesIn('scripts').filter((name) => /\.[jt]s$/.test(name))].map(parse);
  expect(importsOf(scripts, (to) => to.startsWith('tests/'))).toEqual([]);
  const { start, prepare, build } = JSON.parse(read('package.json')).scripts;
  expect([start, prepare, build].join()).not.toContain('tests');
});

test('the library imports only its declared dependencies, and twgl only in the GPU layer', () => {
  const { dependencies } = JSON.parse(read('package.json'));
  expect(new Set(library.flatMap(({ packages }) => packages))).toEqual(
    new Set([...Object.keys(dependencies), 'mediabunny']),
  );
  expect(library.filter(({ layer, packages }) => packages.includes('twgl.js') && layer !== 'gpu')).toEqual([]);
});

test('below the page layer, only core/host watches the page', () => {
  const below = inLayers(...ORDER.slice(ORDER.indexOf('core'))).filter(
    ({ name }) => !name.startsWith('src/core/host/'),
  );
  const watching =
    /\b(doc|document|window)\.(?!createElement)\w+|\b(matchMedia|(Resize|Intersection|Mutation)Observer)\b/g;
  expect(uses(below, watching)).toEqual([]);
});

test('the lowest layers know nothing of GL, canvases or the clock', () => {
  const impure = /\b(WebGL\w+|\w+CanvasElement|OffscreenCanvas|performance\.|Date\.|Math\.random)/g;
  expect(uses(inLayers('settle', 'shapes', 'geometry', 'base'), impure)).toEqual([]);
});

test('only the GPU layer calls GL or names a uniform', () => {
  expect(uses(inLayers('entries', 'video', 'page', 'core', 'settings'), /\bgl\.\w+|\bu_\w+/g)).toEqual([]);
});

test('shaders live in files, never in strings', () => {
  expect(uses(files, /#version|gl_Position/g)).toEqual([]);
});

test.each(Object.keys(SHARED))('the shared constant %s is used by both TypeScript and GLSL', (name) => {
  expect(uses(library, new RegExp(`SHARED\\.${name}\\b`, 'g'))).not.toEqual([]);
  expect(uses(namesIn('shaders').map(parse), new RegExp(`\\b${name}\\b`, 'g'))).not.toEqual([]);
});

test('no regular expression looks behind, which Safari before 16.4 cannot parse', () => {
  expect(uses(files, /\(\?<[=!]/g)).toEqual([]);
});

test("no member is read straight off a node of the page, where a field's name could shadow it", () => {
  const reads = shadowableReads(/^src\//);
  const isOwnPage = (read) => /^src\/(demo|gpu\/programs\/hot)/.test(read);
  expect(reads.some(isOwnPage)).toBe(true);
  expect(reads.filter((read) => !isOwnPage(read))).toEqual([]);
});

test('nothing is used that Prototype.js or MooTools replace by something else', () => {
  expect(uses(library, /\bArray\.from\b|\.entries\(\)|(element|host|canvas|guest)\.remove\(\)/gi)).toEqual([]);
});

// Runs the manual's examples exactly as they are written, in a project that has installed the tarball.
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { knobsOf } from '../../src/demo/editor/knobs.ts';
import { createTarballProject } from '../support/project.js';
import { clockAt, useSite } from '../support/site.js';
import { anchorsOf, BLOCKS, codeAt, PAGES, rowsOf, textOf } from './pages.js';

const THREE = 'docs/video.md, A texture in three.js';
const WORKER = 'docs/performance.md, In a worker';
const HOOKS = 'docs/hooks.md, The hooks';
const HOOK_ERROR = 'docs/hooks.md, Swapping, and errors';
const LOOP_ERROR = 'docs/hooks.md, Loops';
const SLIDERS = 'docs/demo.md, Shader';
const SWITCH = 'docs/page.md, An off switch';

/** Blocks that need more than a page, and the file under tests/ that reads and runs each. */
const APART = [
  [WORKER, 'js', 'manual/examples.test.js'],
  [THREE, 'js', 'manual/examples.test.js'],
  [SWITCH, 'css', 'manual/examples.test.js'],
  [HOOKS, 'glsl', 'manual/examples.test.js'],
  [HOOK_ERROR, 'text', 'manual/examples.test.js'],
  [LOOP_ERROR, 'text', 'manual/examples.test.js'],
  [SLIDERS, 'glsl', 'manual/examples.test.js'],
  ['docs/page.md, Recipes', 'jsx', 'install/recipes.test.js'],
  ['docs/page.md, Recipes', 'vue', 'install/recipes.test.js'],
  ['docs/page.md, Recipes', 'svelte', 'install/recipes.test.js'],
  ['docs/hooks.md, Hot reload in your Vite project', 'js', 'install/hot-recipe.test.js'],
  ['docs/demo.md, Links', 'text', 'demo/links.test.js'],
  ['docs/shaders.md, Change the motion', 'glsl', 'demo/shader-guide.test.js'],
  ['docs/shaders.md, Change the lighting', 'glsl', 'demo/shader-guide.test.js'],
];
const blocksAt = (place, language) => BLOCKS.filter((block) => block.place === place && block.language === language);
const apart = APART.flatMap(([place, language]) => blocksAt(place, language));
const plain = (language) => BLOCKS.filter((block) => block.language === language && !apart.includes(block));
const [modules, markups, commands] = ['js', 'html', 'sh'].map(plain);

const [workerPage, worker] = blocksAt(WORKER, 'js').map(({ code }) => code);
const keepPicture = /`(canvas\.getContext\('webgl2'.*?)`/.exec(textOf('docs/video.md'))[1];
const withTextures = (code) => `${code}window.watched = (${watchFrames})(renderer, scene, snow, canvas);`;

/** The project's modules, by name. */
const SOURCES = {
  ...Object.fromEntries(modules.map(({ code }, index) => [`example-${index}`, code])),
  library: `import * as core from 'snowsettle'; import * as page from 'snowsettle/page';
    Object.assign(window, core, page);`,
  'worker-page': `${workerPage}window.worker = worker;`,
  'three-offscreen': withTextures(codeAt(THREE, 'js')),
  'three-element': withTextures(
    codeAt(THREE, 'js').replace(
      'new OffscreenCanvas(400, 300);',
      `Object.assign(document.querySelector('canvas'), { width: 400, height: 300 }); ${keepPicture};`,
    ),
  ),
};

const site = useSite();
let project;

beforeAll(async () => {
  project = await createTarballProject();
  const pathOf = (name) => join(project.path, `${name}.js`);
  for (const [name, code] of Object.entries(SOURCES)) writeFileSync(pathOf(name), code);
  writeFileSync(pathOf('snow-worker'), worker);
  symlinkSync(join(ROOT, 'node_modules/three'), join(project.path, 'node_modules/three'), 'junction');
  const rolldownOptions = { input: Object.keys(SOURCES).map(pathOf), output: { entryFileNames: '[name].js' } };
  const options = { write: false, minify: false, modulePreload: false, rolldownOptions };
  const { output } = await build({ root: project.path, configFile: false, logLevel: 'error', build: options });
  for (const { fileName, code, source } of output) site.files.set(`/${fileName}`, { body: code ?? source });

  site.files.set('/snowsettle.min.js', { body: readFileSync(join(project.installed, 'dist/snowsettle.min.js')) });
  for (const [path, file] of [...site.files]) site.files.set(path.replace('/dist/', '/snowsettle/'), file);
  site.files.set('/cabin.svg', { body: readFileSync(join(ROOT, 'src/demo/art/cabin.svg')) });
  site.files.set('/logo.svg', { body: '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>' });
});
afterAll(() => project?.remove());

/** Runs in the page. From then on `window.drew` says whether anything was drawn. */
function spyOnDrawing() {
  for (const [{ prototype }, name] of [
    [WebGL2RenderingContext, 'drawArrays'],
    [CanvasRenderingContext2D, 'stroke'],
  ]) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      window.drew = true;
      return draw.apply(this, values);
    };
  }
}

/** All that the examples expect of a page, in season. It has no library but the one that an example loads. */
const PAGE = `<!doctype html><script>${clockAt('2026-12-24')}; (${spyOnDrawing})()</script>
  <body style="margin:0;background:black;color:red"><canvas style="width:400px;height:300px"></canvas><canvas id="art" hidden></canvas>
  <div class="hero" style="margin-top:-200px"><h1>Winter</h1><p class="card" style="background:red">Coats</p></div>
  <button>Buy</button>`;

/** Waits for a condition in a page that logs nothing. */
const until = (page, condition) =>
  expect.poll(async () => [await page.evaluate(condition), page.messages]).toEqual([true, []]);

async function openModule(name, markup = '') {
  const page = await site.open(PAGE + markup);
  await page.evaluate(`import('/${name}.js').then(() => {})`);
  return page;
}

async function expectToDraw(page) {
  await until(page, () => window.drew);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  expect(page.messages).toEqual([]);
}

test.each(modules.map(({ place }, index) => [place, index]))('%s: module %i runs and draws', async (_, index) => {
  await expectToDraw(await openModule(`example-${index}`));
});

test.each(markups.map(({ place, code }) => [place, code]))('%s: markup %# runs and draws', async (_, code) => {
  // An element alone comes with the words "Load the script".
  const script = code.includes('<script') ? '' : '<script src="/snowsettle.min.js"></script>';
  await expectToDraw(await site.open(PAGE + script + code));
});

test('the snow of the worker shows on the page', async () => {
  const page = await openModule('worker-page');
  await until(page, () => {
    worker.onerror ??= ({ message }) => console.error(message ?? 'the worker did not load');
    const context = new OffscreenCanvas(400, 300).getContext('2d');
    const canvas = document.querySelector('canvas');
    context.drawImage(canvas, 0, 0);
    return canvas.width === 400 && context.getImageData(0, 0, 400, 300).data.some(Boolean);
  });
  expect(await page.evaluate(() => window.drew)).toBeUndefined();
});

test('the rules for the off switch reach it', async () => {
  const page = await openModule('library', `<style>${codeAt(SWITCH, 'css')}</style>`);
  await page.evaluate(() => snowOn([], { toggle: true, autoplay: false, count: 0 }).ready);
  const look = await page.getByRole('button', { name: 'Falling snow' }).evaluate((button) => {
    const { color, backgroundColor } = getComputedStyle(button);
    const { strokeWidth } = getComputedStyle(button.querySelector('[part=icon]'));
    return [innerWidth - button.getBoundingClientRect().right, color, backgroundColor, strokeWidth];
  });
  expect(look).toEqual([16, 'rgb(0, 0, 128)', 'rgb(255, 255, 255)', '2px']);
});

describe('the GLSL', () => {
  /** What `onError` hears of a set of hooks, on flakes and a pile. */
  async function faultsOf(shaders) {
    const page = await openModule('library');
    return page.evaluate(async (shaders) => {
      const faults = [];
      const options = { autoplay: false, ground: true, cover: 1, onError: ({ message }) => faults.push(message) };
      await createSnow({ canvas: new OffscreenCanvas(40, 30), shaders, ...options }).advance(0.3);
      return faults;
    }, shaders);
  }

  test('each hook has the signature that is shown, and a flake has each field', async () => {
    const code = codeAt(HOOKS, 'glsl');
    const fields = [...code.matchAll(/^ +(\w+) (\w+);/gm)].map(([, type, name]) => `${type} ${name}_ = flake.${name};`);
    const hooks = [...code.matchAll(/^\w+ (\w+)\(.* (\w+)\)(?=;)/gm)].map(([signature, name, last]) => [
      name,
      `${code}${signature} { ${signature.includes('Flake') ? fields.join(' ') : ''} return ${last}; }`,
    ]);
    expect([fields.length, hooks.length]).toEqual([5, 4]);
    expect(await faultsOf(Object.fromEntries(hooks))).toEqual([]);
  });

  test('faults are named as shown', async () => {
    const flakeColor = 'vec4 flakeColor(Flake flake, vec4 color) {\n  color.a = 1.0;\n  return colr;\n}';
    const motionOf = (body) => ({ motion: `vec2 motion(Flake flake, vec2 v) {\n${body} return v; }` });
    const faulty = [{ flakeColor }, motionOf('v = −v;'), motionOf('for (int i = 0; i < 4; ) v.x += sin(v.y);')];
    const shown = (codeAt(HOOK_ERROR, 'text') + codeAt(LOOP_ERROR, 'text')).trim().split('\n');
    expect(shown).toHaveLength(faulty.length);
    for (const [i, shaders] of faulty.entries()) {
      expect(await faultsOf(shaders)).toEqual([expect.stringContaining(shown[i])]);
    }
  });

  test('a uniform with a comment compiles, and the demo gives it those sliders', async () => {
    const motion = `${codeAt(SLIDERS, 'glsl')}vec2 motion(Flake flake, vec2 velocity) { return velocity * u_eye; }`;
    expect(knobsOf({ motion })).toMatchObject([{ name: 'u_eye', start: [0.5, 0.4], min: 0, max: 1 }]);
    expect(await faultsOf({ motion })).toEqual([]);
  });
});

test('bad input gets the errors that are shown', async () => {
  const rows = rowsOf('docs/limits.md', 'Input').map((cells) => cells.map((cell) => cell.slice(1, -1)));
  expect(rows.length).toBeGreaterThan(0);
  const page = await openModule('library');
  await page.evaluate(() => {
    const snow = createSnow({ canvas: new OffscreenCanvas(40, 30), autoplay: false });
    Object.assign(window, { set: snow.set, setTransform: snow.add(path('M0 0h9v9z')).setTransform });
  });
  for (const [call, message] of rows) {
    expect(await page.evaluate(`try { ${call} } catch (error) { error.message }`)).toBe(`snowsettle: ${message}`);
  }
});

/** Runs after the three.js recipe. It holds each of its frames against the snow's canvas laid over the same colour. */
async function watchFrames(renderer, scene, snow, canvas) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.fillStyle = scene.background.getStyle();
  const overSky = (source) => {
    context.fillRect(0, 0, width, height);
    if (source) context.drawImage(source, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  };
  const apart = (a, b, levels) => a.reduce((count, value, i) => count + (Math.abs(value - b[i]) > levels), 0);
  const sky = overSky();
  let last = sky;
  const look = () =>
    new Promise((resolve) => {
      scene.onAfterRender = () => {
        const shown = overSky(renderer.domElement);
        resolve({
          ink: apart(shown, sky, 20),
          wrong: apart(shown, overSky(canvas), 3),
          moved: apart(shown, last, 20),
        });
        last = shown;
      };
    });

  // A tint and soft edges show a wrong colour space or a second multiplication by alpha.
  snow.set({ color: '#fa6', opacity: 0.6 });
  const { time } = snow.stats();
  while (snow.stats().time === time) await look();
  await look();
  const [playing, paused] = [[], []];
  for (const times = new Set(); times.size < 30; times.add(snow.stats().time)) playing.push(await look());
  // Paused snow is not drawn again, which is where a canvas that forgets its picture shows.
  snow.pause();
  while (paused.length < 10) paused.push(await look());
  return [...playing, ...paused];
}

test.each([
  ['as it is written', 'three-offscreen'],
  ['with a canvas element that keeps its picture', 'three-element'],
])('the three.js recipe shows the snow in every frame, in its own colours, %s', async (_, name) => {
  const page = await openModule(name);
  const seen = await page.evaluate(() => window.watched);
  expect(seen.length).toBeGreaterThanOrEqual(40);
  expect(Math.min(...seen.map(({ ink }) => ink))).toBeGreaterThan(3000);
  expect(seen.filter(({ moved }) => moved).length).toBeGreaterThan(20);
  expect(seen.filter(({ wrong }) => wrong)).toEqual([]);
  expect(page.messages).toEqual([]);
});

// They would run the tests again, or the benchmark. tests/install/ does what those for starting and installing do.
test('the shell commands name scripts that exist', () => {
  const { scripts } = JSON.parse(textOf('package.json'));
  const named = commands.flatMap(({ code }) => [...code.matchAll(/\bnpm (?:run (\S+)|(start|test)\b)/g)]);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter(([, script, short]) => !scripts[script ?? short]).map(([command]) => command)).toEqual([]);
});

test('every fenced block has a test', () => {
  const fences = PAGES.flatMap((file) => textOf(file).match(/```+|~~~+/g) ?? []);
  expect(fences).toHaveLength(2 * BLOCKS.length);
  expect(BLOCKS.filter((block) => ![...modules, ...markups, ...commands, ...apart].includes(block))).toEqual([]);
  for (const [place, language, file] of APART) {
    expect(blocksAt(place, language), place).toHaveLength(place === WORKER ? 2 : 1);
    expect(textOf(`tests/${file}`), file).toContain(place.split(',')[0]);
  }
});

test.each([...PAGES, 'CHANGELOG.md'])('every link in %s leads somewhere', (file) => {
  const links = [...textOf(file).matchAll(/\]\((?!https?:)([^)]+)/g)].map(([, link]) => link);
  function leadsSomewhere(link) {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(file), path) : file;
    return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  }
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve, serveFolder } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { EXPORTS } from '../manual/names.js';
import { grainsOf } from '../support/oracle.js';
import { createTarballProject, serveProject } from '../support/project.js';
import { countPixels, pixelsOf } from '../support/site.js';
import { filesIn, packageOf, run } from '../support/tree.js';

const GLOBALS = [...EXPORTS.snowsettle, ...EXPORTS['snowsettle/page']].sort();
const DIST = '/node_modules/snowsettle/dist/';
const SCRIPT = `${DIST}snowsettle.min.js`;
const DEPENDENCIES = Object.keys(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).dependencies);

let project;
beforeAll(async () => {
  project = await createTarballProject();
});
afterAll(() => project?.remove());

const read = (file) => readFileSync(join(project.installed, file), 'utf8');

/** The value of an expression in Node, in the project. As in Jest, `require` cannot load an ES module. */
async function evaluate(expression) {
  const script = `(async () => console.log(JSON.stringify((${expression}))))()`;
  const flags = ['--no-experimental-require-module', '--input-type=commonjs'];
  return JSON.parse(await run(project.path, process.execPath, ...flags, '-e', script));
}

/** The files that a user's bundler makes of a module, minified. The entry comes first. */
async function chunksOf(code, output) {
  const input = join(project.path, 'entry.js');
  writeFileSync(input, code);
  const options = { write: false, modulePreload: false, rolldownOptions: { input, output } };
  const built = await build({ root: project.path, configFile: false, logLevel: 'error', build: options });
  return built.output.map((chunk) => chunk.code);
}

/** The same as one classic script. */
const bundle = async (code) => (await chunksOf(code, { format: 'iife' })).join('');

describe('the tarball', () => {
  test('holds the builds, their licences and the manual’s text, and no more', () => {
    const files = filesIn(project.installed).filter((file) => !file.startsWith('dist/'));
    const manual = filesIn(join(ROOT, 'docs')).filter((file) => /\.(md|svg)$/.test(file));
    expect(manual).toContain('api.md');
    expect(files).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      ...manual.map((file) => `docs/${file}`),
      'package.json',
    ]);
    for (const name of [...DEPENDENCIES, 'mediabunny'])
      expect(read('dist/THIRD-PARTY-LICENSES.md')).toContain(`## ${name} - `);
  });

  test('names every licence that it holds', () => {
    const bundled = [...read('dist/THIRD-PARTY-LICENSES.md').matchAll(/^## .* \((.+)\)$/gm)].map(([, name]) => name);
    expect(new Set(JSON.parse(read('package.json')).license.split(' AND '))).toEqual(new Set(['MIT', ...bundled]));
  });

  test('opens each bundled file with the notices of what is in it', () => {
    const noticeOf = (file) => /^\/\*!.*?\*\//s.exec(read(file))?.[0] ?? '';
    const files = filesIn(project.installed);
    for (const folder of [/^dist\/[\w-]+\.js$/, /^dist\/cjs\//]) {
      const notices = files.filter((file) => folder.test(file)).map(noticeOf);
      for (const notice of notices) expect(notice).toMatch(/^\/\*! snowsettle \S+, MIT. Copyright/);
      for (const name of DEPENDENCIES)
        expect(notices.join('\n')).toMatch(new RegExp(`^${name} \\S+, \\S+ Copyright`, 'm'));
    }
    const vendored = files.filter((file) => /vendor\/mediabunny.*\.js$/.test(file));
    for (const file of ['dist/video.js', 'dist/cjs/video.js', ...vendored]) {
      expect(noticeOf(file), file).toMatch(/mediabunny \S+, MPL-2.0.*source is at https:\/\/github.com\/\S+mediabunny/);
    }
    for (const name of [...DEPENDENCIES, 'd3-array']) {
      const folder = join(ROOT, 'node_modules', name);
      const licence = readFileSync(
        join(
          folder,
          readdirSync(folder).find((file) => /^license/i.test(file)),
        ),
        'utf8',
      );
      expect(noticeOf('dist/snowsettle.min.js'), name).toContain(licence.trim());
    }
  });

  test('has no `import()` where Jest or a classic script would meet it', () => {
    const whole = filesIn(project.installed).filter((file) => /^dist\/(cjs\/|snowsettle\.min)/.test(file));
    expect(whole.filter((file) => /[^`]\bimport\(/.test(read(file)))).toEqual([]);
  });

  test('is clean by publint', async () => {
    expect((await publint({ pkgDir: project.installed, pack: false })).messages).toEqual([]);
  });

  test('has types that resolve under node10, node16 and bundler', async () => {
    const attw = join(ROOT, 'node_modules/@arethetypeswrong/cli/dist/index.js');
    const report = await run(project.path, process.execPath, attw, inject('builds').tarball, '--no-definitely-typed');
    expect(report).toContain('No problems found');
  });

  test('holds nothing of hot reload, and no regular expression that looks behind', () => {
    const scripts = filesIn(project.installed).filter((file) => file.endsWith('.js'));
    expect(scripts.length).toBeGreaterThanOrEqual(4);
    const traces = /import\.meta|snowsettle:(edit|shader)|shader-notice|#line \d+ \d+ \/\/|#include|\(\?<[=!]/;
    expect(scripts.filter((file) => traces.test(read(file)))).toEqual([]);
  });

  test('has a module for each source file, with its names and a map to its text', () => {
    expect(read('dist/esm/geometry/projection.js')).toContain('function projectStep(segments, halfWidth, step, out)');
    expect(read('dist/esm/geometry/projection.js')).toContain('sourceMappingURL=projection.js.map');
    const { sourcesContent } = JSON.parse(read('dist/esm/geometry/projection.js.map'));
    expect(sourcesContent).toEqual([readFileSync(join(ROOT, 'src/geometry/projection.ts'), 'utf8')]);
  });

  test('has modules that import their dependencies', () => {
    const modules = filesIn(join(project.installed, 'dist/esm')).filter((file) => file.endsWith('.js'));
    const imported = modules.flatMap((file) => [...read(`dist/esm/${file}`).matchAll(/^import .* from "([@\w].*)"/gm)]);
    expect(new Set(imported.map(([, path]) => packageOf(path)))).toEqual(new Set(DEPENDENCIES));
  });

  test('has mediabunny in the video entry alone, and in none of its types', () => {
    const holders = filesIn(project.installed).filter(
      (file) => /^(?!dist\/esm\/vendor\/).*\.[jt]s$/.test(file) && /mediabunny/i.test(read(file)),
    );
    expect(holders).toEqual(['dist/cjs/video.js', 'dist/esm/video/encoder.js', 'dist/video.js']);
  });

  describe.each(['import', 'require'])('in bare Node, %s', (load) => {
    test.each(Object.entries(EXPORTS))('gives just the public names of %s', async (entry, names) => {
      expect(await evaluate(`Object.keys(await ${load}('${entry}')).sort()`)).toEqual(names.toSorted());
    });

    test('gives code that runs', async () => {
      const lines = await evaluate(`(await ${load}('snowsettle')).path('m1 1h2v2').lines`);
      expect(lines).toEqual([[1, 1, 3, 1, 3, 3]]);
    });

    test('of the script-tag build defines the global', async () => {
      const names = await evaluate(
        `await ${load}('snowsettle/dist/snowsettle.min.js'), Object.keys(snowsettle).sort()`,
      );
      expect(names).toEqual(GLOBALS);
    });
  });

  test('installs no global types, which a project would load unasked', () => {
    expect(existsSync(join(project.path, 'node_modules/@types'))).toBe(false);
  });

  test('exports its package.json', async () => {
    expect(await evaluate("require('snowsettle/package.json').name")).toBe('snowsettle');
  });

  test('has types for both kinds of module, the shorthands, the global and the element', async () => {
    const program = `
      /// <reference types="snowsettle/dist/snowsettle.min.js" />
      import { createSnow, type Snow, type SnowOptions, star } from 'snowsettle';
      import { type PageSnowOptions, snowOn } from 'snowsettle/page';
      import { record, type RecordOptions } from 'snowsettle/video';
      import 'snowsettle/element';
      const snow: Snow = createSnow({ canvas: document.createElement('canvas'), size: 3, sway: { amplitude: 5 } });
      snow.add(star({ x: 0, y: 0, radius: 9 })).setTransform(new DOMMatrix());
      window.snowsettle.snowOn('h1', { speed: 40 }).destroy();
      snowsettle.star({ x: 0, y: 0, radius: 9 });
      export const options: SnowOptions = { canvas: new OffscreenCanvas(9, 9), size: 3 };
      export const pageOptions: PageSnowOptions = { sway: 5 };
      document.querySelector('snow-settle')?.click();
      const clip: RecordOptions = { seconds: 2, format: 'webm', paint: (context, time) => context.rotate(time) };
      export const file: Promise<Blob> = record(snow, clip);
      // @ts-expect-error
      record(snow, { seconds: 2, format: 'gif' });
      // @ts-expect-error
      record(snowOn(), clip);
      // @ts-expect-error
      snow.set({ wind: 'strong' });
      // @ts-expect-error
      snowOn('h1').add;
      // @ts-expect-error
      window.snowsettle.snowOff;`;
    const jsx = `
      import 'snowsettle/element';
      export const snow = <snow-settle on="h1" wind={20} max-depth="8px" ground />;
      // @ts-expect-error
      export const wrong = <snow-settle wind={[]} />;`;
    const programs = { 'program.mts': program, 'program.cts': program, 'program.tsx': jsx };
    for (const [name, text] of Object.entries(programs)) writeFileSync(join(project.path, name), text);
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'node16'];
    const react = ['--jsx', 'preserve', '--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'react'];
    const args = [...tsc, ...react, '--allowUmdGlobalAccess', ...Object.keys(programs)];
    expect(await run(project.path, process.execPath, ...args)).toBe('');
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])('has types that check a whole program under %s, by name and by path', async (resolution, module) => {
    cpSync(join(import.meta.dirname, 'types'), join(project.path, 'types'), { recursive: true });
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--target', 'es2022'];
    const args = [...tsc, '--module', module, '--moduleResolution', resolution, 'types/program.ts', 'types/by-path.ts'];
    expect(await run(project.path, process.execPath, ...args)).toBe('');
  });
});

describe('under a bundler', () => {
  test('the core leaves out the page layer', async () => {
    const code = await bundle("import { createSnow } from 'snowsettle'; globalThis.kept = createSnow;");
    expect(code).toContain('#version 300 es');
    expect(code).not.toContain('snowsettle-overlay');
  });

  // Before version 8, Vite refuses to build a worker that would have a second file.
  test('`snowsettle` is one file, and `snowsettle/lazy` leaves the features for later', async () => {
    const using = (entry) => chunksOf(`import { createSnow } from '${entry}'; globalThis.kept = createSnow;`);
    expect(await using('snowsettle')).toHaveLength(1);
    const [first, ...later] = await using('snowsettle/lazy');
    expect(first).not.toContain('air/advect');
    expect(later.join()).toContain('air/advect');
  });

  test('the page entry leaves all but its loader for later', async () => {
    const [first, ...later] = await chunksOf("import { snowOn } from 'snowsettle/page'; snowOn();");
    expect(first).not.toContain('#version 300 es');
    expect(later.join()).toContain('#version 300 es');
  });

  test('only the video entry brings in mediabunny', async () => {
    const everything = (entry) => bundle(`import * as all from '${entry}'; globalThis.kept = all;`);
    for (const entry of ['snowsettle', 'snowsettle/page', 'snowsettle/element']) {
      expect(await everything(entry), entry).not.toContain('VideoEncoder');
    }
    expect(await everything('snowsettle/video')).toContain('VideoEncoder');
  });

  test('the element is kept, though it is imported only for its effect', async () => {
    expect(await bundle("import 'snowsettle/element';")).toContain('snow-settle');
  });
});

/** A worker's listener. It lands snow on a box in the canvas that it is sent, and answers once a frame has played. */
async function snowInWorker({ data: canvas }) {
  try {
    const options = { seed: 1, autoplay: false, count: 600, growth: 6, speed: [80, 120], color: '#def', icicles: 9 };
    const { add, advance, onFrame, play, resize, settled, destroy } = snowsettle.createSnow({ canvas, ...options });
    resize(160, 120);
    add(snowsettle.path('M40 70H120V90H40Z'));
    await advance(1);
    const report = { size: [canvas.width, canvas.height], grains: [...settled()] };
    await new Promise((resolve) => {
      onFrame(resolve);
      play();
    });
    destroy();
    postMessage(report);
  } catch (error) {
    postMessage(error);
  }
}

describe('in Chromium', () => {
  let browser;
  let built;
  let plain;
  beforeAll(async () => {
    browser = await launchChromium();
    built = await serveProject(project);
    plain = await serveFolder(project.path);
  });
  afterAll(() => Promise.all([browser?.close(), built?.close(), plain?.close()]));

  async function newPage() {
    const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
    onTestFinished(() => page.close());
    return page;
  }

  async function runAt(url, scenario) {
    const page = await newPage();
    await page.goto(url);
    return page.evaluate((name) => runScenario(name), scenario);
  }

  /** The project's page with no bundler. `head` brings the library, and `entries` are where its imports lead. */
  function unbundled(name, head, [core, page, element]) {
    const imports = { snowsettle: core, 'snowsettle/page': page, 'snowsettle/element': element };
    const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
    const html = readFileSync(join(project.path, 'index.html'), 'utf8');
    writeFileSync(join(project.path, name), html.replace('<script', `${head}${map}<script`));
    return plain.url + name;
  }

  test('each build gives the same grains, pixels and errors as the source', async () => {
    const source = await serve({
      alias: {
        'snowsettle/page': '/src/page.ts',
        'snowsettle/element': '/src/element.ts',
        snowsettle: '/src/index.ts',
      },
    });
    onTestFinished(source.close);
    const expected = await runAt(`${source.url}tests/support/app/`, 'tour');
    expect(expected.faults).toEqual([]);
    for (const step of ['settle', 'shed', 'melt', 'restore', 'h1', 'button', 'svg', 'img', 'p']) {
      expect(expected.record[step].grains, step).toBeGreaterThan(0);
    }
    const modules = ['index', 'page', 'element'].map((name) => `${DIST}${name}.js`);
    writeFileSync(join(project.path, 'global.js'), `export const { ${GLOBALS} } = window.snowsettle;`);
    const ways = {
      'a bundler': built.url,
      'modules by URL': unbundled('modules.html', '', modules),
      'a script tag': unbundled('script.html', `<script src="${SCRIPT}"></script>`, Array(3).fill('/global.js')),
    };
    for (const [way, url] of Object.entries(ways)) expect(await runAt(url, 'tour'), way).toEqual(expected);
  });

  describe.each([
    ['modules', 'module', `${DIST}element.js`, `import * as snowsettle from '${DIST}index.js'`],
    ['the classic script', 'classic', SCRIPT, `importScripts('${SCRIPT}')`],
  ])('with no bundler and no import map, by %s', (_, type, script, load) => {
    async function open(body) {
      const tag = `<script ${type === 'module' ? 'type="module"' : ''} src="${script}"></script>`;
      writeFileSync(join(project.path, 'bare.html'), `<!doctype html>${tag}<body style="background:#000">${body}`);
      const page = await newPage();
      await page.goto(`${plain.url}bare.html`);
      return page;
    }

    test('the element shows its snow, and takes it when it goes', async () => {
      const page = await open(`<p style="margin:100px;height:60px;background:#111"></p>
        <snow-settle on="p" count="0" cover="100%" color="#f00" autoplay="false"></snow-settle>`);
      const redIn = async (box) =>
        countPixels(await pixelsOf(page, (data, at) => +(data[at] > data[at + 1] + 30)), box);
      await expect.poll(() => redIn([93, 80, 307, 112])).toBeGreaterThan(500);
      expect(await redIn([0, 0, 400, 300])).toBe(await redIn([93, 80, 307, 112]));
      await page.evaluate(() => document.querySelector('snow-settle').remove());
      await expect.poll(() => redIn([0, 0, 400, 300])).toBe(0);
    });

    test('snow settles and plays in a worker', async () => {
      writeFileSync(join(project.path, 'worker.js'), `${load}; self.onmessage = ${snowInWorker}`);
      const page = await open('<canvas></canvas>');
      const { size, grains } = await page.evaluate((type) => {
        const worker = new Worker('./worker.js', { type });
        const canvas = document.querySelector('canvas').transferControlToOffscreen();
        worker.postMessage(canvas, [canvas]);
        return new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
          worker.onerror = ({ message }) => reject(new Error(message ?? 'the worker did not load'));
        });
      }, type);
      expect(size).toEqual([160, 120]);
      expect(grains.length).toBeGreaterThan(0);
      expect(grainsOf(Float32Array.from(grains)).filter(({ x, y }) => x < 25 || x > 135 || y < 50 || y > 82)).toEqual(
        [],
      );
    });
  });

  test.each([
    ['modules', "(await import('./index.js'))"],
    ['the script tag', "(await import('./snowsettle.min.js'), snowsettle)"],
  ])('with no bundler, video.js records the snow of %s', async (_, library) => {
    const files = await serveFolder(join(project.installed, 'dist'));
    onTestFinished(files.close);
    const page = await newPage();
    await page.goto(`${files.url}package.json`);
    const file = await page.evaluate(`(async () => {
      const snow = ${library}.createSnow({ canvas: new OffscreenCanvas(160, 120) });
      const { type, size } = await (await import('./video.js')).record(snow, { seconds: 0.2, format: 'webm' });
      return { type, size };
    })()`);
    expect(file.type).toBe('video/webm');
    expect(file.size).toBeGreaterThan(1000);
  });

  // A dependency in UMD form would hand itself to the loader, and not to us.
  test.each(['a script tag', 'a bundler'])('by %s, it leaves the page’s AMD loader alone', async (way) => {
    const page = await newPage();
    await page.setContent('<!doctype html><script>defined = 0; define = () => defined++; define.amd = {}</script>');
    const bundled = "import { silhouette } from 'snowsettle/page'; globalThis.snowsettle = { silhouette };";
    await page.addScriptTag({ content: way === 'a bundler' ? await bundle(bundled) : read('dist/snowsettle.min.js') });
    const result = await page.evaluate(async () => {
      const disc = new Blob(['<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>']);
      const { lines } = await snowsettle.silhouette(disc, { x: 0, y: 0, width: 50, height: 50 });
      return { rings: lines.length, defined };
    });
    expect(result).toEqual({ rings: 1, defined: 0 });
  });
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { createTarballProject, serveProject } from '../support/project.js';
import { expectSettled } from '../support/scenarios.js';
import { filesIn, run } from '../support/tree.js';

const CORE = ['createSnow', 'curve', 'path', 'polygon', 'star', 'toPath2D'];
const PAGE = ['silhouette', 'snowOn'];

let project;
beforeAll(async () => {
  project = await createTarballProject();
});
afterAll(() => project?.remove());

const read = (file) => readFileSync(join(project.installed, file), 'utf8');

/** What a user's bundler makes of a module, minified. */
async function bundle(code) {
  const input = join(project.path, 'entry.js');
  writeFileSync(input, code);
  const options = { write: false, modulePreload: false, rolldownOptions: { input } };
  const { output } = await build({ root: project.path, configFile: false, logLevel: 'error', build: options });
  return output.map((chunk) => chunk.code).join('');
}

describe('the tarball', () => {
  test('holds the build and its licences, and no more', () => {
    const files = filesIn(project.installed);
    expect(files).toEqual(expect.arrayContaining(['LICENSE', 'dist/THIRD-PARTY-LICENSES.md']));
    expect(files.filter((file) => !/^(dist\/|docs\/|LICENSE$|README\.md$|package\.json$)/.test(file))).toEqual([]);
  });

  test('is clean by publint', async () => {
    expect((await publint({ pkgDir: project.installed, pack: false })).messages).toEqual([]);
  });

  test('holds nothing of hot reload', () => {
    const scripts = filesIn(project.installed).filter((file) => file.endsWith('.js'));
    expect(scripts.length).toBeGreaterThanOrEqual(4);
    const traces = /import\.meta|snowsettle:(edit|shader)|shader-notice|#line|#include/;
    expect(scripts.filter((file) => traces.test(read(file)))).toEqual([]);
  });

  test.each([
    ['snowsettle', CORE],
    ['snowsettle/page', PAGE],
    ['snowsettle/element', []],
  ])('%s imports in bare Node, with just its public names', async (entry, names) => {
    const script = `console.log(JSON.stringify(Object.keys(await import('${entry}'))))`;
    expect(JSON.parse(await run(project.path, process.execPath, '--input-type=module', '-e', script))).toEqual(names);
  });

  test('the script-tag build imports in bare Node', async () => {
    expect(await run(project.installed, process.execPath, 'dist/snowsettle.min.js')).toBe('');
  });

  test.each(['nodenext', 'preserve'])('its types check a program, with module %s', async (module) => {
    const program = `
      import { createSnow, type Snow, star } from 'snowsettle';
      import { snowOn } from 'snowsettle/page';
      import 'snowsettle/element';
      const snow: Snow = createSnow({ canvas: document.createElement('canvas'), count: 'auto' });
      snow.add(star({ x: 0, y: 0, radius: 9 })).shake();
      // @ts-expect-error
      snow.set({ wind: 'strong' });
      // @ts-expect-error
      snowOn('h1').add;`;
    writeFileSync(join(project.path, 'program.ts'), program);
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', module];
    expect(await run(project.path, process.execPath, ...tsc, 'program.ts')).toBe('');
  });
});

describe('under a bundler', () => {
  test('a bundler keeps the element, which is imported only for its effect', async () => {
    expect(await bundle("import 'snowsettle/element';")).toContain('snow-settle');
  });
});

describe('in Chromium', () => {
  let browser;
  let built;
  beforeAll(async () => {
    browser = await launchChromium();
    built = await serveProject(project);
  });
  afterAll(() => Promise.all([browser?.close(), built?.close()]));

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

  test('snow settles in a project that installed the tarball', async () => {
    expectSettled(await runAt(built.url, 'settling'));
  });

  test('the built package gives the same grains, pixels and errors as its source', async () => {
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
    expect(await runAt(built.url, 'tour')).toEqual(expected);
  });

  test('the built element starts with its attributes, and stops when it is removed', async () => {
    const page = await newPage();
    const warnings = [];
    page.on('console', (message) => warnings.push(message.text()));
    await page.setContent('<!doctype html><snow-settle on="#missing"></snow-settle>');
    await page.addScriptTag({ content: read('dist/snowsettle.min.js') });
    const overlays = () => page.locator('snowsettle-overlay').count();
    await expect.poll(overlays).toBe(1);
    await expect.poll(() => warnings.join()).toContain('#missing');
    await page.evaluate(() => document.querySelector('snow-settle').remove());
    await expect.poll(overlays).toBe(0);
  });

  test('a script tag defines window.snowsettle and the element, and snow settles', async () => {
    const page = await newPage();
    await page.setContent('<!doctype html><div style="margin-top: 150px; height: 50px; background: red"></div>');
    await page.addScriptTag({ content: read('dist/snowsettle.min.js') });
    const { names, element, grains } = await page.evaluate(async () => {
      const snow = window.snowsettle.snowOn('div', { autoplay: false, cover: 0, count: 3000, seed: 1 });
      await snow.ready;
      await snow.advance(5);
      const element = Boolean(customElements.get('snow-settle'));
      return { names: Object.keys(window.snowsettle).sort(), element, grains: snow.stats().grains };
    });
    expect(names).toEqual([...CORE, ...PAGE].sort());
    expect(element).toBe(true);
    expect(grains).toBeGreaterThan(100);
  });
});

// Holds the list of documented names against the manual, and against the installed tarball.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { createTarballProject } from '../support/project.js';
import { useSite } from '../support/site.js';
import { filesIn, run } from '../support/tree.js';
import { DIST, ELEMENT_ATTRIBUTES, EXPORTS, MEMBERS, OPTIONS, SETTINGS, TARGET_ATTRIBUTES, TYPES } from './names.js';
import { PAGES, rowsOf, textOf } from './pages.js';

const sorted = (names) => [...new Set(names)].sort();
const all = (groups) => Object.values(groups).flat();

describe('the manual', () => {
  test('shows every name as code', () => {
    const code = PAGES.flatMap((file) => textOf(file).match(/```.*?```|`.*?`/gs) ?? []).join(' ');
    const shown = new Set([...code.match(/\w+/g), ...code.match(/[\w./-]+/g)]);
    const names = [Object.keys(EXPORTS), ...[EXPORTS, OPTIONS, MEMBERS].map(all), TYPES, SETTINGS, DIST, 'on'].flat();
    expect(names.filter((name) => !shown.has(name))).toEqual([]);
  });

  test.each([
    ['api', 'Setting', SETTINGS],
    ['api', 'Option', OPTIONS.createSnow],
    ['api', 'Option of `add`', OPTIONS.add],
    ['api', 'Function', EXPORTS.snowsettle.filter((name) => name !== 'createSnow')],
    ['api', 'Method', [...MEMBERS.createSnow, ...MEMBERS.add].filter((name) => !/settings|snowing/.test(name))],
    ['page-api', 'Option', OPTIONS.snowOn],
    ['page-api', 'Attribute', TARGET_ATTRIBUTES],
    ['video', 'Option', OPTIONS.record],
  ])('has just the listed names in %s.md, under "%s"', (page, title, names) => {
    const found = rowsOf(`docs/${page}.md`, title).flatMap(([cell]) => cell.match(/(?<=`)\w[\w-]*/g));
    expect(sorted(found)).toEqual(sorted(names));
  });
});

describe('the package', () => {
  const site = useSite();
  let project;
  beforeAll(async () => {
    project = await createTarballProject();
    site.files.set('/snowsettle.min.js', { body: readFileSync(join(project.installed, 'dist/snowsettle.min.js')) });
  });
  afterAll(() => project?.remove());

  function node(file, text, ...args) {
    writeFileSync(join(project.path, file), text);
    return run(project.path, process.execPath, ...args, file);
  }

  test('has each file in dist/', () => {
    const files = filesIn(join(project.installed, 'dist'));
    expect(DIST.filter((name) => !files.some((file) => file.startsWith(name)))).toEqual([]);
  });

  test('exports just the listed names, to import and to require', async () => {
    const program = `Promise.all(${JSON.stringify(Object.keys(EXPORTS))}.map(async (entry) =>
      [await import(entry), require(entry)].map((exports) => Object.keys(exports).sort())
    )).then((found) => console.log(JSON.stringify(found)))`;
    const listed = Object.values(EXPORTS).map((names) => [sorted(names), sorted(names)]);
    expect(JSON.parse(await node('exports.cjs', program))).toEqual(listed);
  });

  test('declares the types, and just the listed options', async () => {
    const has = (type, names) => `({ ${names.map((name) => `${name}: 1`)} }) satisfies Record<keyof ${type}, 1>;`;
    const optionsOf = (call, index) => `NonNullable<Parameters<${call}>[${index}]>`;
    const { createSnow, snowOn, star, add, advance, ...others } = OPTIONS;
    const { 'snowsettle/lazy': _, ...entries } = EXPORTS;
    const program = [
      ...Object.entries(entries).map(([entry, names]) => `import { ${names} } from '${entry}';`),
      `import * as lazy from 'snowsettle/lazy'; lazy satisfies typeof import('snowsettle');`,
      `import type { ${TYPES} } from 'snowsettle';`,
      has('Snow', MEMBERS.createSnow),
      has('Surface', MEMBERS.add),
      has(optionsOf('typeof createSnow', 0), [...SETTINGS, ...createSnow]),
      has(optionsOf('typeof snowOn', 1), [...SETTINGS, ...createSnow.filter((name) => name !== 'canvas'), ...snowOn]),
      has(optionsOf('typeof star', 0), star),
      has(optionsOf("Snow['add']", 1), add),
      has(optionsOf("Snow['advance']", 1), advance),
      ...Object.entries(others).map(([call, names]) => has(optionsOf(`typeof ${call}`, 1), names)),
    ];
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext'];
    expect(await node('names.ts', program.join('\n'), ...tsc)).toBe('');
  });

  test('has just the listed members and settings in a browser, and reads each attribute', async () => {
    const misread = TARGET_ATTRIBUTES.map((name) => `${name}="?!"`).join(' ');
    const page = await site.open(`<!doctype html><script src="/snowsettle.min.js"></script><h1 ${misread}>Sale</h1>`);
    const { attributes, ...found } = await page.evaluate(() => {
      const snow = snowsettle.createSnow({ canvas: new OffscreenCanvas(40, 30), autoplay: false });
      const objects = {
        global: window.snowsettle,
        settings: snow.settings,
        createSnow: snow,
        snowOn: snowsettle.snowOn([], { autoplay: false }),
        add: snow.add(snowsettle.path('M0 0h9v9z')),
        stats: snow.stats(),
      };
      const names = Object.entries(objects).map(([name, object]) => [name, Object.keys(object).sort()]);
      return { ...Object.fromEntries(names), attributes: customElements.get('snow-settle').observedAttributes };
    });
    const listed = { ...MEMBERS, settings: SETTINGS, global: [...EXPORTS.snowsettle, ...EXPORTS['snowsettle/page']] };
    expect(found).toEqual(Object.fromEntries(Object.entries(listed).map(([name, names]) => [name, sorted(names)])));
    expect(ELEMENT_ATTRIBUTES.filter((name) => !attributes.includes(name))).toEqual([]);
    await page.evaluate(() => snowsettle.snowOn('h1', { autoplay: false, count: 0 }).ready);
    const named = () =>
      sorted(page.messages.map((message) => /data-snow-\w+(?=(, unless "auto",)? must be)/.exec(message)?.[0]));
    await expect.poll(named).toEqual(sorted(TARGET_ATTRIBUTES));
  });
});

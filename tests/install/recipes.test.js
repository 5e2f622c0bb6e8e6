// The framework recipes of docs/page.md, as they are written there, each in a real app that is built for production.
// @module-tag release
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serveFolder } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { install } from '../support/project.js';
import { pixelsOf } from '../support/site.js';
import { run, scratchFolder, userEnv } from '../support/tree.js';
import { nextApp, PACKAGES, svelteApp, vueApp } from './apps.js';

// Next would otherwise report each build, and might go online to mend the lock file.
Object.assign(userEnv, { NEXT_TELEMETRY_DISABLED: '1', NEXT_IGNORE_INCORRECT_LOCKFILE: '1' });

let browser;
let project;
beforeAll(async () => {
  project = scratchFolder();
  writeFileSync(join(project.path, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  // The apps share one install.
  await install(project.path, '--save-exact', ...PACKAGES, inject('builds').tarball);
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  project?.remove();
});

/** The one block of code in this language under "Recipes". */
function recipe(language) {
  const sections = readFileSync(join(ROOT, 'docs/page.md'), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith('Recipes')) ?? '';
  const blocks = [...section.matchAll(/^```(\w+)\r?\n(.*?)^```/gms)].filter(([, name]) => name === language);
  expect(blocks, `${language} recipes`).toHaveLength(1);
  return blocks[0][2];
}

function writeApp(name, files) {
  const folder = join(project.path, name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const node = (folder, ...args) => run(folder, process.execPath, ...args);
const next = (folder, ...args) => node(folder, '../node_modules/next/dist/bin/next', ...args);
const vite = (folder, ...args) => node(folder, '../node_modules/vite/bin/vite.js', ...args);

/** Serves a built app and opens it. `faults` gathers errors, warnings and requests to any other site. */
async function open(folder) {
  const server = await serveFolder(folder);
  onTestFinished(server.close);
  const page = await browser.newPage({ viewport: { width: 480, height: 360 } });
  onTestFinished(() => page.close());
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (/error|warning/.test(message.type()) && !/GPU stall/.test(message.text())) faults.push(message.text());
  });
  await page.route(
    (url) => !url.href.startsWith(server.url),
    (route) => {
      faults.push(`request for ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(server.url);
  return { page, faults };
}

/** Of the columns in which the red headline has ink, the share with snow right on top. Flakes alone give next to none. */
async function snowOnHeadline(page) {
  const { x, y, width, height } = await page.locator('h1').boundingBox();
  const { at } = await pixelsOf(page, (data, i) => (data[i + 2] > 100 ? 'snow' : data[i] > 200 && 'ink'));
  const capped = [];
  for (let column = x; column < x + width; column++) {
    let row = y;
    while (row < y + height && at(column, row) !== 'ink') row++;
    if (row < y + height) capped.push(at(column, row - 2) === 'snow');
  }
  return capped.length > 100 ? capped.filter(Boolean).length / capped.length : 0;
}

const overlayOf = (page) => page.locator('snowsettle-overlay');
const toggleOf = (page) => page.getByRole('button', { name: 'Falling snow' });

async function expectSnow(page, headline) {
  await page.getByRole('heading', { name: headline }).waitFor();
  await expect.poll(() => snowOnHeadline(page), { message: `snow on ${headline}` }).toBeGreaterThan(0.6);
  expect(await overlayOf(page).count()).toBe(1);
  expect(await toggleOf(page).count()).toBe(1);
  expect(await toggleOf(page).getAttribute('aria-pressed')).toBe('true');
}

test('the Next.js recipe hydrates, and its snow lasts from page to page', async () => {
  const folder = writeApp('next', nextApp(recipe('jsx')));
  await next(folder, 'build');
  const { page, faults } = await open(join(folder, 'out'));
  await expectSnow(page, 'WINTER');

  // A handle would not outlive a full page load.
  const overlay = await overlayOf(page).elementHandle();
  await page.getByRole('link', { name: 'Onward' }).click();
  await expectSnow(page, 'FREEZE');
  expect(await overlay.evaluate((element) => element.isConnected)).toBe(true);
  expect(faults).toEqual([]);
});

describe.each([
  ['Vue', 'vue', vueApp],
  ['Svelte', 'svelte', svelteApp],
])('the %s recipe', (_, language, filesOf) => {
  let folder;
  beforeAll(() => {
    folder = writeApp(language, filesOf(recipe(language)));
  });

  test('snows until it is unmounted', async () => {
    await vite(folder, 'build');
    const { page, faults } = await open(join(folder, 'dist'));
    await expectSnow(page, 'WINTER');

    await page.evaluate(() => window.unmount());
    await expect.poll(() => overlayOf(page).count()).toBe(0);
    await expect.poll(() => toggleOf(page).count()).toBe(0);
    expect(faults).toEqual([]);
  });

  test('renders on a server', async () => {
    await vite(folder, 'build', '--ssr', 'server.js', '--outDir', 'server');
    expect(await node(folder, 'server/server.js')).toContain('<h1>WINTER</h1>');
  });
});

// Saves shaders under the demo's own pages, in a copy of the checkout under the development server.
// @module-tag release
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { notice, press, settings } from '../support/demo.js';
import { copyTree } from '../support/tree.js';

let tree;
let server;
let browser;
let context;
beforeAll(async () => {
  tree = copyTree();
  [server, browser] = await Promise.all([serve({ root: tree.path, watch: true }), launchChromium()]);
  context = await browser.newContext({ viewport: { width: 900, height: 500 } });
  context.setDefaultTimeout(120_000);
});
afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  tree?.remove();
});

const original = (file) => readFileSync(join(ROOT, 'shaders', file), 'utf8');
const save = (file, text = original(file)) => writeFileSync(join(tree.path, 'shaders', file), text);
const faultOn = (page) => page.evaluate(() => document.querySelector('#snowsettle-shader-notice')?.textContent ?? null);

/** In a new tab of the same browser. */
async function open(path) {
  const page = await context.newPage();
  onTestFinished(() => page.close());
  const connected = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
  await Promise.all([connected, page.goto(server.url + path)]);
  return page;
}

test('a saved example is swapped in place, and is what runs after another scene and a reload', async () => {
  const file = 'examples/candy/motion.glsl';
  const page = await open('?scene=shader&count=500&autoplay=false');
  const motion = async () => (await settings(page)).shaders.motion;
  const sheet = page.getByRole('textbox', { name: 'GLSL of motion' });
  await press(page, 'Candy');
  await page.evaluate(() => Object.assign(window, { first: snow }).snow.advance(0));

  save(file, `${original(file)}broken`);
  await expect.poll(() => page.locator('.verdict').textContent()).toMatch(/^motion:\d+: 'broken'/);
  expect(await motion()).toBe(original(file));
  save(file, `// Saved\n${original(file)}`);
  await expect.poll(() => notice(page)).toMatch(/^shaders\/examples\/candy\/motion\.glsl reloaded in \d+ ms$/);
  expect([await motion(), await sheet.textContent()]).toEqual(Array(2).fill(expect.stringMatching(/^\/\/ Saved/)));
  expect(await page.getByRole('button', { name: 'Candy', pressed: true }).count()).toBe(1);
  expect(await page.evaluate(() => window.first === snow)).toBe(true);

  await press(page, 'Draw', 'link');
  const updated = page.waitForEvent('console', (message) => message.text().includes('hot updated'));
  save(file, `// Again\n${original(file)}`);
  await updated;
  await page.reload();
  await press(page, 'Shader', 'link');
  await page.evaluate(() => snow.pause());
  expect(await motion()).toMatch(/^\/\/ Again/);

  await sheet.press('ControlOrMeta+Home');
  await page.keyboard.insertText('// Mine\n');
  await expect.poll(motion).toMatch(/^\/\/ Mine/);
  save(file);
  await expect.poll(() => notice(page)).toMatch(/was saved\. Choose its example/);
  expect(await motion()).toMatch(/^\/\/ Mine/);
});

test("a worker's fault shows on its own page until it is mended, and on no other", async () => {
  const file = 'flakes.vert';
  const other = await open('?scene=bench');
  const page = await open('src/demo/examples/worker.html');
  await page.locator('output', { hasText: /landed/ }).waitFor();
  save(file, `${original(file)}broken`);
  await expect.poll(() => faultOn(page)).toMatch(/^shaders\/flakes\.vert:\d+: /);
  expect(await faultOn(other)).toBe(null);
  save(file);
  await expect.poll(() => faultOn(page)).toBe(null);
  expect(await page.locator('output').textContent()).toMatch(/landed/);
});

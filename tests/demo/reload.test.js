// The demo as a bench for shader work, in a copy of the checkout under the development server.
// @module-tag release
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { countPixels, notice, openControls, press } from '../support/demo.js';
import { copyTree } from '../support/tree.js';

const BLANK_SCENE = '?scene=draw&drawing=0&autoplay=false&wind=0&gusts=0';

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const original = (file) => readFileSync(join(ROOT, 'shaders', file), 'utf8');

async function open(path) {
  const tree = copyTree();
  const server = await serve({ root: tree.path, watch: true });
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  onTestFinished(async () => {
    await page.close();
    await server.close();
    tree.remove();
  });
  page.setDefaultTimeout(120_000);
  const connected = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
  await Promise.all([connected, page.goto(server.url + path)]);
  const save = (file, text = original(file)) => writeFileSync(join(tree.path, 'shaders', file), text);
  const fault = () => page.evaluate(() => document.querySelector('#snowsettle-shader-notice')?.textContent ?? null);

  /** Adds a bad line to a file, and waits for the notice that names it. */
  async function spoil(file) {
    save(file, `${original(file)}float broken = missing;\n`);
    const line = original(file).split('\n').length;
    await expect.poll(fault).toContain(`shaders/${file}:${line}: 'missing' : undeclared identifier`);
  }
  return { page, save, spoil, fault };
}

const isStrongWind = (red, green, blue) => red > 220 && green > 150 && blue < 110;
const arrowsOn = async (page) => countPixels(await page.screenshot(), isStrongWind, [0, 100, 500, 400]);

test('an edit to the wind is named with its time, and the wind view follows it into the next scene', async () => {
  const { page, save } = await open(BLANK_SCENE);
  await openControls(page, 'Shader work');
  await page.getByText('Wind field').click();
  await page.evaluate(() => Object.assign(window, { wasHere: true }));
  expect(await arrowsOn(page)).toBe(0);

  save('lib/wind.glsl', original('lib/wind.glsl').replace('return vec2(u_wind', 'return vec2(300.0 + u_wind'));
  await expect.poll(() => notice(page)).toMatch(/^shaders\/lib\/wind\.glsl reloaded in \d+ ms$/);
  await expect.poll(() => arrowsOn(page)).toBeGreaterThan(2000);

  await page.getByText('Unlit snow').click();
  await press(page, 'Text', 'link');
  await expect.poll(() => arrowsOn(page)).toBeGreaterThan(2000);
  await press(page, 'Shader work');
  const isOn = (name) => page.getByRole('checkbox', { name }).isChecked();
  expect(await Promise.all(['Wind field', 'Unlit snow', 'Ledges'].map(isOn))).toEqual([true, true, false]);
  expect(await notice(page)).toBe('');
  expect(await page.evaluate(() => window.wasHere)).toBe(true);
});

test("a fault in the wind view's own shader is named until it is fixed, and the fix as a reload", async () => {
  const { page, save, spoil, fault } = await open(BLANK_SCENE);
  await openControls(page, 'Shader work');
  await page.getByText('Wind field').click();
  await spoil('demo/wind.vert');
  expect(await notice(page)).toBe('');
  save('demo/wind.vert', `${original('demo/wind.vert')}\n`);
  await expect.poll(fault).toBe(null);
  await expect.poll(() => notice(page)).toMatch(/^shaders\/demo\/wind\.vert reloaded/);
});

test('a notice goes with its scene, and the benchmark has its own', async () => {
  const { page, save, spoil, fault } = await open(BLANK_SCENE);
  await spoil('piles.frag');
  await press(page, 'Benchmark', 'link');
  expect(await fault()).toBe(null);
  save('piles.frag');
  await press(page, 'Run');
  await spoil('bench/floor.frag');
  save('bench/floor.frag');
  await expect.poll(fault).toBe(null);
});

test('a fault in a worker is shown on its page until it is fixed, also if it was there from the start', async () => {
  const { page, save, spoil, fault } = await open('src/demo/examples/worker.html');
  const untilSnowing = () => page.locator('output', { hasText: /flakes, \d+ landed/ }).waitFor();
  await untilSnowing();
  await spoil('flakes.vert');
  save('flakes.vert');
  await expect.poll(fault).toBe(null);

  await spoil('near.frag');
  await page.reload();
  await expect.poll(fault).toContain('shaders/near.frag:');
  save('near.frag');
  await untilSnowing();
  expect(await fault()).toBe(null);
});

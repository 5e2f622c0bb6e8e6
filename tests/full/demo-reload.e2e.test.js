// The demo as a bench for shader work, in a copy of the checkout under the development server.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';
import { countPixels, notice, openControls } from '../support/demo.js';
import { copyTree } from '../support/tree.js';

test('an edit to the wind is named with its time, and the wind view follows it', async () => {
  const tree = copyTree();
  const server = await serve({ root: tree.path, watch: true });
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    tree.remove();
  });
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  await page.goto(`${server.url}?scene=draw&drawing=0&autoplay=false&wind=0&gusts=0`);
  await openControls(page, 'Shader work');
  await page.getByText('Wind field').click();
  await page.evaluate(() => Object.assign(window, { wasHere: true }));
  const isStrongWind = (red, green, blue) => red > 220 && green > 150 && blue < 110;
  const arrows = async () => countPixels(await page.screenshot(), isStrongWind, [0, 100, 500, 400]);
  expect(await arrows()).toBe(0);

  const file = join(tree.path, 'shaders/lib/wind.glsl');
  writeFileSync(file, readFileSync(file, 'utf8').replace('return vec2(u_wind', 'return vec2(300.0 + u_wind'));
  await expect.poll(() => notice(page)).toMatch(/^shaders\/lib\/wind\.glsl reloaded in \d+ ms$/);
  await expect.poll(arrows).toBeGreaterThan(2000);
  expect(await page.evaluate(() => window.wasHere)).toBe(true);
});

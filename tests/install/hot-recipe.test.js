// The manual's recipe for hot reload, as it is written, in a user's Vite project with the installed tarball.
// @module-tag release
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { createTarballProject, serveProject } from '../support/project.js';

const PAGE = `<!doctype html><link rel="icon" href="data:,">
  <canvas id="sky" style="width: 320px; height: 240px"></canvas><script type="module" src="./main.js"></script>`;
const HANDLE = 'snow.set(stage.PLAIN); snow.pause(); Object.assign(window, { snow, stage });';
const motionOf = (velocity) =>
  `\uFEFF// Mine.\r\nvec2 motion(Flake flake, vec2 velocity) {\r\n  return ${velocity};\r\n}\r\n`;

/** How far the flakes move down in 0.4 s. */
const dropOn = (page) =>
  page.evaluate(async () => {
    const before = await stage.alphaOf(snow);
    await snow.advance(0.4);
    return stage.dropBetween(before, await stage.alphaOf(snow));
  });

test('a saved .glsl file is swapped in with no reload, a broken one is named, and the build works', async () => {
  const project = await createTarballProject();
  onTestFinished(project.remove);
  const write = (name, text) => writeFileSync(join(project.path, name), text);
  const [, recipe] = /## Hot reload.*?```js\r?\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/hooks.md'), 'utf8'));
  write('index.html', PAGE);
  write('main.js', `import * as stage from './stage.js';\n${recipe}\n${HANDLE}`);
  write('motion.glsl', motionOf('0.5 * velocity'));
  const server = await serve({ root: project.path, watch: true });
  onTestFinished(server.close);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
  page.setDefaultTimeout(120_000);
  const connected = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
  await Promise.all([connected, page.goto(server.url)]);
  await page.waitForFunction(() => window.snow);
  expect(await dropOn(page)).toBe(10);

  const first = await page.evaluateHandle(() => snow);
  write('motion.glsl', motionOf('2.0 * velocity'));
  await expect.poll(() => dropOn(page)).toBe(40);
  write('motion.glsl', motionOf('velocty'));
  await expect.poll(() => page.evaluate(() => stage.faults)).toEqual(["motion:3: 'velocty' : undeclared identifier"]);
  expect(await dropOn(page)).toBe(40);
  write('motion.glsl', motionOf('1.5 * velocity'));
  await expect.poll(() => dropOn(page)).toBe(30);
  expect(await first.evaluate((same) => same === snow)).toBe(true);

  const built = await serveProject(project);
  onTestFinished(built.close);
  await page.goto(built.url);
  await page.waitForFunction(() => window.snow);
  expect(await dropOn(page)).toBe(30);
});

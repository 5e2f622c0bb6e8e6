// Makes the edits that docs/shaders.md shows, in a copy of the checkout under the development server.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/server.js';
import { codeAt } from '../manual/pages.js';
import { copyTree } from '../support/tree.js';

const PAGE = `<!doctype html><link rel="icon" href="data:,"><canvas style="width: 160px; height: 120px"></canvas>
  <script type="module">
    import { createSnow } from './src/index.ts';
    const canvas = document.querySelector('canvas');
    import.meta.hot.on('snowsettle:edit', () => { window.isEdited = true; });
    window.picture = async () => {
      const snow = createSnow({ canvas, seed: 1, count: 200, autoplay: false, ground: true, cover: 1 });
      await snow.advance(0.5);
      const drawn = canvas.toDataURL();
      const notice = document.querySelector('[role=alert]')?.textContent;
      snow.destroy();
      return { drawn, notice };
    };
  </script>`;

let tree;
let server;
let browser;
let page;
beforeAll(async () => {
  tree = copyTree();
  writeFileSync(join(tree.path, 'index.html'), PAGE);
  [server, browser] = await Promise.all([serve({ root: tree.path, watch: true }), launchChromium()]);
  page = await browser.newPage({ viewport: { width: 200, height: 150 } });
  page.setDefaultTimeout(120_000);
  const connected = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
  await Promise.all([connected, page.goto(server.url)]);
  await page.waitForFunction(() => window.picture);
});
afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  tree?.remove();
});

test.each([
  ['Change the motion', 'lib/fall.glsl', /^(?= *float sway)/m],
  ['Change the lighting', 'piles.frag', /(?<=^uniform float u_time;\r?\n)/m],
])('"%s" compiles in %s, and changes the picture', async (heading, file, place) => {
  const before = await page.evaluate('isEdited = false; picture()');
  expect(await page.evaluate('picture()')).toEqual(before);
  const path = join(tree.path, 'shaders', file);
  const text = readFileSync(path, 'utf8');
  expect(text).toMatch(place);
  writeFileSync(path, text.replace(place, codeAt(`docs/shaders.md, ${heading}`, 'glsl')));
  await page.waitForFunction(() => isEdited);
  const { drawn, notice } = await page.evaluate('picture()');
  expect([notice, drawn === before.drawn]).toEqual([undefined, false]);
  // The first snow after an edit has it from its first step.
  expect((await page.evaluate('picture()')).drawn === drawn).toBe(true);
});

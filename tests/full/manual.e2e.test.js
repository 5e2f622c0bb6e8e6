// Runs the manual's examples exactly as they are written, and follows its links.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { clockAt, frames, useSite } from '../support/site.js';

const site = useSite();
const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((file) => file.endsWith('.md'))
  .map((file) => ({ file, text: readFileSync(join(ROOT, file), 'utf8') }));

// The frameworks' recipes and the worker have tests of their own.
const examples = pages.flatMap(({ file, text }) =>
  [...text.matchAll(/```(js|html)\n([\s\S]*?)```/g)]
    .filter(([, , code]) => !/Worker|onmessage/.test(code))
    .map(([, language, code], index) => ({ name: `${file}, example ${index + 1}`, language, code })),
);

const ENTRY = 'export const { createSnow, curve, path, polygon, silhouette, snowOn, star, toPath2D } = snowsettle;';
const IMPORTS = JSON.stringify({ imports: { snowsettle: '/entry.js', 'snowsettle/page': '/entry.js' } });
const BODY = `<script type="importmap">${IMPORTS}</script><canvas style="width:400px;height:300px"></canvas>
  <div class="hero" style="margin-top:-200px"><h1>Winter</h1><p class="card box">Coats</p></div><button>Buy</button>`;

test.each(examples)('$name runs and draws', async ({ language, code }) => {
  site.files.set('/entry.js', { body: ENTRY });
  site.files.set('/snowsettle.min.js', { body: '' });
  site.files.set('/logo.svg', { body: '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>' });
  const spy = `<script>
    for (const [type, name] of [[WebGL2RenderingContext, 'drawArrays'], [CanvasRenderingContext2D, 'stroke']]) {
      const draw = type.prototype[name];
      type.prototype[name] = function (...args) { window.drew = true; return draw.apply(this, args); };
    }</script>`;
  const script = language === 'js' ? `<script type="module">${code}window.ran = true;</script>` : code;
  const page = await site.open(`<script>${clockAt('2026-12-24')}</script>${BODY}${spy}${script}`);
  await page.waitForFunction((isModule) => window.drew && (window.ran || !isModule), language === 'js');
  await frames(page, 5);
  expect(page.messages).toEqual([]);
});

test.each(pages)('every link in $file leads somewhere', ({ file, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(file), target)))).toEqual([]);
});

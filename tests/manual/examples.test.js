// Runs the manual's examples exactly as they are written, and follows its links.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { clockAt, frames, useSite } from '../support/site.js';

const site = useSite();
const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((file) => file.endsWith('.md'))
  .map((file) => ({ file, text: readFileSync(join(ROOT, file), 'utf8') }));

// The frameworks' recipes, hot reload and the worker have tests of their own.
const examples = pages.flatMap(({ file, text }) =>
  [...text.matchAll(/```(js|html)\n([\s\S]*?)```/g)]
    .filter(([, , code]) => !/Worker|onmessage|import\.meta\.hot/.test(code))
    .map(([, language, code], index) => ({ name: `${file}, example ${index + 1}`, language, code })),
);

const ENTRY = 'export const { createSnow, curve, path, polygon, silhouette, snowOn, star, toPath2D } = snowsettle;';
const IMPORTS = JSON.stringify({
  imports: {
    snowsettle: '/entry.js',
    'snowsettle/page': '/entry.js',
    'snowsettle/video': '/dist/video.js',
    three: '/three.module.js',
  },
});
const BODY = `<script type="importmap">${IMPORTS}</script><canvas style="width:400px;height:300px"></canvas>
  <div class="hero" style="margin-top:-200px"><h1>Winter</h1><p class="card box">Coats</p></div><button>Buy</button>`;

beforeAll(async () => {
  site.files.set('/entry.js', { body: ENTRY });
  for (const file of ['three.module.js', 'three.core.js']) {
    site.files.set(`/${file}`, { body: readFileSync(join(ROOT, 'node_modules/three/build', file)) });
  }
});

test.each(examples)('$name runs and draws', async ({ language, code }) => {
  site.files.set('/snowsettle.min.js', { body: '' });
  site.files.set('/logo.svg', { body: '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>' });
  const spy = `<script>
    for (const [type, name] of [[WebGL2RenderingContext, 'drawArrays'], [CanvasRenderingContext2D, 'stroke']]) {
      const draw = type.prototype[name];
      type.prototype[name] = function (...args) { window.drew = true; return draw.apply(this, args); };
    }</script>`;
  const script = language === 'js' ? `<script type="module">${code}window.ran = true;</script>` : code;
  const page = await site.open(`<script>${clockAt('2026-12-24')}</script>${BODY}${spy}${script}`);
  await page.waitForFunction((isModule) => window.drew && (window.ran || !isModule), language === 'js', {
    timeout: 0,
  });
  await frames(page, 5);
  expect(page.messages).toEqual([]);
});

describe('the three.js recipe', () => {
  const { code } = examples.find((example) => example.code.includes("from 'three'"));

  /** Runs after the recipe. It holds each frame of three.js against the snow's canvas laid over the same colour. */
  async function watchFrames(renderer, scene, snow, canvas) {
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    context.fillStyle = scene.background.getStyle();
    const overSky = (source) => {
      context.fillRect(0, 0, width, height);
      if (source) context.drawImage(source, 0, 0);
      return context.getImageData(0, 0, width, height).data;
    };
    const apart = (a, b, levels) => a.reduce((count, value, i) => count + (Math.abs(value - b[i]) > levels), 0);
    const sky = overSky();
    let last = sky;
    const look = () =>
      new Promise((resolve) => {
        scene.onAfterRender = () => {
          const shown = overSky(renderer.domElement);
          resolve({
            ink: apart(shown, sky, 20),
            wrong: apart(shown, overSky(canvas), 3),
            moved: apart(shown, last, 20),
          });
          last = shown;
        };
      });

    // A tint and soft edges show a wrong colour space or a second multiplication by alpha.
    snow.set({ color: '#fa6', opacity: 0.6 });
    const { time } = snow.stats();
    while (snow.stats().time === time) await look();
    await look();
    const [playing, paused] = [[], []];
    for (const times = new Set(); times.size < 30; times.add(snow.stats().time)) playing.push(await look());
    // Paused snow is not drawn again, which is where a canvas that forgets its picture shows.
    snow.pause();
    while (paused.length < 10) paused.push(await look());
    return [...playing, ...paused];
  }

  const keepPicture = /`(canvas\.getContext\('webgl2'.*?)`/.exec(
    pages.find(({ file }) => file === 'docs/video.md').text,
  )[1];
  const onElement = code.replace(
    'new OffscreenCanvas(400, 300);',
    `Object.assign(document.querySelector('canvas'), { width: 400, height: 300 }); ${keepPicture};`,
  );

  test.each([
    ['as it is written', code],
    ['with a canvas element that keeps its picture', onElement],
  ])('shows the snow in every frame, in its own colours, %s', async (_, recipe) => {
    const watch = `window.watched = (${watchFrames})(renderer, scene, snow, canvas);`;
    const page = await site.open(`${BODY}<script type="module">${recipe}${watch}</script>`);
    await page.waitForFunction(() => 'watched' in window);
    const seen = await page.evaluate(() => window.watched);
    expect(seen.length).toBeGreaterThanOrEqual(40);
    expect(Math.min(...seen.map(({ ink }) => ink))).toBeGreaterThan(3000);
    expect(seen.filter(({ moved }) => moved).length).toBeGreaterThan(20);
    expect(seen.filter(({ wrong }) => wrong)).toEqual([]);
    expect(page.messages).toEqual([]);
  });
});

test.each(pages)('every link in $file leads somewhere', ({ file, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(file), target)))).toEqual([]);
});

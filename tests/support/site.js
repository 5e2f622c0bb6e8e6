// A web site on loopback whose pages the tests write, and what to judge its snow by.
// It has the built library under /dist/, and the classic script also as /snow.js.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/system.js';
import { expectSettledOn, grainsOf } from './oracle.js';
import { settleScript } from './settle.js';

/** A module and its imports as one classic script, whose exports become `window[name]`. */
export async function bundle(entry, name) {
  const lib = { entry: join(ROOT, entry), name, formats: ['iife'] };
  const options = { write: false, minify: false, lib };
  const [{ output }] = await build({ root: ROOT, mode: 'script', logLevel: 'error', build: options });
  return output[0].code;
}

const TYPES = { html: 'text/html; charset=utf-8', js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };

async function listen(files) {
  const server = createServer(async (request, response) => {
    const file = await files.get(request.url);
    const type = TYPES[request.url.split('.').pop()] ?? 'application/octet-stream';
    response.writeHead(file ? 200 : 404, { 'content-type': type, 'cache-control': 'no-store', ...file?.headers });
    response.end(file?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Call it once in a test file. `files` maps a path to `{ body, headers }`, or to a promise of that. */
export function useServer() {
  const site = { files: new Map() };
  let servers;
  beforeAll(async () => {
    const { library } = inject('builds');
    for (const name of readdirSync(library).filter((file) => file.endsWith('.js'))) {
      site.files.set(`/dist/${name}`, { body: readFileSync(join(library, name)) });
    }
    site.files.set('/snow.js', site.files.get('/dist/snowsettle.min.js'));
    site.files.set('/favicon.ico', { body: '' });
    servers = [await listen(site.files), await listen(site.files)];
    [site.origin, site.otherOrigin] = servers.map(({ origin }) => origin);
  });
  afterAll(() => {
    for (const { server } of servers ?? []) server.close().closeAllConnections();
  });
  return site;
}

/** The same, with Chromium to open its pages in. `args` are its flags. */
export function useSite({ args } = {}) {
  const site = Object.assign(useServer(), { open });
  const contexts = new Map();
  let browser;

  beforeAll(async () => {
    browser = await launchChromium({ args });
  });
  afterAll(() => browser?.close());
  const uncaught = [];
  afterEach(() => expect(uncaught.splice(0)).toEqual([]));

  /** Opens a page with this body on a clear background, or a whole document. Other options are Playwright's. */
  async function open(html, { headers, ...options } = {}) {
    const head = '<!doctype html><meta name="viewport" content="width=device-width"><script src="/snow.js"></script>';
    const style = '<style>body{margin:0;color:red;font:16px "DejaVu Sans"}.box{background:red}</style>';
    site.files.set('/page.html', {
      body: /^<(!doctype|html)/.test(html) ? html : `${head}${style}<body>${html}`,
      headers,
    });

    const key = JSON.stringify(options);
    const defaults = { viewport: { width: 480, height: 360 } };
    if (!contexts.has(key)) contexts.set(key, await browser.newContext({ ...defaults, ...options }));
    const page = await contexts.get(key).newPage();
    onTestFinished(() => page.close());
    const messages = [];
    page.on('console', (message) => /GPU stall/.test(message.text()) || messages.push(message.text()));
    page.on('pageerror', (error) => uncaught.push(error.stack));
    await page.goto(`${site.origin}/page.html`, { waitUntil: 'domcontentloaded' });
    return Object.assign(page, { messages });
  }
  return site;
}

/** Starts paused, seeded snow as `window.snow`, on the test's clock, with full piles and flakes that cannot be seen. */
export function start(page, targets, options = {}) {
  const all = { seed: 1, autoplay: false, adaptive: false, cover: 1, opacity: 0, ...options };
  const values = [targets, all].map((value) => `${JSON.stringify(value)}`);
  return page.evaluate(`${settleScript()} window.snow = snowsettle.snowOn(${values}); snow.ready`);
}

/** Resolves once the snow has no work left, or once `isDone()` holds in the page. */
export const settle = (page, isDone = '') => page.evaluate(`settle(${isDone})`);

/** Runs a script in a page whose snow is at rest, and lets the snow come to rest again. */
export async function change(page, script, value) {
  await settle(page);
  await page.evaluate(script, value);
  await settle(page);
}

const settled = async (page) => new Float32Array(await page.evaluate(() => [...window.snow.settled()]));

/** The grains in the viewport. */
export async function grains(page) {
  const { width, height } = page.viewportSize();
  return grainsOf(await settled(page)).filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
}

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** A screenshot, as what `read(data, index)` makes of each pixel. */
export async function pixelsOf(page, read) {
  const { width, height } = page.viewportSize();
  const png = PNG.sync.read(await page.screenshot({ omitBackground: true, caret: 'initial' }));
  const scale = png.width / width;
  const cell = (column, row) => {
    const at = 4 * (row * png.width + column);
    return column >= 0 && column < png.width && row >= 0 && row < png.height ? read(png.data, at) : 0;
  };
  return { width, height, scale, cell, at: (x, y) => cell(Math.floor(x * scale), Math.floor(y * scale)) };
}

/** Where the screen shows snow, on a page that has no blue of its own. */
export const snowPixels = (page) => pixelsOf(page, (data, at) => (data[at + 2] > 100 ? data[at + 3] / 255 : 0));

export function countPixels({ at }, [left, top, right, bottom]) {
  let count = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) if (at(x, y) > 0.5) count++;
  return count;
}

/** The alpha of the page as the browser draws it, without the snow. */
export async function pageMask(page) {
  const show = (value) =>
    page.evaluate((opacity) => {
      document.querySelector('snowsettle-overlay')?.style.setProperty('opacity', opacity, 'important');
    }, value);
  await show('0');
  const mask = await pixelsOf(page, (data, at) => data[at + 3] / 255);
  await show('1');
  return mask;
}

/** Expects the snow to lie on all that the page draws, and on nothing else. */
export async function expectOnPage(page, { maxDepth = 14, cover = 0.9 } = {}) {
  const mask = await pageMask(page);
  const visible = new Float32Array((await grains(page)).flatMap(({ x, y, radius }) => [x, y, radius]));
  const judged = expectSettledOn(mask, { settled: visible, maxDepth, cover });
  expect(judged.columns).toBeGreaterThan(10);
}

/** The box of some grains, as [left, top, right, bottom]. */
export function boundsOf(list) {
  const [xs, ys] = [list.map(({ x }) => x), list.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** A PNG that is red wherever `isSolid(x, y)`, and clear elsewhere. */
export function pngOf(width, height, isSolid) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    if (isSolid(i % width, Math.floor(i / width))) png.data.writeUInt32BE(0xff0000ff, 4 * i);
  }
  return PNG.sync.write(png);
}

/** Runs in the page. From then on `window.work` counts the calls that snow cannot do without. */
export function spyOnWork() {
  window.work = {};
  const spied = [
    [window, 'requestAnimationFrame'],
    [window, 'getComputedStyle'],
    [HTMLCanvasElement.prototype, 'getContext'],
    [WebGL2RenderingContext.prototype, 'clear'],
  ];
  window.unspiedFrame = requestAnimationFrame.bind(window);
  for (const [owner, name] of spied) {
    const original = owner[name];
    owner[name] = function (...values) {
      window.work[name] = (window.work[name] ?? 0) + 1;
      return original.apply(this, values);
    };
  }
}

/** What `spyOnWork` counts from `action` until ten frames after it. */
export async function workDuring(page, action) {
  await page.evaluate(`window.work = {}; (${action})()`);
  return page.evaluate(async () => {
    for (let i = 0; i < 10; i++) await new Promise(unspiedFrame);
    return window.work;
  });
}

/** A script that sets the page's calendar. */
export const clockAt = (instant) =>
  `Date = class extends Date { constructor(...values) { super(...(values.length ? values : ['${instant}'])) } }`;

// The built demo, served from a sub-path, and the ways in which a visitor uses it.
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serveFolder } from '../../scripts/server.js';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Serves the demo, with the library beside it for copied code to import, and starts a browser. */
export async function startDemo() {
  const folder = mkdtempSync(join(tmpdir(), 'snowsettle-demo-'));
  cpSync(inject('builds').demo, folder, { recursive: true });
  symlinkSync(inject('builds').library, join(folder, 'library'), 'junction');
  const server = await serveFolder(folder, '/sub/path/');
  const browser = await launchChromium();

  /** `page.faults` gathers console output, uncaught errors and requests to other origins, which are not sent. */
  async function newPage(device = DESKTOP) {
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...device });
    const faults = [];
    page.on('console', (message) => /GPU stall/.test(message.text()) || faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.stack));
    await page.route(
      ({ origin }) => origin !== new URL(server.url).origin,
      (route) => faults.push(route.request().url()) && route.abort(),
    );
    return Object.assign(page, { faults });
  }

  /** Opens a link's query, paused and seeded. */
  async function open(page, query) {
    await page.goto(`${server.url}?autoplay=false&seed=1&${query}`);
    await page.waitForFunction(() => window.snow);
  }

  /** A blank page that closes with the test, and must have had no fault. */
  async function testPage(device) {
    const page = await newPage(device);
    onTestFinished(async () => {
      await page.close();
      expect(page.faults).toEqual([]);
    });
    return page;
  }

  return {
    url: server.url,
    newPage,
    testPage,
    open,
    /** Opens a query in such a page. */
    async visit(query, device = DESKTOP, prepare = () => {}) {
      const page = await testPage(device);
      await prepare(page);
      await open(page, query);
      return page;
    },
    /** Pastes code into an empty page that has the library. Its snow is then `window.snow`. */
    async run(page, code) {
      const imports = { snowsettle: './library/index.js', 'snowsettle/page': './library/page.js' };
      const head = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
      const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
      const script = `<script type="module">${code}\nsnow.pause(); window.snow = snow;</script>`;
      writeFileSync(join(folder, 'pasted.html'), `${head}${map}<body>${script}`);
      await page.goto(`${server.url}pasted.html`);
      await page.waitForFunction(() => window.snow && document.querySelector('canvas').width === innerWidth);
    },
    async close() {
      await browser.close();
      await server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export const advance = (page, seconds) => page.evaluate((time) => window.snow.advance(time), seconds);
export const stats = (page) => page.evaluate(() => window.snow.stats());
export const settings = (page) =>
  page.evaluate(() => ({ ...window.snow.settings, sprites: snow.settings.sprites.length }));
export const notice = (page) => page.locator('#notice').textContent();

export async function grains(page) {
  const flat = await page.evaluate(() => [...window.snow.settled()]);
  return Array.from({ length: flat.length / 3 }, (_, i) => ({ x: flat[3 * i], y: flat[3 * i + 1] }));
}

export const within = (list, [left, top, right, bottom]) =>
  list.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);

/** Taps on a phone, and clicks elsewhere. */
export async function press(page, name, role = 'button') {
  const target = page.getByRole(role, { name, exact: true });
  await (page.viewportSize().width < 500 ? target.tap() : target.click());
}

export async function openControls(page, ...folders) {
  await press(page, 'Controls');
  for (const folder of folders) await press(page, folder);
}

/** Presses a button of the controls, and returns what that put on the clipboard. */
export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(page, name);
  await page.locator('#notice', { hasText: new RegExp(`^${name.replace('Copy ', '')} copied`, 'i') }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Drags a finger on a phone, and the mouse elsewhere, through `points`, `seconds` apart by the events' clock. */
export async function drag(page, points, seconds = 0.016) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (phase, [x, y], i) => {
    const timestamp = start + i * seconds;
    if (page.viewportSize().width >= 500) {
      const type = ['mousePressed', 'mouseMoved', 'mouseReleased'][phase];
      const buttons = Number(phase < 2);
      return session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', buttons, timestamp });
    }
    const type = ['touchStart', 'touchMove', 'touchEnd'][phase];
    return session.send('Input.dispatchTouchEvent', { type, touchPoints: phase < 2 ? [{ x, y }] : [], timestamp });
  };
  for (const [i, point] of points.entries()) await send(Math.min(i, 1), point, i);
  await send(2, points.at(-1), points.length);
  await session.detach();
}

/** How many pixels of a PNG, as bytes or decoded, in a box, pass `test(red, green, blue)`. */
export function countPixels(png, test, box) {
  const { width, height, data } = png.data ? png : PNG.sync.read(png);
  const [left, top, right, bottom] = (box ?? [0, 0, width, height]).map(Math.round);
  let count = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = 4 * (y * width + left); at < 4 * (y * width + right); at += 4) {
      if (test(data[at], data[at + 1], data[at + 2])) count++;
    }
  }
  return count;
}

export const isWhite = (red, green, blue) => Math.min(red, green, blue) > 225;
export const isGold = (red, green, blue) => red > 215 && green > 140 && blue < 150;

/** The centre of a bulb's ball, and its radius. */
export function bulbAt(page, index) {
  return page.evaluate((i) => {
    const canvas = document.querySelectorAll('#props canvas')[i];
    const { width, height, transform } = getComputedStyle(canvas);
    const matrix = new DOMMatrix(transform);
    const halo = Number.parseFloat(width) / 2;
    const { x, y } = matrix.transformPoint({ x: halo, y: Number.parseFloat(height) - halo });
    return { x, y, radius: (halo / 1.9) * Math.hypot(matrix.a, matrix.b) };
  }, index);
}

/** Does something while the snow is playing, but lets no frame run meanwhile. It is paused afterwards. */
export async function whilePlaying(page, act) {
  await page.evaluate(() => {
    window.ownRequest = requestAnimationFrame;
    window.requestAnimationFrame = () => 0;
    snow.pause();
    snow.play();
  });
  await act();
  await page.evaluate(() => {
    snow.pause();
    window.requestAnimationFrame = ownRequest;
  });
}

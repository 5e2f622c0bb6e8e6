// What frozen programs need from outside: an installed tarball, a bundler, a compiler, a server and a browser.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { launchChromium } from '../../scripts/chromium.js';
import { serveFolder } from '../../scripts/server.js';
import { ROOT } from '../../scripts/system.js';
import { createTarballProject } from '../support/project.js';
import { run } from '../support/tree.js';

/** The host that `2d8c108/index.js` describes, for the programs in `frozen`. */
export async function startHost(frozen) {
  const project = await createTarballProject();
  let server;
  let browser;
  async function close() {
    await Promise.all([browser?.close(), server?.close()]);
    project.remove();
  }

  try {
    const folder = join(project.path, 'frozen');
    cpSync(frozen, folder, { recursive: true });
    await bundle(folder, join(project.path, 'bundled'));
    await build({ root: ROOT, mode: 'demo', logLevel: 'error', build: { outDir: join(project.path, 'demo') } });
    server = await serveFolder(project.path);
    browser = await launchChromium();
    const node = (...args) => run(folder, process.execPath, ...args);
    return {
      installed: project.installed,
      urls: { frozen: `${server.url}frozen/`, bundled: `${server.url}bundled/`, demo: `${server.url}demo/` },
      node,
      tsc: (...args) => node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...args),
      tab: await openTab(browser, new URL(server.url).origin),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function bundle(root, outDir) {
  const options = { outDir, assetsInlineLimit: 0, rolldownOptions: { input: join(root, 'pages/bundled.html') } };
  return build({ root, base: './', configFile: false, logLevel: 'error', build: options });
}

async function openTab(browser, origin) {
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('response', (response) => response.status() < 400 || faults.push(`${response.status()} ${response.url()}`));
  await page.route(
    (url) => url.origin !== origin,
    (route) => faults.push(route.request().url()) && route.abort(),
  );
  const visitor = {
    screenshot: async () => (await page.screenshot()).toString('base64'),
    moveMouse: (x, y) => page.mouse.move(x, y),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    askForLessMotion: (asks) => page.emulateMedia({ reducedMotion: asks ? 'reduce' : 'no-preference' }),
  };
  await page.exposeFunction('visitor', (action, ...args) => visitor[action](...args));

  return {
    url: () => page.url(),
    async goto(url, viewport) {
      await page.setViewportSize(viewport);
      await page.goto(url);
    },
    evaluate: (action, argument) => page.evaluate(action, argument),
    takeFaults: () => faults.splice(0),
  };
}

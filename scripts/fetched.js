// What Chromium fetches of the built library, loaded by URL, in each of some usual cases.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from './chromium.js';
import { ROOT } from './system.js';

const OTHER_MONTH = 1 + ((new Date().getMonth() + 6) % 12);

const withModule = (code, body = '') => `<!doctype html>${body}<script type="module">${code}</script>`;
const withPage = (code, body = '<h1>Winter</h1>') =>
  withModule(`import { snowOn } from '/dist/page.js'; ${code}`, body);
const withStar = (settings) =>
  withModule(
    `import { createSnow, star } from '/dist/index.js';
    const snow = createSnow({ canvas: document.querySelector('canvas'), ${settings} });
    snow.add(star({ x: 150, y: 80, radius: 60 }));
    window.drawn = snow.advance(1);`,
    '<canvas></canvas>',
  );

/** Pages that leave their snow in `window.snow`, or a promise in `window.drawn`. */
const CASES = {
  'Out of season': withPage(
    `window.snow = snowOn('auto', { toggle: true, season: ['${OTHER_MONTH}-01', '${OTHER_MONTH}-28'] })`,
  ),
  'Switched off, with the switch showing': withPage(
    `localStorage.snowsettle = 'off'; window.snow = snowOn('auto', { toggle: true })`,
  ),
  '`snowOn()` on a headline and a button': withPage('window.snow = snowOn()', '<h1>Winter</h1><button>Buy</button>'),
  '`snowOn()` on the campaign page': readFileSync(join(ROOT, 'src/demo/examples/campaign.html'), 'utf8').replace(
    '../../page.ts',
    '/dist/page.js',
  ),
  '`createSnow` with a star': withStar(''),
  'The same in a storm': withStar('turbulence: 0.5, mist: 0.5'),
  '`snowsettle.min.js`': '<!doctype html><script src="/dist/snowsettle.min.js"></script>',
};

export const gzippedSize = (file) => gzipSync(readFileSync(file), { level: 9 }).length;

/** Gives each case's files, and their bytes in all. */
export async function measureFetched(dist) {
  let [html, files] = ['', []];
  const server = createServer(({ url }, response) => {
    const [, file] = /^\/dist\/([\w.-]+)$/.exec(url) ?? [];
    if (file) files.push(file);
    response.writeHead(200, { 'content-type': file ? 'text/javascript' : 'text/html; charset=utf-8' });
    response.end(file ? readFileSync(join(dist, file)) : html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  const results = {};
  try {
    for (const name in CASES) {
      [html, files] = [CASES[name], []];
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      const faults = [];
      page.on('pageerror', ({ message }) => faults.push(message));
      page.on('console', (message) => message.text().startsWith('snowsettle') && faults.push(message.text()));
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await page.evaluate(visitAll);
      await page.close();
      if (faults.length > 0) throw new Error(`${name}: ${faults[0]}`);
      results[name] = { files, bytes: files.reduce((sum, file) => sum + gzippedSize(join(dist, file)), 0) };
    }
  } finally {
    await browser.close();
    server.close();
  }
  return results;
}

/** Runs in the page. What is further down may need more. */
async function visitAll() {
  await Promise.all([window.drawn, window.snow?.ready]);
  for (let y = 0; window.snow?.snowing && y < document.body.scrollHeight; y += innerHeight / 2) {
    scrollTo(0, y);
    await Promise.all([window.snow.advance(0), window.squall?.advance(0)]);
  }
}

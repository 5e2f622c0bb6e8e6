// Runs a page of tests/page/cases in any browser. With SNOW_SHOTS set to a folder, its screenshot is kept there.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { settleScript } from './settle.js';
import { judge } from './verdict.js';

const STYLE = `html{background:#000}body{margin:0;color:#600;font:bold 90px/1.3 "Liberation Sans",sans-serif}
  .box{width:220px;height:90px;background:#600}h1,p{font:inherit;margin:0}`;

/** On the driven clock. Snow that would come right only after longer rests than this is wrong. */
const MOST_REST_MS = 8000;

const PRELUDE = `const warnings = [];
  console.warn = (message) => warnings.push(message);
  addEventListener('error', ({ message }) => warnings.push(message));
  addEventListener('unhandledrejection', ({ reason }) => warnings.push(String(reason)));
  const animations = () => Promise.all(document.getAnimations().map(({ finished }) => finished));
  const frame = () => new Promise(requestAnimationFrame);`;

/** Puts the page's files on the site, and returns its markup. */
export function publish(site, page) {
  const { doctype = '<!doctype html>', lang = 'en', css = '', body, script = '', files = {}, isReal } = page;
  for (const [path, content] of Object.entries(files)) {
    site.files.set(
      path,
      Promise.resolve(content.call?.() ?? content).then((bytes) => ({ body: bytes })),
    );
  }
  return `${doctype}<html lang="${lang}"><meta name="viewport" content="width=device-width">
    <script src="/snow.js"></script><script>${PRELUDE}${settleScript({ isReal })}</script><style>${STYLE}${css}</style>
    <body>${body.replaceAll('$OTHER_ORIGIN', site.otherOrigin)}<script>${script}</script></body></html>`;
}

/** Runs statements in a tab, which has `evaluate(expression)` and `screenshot()`. */
export const runIn = (tab, code) => tab.evaluate(`(async () => { ${code}; })()`);

/** The screen as it is, and then without the snow. */
export async function screenshotsOf(tab) {
  const withSnow = await tab.screenshot();
  // The library takes no notice of changes to its own overlay, so this cannot make it look again.
  await runIn(
    tab,
    `for (const overlay of document.querySelectorAll('snowsettle-overlay'))
      overlay.style.setProperty('visibility', 'hidden', 'important'); await frame(); await frame()`,
  );
  return { withSnow, without: await tab.screenshot() };
}

/** The snow settles before the page acts, so that nothing left over from its start can put a missed change right. */
export async function expectRightSnow(tab, page, label) {
  const { act, until, warns = [] } = page;
  const settled = `await settle(${until ? `() => ${until}` : ''})`;
  await runIn(
    tab,
    `window.snow = snowsettle.snowOn('.snowy', { cover: 1, count: 0, seed: 1 }); await snow.ready; ${settled}`,
  );
  if (act) expect(await runIn(tab, `${act}; return ${settled}`), 'ms of rest').toBeLessThan(MOST_REST_MS);

  const { withSnow, without } = await screenshotsOf(tab);
  keep(label, withSnow);
  const faults = judge(without, withSnow, page);
  const warnings = await tab.evaluate('warnings');
  const isWarned = warnings.length === warns.length && warns.every((one) => warnings.some((text) => one.test(text)));
  if (!isWarned) faults.push(`warned ${JSON.stringify(warnings)}`);
  expect(faults.join('; ')).toBe('');
}

/** Playwright's own screenshot adds a style sheet, which would make the library measure again and hide a stale pile. */
export async function openInChromium(site, page, options = {}) {
  const viewport = { width: 800, height: 500 };
  const tab = await site.open(publish(site, page), { viewport, headers: page.headers, ...page.device, ...options });
  const session = await tab.context().newCDPSession(tab);
  return {
    evaluate: (expression) => tab.evaluate(expression),
    async screenshot() {
      const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
      return Buffer.from(data, 'base64');
    },
  };
}

export function keep(label, screenshot) {
  const folder = process.env.SNOW_SHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${label.replace(/\W+/g, '-')}.png`), screenshot);
}

// Runs a page of tests/page/cases in any browser. With SNOW_SHOTS set to a folder, its last screenshot is kept there.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { judge } from './verdict.js';

const STYLE = `html{background:#000}body{margin:0;color:#600;font:bold 90px/1.3 "Liberation Sans",sans-serif}
  .box{width:220px;height:90px;background:#600}h1,p{font:inherit;margin:0}`;

const PRELUDE = `const warnings = [];
  console.warn = (message) => warnings.push(message);
  addEventListener('error', ({ message }) => warnings.push(message));
  addEventListener('unhandledrejection', ({ reason }) => warnings.push(String(reason)));
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const frame = () => new Promise(requestAnimationFrame);`;

/** Puts the page's files on the site, and returns its markup. */
export function publish(site, { doctype = '<!doctype html>', lang = 'en', css = '', body, script = '', files = {} }) {
  for (const [path, content] of Object.entries(files)) {
    site.files.set(
      path,
      Promise.resolve(content.call?.() ?? content).then((bytes) => ({ body: bytes })),
    );
  }
  return `${doctype}<html lang="${lang}"><meta name="viewport" content="width=device-width">
    <script src="/snow.js"></script><script>${PRELUDE}</script><style>${STYLE}${css}</style>
    <body>${body.replaceAll('$OTHER_ORIGIN', site.otherOrigin)}<script>${script}</script></body></html>`;
}

/** `tab` has `evaluate(expression)` and `screenshot()`, and shows the page. */
export async function expectRightSnow(tab, page, label) {
  const run = (code) => tab.evaluate(`(async () => { ${code}; })()`);
  await run(`window.snow = snowsettle.snowOn('.snowy', { cover: 1, count: 0, seed: 1 }); await snow.ready`);
  await run(page.act ?? '');

  // The library takes no notice of changes to its own overlay, so this cannot make it look again.
  const show = (value) =>
    run(`for (const canvas of document.querySelectorAll('snowsettle-overlay canvas'))
      canvas.style.setProperty('opacity', ${value}, 'important'); await frame(); await frame()`);
  async function check() {
    await show(1);
    const withSnow = await tab.screenshot();
    await show(0);
    keep(label, withSnow);
    const warnings = await tab.evaluate('warnings');
    const { warns = [] } = page;
    const isWarned = warnings.length === warns.length && warns.every((one) => warnings.some((text) => one.test(text)));
    const found = judge(await tab.screenshot(), withSnow, page);
    if (!isWarned) found.push(`warned ${JSON.stringify(warnings)}`);
    if (found.length) throw new Error(found.join('; '));
  }
  await vi.waitFor(check, { timeout: +(process.env.SNOW_PATIENCE ?? 20_000) });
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

function keep(label, screenshot) {
  const folder = process.env.SNOW_SHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${label.replace(/\W+/g, '-')}.png`), screenshot);
}

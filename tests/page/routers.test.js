// Routers that run a page's scripts again or restore its markup, and pages that load the library twice.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { BOX, buttonOf, guestsOf, hasPile, openHost, QUICK, STILL, showsPile, snowOnBox } from '../support/host.js';
import { settleScript } from '../support/settle.js';
import { settle, useSite } from '../support/site.js';

const site = useSite();

const LIBRARY = '<script src="/snow.js"></script>';
const SETTLE = `<script>${settleScript()}</script>`;
const RECIPE = `<script>(window.snows ??= []).push(snowsettle.snowOn('auto', { toggle: true, cover: 1 }))</script>`;
const snowing = (page) => page.evaluate(() => snows.map((snow) => snow.snowing));

/** Opens the first of six pages, each of which links to the next. */
async function openRouted(router, { head, footer = '' }) {
  site.files.set('/router.js', { body: readFileSync(join(ROOT, 'node_modules', router)) });
  const style = `<style>body { margin: 0; color: red } .box { background: red }
    h1 { margin: 0 100px; font: bold 90px "DejaVu Sans" } a { position: absolute; top: 0; right: 0 }</style>`;
  const pageAt = (n) => `<!doctype html><html><head><script src="/router.js"></script>${style}${head}</head>
    <body hx-boost="true">${BOX}<h1>No ${n}</h1><a href="/${n + 1}.html">Next</a>${footer}</body></html>`;
  for (let n = 1; n < 6; n++) site.files.set(`/${n}.html`, { body: pageAt(n) });
  const page = await site.open(pageAt(0).replace('<head>', '<head><script>localStorage.clear()</script>'), STILL);
  await settle(page);
  return page;
}

async function arrive(page, n, going) {
  await going;
  await page.getByText(`No ${n}`).waitFor();
  await settle(page);
}

const next = (page, n) => arrive(page, n, page.getByText('Next').click());

test.each([
  ['one copy', { head: LIBRARY + SETTLE, footer: RECIPE }],
  ['a fresh copy for each page', { head: '', footer: LIBRARY + SETTLE + RECIPE }],
])('under Turbo, the recipe in a footer leaves one snow and one switch, with %s', async (_, parts) => {
  const page = await openRouted('@hotwired/turbo/dist/turbo.es2017-umd.js', parts);
  for (let n = 1; n < 5; n++) await next(page, n);
  expect([await snowing(page), await guestsOf(page), await showsPile(page)]).toEqual([
    Array(5).fill(true),
    [1, 1],
    true,
  ]);
  await buttonOf(page).click();
  expect([await snowing(page), await hasPile(page)]).toEqual([Array(5).fill(false), false]);

  await next(page, 5);
  expect([await snowing(page), await guestsOf(page)]).toEqual([Array(6).fill(false), [0, 1]]);
  expect(page.messages.filter((text) => text.includes('snowsettle'))).toEqual([]);
});

test.each([`document.querySelectorAll('.box, h1'), {}`, `'.box', { toggle: document.querySelector('a + button') }`])(
  "under Turbo, snowOn(%s) takes the place of the snow on the last page's elements",
  async (values) => {
    const footer = `<button>Snow</button><script>(window.snows ??= []).push(snowsettle.snowOn(${values}))</script>`;
    const page = await openRouted('@hotwired/turbo/dist/turbo.es2017-umd.js', { head: LIBRARY + SETTLE, footer });
    for (let n = 1; n < 3; n++) await next(page, n);
    expect([await snowing(page), await guestsOf(page), await showsPile(page)]).toEqual([
      [false, false, true],
      [1, 0],
      true,
    ]);
  },
);

test('under htmx, Back restores no dead overlay or switch, and no heading is called too small', async () => {
  const call = `<script>window.snow = snowsettle.snowOn('.box, h1', { ${QUICK}, toggle: true })</script>`;
  const page = await openRouted('htmx.org/dist/htmx.js', { head: LIBRARY + SETTLE + call });
  const height = () => page.evaluate(() => document.body.offsetHeight);
  const before = await height();
  for (let n = 1; n < 5; n++) await next(page, n);
  for (let n = 3; n >= 0; n--) await arrive(page, n, page.goBack());
  expect([await guestsOf(page), await height(), await showsPile(page)]).toEqual([[1, 1], before, true]);
  await page.evaluate(() => snow.destroy());
  expect([await guestsOf(page), page.messages]).toEqual([[0, 0], []]);
});

test('one press stops the snows of two copies of the library, also where storage is blocked', async () => {
  const block = `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })`;
  const page = await openHost(site, `${BOX}<script>${block}; window.snows = [${snowOnBox('toggle: true')}]</script>`);
  await page.evaluate(`import('/dist/page.js').then(({ snowOn }) => snows.push(snowOn([], { toggle: true })))`);
  await page.evaluate(() => snows[1].ready);
  expect([await snowing(page), await guestsOf(page)]).toEqual([
    [true, true],
    [2, 1],
  ]);
  await buttonOf(page).click();
  expect(await snowing(page)).toEqual([false, false]);
  await page.evaluate(() => snows[0].destroy());
  await buttonOf(page).click();
  expect(await snowing(page)).toEqual([false, true]);
});

describe('equal calls', () => {
  const twice = (first, second = first) =>
    openHost(site, `${BOX}<script>window.snows = [${snowOnBox(first)}, ${snowOnBox(second)}]</script>`);

  test('share a snow, which lasts until its last owner has let go', async () => {
    const page = await twice('toggle: true, wind: 5', 'wind: 5, toggle: true');
    await page.evaluate(() => {
      snows[0].destroy();
      snows[0].destroy();
      return snows[0].stop();
    });
    expect([await hasPile(page), await snowing(page), await guestsOf(page)]).toEqual([true, [false, true], [1, 1]]);
    await page.evaluate(() => snows[1].destroy());
    expect(await guestsOf(page)).toEqual([0, 0]);
    await page.evaluate(snowOnBox('toggle: true, wind: 5'));
    expect(await hasPile(page)).toBe(true);
  });

  test('with other elements of the same page have a snow each', async () => {
    const page = await openHost(site, BOX + BOX);
    await page.evaluate(() => [...document.querySelectorAll('.box')].map((box) => snowsettle.snowOn(box).snowing));
    expect(await guestsOf(page)).toEqual([2, 0]);
  });

  test('start a snow that code has stopped, and other calls have their own', async () => {
    const page = await twice('wind: 5', 'wind: 6');
    expect(await guestsOf(page)).toEqual([2, 0]);
    await page.evaluate(`snows[0].stop().then(() => snows.push(${snowOnBox('wind: 5')}))`);
    expect([await snowing(page), await guestsOf(page)]).toEqual([Array(3).fill(true), [2, 0]]);
  });
});

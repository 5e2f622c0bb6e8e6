// What tracing text asks of the browser, and what it leaves in the page.
import { expect, test } from 'vitest';
import { fontFile } from '../support/fonts.js';
import { grains, settle, start, useSite } from '../support/site.js';

const site = useSite();

/** Returns a function that gives the calls since it was last called, once the page has been measured. */
async function countCalls(page) {
  await page.evaluate(() => {
    window.calls = {};
    for (const [{ prototype }, name] of [
      [CanvasRenderingContext2D, 'measureText'],
      [CanvasRenderingContext2D, 'fillText'],
      [Range, 'getClientRects'],
    ]) {
      const original = prototype[name];
      prototype[name] = function (...values) {
        window.calls[name] = (window.calls[name] ?? 0) + 1;
        return original.apply(this, values);
      };
    }
  });
  return () =>
    page.evaluate(async () => {
      await window.snow.advance(0);
      const { calls } = window;
      window.calls = {};
      return { measureText: 0, fillText: 0, getClientRects: 0, ...calls };
    });
}

test('a restyle that moves no text measures none, and one that changes its glyphs does', async () => {
  const page = await site.open(`<style>p{margin:40px}p::first-letter{font-size:2em}b::after{content:"!"}</style>
    <p data-snow-depth="2">Snow ${'falls on the hill '.repeat(25)}<b>all night</b></p>`);
  const taken = await countCalls(page);
  await start(page, 'p');
  expect((await taken()).measureText).toBeGreaterThan(100);

  await page.evaluate("document.documentElement.style.setProperty('--progress', 1)");
  await page.evaluate("document.querySelector('p').style.translate = '7px 3px'");
  const calls = await taken();
  expect(calls).toMatchObject({ measureText: 0, fillText: 0 });
  expect(calls.getClientRects).toBeLessThan(20);

  await page.evaluate("document.querySelector('p').style.webkitTextStroke = '1px'");
  expect((await taken()).fillText).toBeGreaterThan(100);
  expect(page.messages).toEqual([]);
});

test('a card’s title is not traced as a cover, unless it sticks out above the card', async () => {
  const page =
    await site.open(`<article style="margin:60px;padding:8px;border-radius:24px;background:#357;display:flow-root">
    <h2 style="margin:0">Winter coats</h2></article>`);
  const taken = await countCalls(page);
  await start(page, 'article');
  expect(await taken()).toMatchObject({ measureText: 0, fillText: 0 });

  await page.evaluate("document.querySelector('h2').style.cssText = 'position:relative;margin:0;top:-24px'");
  expect((await taken()).fillText).toBeGreaterThan(0);
});

test.each([
  ['with spaces', 'Snow here ', ''],
  ['without spaces', 'Snowflakes', 'overflow-wrap:anywhere'],
  ['in Korean', '겨울세일이시작됩니다', 'font-family:NanumGothic'],
  ['in 20,000 nodes', 'Snow here <!---->', ''],
])('of 200,000 characters %s, only the first are read', async (_, piece, style) => {
  const page = await site.open(
    `<meta charset="utf-8"><p data-snow-depth="2" style="margin:40px;${style}">${piece.repeat(20_000)}</p>`,
  );
  const taken = await countCalls(page);
  await start(page, 'p');
  const calls = await taken();
  expect(Math.max(calls.measureText, calls.getClientRects)).toBeLessThan(2000);
  expect((await grains(page)).length).toBeGreaterThan(100);
  expect(page.messages).toEqual([expect.stringMatching(/<p> gets snow on its first 2000 characters/)]);
});

test('text that waits unseen for its font has no snow until that comes', async () => {
  let send;
  site.files.set(
    '/blocking.ttf',
    new Promise((resolve) => {
      send = resolve;
    }),
  );
  const page = await site.open(`<style>@font-face{font-family:Late;src:url(/blocking.ttf);font-display:block}</style>
    <h1 style="margin:40px;font-size:60px">Winter</h1>`);
  await start(page, 'h1');
  await page.evaluate("document.querySelector('h1').style.fontFamily = 'Late'");
  await settle(page, () => !snow.settled().length);
  expect(await grains(page)).toEqual([]);
  send({ body: fontFile('DejaVu Serif:bold') });
  await settle(page);
  expect((await grains(page)).length).toBeGreaterThan(100);
  expect(page.messages).toEqual([]);
});

test("placing a pseudo-element changes nothing outside the overlay, and the page's rules have no say", async () => {
  const page = await site.open(`<style>span,div{display:none!important}p::before{content:"Hill";font-size:60px}</style>
    <p style="margin:40px"></p>`);
  await page.evaluate(() => {
    window.changes = [];
    const isOurs = (node) => node.closest?.('snowsettle-overlay');
    new MutationObserver((records) => {
      const others = records.filter(({ target, addedNodes }) => ![target, ...addedNodes].some(isOurs));
      window.changes.push(...others.map(({ target }) => target.nodeName));
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await start(page, 'p');
  expect((await grains(page)).length).toBeGreaterThan(50);
  expect(await page.evaluate('changes')).toEqual([]);
});

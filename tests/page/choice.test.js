// What snowOn() chooses for itself, and the taste that holds with any selector. No page here has a telling class name.
import { describe, expect, test } from 'vitest';
import { change, countPixels, grains, pixelsOf, pngOf, settle, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();
site.files.set('/photo.png', { body: pngOf(30, 20, () => true) });

const STYLE = `<style>body{color:#111}.x{background:#36c;color:#fff}a,p,h1,h2{display:block;margin:0}img{display:block}
  .row{display:flex;gap:24px;margin:28px 24px;align-items:start}.row>*{flex:none}</style>`;
const VIEW = { viewport: { width: 900, height: 760 } };
const photo = (id, width = 150, height = 100) =>
  `<img id="${id}" src="/photo.png" width="${width}" height="${height}">`;
const box = (id, style = '', inside = '') =>
  `<div id="${id}" class="x" style="width:150px;height:90px;${style}">${inside}</div>`;
const links = (count) => '<a href="/a.html">Page</a>'.repeat(count);

/** The ids of the elements that have snow, sorted. A grain belongs to the innermost that it is just above or in. */
async function snowyIds(page) {
  await page.evaluate(() => snow.advance(0));
  return page.evaluate(
    (list) => {
      const boxes = [...document.querySelectorAll('[id]')]
        .map((one) => [one.id, one.getBoundingClientRect()])
        .reverse();
      const ownerOf = ({ x, y }) =>
        boxes.find(([, box]) => x > box.left - 2 && x < box.right + 2 && y > box.top - 15 && y < box.bottom)?.[0];
      return [...new Set(list.map((grain) => ownerOf(grain) ?? 'nothing'))].sort();
    },
    await grains(page),
  );
}

async function choose(html, options = VIEW) {
  const page = await site.open(STYLE + html, options);
  await page.waitForLoadState();
  await start(page, undefined, { count: 0, pixelRatio: 0.25 });
  return page;
}

describe('snowOn() chooses', () => {
  test('the logo, headlines, cards, buttons and pictures, and nothing else', async () => {
    const page = await choose(`<div style="background:#eee">
      <nav class="row" style="margin-top:0;padding-top:24px"><a href="/">${photo('logo', 60, 30)}</a>
        <a id="pill" href="/a" class="x" style="padding:12px">Current page</a>${photo('avatar', 32, 32)}</nav>
      <div class="row"><div id="headline" style="font:bold 40px sans-serif">Winter <i>sale</i></div>
        <h2 id="small" style="font-size:22px">A small heading</h2><h2 id="thin" style="font:32px sans-serif;font-weight:200">Thin</h2></div>
      <div class="row"><p id="prose" style="font:bold 26px sans-serif;width:850px">${'A long lead paragraph. '.repeat(8)}</p></div>
      <div class="row">${box('card')}${box('framed', 'background:none;border:1px solid')}${box('unseen', 'background:#eee')}
        ${box('shadowed', 'background:#eee;box-shadow:0 2px 8px #0004')}${photo('picture')}</div>
      <div class="row"><a id="button" href="/a" class="x" style="padding:12px">Buy now</a>
        <input id="field" style="height:50px;border:1px solid"><textarea id="area" rows="4"></textarea>
        ${box('search', 'height:56px', '<input style="all:unset">')}<span id="badge" class="x">New</span>${photo('icon', 32, 32)}</div>
      <div class="row">${box('list', '', links(4))}<canvas id="chart" width="150" height="90"></canvas>
        <div style="position:relative">${box('dropdown', 'position:absolute', links(2))}</div>
        ${box('ornament', 'position:absolute;right:50px')}</div>
      ${box('band', 'width:auto')}</div>`);
    expect(await snowyIds(page)).toEqual(['button', 'card', 'framed', 'headline', 'logo', 'picture', 'shadowed']);
    expect(page.messages).toEqual([]);
  });

  test('no frame of the page, and no part of a card but its buttons', async () => {
    const parts = `${box('head', 'width:auto;height:50px;background:#000')}
      <button id="buy" style="margin:30px;padding:12px;border:0;background:#000">Buy</button>
      ${box('bubble', 'margin:0 30px;height:50px;background:#000')}<a id="foot" href="/a" style="margin-top:30px;height:40px;background:#000"></a>`;
    const page = await choose(`${box('side', 'position:fixed;top:60px;height:100%')}
      ${box('sheet', 'margin:40px 40px 0 200px;width:auto;height:2000px;background:#ddd;display:flow-root', box('card', 'margin:60px;padding-top:40px;width:300px;height:auto', parts))}`);
    expect(await snowyIds(page)).toEqual(['buy', 'card']);
  });

  test('piles that stay clear of what is above, and none where there is no room', async () => {
    const page =
      await choose(`<div style="margin:50px"><p>Some words</p>${box('tight', 'margin-top:8px')}${box('stacked')}
      ${box('roomy', 'margin-top:50px')}</div>`);
    expect(await snowyIds(page)).toEqual(['roomy', 'tight']);
    const words = await page.locator('p').boundingBox();
    expect(Math.min(...(await grains(page)).map(({ y }) => y))).toBeGreaterThan(words.y + words.height);
  });

  test('again as the page changes, by its events alone, and obeys data-snow-depth', async () => {
    const page = await choose(
      `<style>#link:hover{background:#000}</style><div class="row">${box('first')}<div id="group">${box('second')}</div>
       <p id="words">Small words</p><a id="link" href="/a" style="padding:14px">A link</a></div>`,
      { ...VIEW, reducedMotion: 'reduce' },
    );
    const count = () => page.evaluate(() => snow.stats().grains);
    async function expectAfter(script, expected) {
      const before = await count();
      await change(page, script);
      expect(await count()).not.toBe(before);
      expect(await snowyIds(page)).toEqual(expected);
    }
    await page.hover('#link');
    expect(await snowyIds(page)).toEqual(['first', 'second']);
    await expectAfter(`link.insertAdjacentHTML('afterend', '${box('late')}')`, ['first', 'late', 'second']);
    await expectAfter(`first.style.background = 'none'`, ['late', 'second']);
    await expectAfter(`group.dataset.snowDepth = 0`, ['late']);
    await expectAfter(`words.dataset.snowDepth = 3`, ['late', 'words']);
    await expectAfter(`delete group.dataset.snowDepth`, ['late', 'second', 'words']);
  });

  test('what a scroll brings, in the page, in a pane and in a shadow root, and reads no style far away', async () => {
    const far = `<div style="height:9000px"></div>`;
    const page = await choose(
      `<div style="margin:40px;height:200px;overflow:auto">${far}${box('paned', 'margin:40px')}</div>${far}
       <section>${'<p><b>Words</b></p>'.repeat(2000)}</section>${far}<div id="host" style="margin:40px 40px 200px"></div>
       <script>host.attachShadow({ mode: 'open' }).innerHTML = '${box('', 'background:#000')}';
         const read = getComputedStyle;
         let rectangles = 0;
         for (const row of document.querySelectorAll('section>p')) row.getBoundingClientRect = () => (rectangles++, Element.prototype.getBoundingClientRect.call(row));
         getComputedStyle = (element, pseudo) => ((window.wasRead ||= !!element.closest('section *')), read(element, pseudo));</script>`,
      { ...VIEW, reducedMotion: 'reduce' },
    );
    for (const id of ['paned', 'host']) {
      await change(page, `${id}.scrollIntoView({ block: 'center' })`);
      expect((await grains(page)).length).toBeGreaterThan(100);
      expect(await snowyIds(page)).toEqual([id]);
    }
    expect(await page.evaluate('wasRead')).toBe(false);

    await change(
      page,
      `const row = document.querySelectorAll('section>p')[1200];
      row.insertAdjacentHTML('afterend', '${box('listed', 'margin:40px')}'); row.scrollIntoView(); snow.advance(0)`,
    );
    await page.evaluate('rectangles = 0');
    expect(await snowyIds(page)).toEqual(['listed']);
    expect(await page.evaluate('rectangles')).toBeLessThan(2000);
  });

  test('in silence, unless debug is on, which also labels the choice', async () => {
    const html = `${STYLE}<div class="row">${box('card')}<img src="${site.otherOrigin}/photo.png" width="150"></div>`;
    for (const debug of [false, true]) {
      const page = await site.open(html);
      await page.waitForLoadState();
      await start(page, 'auto', { debug });
      await page.evaluate(() => snow.advance(0));
      const labels = await pixelsOf(page, (data, at) => +(data[at] === 0xaa && data[at + 1] === 0));
      expect(countPixels(labels, [24, 104, 60, 118]) > 100).toBe(debug);
      expect(page.messages).toEqual(debug ? [expect.stringContaining('cross-origin')] : []);
    }
  });
});

describe('with any selector', () => {
  const BAR = 'height:50px;border-radius:0 0 9px 9px';
  async function pixelsWith(html, selector, act = '') {
    const page = await site.open(html);
    await page.waitForLoadState();
    await start(page, selector);
    await page.evaluate(`${act}; snow.advance(0)`);
    await settle(page);
    return Object.assign(await snowPixels(page), { messages: page.messages });
  }
  const ALL = [0, 0, 480, 360];

  test.each([
    ['in the flow', `<div class="box" style="${BAR}"></div>`],
    [
      'with round corners, a pixel down',
      `<div class="box" style="margin:1px 40px;height:50px;border-radius:20px"></div>`,
    ],
    ['fixed', `<div class="box" style="position:fixed;inset:0 0 auto;${BAR}"></div>`, 'scrollTo(0, 500)'],
    [
      'stuck',
      `<p style="height:99px"></p><div class="box" style="position:sticky;top:0;${BAR}"></div>`,
      'scrollTo(0, 500)',
    ],
    [
      'of a pane',
      `<div style="margin:99px;height:99px;overflow:auto"><div class="box" style="height:300px"></div></div>`,
    ],
    [
      'under a header',
      `<p style="position:fixed;margin:0;inset:0 0 auto;height:60px;background:#000"></p><div class="box" style="margin-top:60px;${BAR}"></div>`,
    ],
  ])('a bar that is flush with the top has no pile: %s', async (_, html, act) => {
    const pixels = await pixelsWith(`${html}<p style="height:2000px"></p>`, '.box', act);
    expect(countPixels(pixels, ALL)).toBe(0);
  });

  test('a sticky bar has its pile until it sticks', async () => {
    const html = `<p style="margin:0;height:99px"></p><div class="box" style="position:sticky;top:0;${BAR}"></div><p style="height:2000px">`;
    const pixels = await pixelsWith(html, '.box', 'scrollTo(0, 500); snow.settled(); scrollTo(0, 0)');
    expect(countPixels(pixels, [20, 94, 460, 98])).toBeGreaterThan(1500);
  });

  test('small or thin text has none and says so, and the large words beside it have theirs', async () => {
    const page =
      '<p style="margin:50px 9px">Small words <b style="font-size:40px">BIG</b></p><h3 style="font:20px sans-serif">Thin</h3>';
    const pixels = await pixelsWith(page, 'p, h3');
    expect(countPixels(pixels, [110, 40, 220, 100])).toBeGreaterThan(40);
    expect(countPixels(pixels, ALL)).toBe(countPixels(pixels, [110, 40, 220, 100]));
    expect(pixels.messages).toEqual([expect.stringMatching(/<h3> gets no snow, as its text is too small or thin/)]);
  });

  test.each(['border:1px solid red', 'border:5px solid red;border-radius:12px', 'border-radius:20px;overflow:hidden'])(
    "a picture at the top of a card with %s shares the card's pile",
    async (style) => {
      const page = await site.open(`<div class="box" style="margin:60px;width:200px;height:200px;${style}">
        <img src="/photo.png" style="display:block;width:100%"></div>`);
      await page.waitForLoadState();
      const countOn = (selector) => start(page, selector).then(async () => (await grains(page)).length);
      const alone = await countOn('.box');
      expect(await countOn('.box, img')).toBe(alone);
      await page.evaluate(() => document.querySelector('.box').setAttribute('data-snow-depth', 0) ?? snow.advance(0));
      expect((await grains(page)).length).toBeGreaterThan(alone / 2);
    },
  );
});

// What a designer looks for on a page: flakes off the controls, and an even choice.
import { describe, expect, test } from 'vitest';
import { change, countPixels, grains, pngOf, settle, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();
site.files.set('/face.png', { body: pngOf(20, 20, () => true) });
const DESKTOP = { viewport: { width: 1000, height: 600 } };
const PHONE = { viewport: { width: 390, height: 700 } };

describe('flakes keep off', () => {
  const PLACE =
    'position:absolute;left:100px;top:100px;width:200px;height:120px;margin:0;padding:0;border:0;background:#000;color:#000';
  const THICK = { count: 9000, opacity: 1, size: 4 };
  const flakesIn = async (page, box = [108, 108, 292, 212]) => countPixels(await snowPixels(page), box);

  test.each([
    ['a menu', `<nav style="${PLACE};background:none"></nav>`],
    ['a field', `<textarea style="${PLACE};resize:none"></textarea>`],
    [
      'a field in a shadow root',
      `<div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '<input style="${PLACE}">'</script>`,
    ],
    [
      'a modal dialog that has a pile',
      `<dialog data-snow-depth="8" style="${PLACE}"></dialog><script>document.querySelector('dialog').showModal()</script>`,
    ],
    [
      'a large frosted dialog',
      '<div role="dialog" style="position:fixed;inset:20px 150px 20px 20px;background:#000c"></div>',
    ],
    [
      'a dialog on a scrim',
      `<div role="dialog" style="position:fixed;inset:0;background:#0003"><div style="${PLACE}"></div></div>`,
    ],
    ['a dialog in a wrapper', `<div role="dialog" style="position:fixed;inset:0"><div style="${PLACE}"></div></div>`],
  ])('%s, unless all are to pass in front', async (_, html) => {
    const page = await site.open(html);
    await start(page, 'auto', THICK);
    await settle(page);
    expect(await flakesIn(page)).toBe(0);
    expect(await flakesIn(page, [340, 100, 460, 220])).toBeGreaterThan(200);
    await change(page, 'snow.set({ front: 1 })');
    expect(await flakesIn(page)).toBeGreaterThan(200);
  });

  test.each([
    ['that is shut', `${PLACE};clip-path:inset(0 0 100% 0)`],
    ['that is a clear wrapper', 'position:fixed;left:0;top:0;width:70%;height:100%'],
  ])('no menu %s', async (_, style) => {
    const page = await site.open(`<nav style="${style}"></nav>`);
    await start(page, [], THICK);
    await settle(page);
    expect(await flakesIn(page)).toBeGreaterThan(200);
  });

  test('a menu as it comes, stays fixed in a scroll, and goes', async () => {
    const page = await site.open('<div style="height:3000px"></div>');
    await start(page, [], THICK);
    await change(
      page,
      `document.body.insertAdjacentHTML('beforeend', '<nav style="${PLACE};background:none;position:fixed"></nav>')`,
    );
    expect(await flakesIn(page)).toBe(0);
    await change(page, 'scrollTo(0, 700)');
    expect(await flakesIn(page)).toBe(0);
    await change(page, `document.querySelector('nav').hidden = true`);
    expect(await flakesIn(page)).toBeGreaterThan(200);
  });
});

/** Whether each match has a grain on it. */
async function snowy(html, selector, options = DESKTOP) {
  const page = await site.open(
    `<style>a,img{display:block}.row{display:flex;gap:24px;margin:60px 40px}</style>${html}`,
    options,
  );
  await page.waitForLoadState();
  await start(page, 'auto', { count: 0, pixelRatio: 0.25 });
  await settle(page);
  const list = await grains(page);
  const boxes = await page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const isOn = ({ left, top, right, bottom }) =>
    list.some(({ x, y }) => x > left && x < right && y > top - 15 && y < bottom);
  return Object.assign(boxes.map(isOn), { page, list });
}

describe("'auto' treats alike", () => {
  const avatar = (size) =>
    `<div><img src="/face.png" width="${size}" height="${size}" style="border-radius:50%"></div>`;
  const card = (inside = '') => `<div class="box card" style="width:160px;height:110px">${inside}</div>`;
  const column = (above = '') => `<div style="width:160px"><p style="margin:0;height:19px">${above}</p>${card()}</div>`;
  const LINKS = '<a href="/a">One</a><a href="/b">Two</a>';

  test.each([
    ['small avatars near the top', `<div class="row">${avatar(40).repeat(4)}</div>`, 'img', false],
    ['small avatars far apart', `<div class="row" style="gap:90px">${avatar(48).repeat(2)}</div>`, 'img', false],
    [
      'small avatars down a page',
      `<div style="margin:40px;display:grid;gap:90px">${avatar(48).repeat(3)}</div>`,
      'img',
      false,
    ],
    [
      'avatars that link to nothing',
      `<div class="row">${`<a href="#">${avatar(40)}</a>`.repeat(3)}</div>`,
      'img',
      false,
    ],
    [
      'avatars of which one is linked',
      `<div class="row"><a href="/u">${avatar(40)}</a>${avatar(44)}</div>`,
      'img',
      false,
    ],
    [
      'cards of unequal height, of which one has words close above',
      `<div class="row">${column('Words')}${[170, 230].map((height) => column().replace('110px', `${height}px`)).join('')}</div>`,
      '.card',
      true,
    ],
    [
      'the cards of a list, with two links each',
      `<ul class="row">${`<li class="box" style="width:160px;height:110px">${LINKS}</li>`.repeat(3)}</ul>`,
      'li',
      true,
    ],
    [
      'a submenu with a heading',
      `<ul style="margin:60px;width:200px"><li><a href="/c">Three</a><div><div class="box" style="margin-top:12px;padding:12px">More pages:${LINKS}</div></div></li></ul>`,
      '.box',
      false,
    ],
    ['large avatars', `<div class="row">${avatar(80).repeat(4)}</div>`, 'img', true],
    [
      'cards of which one has words close above',
      `<div class="row">${column('Words')}${column()}${column()}</div>`,
      '.card',
      true,
    ],
    [
      'cards of which most have',
      `<div class="row">${column('Words')}${column('Words')}${column()}</div>`,
      '.card',
      false,
    ],
    [
      'cards of which one is all links',
      `<div class="row">${card('Words')}${card(LINKS + LINKS)}${card('Words')}</div>`,
      '.card',
      true,
    ],
    [
      'tabs of which one is current',
      `<div class="row">${['', 'box', ''].map((name) => `<a href="/a" class="${name}" style="padding:12px">Tab</a>`).join('')}</div>`,
      'a',
      false,
    ],
    [
      'the items and the submenu of a sidebar',
      `<ul style="margin:60px;width:200px"><li>${LINKS}</li><li><a href="/c">Three</a><div class="box" style="margin-top:12px;padding:12px">${LINKS}</div></li></ul>`,
      '.box',
      false,
    ],
  ])('%s', async (_, html, selector, expected) => {
    expect(new Set(await snowy(html, selector))).toEqual(new Set([expected]));
  });
});

test.each([
  [
    'a call to action beside plain links',
    `<a href="/a" class="box" id="it">Buy</a><a href="/b">More</a><a href="/c">Film</a>`,
  ],
  [
    'a logo across from an avatar',
    '<a href="/shop/"><img id="it" src="/face.png" width="48"></a><a href="/me" style="margin-left:auto"><img src="/face.png" width="44"></a>',
  ],
])('%s keeps its snow', async (_, html) => {
  expect([...(await snowy(`<style>a{padding:12px}</style><div class="row">${html}</div>`, '#it'))]).toEqual([true]);
});

test.each([
  ['h3', '700 clamp(22px, 4vw, 36px)'],
  ['h3', '400 clamp(22px, 3.5vw, 36px)'],
  ['div', '700 clamp(20px, 4vw, 44px)'],
  ['h2', '300 clamp(24px, 5vw, 44px)'],
  ['div', '400 clamp(24px, 6vw, 56px)'],
  ['h1', '400 clamp(22px, 4vw, 48px)'],
  ['h1', '300 clamp(24px, 5vw, 56px)'],
  ['h2', '700 clamp(20px, 3vw, 32px)'],
  ['div', '700 clamp(24px, 4vw, 48px)'],
])('a <%s> in %s has snow on a desktop and on a phone, and the text below has none', async (tag, font) => {
  const html = `<${tag} id="title" style="margin:180px 20px 40px;font:${font} Inter">Winter sale</${tag}><p style="font:bold 17px Inter">Coats</p>`;
  for (const view of [DESKTOP, PHONE]) expect([...(await snowy(html, '#title, p', view))]).toEqual([true, false]);
});

describe('a full-bleed inline SVG', () => {
  const HILLS = '<path d="M0 30Q25 10 50 25T100 20V40H0z" fill="red"/>';
  const sceneOf = (content, style = '') =>
    `<svg viewBox="0 0 100 40" style="display:block;width:100%;${style}">${content}</svg>`;
  const SKY = '<rect width="100" height="40" fill="#200"/>';

  test.each([
    ['under a sky', sceneOf(SKY + HILLS)],
    ['under a CSS background', sceneOf(HILLS, 'background:#200')],
    ['under a sky in bands', sceneOf(`<rect width="100" height="9"/><rect y="9" width="100" height="31"/>${HILLS}`)],
    ['under a glow', sceneOf(`${SKY}<ellipse cx="50" cy="25" rx="65" ry="32" fill="#200" opacity=".5"/>${HILLS}`)],
    ['under a sky in a group', sceneOf(`<g>${SKY}${HILLS}</g>`)],
    [
      'that is a backdrop, and is marked',
      sceneOf(SKY + HILLS, 'position:absolute').replace('<svg', '<svg data-snow-depth="14"'),
    ],
  ])('gets snow on its scene, %s', async (_, html) => {
    const { page, list } = await snowy(html, 'svg');
    expect(list.length).toBeGreaterThan(1000);
    expect(Math.min(...list.map(({ y }) => y))).toBeGreaterThan(150);
    expect(page.messages).toEqual([]);
  });

  test('keeps its snow on a phone, where it is low', async () => {
    const { list } = await snowy(sceneOf(SKY + HILLS).replace('0 0 100 40', '0 12 100 28'), 'svg', PHONE);
    expect(list.length).toBeGreaterThan(300);
  });

  test.each([
    ['as a backdrop', sceneOf(SKY + HILLS, 'position:absolute')],
    ['with nothing but a sky', sceneOf(SKY)],
    ['with most of its top filled', sceneOf(`<rect x="15" width="70" height="40"/>${HILLS}`)],
    [
      'with a sky in two halves',
      sceneOf(`<rect width="50" height="40"/><rect x="50" width="50" height="40"/>${HILLS}`),
    ],
  ])('says how to have snow, %s', async (_, html) => {
    const { page } = await snowy(html, 'svg');
    expect(page.messages).toEqual([expect.stringMatching(/<svg> .*data-snow-depth/)]);
  });
});

test('a drawing has a mantle, and a box or a round photograph only with data-snow-drape', async () => {
  const ROUND = 'width:140px;height:140px;border-radius:50%;position:absolute;top:80px';
  const page =
    await site.open(`<svg style="${ROUND};border-radius:0;left:10px"><circle cx="70" cy="70" r="70" fill="red"/></svg>
    <img src="/face.png" style="${ROUND};left:170px"><div class="box" style="${ROUND};left:330px"></div>`);
  await page.waitForLoadState();
  await start(page, 'svg, img, .box', { count: 0 });
  const draped = async () => {
    await settle(page);
    const pixels = await snowPixels(page);
    return [80, 240, 400].map((x) => countPixels(pixels, [x - 20, 93, x + 20, 99]) > 120);
  };
  expect(await draped()).toEqual([true, false, false]);
  await change(
    page,
    `document.querySelector('.box').dataset.snowDrape = '40px'; document.querySelector('svg').dataset.snowDrape = 0`,
  );
  expect(await draped()).toEqual([false, false, true]);
});

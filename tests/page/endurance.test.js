// Pages that are slow, long-lived or never still.
import { expect, test } from 'vitest';
import { change, countPixels, grains, pngOf, settle, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();

const box = (left, style = '') =>
  `<div class="box" style="position:absolute;left:${left}px;top:100px;width:100px;height:70px;${style}"></div>`;
const hasSnowAt = async (page, left) => (await grains(page)).some(({ x }) => x > left && x < left + 100);

const SPRITE = '<svg xmlns="http://www.w3.org/2000/svg"><symbol id="a"><path d="M0 9h99v60H0z"/></symbol></svg>';
const svg = (content) =>
  `<svg class="box" style="position:absolute;top:100px;background:none" width="100" height="70">${content}</svg>`;

test.each([
  ['a background', '/slow.png', box(0, 'background:url(/slow.png)')],
  ['a mask', '/slow.png', box(0, '-webkit-mask:url(/slow.png)')],
  ["an SVG's image", '/slow.png', svg('<image href="/slow.png" width="100" height="70"/>')],
  ['a sprite sheet', '/slow.svg', svg('<use href="/slow.svg#a"/>')],
])('%s that is slow to come holds up no other snow, and then gets its own', async (_, path, markup) => {
  let send;
  const file = new Promise((resolve) => {
    send = resolve;
  });
  site.files.set(path, file);
  const page = await site.open(markup + box(200));
  await Promise.all([start(page, '.box'), settle(page, () => snow.settled().length)]);
  expect([await hasSnowAt(page, 0), await hasSnowAt(page, 200)]).toEqual([false, true]);
  send({ body: path.endsWith('svg') ? SPRITE : pngOf(100, 70, () => true) });
  await settle(page);
  expect(await hasSnowAt(page, 0)).toBe(true);
  expect(page.messages).toEqual([]);
});

test('components that are never defined, as Angular makes them, are let go when they leave', async () => {
  const page = await site.open('');
  await start(page, '.box');
  await page.evaluate(async (markup) => {
    window.routes = [];
    for (let i = 0; i < 4; i++) {
      const route = document.body.appendChild(document.createElement('app-page'));
      route.innerHTML = markup;
      window.routes.push(new WeakRef(route));
      await window.snow.advance(0);
      route.remove();
    }
    await window.snow.advance(0);
  }, box(50));
  await settle(page);
  const alive = async () => {
    await page.requestGC();
    return page.evaluate('routes.filter((route) => route.deref()).length');
  };
  await expect.poll(alive).toBe(0);
});

test('a page full of finished animations is not asked for them in each draw, and a moving target is still followed', async () => {
  const page = await site.open(`<style>p{animation:in 1ms both}@keyframes in{from{opacity:0}}</style>
    ${box(0)}<div style="margin-top:2000px">${'<p>a</p>'.repeat(300)}</div>`);
  await start(page, '.box', { autoplay: true, count: 20 });
  await settle(page);
  const listings = await page.evaluate(async () => {
    let count = 0;
    document.getAnimations = () => ++count && [];
    document.querySelector('.box').animate({ translate: ['200px', '200px'] }, 1e6);
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
    return count;
  });
  expect(listings).toBe(0);
  // Nothing announces such an animation, so only the next poll finds it.
  await change(page, 'poll()');
  expect(countPixels(await snowPixels(page), [210, 96, 290, 100])).toBe(320);
});

test('two calls share a page, and one outlives the other', async () => {
  const page = await site.open(`${box(0)}<h1 style="margin:100px 200px">Hill</h1>`);
  await start(page, '.box');
  await page.evaluate('void (first = snow)');
  await start(page, 'h1');
  expect(await page.evaluate('first.settled().length')).toBeGreaterThan(100);
  await page.evaluate("first.destroy(); document.querySelector('h1').textContent = 'Snow'; snow.advance(0)");
  expect([await hasSnowAt(page, 0), await hasSnowAt(page, 200)]).toEqual([false, true]);
  expect(page.messages).toEqual([]);
});

test('a picture that zooms in its card leaves its pile as it is', async () => {
  site.files.set('/photo.png', { body: pngOf(200, 100, () => true) });
  const page = await site.open(`<div style="margin:60px;width:200px;height:100px;overflow:hidden;border-radius:9px">
    <img src="/photo.png"></div>`);
  await page.waitForLoadState();
  await start(page, 'img');
  const before = await grains(page);
  await page.evaluate("document.images[0].style.cssText = 'scale:1.2;color:blue'; snow.advance(0)");
  expect(before.length).toBeGreaterThan(200);
  expect(await grains(page)).toEqual(before);
});

test('a target that is refused at 2,000 surfaces gets its snow once there is room', async () => {
  const tile = '<i class="box" style="float:left;width:5px;height:2px;margin:1px"></i>';
  const page = await site.open(`<div id="tiles" style="padding-top:20px">${tile.repeat(2000)}</div>`);
  await start(page, '.box', { count: 0 });
  const late = '<div class="box" style="position:absolute;left:100px;top:300px;width:200px;height:50px"></div>';
  const grainsOnLate = async () => (await grains(page)).filter(({ y }) => y > 280).length;
  await change(page, (html) => document.body.insertAdjacentHTML('beforeend', html), late);
  expect([await grainsOnLate(), page.messages]).toEqual([0, [expect.stringMatching(/gets no snow.*2,?000/)]]);
  await change(page, () => tiles.lastChild.remove());
  expect(await grainsOnLate()).toBeGreaterThan(100);
});

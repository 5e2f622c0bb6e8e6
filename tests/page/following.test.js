// Piles stay on their elements, whatever the page does.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  boundsOf,
  change,
  countPixels,
  expectOnPage,
  frames,
  grains,
  pngOf,
  settle,
  snowPixels,
  start,
  useSite,
} from '../support/site.js';

const site = useSite();

const box = (left, top, style = '', id = '') =>
  `<div class="box" id="${id}" style="position:absolute;left:${left}px;top:${top}px;width:100px;height:70px;${style}"></div>`;
const TALL = '<div style="height:5000px"></div>';
const caughtUp = (page) => page.evaluate(() => window.snow.advance(0));
/** The pixels of snow just above a box that is 100 px wide, as a share of those that a pile would fill. */
const pileAt = async (page, left, top) =>
  countPixels(await snowPixels(page), [left + 10, top - 4, left + 90, top]) / 320;

test('piles in the flow scroll with the page, before any script has run', async () => {
  const page = await site.open(TALL + box(50, 200) + box(250, 440));
  await start(page, '.box');
  await settle(page);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    scrollTo(0, 120);
  });
  expect([await pileAt(page, 50, 80), await pileAt(page, 250, 320), await pileAt(page, 50, 200)]).toEqual([1, 1, 0]);
});

test('a start halfway down, and a jump to a target below the fold, which then collects', async () => {
  const page = await site.open(TALL + box(50, 2100) + box(250, 4200));
  await page.evaluate(() => scrollTo(0, 2000));
  await start(page, '.box', { cover: 0 });
  await page.evaluate(() => window.snow.advance(30));
  await expectOnPage(page);
  await page.evaluate(() => {
    scrollTo(0, 4000);
    return window.snow.advance(30);
  });
  await expectOnPage(page);
});

test('running snow comes along on a jump far past its canvas', async () => {
  const page = await site.open(TALL + box(250, 4200));
  await start(page, '.box', { autoplay: true });
  await change(page, () => scrollTo(0, 4000));
  expect(await pileAt(page, 250, 200)).toBe(1);
  const time = () => page.evaluate(() => window.snow.stats().time);
  await expect.poll(time).toBeGreaterThan(await time());
});

test('piles on fixed and stuck elements stay with them in a scroll, before any script has run', async () => {
  const page = await site.open(`<div style="height:100px"></div>
    <div class="box" style="position:sticky;top:40px;width:100px;height:70px"></div>${TALL}${box(220, 60, 'position:fixed')}`);
  await page.evaluate(() =>
    addEventListener('scroll', (event) => window.isDeaf && event.stopImmediatePropagation(), true),
  );
  await start(page, '.box');
  for (const [from, to, stickyTop] of [
    [0, 30, 70],
    [200, 290, 40],
  ]) {
    await change(page, (top) => scrollTo(0, top), from);
    await page.evaluate(`isDeaf = true; scrollTo(0, ${to})`);
    expect([await pileAt(page, 0, stickyTop), await pileAt(page, 220, 60)]).toEqual([1, 1]);
    await page.evaluate('isDeaf = false');
  }
});

test('piles on sticky and fixed elements and in scrollers are right by the next frame', async () => {
  const page = await site.open(`<div style="height:100px"></div>
    <div class="box" style="position:sticky;top:40px;width:100px;height:70px"></div>${TALL}
    ${box(120, 60, 'position:fixed')}
    <div id="list" style="position:fixed;left:300px;top:100px;height:200px;overflow:auto;scrollbar-width:none">
      ${'<div class="box" style="width:100px;height:70px;margin:50px 0"></div>'.repeat(4)}</div>`);
  await start(page, '.box');
  await settle(page);
  await page.evaluate(async () => {
    scrollTo(0, 150);
    document.getElementById('list').scrollTop = 80;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    // The frame under way still runs its callbacks. No later one does.
    window.requestAnimationFrame = () => 0;
  });
  expect([await pileAt(page, 0, 40), await pileAt(page, 120, 60), await pileAt(page, 300, 190)]).toEqual([1, 1, 1]);
  // The first item's top is above the scroller, and the third's is below it.
  const pixels = await snowPixels(page);
  expect(countPixels(pixels, [290, 0, 410, 100]) + countPixels(pixels, [290, 300, 410, 360])).toBe(0);
  expect((await grains(page)).filter(({ x, y }) => x > 290 && (y < 100 || y > 300))).toEqual([]);
});

test('piles ride a transition and a scripted animation frame by frame, and keep their snow', async () => {
  const page = await site.open(box(50, 100, 'transition:transform .5s linear', 'a'));
  await start(page, '.box', { autoplay: true, count: 50, growth: 0 });
  const count = (await grains(page)).length;
  await change(page, () => {
    const { style } = document.getElementById('a');
    style.transform = 'translate(200px,100px)';
    return document.getAnimations()[0].finished.then(() => {});
  });
  expect(await pileAt(page, 250, 200)).toBe(1);

  // Stopped halfway, an animation has had no end to announce.
  await page.evaluate(async () => {
    const animation = document.getElementById('a').animate({ translate: ['0 0', '0 100px'] }, 1e9);
    await animation.ready;
    animation.currentTime = 5e8;
    const { time } = window.snow.stats();
    while (window.snow.stats().time === time) await new Promise(requestAnimationFrame);
    window.requestAnimationFrame = () => 0;
  });
  expect(await pileAt(page, 250, 250)).toBe(1);
  expect((await grains(page)).length).toBe(count);
});

test('a resize rewraps the text, and zoom scales the piles with the page', async () => {
  const page = await site.open('<h1 style="margin:40px 10px;font-size:30px;text-align:center">Warm woollen coats</h1>');
  await start(page, 'h1');
  await page.setViewportSize({ width: 260, height: 360 });
  await caughtUp(page);
  await expectOnPage(page);
  expect(boundsOf(await grains(page))[3]).toBeGreaterThan(75);
  await page.evaluate(() => {
    document.documentElement.style.zoom = 1.5;
  });
  await caughtUp(page);
  await expectOnPage(page);
  expect((await page.locator('canvas').boundingBox()).width).toBe(260);
});

test('a late font, a late image and edited text are traced without being asked', async () => {
  const font = deferred();
  const picture = deferred();
  site.files.set('/late.ttf', font.promise);
  site.files.set('/late.png', picture.promise);
  const page = await site.open(`<style>@font-face{font-family:Late;src:url(/late.ttf);font-display:swap}</style>
    <h1 style="margin:40px 20px;font:40px/50px Late,'Liberation Sans';width:300px">Winter</h1>
    <img src="/late.png" width="100" height="100" style="position:absolute;left:360px;top:40px">`);
  await start(page, 'h1, img');
  const right = async () => boundsOf((await grains(page)).filter(({ x }) => x < 350))[2];
  const before = await right();

  font.resolve({ body: readFileSync(execFileSync('fc-match', ['-f', '%{file}', 'DejaVu Serif:bold'])) });
  picture.resolve({ body: pngOf(100, 100, (x, y) => y > 30 + x / 3) });
  await page.waitForLoadState();
  await settle(page);
  expect(await right()).toBeGreaterThan(before + 15);
  expect(boundsOf(await grains(page))[2]).toBeGreaterThan(450);
  await expectOnPage(page);

  await change(page, "document.querySelector('h1').firstChild.data = 'Ice'");
  expect(await right()).toBeLessThan(100);
  await expectOnPage(page);
});

function deferred() {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test('targets come, go, hide and are pushed aside', async () => {
  const page = await site.open('<div id="gap" style="height:60px"></div><main></main>');
  await start(page, '.box');
  expect(page.messages).toEqual(['snowsettle: nothing matches ".box" yet']);
  const after = async (script) => {
    await change(page, script);
    return pileAt(page, 0, 100);
  };
  const add = `document.querySelector('main').innerHTML = '<p class="box" style="margin:40px 0;width:100px;height:70px">'`;
  const p = "document.querySelector('p')";
  expect(await after(add)).toBe(1);
  expect(await after(`${p}.style.opacity = 0`)).toBe(0);
  expect(await after(`${p}.style.opacity = 1`)).toBe(1);
  expect(await after(`${p}.parentNode.hidden = true`)).toBe(0);
  expect(await after(`${p}.parentNode.hidden = false`)).toBe(1);
  expect(await after(`${p}.style.scale = 0`)).toBe(0);
  expect(await after(`${p}.style.scale = 1`)).toBe(1);
  await change(page, "document.getElementById('gap').style.height = '160px'");
  expect(await pileAt(page, 0, 200)).toBe(1);
  await change(page, `${p}.className = ''`);
  expect(await page.evaluate(() => window.snow.stats().grains)).toBe(0);
  expect(page.messages).toHaveLength(1);
});

test('a target that a script scales up from nothing gets its snow', async () => {
  const page = await site.open(box(50, 100, 'scale:0', 'a'));
  await start(page, '.box');
  await change(page, "document.getElementById('a').style.scale = 1");
  expect(await pileAt(page, 50, 100)).toBe(1);
});

test('a run of text that its neighbour rewraps is traced again', async () => {
  const page = await site.open(`<p style="margin:40px 0;font:30px/60px 'DejaVu Sans'">
    <b style="visibility:hidden">a</b> <span>warm woollen coats</span></p>`);
  await start(page, 'span');
  await change(page, "document.querySelector('b').textContent = 'MMMMMMMMMMM'");
  expect(boundsOf(await grains(page))[3]).toBeGreaterThan(110);
  await expectOnPage(page);
});

const HEADER = '<header class="box" style="position:sticky;top:0;z-index:5;height:80px"></header>';

test.each([
  ['is no target', '.box:not(header)'],
  ['is a target too', '.box'],
])('piles pass under a sticky header that %s', async (_, targets) => {
  const page = await site.open(HEADER + TALL + box(50, 200) + box(250, 300));
  await start(page, targets);
  await settle(page);
  await page.evaluate(() => scrollTo(0, 150));
  await frames(page, 3);
  expect([await pileAt(page, 50, 50), await pileAt(page, 250, 150)]).toEqual([0, 1]);
  expect((await grains(page)).filter(({ y }) => y > 0 && y < 80)).toEqual([]);
  // Under the header, the overlay is covered in mid-scroll too. It cannot be when the header has snow of its own.
  const z = await page.evaluate("+document.querySelector('snowsettle-overlay').style.zIndex");
  expect(z < 5).toBe(targets !== '.box');
});

test('piles pass under a dialog or a menu as far as it covers them, and over what is behind', async () => {
  const panel = 'margin:0;padding:0;border:0;outline:0;top:60px;width:150px;height:100px;background:#800';
  const page = await site.open(`<div style="position:fixed;inset:0;z-index:-1;background:#300"></div>
    ${box(100, 100, 'z-index:20')}${box(300, 100)}
    <dialog style="${panel};left:0"></dialog>
    <div id="menu" hidden style="position:absolute;left:350px"><div style="position:absolute;${panel}"></div></div>
    <div style="position:fixed;inset:0;z-index:9;pointer-events:none"></div>`);
  await start(page, '.box');
  await settle(page);
  expect([await pileAt(page, 100, 100), await pileAt(page, 300, 100)]).toEqual([1, 1]);
  await change(page, () => {
    document.querySelector('dialog').showModal();
    document.getElementById('menu').hidden = false;
  });
  expect([await pileAt(page, 100, 100), await pileAt(page, 300, 100)]).toEqual([0.5, 0.5]);
  expect((await grains(page)).filter(({ x }) => x < 150 || x > 350)).toEqual([]);
  await change(page, () => document.querySelector('dialog').close());
  expect(await pileAt(page, 100, 100)).toBe(1);
});

test('the ground is the bottom of the viewport, wherever the page is scrolled', async () => {
  const page = await site.open(TALL);
  await start(page, [], { ground: true });
  await page.evaluate(() => scrollTo(0, 333));
  await caughtUp(page);
  expect(await pileAt(page, 200, 360)).toBe(1);
});

test('a right-to-left page that scrolls sideways, with a body that is moved', async () => {
  const page =
    await site.open(`<style>html{direction:rtl;position:relative;margin-top:32px}body{translate:0 10px}</style>
    <div style="width:2000px;height:10px"></div>${box(-400, 100)}`);
  await page.evaluate(() => scrollTo(-500, 0));
  await start(page, '.box');
  await settle(page);
  await expectOnPage(page);
  expect(await pileAt(page, 100, 142)).toBe(1);
});

// Snow that is kept to one element.
import { expect, test } from 'vitest';
import { openInChromium } from '../support/cases.js';
import { CONTAINERS, containerPage, expectConfined } from '../support/container.js';
import { boundsOf, change, grains, settle, spyOnWork, start, useSite, workDuring } from '../support/site.js';

const site = useSite();

test.each(Object.entries(CONTAINERS))('with %s, snow fills it and stays in it', async (_, page) => {
  const options = { viewport: { width: 400, height: 300 }, reducedMotion: 'reduce' };
  await expectConfined(await openInChromium(site, containerPage(page), options), page);
});

test.each([200, 2000])('the ground is the bottom edge of one that is %i px high', async (height) => {
  const page = await site.open(`<div id="hero" style="margin:30px 50px 900px;height:${height}px"></div>`);
  await start(page, [], { container: '#hero', ground: true });
  for (const bottom of [230, 120]) {
    await page.evaluate((top) => scrollTo(0, top) ?? snow.advance(0), 30 + height - bottom);
    const [left, top, right, lowest] = boundsOf(await grains(page));
    expect([left < 52, right > 428, top > bottom - 16, Math.round(lowest)]).toEqual([true, true, true, bottom]);
  }
});

test('the count follows its area, and only the targets in it get snow', async () => {
  const box = '<div class="box" style="margin:40px;width:100px;height:60px"></div>';
  const page = await site.open(`<div id="hero" style="display:flow-root;width:460px;height:200px">${box}</div>${box}`);
  for (const targets of ['auto', '.box, #hero']) {
    await start(page, targets, { container: '#hero' });
    const [, top, , bottom] = boundsOf(await grains(page));
    expect([top > 20, bottom < 45]).toEqual([true, true]);
  }
  const countAt = (width) =>
    page.evaluate((px) => {
      hero.style.width = `${px}px`;
      return snow.advance(0).then(() => snow.stats().count);
    }, width);
  expect((await countAt(460)) / (await countAt(230))).toBeCloseTo(2, 0.7);
});

test('far from the view nothing is made; once it has left the view nothing runs, and its snow is kept', async () => {
  const page = await site.open(`<script>(${spyOnWork})()</script><div style="height:3000px"></div>
    <div id="hero" style="padding:60px"><div class="box" style="height:60px"></div></div>`);
  await start(page, '.box', { container: '#hero', autoplay: true, count: 50, cover: 0.3, growth: 50 });
  expect(await page.evaluate(() => work.getContext)).toBeUndefined();

  await page.evaluate(() => scrollTo(0, 9999));
  await page.waitForFunction(() => snow.stats().time > 0 && snow.settled().length > 0);
  const grown = await page.evaluate(async () => {
    await snow.advance(20);
    snow.play();
    scrollTo(0, 0);
    return snow.stats().grains;
  });
  const stir = () => {
    scrollBy(0, 20);
    document.body.classList.toggle('odd');
  };
  await settle(page);
  expect(await workDuring(page, stir)).toEqual({});
  const { time } = await page.evaluate(() => snow.stats());

  await page.evaluate(() => snow.set({ growth: 0 }) ?? scrollTo(0, 9999));
  await page.waitForFunction((before) => snow.stats().time > before && snow.settled().length > 0, time);
  expect((await grains(page)).length).toBeGreaterThan(0.9 * grown);
});

test('twenty on one page each have snow in view, and cost the page no context of its own', async () => {
  const page = await site.open('<section style="height:300px;margin:0 20px 500px"></section>'.repeat(20));
  const result = await page.evaluate(async () => {
    const own = document.createElement('canvas').getContext('webgl2');
    const sections = [...document.querySelectorAll('section')];
    const options = { ground: true, count: 5, pixelRatio: 0.25, autoplay: false };
    const snows = sections.map((container) => snowsettle.snowOn([], { ...options, container }));
    for (const i of [...sections.keys(), 0]) {
      sections[i].scrollIntoView();
      while (!snows[i].settled().length) await new Promise(requestAnimationFrame);
    }
    return [own.isContextLost(), document.querySelectorAll('snowsettle-overlay').length <= 6];
  });
  expect([result, page.messages]).toEqual([[false, true], []]);
});

test('a selector that matches nothing yet warns once, and is taken up later; a hidden one has no snow', async () => {
  const page = await site.open('');
  await start(page, [], { container: '[data-on]', ground: true, autoplay: true });
  expect(page.messages).toEqual(['snowsettle: no container matches "[data-on]" yet']);
  const isSeen = () => page.locator('snowsettle-overlay canvas').isVisible();
  await page.evaluate(() => document.body.insertAdjacentHTML('afterbegin', '<p id="hero" style="height:99px">'));
  await change(page, () => hero.toggleAttribute('data-on'));
  for (const style of ['display:none', 'visibility:hidden', 'opacity:0']) {
    expect(await isSeen()).toBe(true);
    await change(page, (text) => hero.setAttribute('style', `height:99px;${text}`), style);
    expect(await isSeen()).toBe(false);
    await change(page, () => hero.setAttribute('style', 'height:99px'));
  }
});

test.each([
  ['first', [{}, { container: '#hero' }]],
  ['last', [{ container: '#hero' }, {}]],
])(
  "a target that the page's snow, started %s, wants too has one pile: the container's, while that lasts",
  async (_, all) => {
    const box = '<div class="box" style="margin:40px;width:100px;height:60px"></div>';
    const page = await site.open(`<div id="hero" style="display:flow-root">${box}</div>${box}`);
    for (const options of all) {
      await start(page, '.box', options);
      await page.evaluate(`window.${options.container ? 'inner' : 'outer'} = snow`);
    }
    const rowsOf = (name) =>
      page.evaluate(`[...new Set(${name}.settled().filter((_, i) => i % 3 === 1).map((y) => y > 100))]`);
    await settle(page);
    expect([await rowsOf('inner'), await rowsOf('outer')]).toEqual([[0], [1]]);
    await change(page, 'inner.destroy()');
    expect((await rowsOf('outer')).sort()).toEqual([0, 1]);
  },
);

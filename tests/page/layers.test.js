// The overlay among the page's own layers, and the page as it is without it.
import { expect, test } from 'vitest';
import { change, countPixels, grains, pixelsOf, settle, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();

const box = (left, top, style = '') =>
  `<div class="box" style="position:absolute;left:${left}px;top:${top}px;width:100px;height:70px;${style}"></div>`;
const hasPile = async (page, left, top) =>
  countPixels(await snowPixels(page), [left + 10, top - 4, left + 90, top]) === 320;

test('a translucent backdrop dims piles, whether it is over the overlay or under it', async () => {
  const veil = (left, style) =>
    `<div style="position:absolute;left:${left}px;top:0;width:110px;height:200px;${style}"></div>`;
  const page = await site.open(`<style>html{background:#000}dialog{margin:0;top:200px;border:0;background:none}
      ::backdrop{background:#0008}</style>
    ${[0, 120, 240, 360].map((left) => box(left, 100)).join('')}
    ${veil(115, 'background:#0008')}${veil(235, 'background:#000;opacity:.53')}
    ${veil(355, 'background:#0008;position:fixed;z-index:9')}<dialog>${box(0, 40, 'position:static')}</dialog>`);
  await start(page, '.box');
  /** The blue of each pile, in tenths of white. */
  const tenths = async () => {
    const { at } = await pixelsOf(page, (data, i) => data[i + 2]);
    return [50, 170, 290, 410].map((x) => Math.round(at(x, 95) / 25.5));
  };
  await settle(page);
  expect(await tenths()).toEqual([10, 5, 5, 5]);
  await change(page, "document.querySelector('dialog').showModal()");
  expect(await tenths()).toEqual([5, 2, 2, 2]);
  await change(page, "document.querySelector('dialog').close()");
  expect(await tenths()).toEqual([10, 5, 5, 5]);
});

test('the z-index comes back down when a high target leaves, hides or scrolls away', async () => {
  const page = await site.open(`<header style="position:sticky;top:0;z-index:5;height:60px;background:#800"></header>
    <div style="height:3000px"></div>${box(20, 150)}${box(200, 150, 'z-index:50')}${box(20, 2100)}`);
  await start(page, '.box');
  const z = () => page.evaluate("+document.querySelector('snowsettle-overlay').style.zIndex");
  await page.evaluate("high = document.querySelectorAll('.box')[1]");
  await settle(page);
  for (const [leave, come] of [
    ['high.hidden = true', 'high.hidden = false'],
    ['scrollTo(0, 2000)', 'scrollTo(0, 0)'],
    ['high.remove()', ''],
  ]) {
    expect(await z()).toBeGreaterThan(50);
    await change(page, leave);
    expect(await z()).toBe(4);
    await change(page, come);
  }
});

test("the top layer is entered unseen by the page's rules and listeners", async () => {
  const page = await site.open(`<style>::backdrop{background:#00f}dialog::backdrop{background:none}
    body:has(:popover-open){display:none}dialog{margin:0;padding:0;border:0;overflow:visible}</style>
    <dialog>${box(50, 100)}</dialog>`);
  await page.evaluate("heard = []; addEventListener('toggle', (event) => heard.push(event.target.localName), true)");
  await start(page, '.box');
  await change(page, "document.querySelector('dialog').showModal()");
  expect(await hasPile(page, 50, 100)).toBe(true);
  expect(countPixels(await snowPixels(page), [0, 200, 480, 360])).toBe(0);
  expect(await page.evaluate("heard.filter((name) => name !== 'dialog')")).toEqual([]);
});

test("it takes :last-child from nothing that cares, and comes back when the body's content is replaced", async () => {
  const page = await site.open('<style>body>:last-child{margin-left:90px}</style><p class="box" style="height:70px">');
  await start(page, '.box');
  expect((await page.locator('p').boundingBox()).x).toBe(90);
  await page.evaluate('snow.destroy()');
  await page.evaluate(
    (markup) => {
      document.body.innerHTML = markup;
    },
    box(50, 100),
  );
  await start(page, '.box');
  await change(
    page,
    (markup) => {
      document.body.innerHTML = markup;
    },
    box(250, 200),
  );
  expect(await hasPile(page, 250, 200)).toBe(true);
});

test.each([
  ['running before it', { autoplay: true }, false, 12],
  ['running after it', { autoplay: true }, true, 12],
  ['running, in its first frame', { autoplay: true }, false, 1],
  ['paused', {}, false, 12],
  ['paused, in its first frame', {}, false, 1],
])('a page that a script moves in each frame shows no lag, with the snow %s', async (_, options, isFirst, steps) => {
  const page = await site.open(`<div id="sheet">${box(50, 250)}</div>`);
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    // Once the last move is made, no callback runs in any later frame.
    window.requestAnimationFrame = (callback) => request((now) => now > window.lastFrame || callback(now));
    let step = 0;
    window.glide = function glide(now) {
      requestAnimationFrame(glide);
      if (!window.steps) return;
      document.getElementById('sheet').style.transform = `translateY(${-15 * ++step}px)`;
      if (step === window.steps) window.lastFrame = now;
    };
  });
  if (isFirst) await page.evaluate('glide()');
  await start(page, '.box', { count: 20, ...options });
  await settle(page);
  if (!isFirst) await page.evaluate('glide()');
  await page.evaluate(`steps = ${steps}`);
  await expect.poll(() => page.evaluate('window.lastFrame')).toBeGreaterThan(0);
  expect(await hasPile(page, 50, 250 - 15 * steps)).toBe(true);
});

test('under reduced motion a click leaves the pile, since nothing would bring it back', async () => {
  const page = await site.open('<button style="margin:40px;height:50px">Buy</button>', { reducedMotion: 'reduce' });
  await start(page, 'button', { autoplay: true });
  const before = await grains(page);
  await page.click('button');
  expect(before.length).toBeGreaterThan(50);
  expect(await grains(page)).toEqual(before);
});

test('an element that another window made is a target and can be shaken, unless it shows there', async () => {
  const page = await site.open('<iframe hidden></iframe>');
  const result = await page.evaluate(async () => {
    const other = window.frames[0].document;
    const guest = document.body.appendChild(other.createElement('h1'));
    guest.append('Sale');
    const snow = window.snowsettle.snowOn(guest, { autoplay: false });
    await snow.ready;
    const counts = [snow.settled().length > 0];
    snow.shake(guest);
    counts.push(snow.settled().length > 0);
    try {
      window.snowsettle.snowOn(other.body);
    } catch ({ message }) {
      return [counts, message];
    }
  });
  expect(result).toEqual([[true, false], expect.stringContaining('elements of this page')]);
});

test('a class that is written on the body in every frame makes it read no more of a larger page', async () => {
  const page = await site.open(`${box(50, 100)}<div style="height:2000px"></div>
    ${`<section>${'<p style="position:absolute">a</p>'.repeat(50)}</section>`.repeat(100)}`);
  await page.evaluate(() => {
    window.read = new Set();
    const [style, { observe }] = [getComputedStyle, IntersectionObserver.prototype];
    window.getComputedStyle = (element, pseudo) => window.read.add(element) && style(element, pseudo);
    IntersectionObserver.prototype.observe = function (element) {
      window.read.add(element);
      observe.call(this, element);
    };
  });
  await start(page, '.box');
  await change(
    page,
    async (markup) => {
      for (let frame = 0; frame < 20; frame++) {
        document.body.className = `frame-${frame}`;
        if (frame === 10) document.body.insertAdjacentHTML('afterbegin', markup);
        await new Promise(requestAnimationFrame);
      }
    },
    box(250, 200),
  );
  expect(await hasPile(page, 250, 200)).toBe(true);
  expect(await page.evaluate('read.size')).toBeLessThan(30);
});

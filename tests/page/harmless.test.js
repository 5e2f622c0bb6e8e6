// snowOn does no harm to the page that it decorates.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { change, countPixels, grains, pngOf, settle, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();

const CAMPAIGN = readFileSync(join(ROOT, 'src/demo/examples/campaign.html'), 'utf8').replace(
  /<script type="module">.*?<\/script>/s,
  '<script src="/snow.js"></script>',
);
const TARGETS = '#logo, h1, .card, button, #avatar, .item';

const describePage = () => ({
  scrollSize: [document.documentElement.scrollWidth, document.documentElement.scrollHeight, innerWidth],
  markup: document.documentElement.outerHTML.replace(/<snowsettle-overlay.*<\/snowsettle-overlay>/, ''),
  sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
  boxes: [...document.querySelectorAll('body, body :not(snowsettle-overlay, snowsettle-overlay *)')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height];
  }),
});

test.each([
  ['a desktop', { viewport: { width: 1280, height: 720 } }],
  ['a phone', { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true }],
])('on %s the campaign page gets snow on every target, and is otherwise as it was', async (_, device) => {
  const page = await site.open(CAMPAIGN, device);
  const before = await page.evaluate(describePage);
  const spoken = await page.locator(':root').ariaSnapshot();
  await page.evaluate((targets) => {
    window.snow = window.snowsettle.snowOn(targets, { autoplay: false, pixelRatio: 0.5 });
    return window.snow.ready;
  }, TARGETS);
  expect(await page.evaluate(describePage)).toEqual(before);
  expect(await page.locator(':root').ariaSnapshot()).toBe(spoken);
  expect(await page.locator('snowsettle-overlay').getAttribute('aria-hidden')).toBe('true');

  const all = await grains(page);
  for (const selector of ['#logo', 'h1', '#cta', '.card']) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    const on = all.filter(
      (grain) => grain.x > x && grain.x < x + width && grain.y > y - 14 && grain.y < y + height / 2,
    );
    expect(on.length, selector).toBeGreaterThan(30);
  }
  const { count } = await page.evaluate(() => window.snow.stats());
  expect(count).toBeLessThan((device.viewport.width * device.viewport.height) / 1000);

  await page.evaluate(() => {
    scrollTo(0, 1e6);
    return window.snow.advance(0);
  });
  expect((await page.evaluate(describePage)).scrollSize).toEqual(before.scrollSize);
  const shrunk = await page.evaluate(() => {
    document.querySelector('main').remove();
    return document.documentElement.scrollHeight;
  });
  expect(shrunk).toBe(device.viewport.height);
  expect(page.messages).toEqual([]);
});

test("clicks, hover, typing, selection and the wheel pass through, whatever the page's own rules", async () => {
  const page = await site.open(`<style>*,canvas{pointer-events:auto!important;position:relative!important}
    canvas{max-width:50%;border:9px solid}</style>
    <button onclick="window.clicks++">Buy</button><input><p>Woollen</p><div style="height:2000px"></div>`);
  await page.evaluate('clicks = 0');
  await start(page, 'button, input, p', { pointer: true });
  await page.click('button');
  expect(await page.evaluate("[clicks, document.querySelector('button').matches(':hover')]")).toEqual([1, true]);
  await page.click('input');
  await page.keyboard.type('a b');
  expect(await page.inputValue('input')).toBe('a b');
  await page.dblclick('p', { position: { x: 20, y: 8 } });
  expect(await page.evaluate('String(getSelection())')).toBe('Woollen');
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate('scrollY')).toBe(100);
  expect((await page.locator('canvas').boundingBox()).width).toBe(480);
});

test('it is not printed, and comes back afterwards', async () => {
  const page = await site.open('<div class="box" style="margin:40px;height:100px"></div>');
  await start(page, '.box');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('canvas').isVisible()).toBe(false);
  await page.emulateMedia({ media: 'screen' });
  await settle(page);
  expect(countPixels(await snowPixels(page), [100, 36, 200, 40])).toBe(400);
});

test('a strict content security policy is not violated', async () => {
  site.files.set('/hill.png', { body: pngOf(60, 60, (_, y) => y > 20) });
  site.files.set('/art.svg', {
    body: '<svg viewBox="0 0 9 9"><style>*{fill:red}</style><circle r="5" style="opacity:1"/></svg>',
  });
  site.files.set('/page.css', {
    body: 'body{display:flex;gap:20px;margin:40px}circle{fill:none;stroke:red;stroke-width:8}',
  });
  const page = await site.open(
    `<!doctype html><link rel="stylesheet" href="/page.css"><script src="/snow.js"></script><body>
     <svg width="60" height="60"><circle cx="30" cy="30" r="25"/></svg><img src="/hill.png"><h1>Sale</h1>`,
    { headers: { 'content-security-policy': "default-src 'self'; img-src 'self' blob:" } },
  );
  await page.waitForLoadState();
  await page.evaluate(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
    document.body.append(document.createElement('snow-settle'));
  });
  await start(page, 'svg, img, h1', { debug: true });
  const shape = await page.evaluate(() =>
    window.snowsettle.silhouette('/art.svg', { x: 0, y: 0, width: 9, height: 9 }),
  );
  await page.evaluate(() => window.snowsettle.illustration('/art.svg', { x: 0, y: 0, width: 9, height: 9 }));
  await page.evaluate(() => window.snow.advance(0.2));
  const columns = new Set((await grains(page)).map(({ x }) => Math.min(2, Math.floor((x - 30) / 80))));
  expect([shape.lines.length, columns.size]).toEqual([1, 3]);
  expect([await page.evaluate('violations'), page.messages]).toEqual([[], []]);
});

test('with no WebGL2 it warns once, leaves nothing in the page, and every call is safe', async () => {
  const page = await site.open('<h1>Sale</h1>');
  const result = await page.evaluate(async () => {
    HTMLCanvasElement.prototype.getContext = () => null;
    const snow = window.snowsettle.snowOn('h1');
    await snow.ready;
    snow.set({ wind: 9 });
    snow.shake(document.body);
    await snow.advance(1);
    const left = [snow.settled().length, document.documentElement.children.length];
    snow.destroy();
    return left;
  });
  expect([result, page.messages]).toEqual([[0, 2], [expect.stringContaining('WebGL2')]]);
});

test('a script in the head waits for the page', async () => {
  const page = await site.open(`<!doctype html><script src="/snow.js"></script>
    <script>snow = snowsettle.snowOn('h1', { autoplay: false })</script><body><h1>Sale</h1>`);
  await page.evaluate('snow.ready');
  expect((await grains(page)).length).toBeGreaterThan(20);
  expect(page.messages).toEqual([]);
});

test('under reduced motion piles are full and still, follow the page, and no frame is asked for', async () => {
  const page = await site.open(
    `<style>@keyframes spin{to{rotate:1turn}}</style><div style="height:2000px"></div>
     <div style="position:fixed;width:9px;height:9px;animation:spin 1s infinite"></div>
     <div class="box" style="position:absolute;top:1000px;width:200px;height:100px"></div>`,
    { reducedMotion: 'reduce' },
  );
  await start(page, '.box', { autoplay: true, cover: 0 });
  await change(page, () => scrollTo(0, 900));
  expect(countPixels(await snowPixels(page), [50, 92, 150, 100])).toBe(800);
  const asked = await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    for (let i = 0; i < 10; i++) await new Promise(request);
    return [count, window.snow.stats().time];
  });
  expect(asked).toEqual([0, 0]);
});

test('buttons and links shed on a click or a key; data-snow-shed and shake decide for the rest', async () => {
  const items = [
    '<button id="button">x</button>',
    '<a id="link" href="#" class="box">x</a>',
    '<div id="custom" role="button" tabindex="0" class="box"></div>',
    '<button id="never" data-snow-shed=" Never ">x</button>',
    '<div id="card" class="box"></div>',
    '<div id="form" class="box" data-snow-shed="click"><input size="1"></div>',
  ];
  const page = await site.open(
    `<style>[id]{width:60px;height:50px;margin:40px 10px}body{display:flex}</style>${items.join('')}`,
  );
  await start(page, '[id]');
  const snowy = async () => {
    const all = await grains(page);
    return items.map((_, i) => +all.some(({ x }) => Math.floor(x / 80) === i)).join('');
  };
  await page.click('#card');
  await page.click('#never');
  await page.press('#link', ' ');
  await page.press('input', ' ');
  expect(await snowy()).toBe('111111');
  await page.click('#button');
  expect(await snowy()).toBe('011111');
  await page.press('#link', 'Enter');
  await page.press('#custom', ' ');
  await page.click('input');
  expect(await snowy()).toBe('000110');
  await page.evaluate("snow.shake(document.getElementById('never'))");
  expect(await snowy()).toBe('000010');
  await page.evaluate('snow.shake()');
  expect(await snowy()).toBe('000000');
  await page.evaluate('snow.advance(20)');
  expect(await snowy()).toBe('111111');
});

test('data-snow-shed="move" sheds at a jolt, and data-snow-shelter lets snow inside an outline', async () => {
  const ring = (attribute = '') =>
    `<svg ${attribute} viewBox="0 0 60 60"><path fill-rule="evenodd" d="M0 0h60v60H0zM4 4h52v52H4zM15 35h30v8H15z"/></svg>`;
  const items = [
    '<button data-snow-shed="move">x</button>',
    '<button>x</button>',
    ring('data-snow-shelter="false"'),
    ring(),
  ];
  const page = await site.open(
    `<style>body>*{width:60px;height:60px;margin:40px 10px}body{display:flex}</style>${items.join('')}`,
  );
  await start(page, 'button, svg');
  const snowy = async (top, bottom) => {
    const all = (await grains(page)).filter(({ y }) => y > top && y < bottom);
    return items.map((_, i) => +all.some(({ x }) => Math.floor(x / 80) === i)).join('');
  };
  const slide = (pixels) =>
    page.evaluate(async (pace) => {
      for (let step = 1; step <= 4; step++) {
        for (const button of document.querySelectorAll('button')) button.style.translate = `0 ${step * pace}px`;
        await snow.advance(0.1);
      }
    }, pixels);
  expect(await snowy(55, 76)).toBe('0010');
  await page.click('button');
  await slide(3);
  expect(await snowy(0, 400)).toBe('1111');
  await page.evaluate('snow.set({ growth: 0 })');
  await slide(40);
  expect(await snowy(0, 400)).toBe('0111');
});

test('silhouette names a missing file, a foreign one and a huge one', async () => {
  site.files.set('/hill.png', { body: pngOf(60, 60, (_, y) => y > 20) });
  site.files.set('/huge.png', { body: Buffer.alloc(40 * 1024 * 1024) });
  const page = await site.open(`<img src="${site.otherOrigin}/hill.png">`);
  const errors = await page.evaluate((other) => {
    const sources = ['/none.png', `${other}/hill.png`, document.images[0], '/huge.png'];
    const box = { x: 0, y: 0, width: 99, height: 99 };
    return Promise.all(
      sources.map((source) => window.snowsettle.silhouette(source, box).catch((error) => error.message)),
    );
  }, site.otherOrigin);
  const causes = [/answered 404/, /unreachable.*CORS/, /another origin/, /too large/];
  expect(errors).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});

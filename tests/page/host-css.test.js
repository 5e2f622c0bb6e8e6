// The page's rules must not reach what the library adds, nor that the page's layout or its controls.
import { describe, expect, test } from 'vitest';
import { BOX, buttonOf, CORNER, hasPile, openHost, snowOnBox } from '../support/host.js';
import { change, settle, useSite } from '../support/site.js';

const site = useSite();

async function snowOnPage(html, options) {
  const page = await openHost(site, html, options);
  await page.evaluate(`${snowOnBox('toggle: true')}; snow.ready`);
  await settle(page);
  return page;
}

test.each([
  'body:has(:not(:defined)) { opacity: 0 }',
  ':not(:defined) { visibility: hidden }',
  '* { position: relative }',
  '* { position: relative !important }',
  '*:not(html, head, style, script, body, .box) { all: unset }',
  ':where(:not(html, iframe, canvas, img, svg, video, svg *, body, .box)) { all: unset; display: revert }',
  'body > * { margin: 30px; padding: 20px; width: 100% } .box { padding: 0 }',
  '* { transition: all 9s }',
  '* { width: 100%; height: 100% }',
  ':empty:not(.box) { display: none }',
  '* { pointer-events: none } a, button { pointer-events: auto }',
  'html { transform: translateZ(0); height: 3000px } ::backdrop { background: blue }',
])('under `%s` the snow shows, and the switch is in its corner and works', async (css) => {
  const page = await snowOnPage(`<style>${css}</style>${BOX}`);
  expect([await hasPile(page), await buttonOf(page).boundingBox()]).toEqual([true, CORNER]);
  await buttonOf(page).click();
  expect([await hasPile(page), page.messages]).toEqual([false, []]);
});

test("the page's own rule for the switch moves it, also under a reset", async () => {
  const css =
    '*:not(style, script, head, html, body, .box) { all: unset } snowsettle-toggle#_, snowsettle-toggle:not(#_)';
  const page = await snowOnPage(`<style>${css} { left: auto; right: 16px }</style>${BOX}`);
  expect(await buttonOf(page).boundingBox()).toEqual({ ...CORNER, x: 424 });
});

test.each([
  '* { transition: all .3s } main:last-child { padding-top: 50px }',
  '* { transition: all .3s .2s } main:last-child p { margin-top: 50px }',
  'main:last-child::before { content: ""; display: block; height: 50px }',
  'body:has(> main:last-child) { padding-top: 50px }',
])('under `%s` the page stays where it is', async (css) => {
  const page = await openHost(site, `<style>${css}</style>${BOX}<main><p>Last</p></main>`);
  const place = async () => {
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    return page.locator('p').boundingBox();
  };
  const before = await place();
  await page.evaluate(`${snowOnBox('toggle: true')}; snow.ready`);
  await settle(page);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect([await place(), await buttonOf(page).count()]).toEqual([before, 1]);
});

describe('on a phone, the switch keeps off', () => {
  const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
  const HOME = { ...CORNER, y: 588 };
  const BAR = 'position:fixed;left:0;bottom:0;width:100%;height:120px;border:0;margin:0;background:#400';
  const REJECT = 'position:absolute;left:10px;bottom:10px;width:120px;height:44px';
  const bar = (control) => `<div id="bar" style="${BAR}">We use cookies.${control}</div>`;
  const CONSENT = bar(`<button style="${REJECT}">Reject</button>`);
  const inShadow = (mode) => `<div id="bar"><template shadowrootmode="${mode}">${CONSENT}</template></div>`;

  async function expectAbove(page, top) {
    const { y, height } = await buttonOf(page).boundingBox();
    expect(y + height).toBeLessThanOrEqual(top);
    expect(y + height).toBeGreaterThan(top - 40);
  }

  test.each([
    ['a consent bar', CONSENT, 520],
    ['one whose button nothing marks as such', bar(`<a style="${REJECT}">Reject</a>`), 520],
    ['a tall frame', `<iframe id="bar" style="${BAR};height:400px"></iframe>`, 240],
    ['a frame that fills the view, as far as it can', `<iframe id="bar" style="${BAR};height:100%"></iframe>`, 52],
    [
      'a bar with a closed shadow root',
      bar('<template shadowrootmode="closed"><button>Reject</button></template>'),
      520,
    ],
    ['one in a frame', `<iframe id="bar" style="${BAR}" srcdoc="<button>Reject</button>"></iframe>`, 520],
    ['one in an open shadow root', inShadow('open'), 520],
    ['one in a closed shadow root', inShadow('closed'), 520],
  ])('%s, and goes home when that has gone', async (_, html, top) => {
    const page = await snowOnPage(BOX + html, PHONE);
    await expectAbove(page, top);
    await change(page, () => document.getElementById('bar').remove());
    expect(await buttonOf(page).boundingBox()).toEqual(HOME);
  });

  test('a bar that slides in later, so that a tap on Reject reaches it', async () => {
    const page = await snowOnPage(`<style>@keyframes in { from { translate: 0 100% } }</style>${BOX}`, PHONE);
    expect(await buttonOf(page).boundingBox()).toEqual(HOME);
    const slideIn = async (html) => {
      document.body.insertAdjacentHTML('beforeend', html);
      const bar = document.getElementById('bar');
      bar.onclick = ({ target }) => console.log(target.textContent);
      bar.style.animation = 'in .2s';
      await bar.getAnimations()[0].finished;
    };
    await change(page, slideIn, CONSENT);
    const heard = page.waitForEvent('console');
    await page.touchscreen.tap(32, 608);
    expect([(await heard).text(), await page.evaluate(() => snow.snowing)]).toEqual(['Reject', true]);
  });

  test('a bar that is rendered late, into a shadow root deep in the page', async () => {
    const page = await snowOnPage(
      `${BOX}<div><div id="widget"><template shadowrootmode="open"></template></div></div>`,
      PHONE,
    );
    await change(page, `widget.shadowRoot.innerHTML = '${CONSENT}'`);
    await expectAbove(page, 520);
  });

  test('the last rows of a list of links, but does not dodge those that can scroll on', async () => {
    const rows = (count) => '<a href="/" style="display:block;height:50px">Story</a>'.repeat(count);
    const page = await snowOnPage(`${BOX}${rows(20)}<div style="height:99px"></div>${rows(4)}`, PHONE);
    for (const y of [0, 150, 300]) {
      await change(page, `scrollTo(0, ${y})`);
      expect(await buttonOf(page).boundingBox()).toEqual(HOME);
    }
    await change(page, () => scrollTo(0, 9999));
    await expectAbove(page, 440);
  });

  test('the words of a row, where rows fill the view', async () => {
    const rows = '<a href="/" style="display:block;height:50px">Story</a>'.repeat(20);
    const page = await snowOnPage(BOX + rows, PHONE);
    await change(page, () => scrollTo(0, 9999));
    expect(await buttonOf(page).boundingBox()).toEqual({ ...HOME, x: 308 });
  });

  test('a link that a scroll has left under it', async () => {
    const link = '<a href="/" style="position:absolute;left:10px;top:1600px;height:20px">Privacy</a>';
    const page = await snowOnPage(`${BOX}<div style="height:2000px"></div>${link}`, PHONE);
    await change(page, () => scrollTo(0, 1000));
    await expectAbove(page, 600);
    await change(page, () => scrollTo(0, 0));
    expect(await buttonOf(page).boundingBox()).toEqual(HOME);
  });
});

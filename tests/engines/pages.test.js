// The pages in tests/page/cases, judged from their pixels.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pagesFor } from '../page/cases/index.js';
import { expectRightSnow, publish, runIn } from '../support/cases.js';
import { CONTAINERS, containerPage, expectConfined } from '../support/container.js';
import { useServer } from '../support/site.js';
import { brushIn, COLORS, LAYOUTS, misplaced, PINNED, THEME, tintIn } from '../support/surroundings.js';
import { sweep } from '../support/tiers.js';
import { launchFirefox, launchWebKit, startDisplay, useBrowser } from './browsers.js';

/** One of each kind. */
const SMOKE_PAGES = /: (stacking|contain-paint|shadow-scroller|ordinary|icons-and-strings|inline SVG|smooth-wrapper)$/;

const site = useServer();
let display;

beforeAll(async () => {
  display = await startDisplay();
});
afterAll(() => display?.close());

describe.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('%s', (engine, launch) => {
  let browser;
  useBrowser(
    () => launch(display.env),
    (given) => {
      browser = given;
    },
  );

  sweep(test, pagesFor(engine), ([name]) => SMOKE_PAGES.test(name))('%s', async (name, page) => {
    site.files.set('/page.html', { body: publish(site, page), headers: page.headers });
    await browser.open(`${site.origin}/page.html`);
    await expectRightSnow(browser, page, `${name} ${engine}`);
  });

  sweep(test, Object.entries(CONTAINERS))('a container with %s', async (_, page) => {
    site.files.set('/page.html', { body: publish(site, containerPage(page)) });
    await browser.open(`${site.origin}/page.html`);
    await expectConfined(browser, page);
  });

  test('the modules load by URL, and a file that fails gives one report', async () => {
    async function visit() {
      site.files.set('/page.html', { body: publish(site, { body: '<div class="box" style="margin:99px"></div>' }) });
      await browser.open(`${site.origin}/page.html`);
      const start = `window.snow = (await import('/dist/page.js')).snowOn('.box', { count: 9, icicles: 9 })`;
      await runIn(browser, `${start}; await snow.ready; await snow.advance(0.1)`);
      return browser.evaluate('[snow.settled().length > 0, warnings]');
    }
    const [path, file] = [...site.files].find(([name]) => name.startsWith('/dist/snowfall-'));
    site.files.delete(path);
    const withoutFile = await visit().finally(() => site.files.set(path, file));
    expect(withoutFile).toEqual([false, ['snowsettle: the code for the snow could not be loaded']]);
    expect(await visit()).toEqual([true, []]);
  });

  test('snowOn() chooses a card, and the toggle takes its snow and brings it back', async () => {
    const body = '<div class="box" style="margin:99px"></div><p style="font:16px serif">Words</p>';
    site.files.set('/page.html', { body: publish(site, { body }) });
    await browser.open(`${site.origin}/page.html`);
    const states = await browser.evaluate(`(async () => {
      const snow = snowsettle.snowOn('auto', { toggle: true, count: 9 });
      const states = [];
      for (const hasSnow of [true, false, true]) {
        while (snow.settled().length > 0 !== hasSnow) await frame();
        const button = document.querySelector('snowsettle-toggle').shadowRoot.firstChild;
        states.push([button.getAttribute('aria-pressed'), button.offsetWidth, localStorage.length].join());
        if (states.length < 3) button.click();
      }
      return [...states, ...warnings];
    })()`);
    expect(states).toEqual(['true,40,0', 'false,40,1', 'true,40,0']);
  });

  test('the switch is in its corner under a reset, and moves above a consent bar', async () => {
    const css = '*:not(html, head, style, script) { all: unset; position: relative }';
    const bar = '<div style="position:fixed;left:0;bottom:0;width:100%;height:99px"><button>Reject</button></div>';
    site.files.set('/page.html', { body: publish(site, { css, body: '' }) });
    await browser.open(`${site.origin}/page.html`);
    const gaps = async (action) =>
      runIn(
        browser,
        `${action}; await settle();
        const { left, bottom } = document.querySelector('snowsettle-toggle').shadowRoot.firstChild.getBoundingClientRect();
        return [left, innerHeight - bottom]`,
      );
    expect(await gaps(`snowsettle.snowOn([], { toggle: true, count: 0 })`)).toEqual([12, 12]);
    expect(await gaps(`document.body.insertAdjacentHTML('afterbegin', '${bar}')`)).toEqual([12, 108]);
  });

  async function inBlankPage(run, ...values) {
    site.files.set('/page.html', { body: publish(site, { body: '' }) });
    await browser.open(`${site.origin}/page.html`);
    return browser.evaluate(`(${run})(snowsettle, ...${JSON.stringify(values)})`);
  }

  test('the pointer brushes the place that it is over, however the canvas is laid out', async () => {
    expect(misplaced(await inBlankPage(brushIn, LAYOUTS))).toEqual([]);
  });

  test.each(['', PINNED])('a colour is resolved against a canvas with the style "%s"', async (own) => {
    expect(await inBlankPage(tintIn, THEME, Object.keys(COLORS), own)).toEqual({ lit: COLORS, noticed: [] });
  });
});

// The pages in tests/pages, judged from their pixels.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pagesFor } from '../pages/index.js';
import { expectRightSnow, publish } from '../support/pages.js';
import { useServer } from '../support/site.js';
import { brushIn, COLORS, LAYOUTS, misplaced, PINNED, THEME, tintIn } from '../support/surroundings.js';
import { launchFirefox, launchWebKit, startDisplay } from './browsers.js';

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
  beforeAll(async () => {
    browser = await launch(display.env);
  });
  afterAll(() => browser?.close());

  test.each(pagesFor(engine))('%s', async (name, page) => {
    site.files.set('/page.html', { body: publish(site, page), headers: page.headers });
    await browser.open(`${site.origin}/page.html`);
    await expectRightSnow(browser, page, `${name} ${engine}`);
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

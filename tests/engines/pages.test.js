// The pages in tests/pages, judged from their pixels.
import { afterAll, beforeAll, describe, test } from 'vitest';
import { pagesFor } from '../pages/index.js';
import { expectRightSnow, publish } from '../support/pages.js';
import { useServer } from '../support/site.js';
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
});

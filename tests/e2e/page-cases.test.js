// A few pages of each kind. No loop runs under reduced motion, so only a page that is followed by its events is right.
import { test } from 'vitest';
import { pagesFor } from '../pages/index.js';
import { expectRightSnow, openInChromium } from '../support/pages.js';
import { useSite } from '../support/site.js';

const site = useSite();

test.each(pagesFor('Chromium').filter(([, { isBasic }]) => isBasic))('%s', async (name, page) => {
  await expectRightSnow(await openInChromium(site, page, { reducedMotion: 'reduce' }), page, `${name} still`);
});

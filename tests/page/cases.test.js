// Every page in tests/page/cases. The basic ones, which `npm test` runs under reduced motion, have the loop running here.
import { test } from 'vitest';
import { expectRightSnow, openInChromium } from '../support/pages.js';
import { useSite } from '../support/site.js';
import { pagesFor } from './cases/index.js';

const site = useSite();

test.each(pagesFor('Chromium'))('%s', async (name, page) => {
  const reducedMotion = page.isBasic ? 'no-preference' : 'reduce';
  await expectRightSnow(await openInChromium(site, page, { reducedMotion }), page, name);
});

import { describe, test } from 'vitest';
import { expectRightSnow, openInChromium } from '../support/cases.js';
import { useSite } from '../support/site.js';
import { sweep } from '../support/tiers.js';
import { pagesFor } from './cases/index.js';

const site = useSite();
const pages = pagesFor('Chromium');

// No loop runs here, so only a page that is followed by its events is right.
describe('under reduced motion', () => {
  test.each(pages)('%s', async (name, page) => {
    await expectRightSnow(await openInChromium(site, page, { reducedMotion: 'reduce' }), page, `${name} still`);
  });
});

describe('with the loop running', () => {
  sweep(
    test,
    pages,
    ([, { isBasic }]) => isBasic,
  )('%s', async (name, page) => {
    await expectRightSnow(await openInChromium(site, page), page, name);
  });
});

// Nothing drives the clock here, which shows that the page is followed with no help.
describe('on the real clock', () => {
  const KINDS = /menus that open|defined late|shadow-scroller/;
  test.each(pages.filter(([name]) => KINDS.test(name)))('%s', async (name, page) => {
    const tab = await openInChromium(site, { ...page, isReal: true }, { reducedMotion: 'reduce' });
    await expectRightSnow(tab, page, `${name} real`);
  });
});

// Pages whose names and scripts change what the library stands on.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OLD_LIBRARIES } from '../../scripts/system.js';
import { BOX, buttonOf, CORNER, guestsOf, hasPile, openHost, QUICK, snowOnBox } from '../support/host.js';
import { change, frames, settle, useSite } from '../support/site.js';

const site = useSite();

const SHOP = `<style>h1 { margin: 30px 20px 0; font-size: 40px } h1::before { content: "*" } svg { margin: 30px 20px }
    form { margin: 30px 20px; width: 300px; height: 110px; border-radius: 12px; background: red; overflow: hidden }
    button { margin: 40px; width: 90px; height: 40px; border: 0; background: maroon }</style>
  <h1>Rooms</h1><form><button>Book</button></form><svg width="80" height="60"><path d="M0 60 40 20 80 60z" fill="red"/></svg>`;

/** The grains that `'auto'` lays on the page, once some have fallen too. Then the switch must end them. */
async function grainsOn(html, prepare = () => {}) {
  const page = await openHost(site, html, { reducedMotion: 'no-preference' });
  await page.evaluate(prepare);
  await page.evaluate(`window.snow = snowsettle.snowOn('auto', { ${QUICK}, seed: 1, autoplay: false, toggle: true,
    color: 'color-mix(in srgb, white, blue 9%)', icicles: 1, mist: 0.2, lights: [{ x: 9, y: 9, radius: 99 }],
    shaders: { motion: 'uniform float k; vec2 motion(Flake flake, vec2 v) { return v + k; }' } }); snow.ready`);
  await settle(page);
  const grains = await page.evaluate(() => snow.advance(0.5).then(() => snow.settled().join()));
  await page.mouse.click(32, 328);
  await page.evaluate(() => snow.advance(2));
  expect([await guestsOf(page), page.messages]).toEqual([[0, 1], []]);
  await page.evaluate(() => snow.destroy());
  expect(await guestsOf(page)).toEqual([0, 0]);
  return grains;
}

describe('the snow is the same', () => {
  let plain;
  async function expectSame(grains) {
    plain ??= await grainsOn(SHOP);
    expect(plain.split(',').length).toBeGreaterThan(3000);
    expect(grains === plain).toBe(true);
  }

  test('where fields and images are named after every member of their form and of the document', async () => {
    function shadowAll() {
      const form = document.forms[0];
      const named = (tag, owner) => {
        const names = [];
        for (const name in owner) names.push(name);
        return names.map((name) => Object.assign(document.createElement(tag), { name, hidden: true }));
      };
      const [fields, images] = [named('input', form), named('img', document)];
      form.append(...fields);
      // The test's own helpers need this one.
      document.body.append(...images.filter(({ name }) => name !== 'documentElement'));
    }
    await expectSame(await grainsOn(SHOP, shadowAll));
  });

  test.each(Object.entries(OLD_LIBRARIES))('beside %s', async (_, path) => {
    site.files.set('/old.js', { body: readFileSync(path) });
    const head = '<!doctype html><script src="/old.js"></script><script src="/snow.js"></script>';
    const grains = await grainsOn(`<script src="/old.js"></script>${SHOP}`);
    await expectSame(grains);
    const first = await site.open(`${head}<body style="margin:0">${BOX.replace('style="', 'style="background:red;')}`);
    expect(await first.evaluate(`${snowOnBox('')}; snow.ready.then(() => snow.settled().length)`)).toBeGreaterThan(0);
  });
});

describe('a script that removes what it does not know', () => {
  const GUARDS = {
    'at once': '(remove) => remove()',
    'in the next frame': 'requestAnimationFrame',
  };
  const guard = (selector, when) => `<script>window.removals = 0;
    new MutationObserver(() => (${when})(() => {
      for (const stranger of document.querySelectorAll('${selector}')) { stranger.remove(); removals++ }
    })).observe(document, { childList: true, subtree: true })</script>`;

  test.each([
    ['everything', 'at once', '[aria-hidden], snowsettle-dock', 'toggle: true'],
    ['the switch', 'at once', 'snowsettle-dock', 'toggle: true'],
    ['the switch', 'in the next frame', 'snowsettle-dock', 'toggle: true'],
    ['the inside of the switch', 'at once', 'snowsettle-toggle', 'toggle: true'],
    ['the overlay', 'at once', 'snowsettle-overlay', ''],
  ])('ends the snow after a few tries, with one warning: %s, %s', async (_, when, selector, options) => {
    const page = await openHost(site, BOX + guard(selector, GUARDS[when]));
    await page.evaluate(snowOnBox(options));
    await page.waitForFunction(() => !snow.snowing);
    await frames(page);
    expect(page.messages).toEqual([expect.stringMatching(/the snow has stopped.* keeps removing <snowsettle-/)]);
    expect(await guestsOf(page)).toEqual([0, 0]);
    expect(await page.evaluate(() => removals)).toBeLessThanOrEqual(10);
  });

  test.each([
    ['swaps the body', `document.body.innerHTML = '${BOX}'; await settle()`],
    ['rewrites it in one task', `document.body.innerHTML += '<p>'; await null`],
    [
      'morphs it',
      `for (const child of [...document.body.children]) child.matches('.box, script') || child.remove();
      await settle(); pass(150)`,
    ],
  ])('is not mistaken for one that %s many times', async (_, once) => {
    const page = await openHost(site, `${BOX}<script>${snowOnBox('toggle: true')}</script>`);
    await change(page, `(async () => { for (let i = 0; i < 8; i++) { ${once} } })()`);
    expect([await hasPile(page), await guestsOf(page), page.messages]).toEqual([true, [1, 1], []]);
  });
});

describe('with a new root', () => {
  const PAGE = `<!doctype html><style>body { margin: 0 } .box { background: red }</style>${BOX}`;

  test.each([
    ['written and closed', 'document.open(); document.write(html); document.close()'],
    ['written and left open', 'document.open(); document.write(html)'],
    [
      'put in after a while with none',
      `document.documentElement.remove();
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      await snow.advance(0.1); snow.set({ wind: 3 }); snow.shake(); snow.play(); snowsettle.snowOn('p', { toggle: true }).destroy();
      document.append(new DOMParser().parseFromString(html, 'text/html').documentElement)`,
    ],
  ])('%s, the snow is back and the switch works', async (_, replace) => {
    const page = await openHost(site, `${BOX}<script>${snowOnBox('toggle: true')}</script>`);
    await change(page, `(async (html) => { ${replace} })(${JSON.stringify(PAGE)})`);
    expect([await hasPile(page), await guestsOf(page)]).toEqual([true, [1, 1]]);
    await page.mouse.click(CORNER.x + 20, CORNER.y + 20);
    expect([await hasPile(page), page.messages]).toEqual([false, []]);
    expect(await buttonOf(page).getAttribute('aria-pressed')).toBe('false');
  });
});

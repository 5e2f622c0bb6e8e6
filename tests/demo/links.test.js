// Links that people have typed or kept, opened in the built demo.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TYPED_LINKS_V1 } from '../fixtures/typed-links-v1.js';
import { codeAt } from '../manual/pages.js';
import { advance, grains, notice, settings, startDemo, stats } from '../support/demo.js';

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

/** Opens an address just as it is, and expects this scene. */
async function follow(address, scene) {
  const page = await demo.testPage({ viewport: { width: 400, height: 400 } });
  await page.goto(demo.url + address);
  await page.waitForFunction(() => window.snow);
  if (scene) expect(await page.locator('a[aria-current]').getAttribute('href')).toContain(`scene=${scene}`);
  return page;
}

test.each(Object.entries(TYPED_LINKS_V1))('%s', async (_, link) => {
  const page = await follow(link.query, link.scene);
  expect(await notice(page)).toMatch(link.names ?? /^$/);
  const found = await settings(page);
  expect(found).toMatchObject(link.settings);
  expect((await stats(page)).time).toBe(0);
  if ('hasSprites' in link) expect(found.sprites > 0).toBe(link.hasSprites);
  if (link.text) expect(await page.getByLabel('Your words').inputValue()).toBe(link.text);
});

test('the link in the manual', async () => {
  const page = await follow(codeAt('docs/demo.md, Links', 'text').trim(), 'text');
  expect(await settings(page)).toMatchObject({ wind: -25, size: [2, 18] });
  expect([await page.getByLabel('Your words').inputValue(), await notice(page)]).toEqual(['Let it snow', '']);
});

test('a drawing gets the same snow from the query as from the fragment, and an empty one gets none', async () => {
  const parts = 'scene=draw&autoplay=false&count=0&cover=1&ground=false&seed=1';
  const drawing = 'drawing=cbUc4gAeckscA.pecgAhkgAgAjI.2';
  async function grainsAt(address) {
    const page = await follow(address, 'draw');
    await advance(page, 0);
    return grains(page);
  }
  const first = await grainsAt(`?${parts}#${drawing}`);
  expect(first.length).toBeGreaterThan(0);
  expect(await grainsAt(`#${parts}&${drawing}`)).toEqual(first);
  expect(await grainsAt(`?${parts}&drawing=0`)).toEqual([]);
});

test('a link in a newer format opens its scene, and it plays', async () => {
  const page = await follow('index.html?v=999&scene=tree', 'tree');
  await page.waitForFunction(() => snow.stats().time > 0);
});

test('the campaign page has snow on its targets', async () => {
  const page = await follow('src/demo/examples/campaign.html');
  expect(await page.evaluate(() => snow.ready.then(() => snow.settled().length))).toBeGreaterThan(0);
});

test('the worker page keeps snowing', async () => {
  const page = await demo.testPage({ viewport: { width: 400, height: 400 } });
  await page.goto(`${demo.url}src/demo/examples/worker.html`);
  await page.locator('output', { hasText: /[1-9]\d+ landed/ }).waitFor({ timeout: 0 });
  expect(page.faults).toEqual([]);
});

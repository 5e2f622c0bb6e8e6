// What ends snow on a page, or keeps it from starting: stop, the toggle and the season.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/system.js';
import { CHOICE_V1 } from '../fixtures/choice-v1.js';
import { BOX, buttonOf, hasPile, STILL, showsPile, snowOnBox } from '../support/host.js';
import { settleScript } from '../support/settle.js';
import { clockAt, frames, spyOnWork, useSite, workDuring } from '../support/site.js';

const site = useSite();

/** A page whose storage starts as `stored`. */
async function visit(html, script, { stored = {}, ...options } = STILL) {
  const prepare = `if (!sessionStorage.began) { localStorage.clear(); Object.assign(localStorage, ${JSON.stringify(stored)}) }
    sessionStorage.began = 1; (${spyOnWork})(); ${settleScript()}`;
  return site.open(`<script>${prepare}</script>${html}<script>${script}</script>`, options);
}

/** After a start the piles grow from nothing, as the loop runs. */
const untilGrown = (page) => expect.poll(() => showsPile(page)).toBe(true);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('after a stop nothing is left in the page and nothing runs; a start brings back the snow, settings and listeners', async () => {
  const page = await visit(`${BOX}<div style="height:900px"></div>`, snowOnBox(''), {});
  await page.evaluate(() => {
    snow.onFrame(() => {
      window.stepped = true;
    });
    return snow.ready;
  });
  await page.evaluate(() => snow.stop(0.2));
  const work = await workDuring(page, () => {
    document.body.insertAdjacentHTML('beforeend', '<div class="box" style="height:40px"></div>');
    scrollTo(0, 9);
    scrollTo(0, 0);
    snow.set({ wind: 7 });
    window.stepped = false;
  });
  expect(work).toEqual({});
  expect(await page.evaluate(() => [snow.snowing, snow.settled().length, snow.stats().count])).toEqual([false, 0, 0]);
  expect(await page.locator('snowsettle-overlay').count()).toBe(0);

  await page.evaluate(() => snow.start());
  await untilGrown(page);
  expect(await page.evaluate(() => [snow.snowing, snow.settings.wind, stepped])).toEqual([true, 7, true]);
});

test('a stop that is called off and given again runs its course, and `advance` keeps the pace after it', async () => {
  const page = await visit(BOX, snowOnBox('autoplay: false'), {});
  const grains = await page.evaluate(async () => {
    await snow.advance(0.1);
    const first = snow.stop(1);
    snow.start();
    snow.stop(1);
    await first;
    await snow.advance(0.5);
    const halfway = snow.stats().grains;
    await snow.advance(0.5);
    const over = snow.stats().grains;
    snow.start();
    for (let i = 0; i < 9; i++) await new Promise(requestAnimationFrame);
    return [halfway > 0, over, snow.stats().time];
  });
  expect(grains).toEqual([true, 0, 0]);
});

describe('the toggle', () => {
  test('is a labelled button that a keyboard works, and its choice outlasts the visit', async () => {
    const page = await visit(BOX, snowOnBox('toggle: true'), {});
    expect(await hasPile(page)).toBe(true);
    await page.keyboard.press('Tab');
    expect(await buttonOf(page).getAttribute('aria-pressed')).toBe('true');
    await page.keyboard.press('Space');
    expect(await buttonOf(page).getAttribute('aria-pressed')).toBe('false');
    await expect.poll(() => page.locator('snowsettle-overlay').count()).toBe(0);
    expect(await stored(page)).toEqual(CHOICE_V1);

    await page.reload();
    await buttonOf(page).press('Enter');
    await untilGrown(page);
    expect([await stored(page), page.messages]).toEqual([{}, []]);
    await page.evaluate(() => snow.destroy());
    expect(await page.locator('snowsettle-toggle').count()).toBe(0);
  });

  test('stored in format 1, keeps a later visit from making a GL context', async () => {
    const page = await visit(BOX, snowOnBox('toggle: true'), { stored: CHOICE_V1 });
    await page.evaluate(() => snow.ready.then(() => snow.advance(1)));
    expect(await buttonOf(page).getAttribute('aria-pressed')).toBe('false');
    expect(await page.evaluate(() => [snow.snowing, work.getContext])).toEqual([false, undefined]);
  });

  test('has no say over snow without one, and a strange stored value has none at all', async () => {
    expect(await hasPile(await visit(BOX, snowOnBox(''), { ...STILL, stored: CHOICE_V1 }))).toBe(true);
    expect(
      await hasPile(await visit(BOX, snowOnBox('toggle: true'), { ...STILL, stored: { snowsettle: '{"a' } })),
    ).toBe(true);
  });

  test.each([
    [
      'blocked',
      `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })`,
    ],
    ['full', `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }`],
  ])('works where storage is %s, and remembers for as long as the page lasts', async (_, breakIt) => {
    const page = await visit(BOX, `${breakIt}; ${snowOnBox('toggle: true')}`);
    await buttonOf(page).click();
    expect(await hasPile(page)).toBe(false);
    expect(await page.evaluate(`snow.destroy(); ${snowOnBox('toggle: true')}; snow.snowing`)).toBe(false);
    await buttonOf(page).click();
    expect(await hasPile(page)).toBe(true);
    expect(page.messages).toEqual([]);
  });

  test('is one button for every snow that asks, and follows code and other tabs', async () => {
    const script = `${snowOnBox('toggle: true')}; window.other = snowsettle.snowOn([], { toggle: true, container: '.box' })`;
    const page = await visit(BOX, script);
    const states = () => page.evaluate(() => [snow.snowing, other.snowing]);
    await page.evaluate(() => Promise.all([snow.stop(), other.stop()]));
    expect([await buttonOf(page).getAttribute('aria-pressed'), await stored(page)]).toEqual(['false', {}]);
    await buttonOf(page).click();
    expect(await states()).toEqual([true, true]);

    await buttonOf(await visit(BOX, script)).click();
    await expect.poll(states).toEqual([false, false]);
    await page.evaluate(() => snow.destroy());
    expect(await buttonOf(page).count()).toBe(1);
  });

  test('is styled by its own selectors alone, under a strict policy, and leaves the layout as it was', async () => {
    site.files.set('/a.css', {
      body: `button { padding: 40px; background: red } body > :last-child { margin-top: 70px }
        snowsettle-toggle { left: auto; right: 0; bottom: 0 } snowsettle-toggle::part(button) { width: 50px }`,
    });
    site.files.set('/a.js', { body: `snowsettle.snowOn([], { toggle: true, count: 0 })` });
    const head = '<link rel="stylesheet" href="/a.css"><script src="/snow.js"></script><script src="/a.js"></script>';
    const headers = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" };
    const page = await site.open(`<!doctype html>${head}<p>Last</p>`, { headers });
    expect(await buttonOf(page).boundingBox()).toEqual({ x: 430, y: 320, width: 50, height: 40 });
    expect([(await page.locator('p').boundingBox()).y, page.messages]).toEqual([70, []]);
  });

  test("can be the page's own controls, those that come later too", async () => {
    const own = '<button class="switch">Snow</button><label class="switch"><input type="checkbox">Schnee</label>';
    const page = await visit(BOX + own, snowOnBox(`toggle: '.switch'`));
    await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<button class="switch" role="switch">x'));
    const state = () =>
      page.evaluate(() => {
        const [button, late] = document.querySelectorAll('button');
        return [snow.snowing, document.querySelector('input').checked, button.ariaPressed, late.ariaChecked].join();
      });
    expect(await state()).toBe('true,true,true,true');
    for (const [text, isOn] of [
      ['Snow', false],
      ['Schnee', true],
      ['Schnee', false],
      ['x', true],
    ]) {
      await page.getByText(text, { exact: true }).click();
      expect(await state()).toBe(Array(4).fill(isOn).join());
    }
    expect([await buttonOf(page).count(), page.messages]).toEqual([0, []]);
    await page.evaluate(() => snow.destroy());
    expect(await state()).toBe('false,true,,');
  });

  test('is named in a warning if it is missing or a keyboard cannot reach it', async () => {
    const page = await visit(
      BOX,
      `${snowOnBox(`toggle: '#none'`)}; ${snowOnBox(`toggle: document.querySelector('.box')`)}`,
    );
    await expect
      .poll(() => page.messages)
      .toEqual([expect.stringContaining('no toggle matches "#none"'), expect.stringMatching(/class="box".* keyboard/)]);
  });

  test('stays in view in a body with a transform', async () => {
    const page = await visit(
      `<style>body{height:3000px;transform:translateZ(0)}</style>${BOX}`,
      snowOnBox('toggle: true'),
    );
    expect((await buttonOf(page).boundingBox()).y).toBe(308);
  });

  test('is not shown without WebGL2', async () => {
    const page = await visit(BOX, `HTMLCanvasElement.prototype.getContext = () => null; ${snowOnBox('toggle: true')}`);
    await frames(page);
    expect(await page.locator('snowsettle-toggle, snowsettle-overlay').count()).toBe(0);
  });
});

describe('the season', () => {
  const WINTER = `season: ['12-01', '01-06'], toggle: true`;

  test.each([
    ['Pacific/Auckland', '2026-11-30T11:00:00Z', true],
    ['America/Los_Angeles', '2026-12-01T07:59:00Z', false],
    ['America/Los_Angeles', '2027-01-07T07:59:00Z', true],
    ['Pacific/Auckland', '2027-01-06T11:00:00Z', false],
  ])("goes by the visitor's day: in %s at %s, %s", async (timezoneId, instant, snows) => {
    const page = await visit(BOX, `${clockAt(instant)}; ${snowOnBox(WINTER)}`, { ...STILL, timezoneId });
    expect(await page.evaluate(() => snow.ready.then(() => snow.settled().length > 0))).toBe(snows);
  });

  test('out of it nothing is made, and every method is safe', async () => {
    const page = await visit(BOX, `${clockAt('2027-07-01')}; ${snowOnBox(`${WINTER}, container: 'body'`)}`);
    const result = await page.evaluate(async () => {
      const { start, play, pause, set, shake, clear, onFrame, advance, stop, ready, destroy } = snow;
      for (const method of [start, play, pause, shake, clear, onFrame(() => {})]) method();
      set({ wind: 3 });
      await Promise.all([ready, advance(1), stop(1)]);
      start();
      const made = document.querySelectorAll('canvas, snowsettle-overlay, snowsettle-toggle').length;
      const state = [snow.snowing, snow.settings.wind, snow.settled().length, snow.stats().count, made, work];
      destroy();
      return state;
    });
    expect([result, page.messages]).toEqual([[false, 3, 0, 0, 0, {}], []]);
  });

  test.each([
    ['2026-12-24', 1],
    ['2027-07-01', 0],
  ])("the manual's footer for a CMS, on %s", async (day, count) => {
    const [, footer] = /CMS footer[\s\S]*?```html\n([\s\S]*?)```/.exec(
      readFileSync(join(ROOT, 'docs/page.md'), 'utf8'),
    );
    for (const [path, file] of [...site.files]) site.files.set(path.replace('/dist/', '/snowsettle/'), file);
    const style = '<style>body{margin:0}.box{background:red}</style>';
    const page = await site.open(
      `<!doctype html><script>localStorage.clear();${clockAt(day)}</script>${style}${BOX}${footer}`,
      STILL,
    );
    await page.evaluate(() => document.querySelector('snow-settle').snow.ready);
    await expect.poll(() => showsPile(page)).toBe(count > 0);
    expect([await buttonOf(page).count(), page.messages]).toEqual([count, []]);
  });
});

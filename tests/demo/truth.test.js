// The demo does what the visitor means, and says what is so.
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  advance,
  bulbAt,
  copied,
  countPixels,
  DESKTOP,
  drag,
  grains,
  isGold,
  notice,
  openControls,
  PHONE,
  press,
  settings,
  startDemo,
  stats,
  whilePlaying,
  within,
} from '../support/demo.js';
import { RELEASE, sweep } from '../support/tiers.js';

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

describe('the pointer', () => {
  const CALM = 'count=100&cover=1&growth=0&wind=0';
  const BULB = 12;
  const TITLE_LINES = [
    [0, 0, 400, 220],
    [0, 240, 400, 320],
  ];

  async function snowOnBulb(page) {
    const { x, y, radius } = await bulbAt(page, BULB);
    return within(await grains(page), [x - radius, y - radius - 6, x + radius, y]).length;
  }

  sweep(test, [
    ['sideways, by mouse', DESKTOP, [1, 0]],
    ['sideways, by touch', PHONE, [-1, 0]],
    ['upwards, by touch', PHONE, [0, -1]],
  ])('a flick that starts on a bulb throws its snow: %s', async (_, device, [across, down]) => {
    const page = await demo.visit(CALM, device);
    await advance(page, 0.2);
    const { x, y } = await bulbAt(page, BULB);
    expect(await snowOnBulb(page)).toBeGreaterThan(5);
    const path = [0, 1, 4, 12, 26, 44].map((far) => [x + far * across, y + far * down]);
    await whilePlaying(page, () => drag(page, path));
    // Until it hangs clear of the tinsel's snow again.
    await advance(page, 6);
    expect(await snowOnBulb(page)).toBe(0);
  });

  sweep(test, ['tree', 'text', 'blizzard'])(
    'on %s a passing mouse leaves the snow, and a pressed one brushes',
    async (scene) => {
      const page = await demo.visit(`scene=${scene}&${CALM}`);
      // Words are traced in the background, a line at a time.
      for (const box of scene === 'tree' ? TITLE_LINES : [[0, 0, 1280, 720]]) {
        await expect.poll(async () => within(await grains(page), box).length).toBeGreaterThan(100);
      }
      await advance(page, 0.5);
      const before = await grains(page);
      const { x, y } = scene === 'tree' ? await bulbAt(page, BULB) : within(before, [400, 100, 900, 600])[50];
      const swipe = (buttons) =>
        page.evaluate(
          async ([x, y, buttons]) => {
            const stage = document.querySelector('#stage');
            const send = (type, clientX) =>
              stage.dispatchEvent(
                new PointerEvent(type, { bubbles: true, pointerId: 1, clientX, clientY: y, buttons }),
              );
            const frame = () => new Promise((resolve) => snow.onFrame(() => setTimeout(resolve)));
            snow.play();
            send(buttons ? 'pointerdown' : 'pointermove', x - 50);
            send('pointermove', x - 49);
            send('pointermove', x + 50);
            await frame();
            await frame();
            if (buttons) send('pointerup', x + 50);
            await snow.advance(0.3);
            return snow.settled().length / 3;
          },
          [x, y, buttons],
        );
      expect(await swipe(0)).toBe(before.length);
      expect(await swipe(1)).toBeLessThan(before.length - 5);
    },
  );

  test('a bulb that makes room for the controls keeps its snow', async () => {
    const page = await demo.visit(CALM);
    await advance(page, 0.2);
    await openControls(page);
    await advance(page, 0.2);
    expect(await snowOnBulb(page)).toBeGreaterThan(5);
  });

  test.each([
    ['paused', DESKTOP, ''],
    ['under reduced motion', { ...DESKTOP, reducedMotion: 'reduce' }, 'autoplay=true'],
  ])('a bulb that is hit while %s does not act on it later', async (_, device, query) => {
    const page = await demo.visit(`${CALM}&${query}`, device);
    await openControls(page);
    const hanging = await bulbAt(page, BULB);
    await drag(page, [[hanging.x - 3, hanging.y]]);
    await drag(
      page,
      [0, 30, 60].map((far) => [hanging.x + far, hanging.y]),
    );
    await press(page, 'Shake');
    await advance(page, 0.2);
    expect(await bulbAt(page, BULB)).toEqual(hanging);
  });
});

describe('the blizzard', () => {
  const SMALL = { viewport: { width: 400, height: 500 }, screen: { width: 1280, height: 720 }, hasTouch: true };

  test('its headline follows a new count at once, and claims a limit only where there is one', async () => {
    const page = await demo.visit('scene=blizzard&count=1000', SMALL);
    const headline = await page.getByRole('slider').evaluate((slider) => {
      slider.value = 10;
      slider.dispatchEvent(new Event('input'));
      return [...document.querySelector('.headline').children].map((line) => line.textContent);
    });
    expect(headline).toEqual(['2,300', 'flakes, standing still']);
    await page.evaluate(() => [snow.set({ count: 300, adaptive: true }), snow.play()]);
    await expect.poll(() => page.locator('.headline > *').allTextContents()).toEqual(['300', 'flakes in the air']);
  });

  /** Each frame of more than 100,000 flakes takes 600 ms, and draws few. */
  function slowDown() {
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
      const end = performance.now() + (count > 100_000 && this.isEnabled(this.RASTERIZER_DISCARD) ? 600 : 0);
      while (performance.now() < end);
      drawArrays.call(this, mode, first, Math.min(count, 9000));
    };
  }

  test('a count that is too high pauses the snow, and one button brings it back', async () => {
    const page = await demo.visit('scene=blizzard&autoplay=true', SMALL);
    await page.evaluate(slowDown);
    await page.getByRole('slider').fill('70');
    await page.getByRole('alert').filter({ hasText: '330,000 flakes are too many' }).waitFor();
    const { time } = await stats(page);
    await press(page, 'Use as many as it holds');
    await expect.poll(async () => (await stats(page)).time).toBeGreaterThan(time + 1);
    expect((await stats(page)).count).toBeLessThan(330_000);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('or the visitor goes on with it, and is not asked again', RELEASE, async () => {
    const page = await demo.visit('scene=blizzard&autoplay=true', SMALL);
    await page.evaluate(slowDown);
    await page.getByRole('slider').fill('70');
    await press(page, 'Go on anyway');
    const { time } = await stats(page);
    await page.waitForFunction((before) => snow.stats().time > before + 2, time);
    expect((await stats(page)).count).toBe(330_000);
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

describe('a picture', () => {
  /** Chooses a picture of 400 by 200: a large red disc and a small black bar, on a background or on none. */
  async function choose(page, background, type) {
    const address = await page.evaluate(
      ([background, type]) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 200 });
        const context = canvas.getContext('2d');
        const paint = (color, path) => Object.assign(context, { fillStyle: color }).fill(new Path2D(path));
        paint(background, 'M0 0h400v200H0z');
        paint('#ff5a3c', 'M20 100a80 80 0 1 0 0-1z');
        paint('#111', 'M220 120h160v14H220z');
        return canvas.toDataURL(type, 0.7);
      },
      [background, type],
    );
    const buffer = Buffer.from(address.split(',')[1], 'base64');
    await page.locator('[type=file]').setInputFiles({ name: 'logo', mimeType: type, buffer });
  }
  const offerOn = (page) => page.getByRole('checkbox', { name: 'Treat its background as clear' });
  const isPale = (red, green, blue) => red + green + blue > 400;
  const paleSky = async (page) => countPixels(await page.screenshot(), isPale, [0, 300, 50, 400]);

  sweep(test, [
    ['white', 'image/png'],
    ['white', 'image/jpeg'],
    ['#2b6', 'image/webp'],
  ])('on a %s background, as %s, can have that taken as clear', async (background, type) => {
    const page = await demo.visit('scene=picture&count=100&cover=1');
    await choose(page, background, type);
    await expect.poll(() => page.locator('#tools').textContent()).toMatch(/lies on its background/);
    const levels = async () => new Set((await grains(page)).map(({ y }) => Math.round(y / 30))).size;
    expect(await levels()).toBeLessThan(3);
    await offerOn(page).check();
    await expect.poll(levels).toBeGreaterThan(3);
    expect(within(await grains(page), [600, 0, 670, 720])).toEqual([]);
    const isBackground = (red, green, blue) =>
      background === 'white' ? Math.min(red, green, blue) > 250 : green > red + 90;
    expect(
      countPixels(await page.screenshot({ style: '#snow { opacity: 0 }' }), isBackground, [0, 90, 1280, 600]),
    ).toBeLessThan(50);
  });

  test('with dark lettering beside a bright mark gets a pale sky, and no offer', async () => {
    const page = await demo.visit('scene=picture&count=100');
    await expect.poll(async () => (await grains(page)).length).toBeGreaterThan(0);
    expect(await paleSky(page)).toBeLessThan(500);
    await choose(page, 'transparent', 'image/png');
    await expect.poll(() => paleSky(page)).toBeGreaterThan(4500);
    expect(await offerOn(page).count()).toBe(0);
  });
});

test('numbers are read as people type them, and what is no number is named', async () => {
  const page = await demo.visit('scene=draw&count=500');
  await openControls(page, 'Flakes', 'Motion');
  const type = async (name, text) => {
    const field = page.getByRole('textbox', { name, exact: true });
    await field.fill(text);
    await field.press('Enter');
  };
  for (const [text, count] of Object.entries({
    '1,000': 1000,
    '2 500': 2500,
    '3.000': 3000,
    '1.5k': 1500,
    ' 700 ': 700,
  })) {
    await type('Count', text);
    expect((await settings(page)).count).toBe(count);
  }
  await type('Opacity', '0,25');
  await type('Gusts', '50%');
  await type('Wind', '-20 px/s');
  await type('Count', 'lots');
  expect(await notice(page)).toBe('Count must be a number, not "lots"');
  expect(await settings(page)).toMatchObject({ count: 700, opacity: 0.25, gusts: 0.5, wind: -20 });
});

test('copied code has the greeting’s lines and its gilt, and says what it leaves out', async () => {
  const page = await demo.visit(
    `scene=text&count=100&cover=1#text=${encodeURIComponent('Merry Christmas and a happy new year')}`,
  );
  const rowsOfGold = async () => {
    const picture = PNG.sync.read(
      await page.screenshot({ style: '#header, #tools, #prompts, #controls { opacity: 0 }' }),
    );
    const rows = Array.from({ length: 90 }, (_, i) => countPixels(picture, isGold, [0, 8 * i, 1280, 8 * i + 8]) > 300);
    return rows.filter((isLettered, i) => isLettered && !rows[i - 1]).length;
  };
  const shown = await rowsOfGold();
  expect(shown).toBeGreaterThan(1);
  await openControls(page);
  const code = await copied(page, 'Copy code');
  expect(await notice(page)).toMatch(/leaves out the landscape\.$/);
  expect(code).toMatch(/^\/\/ .* Left out: the landscape\.\n/);
  await demo.run(page, code);
  expect(await rowsOfGold()).toBe(shown);
  const isSide = (red, green, blue) => `${[red, green, blue]}` === '90,31,44';
  expect(countPixels(await page.screenshot(), isSide)).toBeGreaterThan(1000);
});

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
  whilePlaying,
  within,
} from '../support/demo.js';
import { sweep } from '../support/tiers.js';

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
    const lines = () => page.locator('.headline > *').allTextContents();
    await expect.poll(lines).toEqual(['300', 'flakes, all that were asked for']);
    await page.getByRole('checkbox', { checked: true }).click();
    expect(await lines()).toEqual(['300', 'flakes in the air']);
  });

  /** On the page's clock, a frame takes a millisecond for every 1,000 flakes and no more. It draws few of them. */
  function slowDown() {
    const { drawArrays } = WebGL2RenderingContext.prototype;
    let clock = 0;
    window.mostMoved = 0;
    performance.now = () => clock;
    WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
      if (this.isEnabled(this.RASTERIZER_DISCARD)) {
        clock += count / 1000;
        window.mostMoved = Math.max(window.mostMoved, count);
      }
      drawArrays.call(this, mode, first, Math.min(count, 9000));
    };
  }
  const visitSlowly = (query) => demo.visit(`scene=blizzard&${query}`, SMALL, (page) => page.addInitScript(slowDown));
  const question = (page) => page.getByRole('alert').filter({ hasText: 'All 4,000,000 may freeze the page' });
  const mostMoved = (page) => page.evaluate(() => window.mostMoved);
  const caption = (page) => page.locator('.headline span').textContent();

  test('its slider stops at what the device bears, also after a reload, and one button hands the count back', async () => {
    const page = await visitSlowly('autoplay=true');
    await page.getByRole('slider').fill('100');
    await question(page).waitFor();
    expect(await mostMoved(page)).toBeLessThanOrEqual(250_001);
    expect(await caption(page)).toBe('flakes, of 4,000,000 asked for');
    expect(await page.getByRole('slider').inputValue()).toBe('100');

    await page.reload();
    await question(page).waitFor();
    expect(await mostMoved(page)).toBeLessThanOrEqual(250_001);
    await press(page, 'Keep it smooth');
    expect(await caption(page)).toBe('flakes, as many as this device holds');
    expect(await page.getByRole('checkbox').isChecked()).toBe(true);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('the question leaves the headline clear, copied code has the count that runs, and a link that which is fixed', async () => {
    const page = await visitSlowly('adaptive=false');
    await question(page).waitFor();
    const [words, box] = await Promise.all(
      [page.locator('.headline span'), question(page)].map((one) => one.boundingBox()),
    );
    expect(words.y + words.height).toBeLessThan(box.y);
    await openControls(page);
    const copied = async (button) => {
      await press(page, button);
      await page
        .locator('#notice')
        .filter({ hasText: `${button.slice(5)} copied` })
        .waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    expect(Number((await copied('Copy code')).match(/count: (\d+)/)[1])).toBeLessThanOrEqual(250_001);
    expect(await notice(page)).toMatch(/It has the [\d,]+ flakes that run here/);
    expect(await copied('Copy link')).toContain('count=4000000');
  });

  test('a paused link rises in steps too, gives way to glow, and goes all the way when the visitor insists', async () => {
    const page = await visitSlowly('adaptive=false&count=600000');
    await page.getByRole('alert').filter({ hasText: 'All 600,000 may freeze the page' }).waitFor();
    expect(await mostMoved(page)).toBeLessThanOrEqual(250_001);
    const firstWithGlow = await page.evaluate(async () => {
      snow.set({ glow: 1, mist: 0 });
      await snow.advance(0);
      const { count } = snow.stats();
      snow.set({ glow: 0 });
      return count;
    });
    expect(firstWithGlow).toBeLessThan(60_000);

    await press(page, 'Go on anyway');
    await expect.poll(() => mostMoved(page)).toBe(600_000);
    await expect.poll(() => page.locator('.headline strong').textContent()).toBe('600,000');
    expect(await page.getByRole('alert').count()).toBe(0);
    await page.getByRole('slider').fill('100');
    await question(page).waitFor();
    expect(await mostMoved(page)).toBeLessThan(700_000);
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

const boxOf = (page, name) => page.getByRole('textbox', { name, exact: true });
const typist = (page) => async (name, text) => {
  await boxOf(page, name).fill(text);
  await boxOf(page, name).press('Enter');
};

describe('the controls show what is in force', () => {
  test('text that is refused changes nothing, in any box', async () => {
    const page = await demo.visit('scene=draw&count=500');
    await openControls(page, 'Flakes', 'Motion', 'Piles', 'Light');
    const before = await settings(page);
    const results = await page.locator('#controls [type=text]:not([readonly]):visible').evaluateAll((boxes) =>
      boxes.flatMap((box) =>
        ['2-6', '1/4', '-1e9', '1 hz'].map((text) => {
          const shown = box.value;
          document.querySelector('#notice').textContent = '';
          box.value = text;
          box.dispatchEvent(new Event('change', { bubbles: true }));
          const isHonest = box.value === shown || box.ariaInvalid === 'true';
          return [box.ariaLabel, text, isHonest && /must be/.test(document.querySelector('#notice').textContent)];
        }),
      ),
    );
    expect(results.length).toBeGreaterThan(3 * 25);
    expect(results.filter(([, , isRefused]) => !isRefused)).toEqual([]);
    expect(await settings(page)).toEqual(before);
  });

  test('a value beyond a slider or between its steps, and any colour, is shown and taken as it is', async () => {
    const page = await demo.visit('scene=draw&count=500&wind=900&front=0.005&shade=tomato');
    await openControls(page, 'Flakes', 'Motion', 'Light');
    const shown = (...names) => Promise.all(names.map((name) => boxOf(page, name).inputValue()));
    expect(await shown('Wind', 'Front', 'Shade')).toEqual(['900', '0.005', 'tomato']);
    await page.getByRole('slider', { name: 'Wind' }).press('ArrowLeft');
    const typed = { 'Near size': '100', Gusts: '0.333', Colour: 'red', 'Sun colour': 'hsl(40 90% 70%)' };
    for (const [name, text] of Object.entries(typed)) await typist(page)(name, text);
    await typist(page)('Shade', 'fc0');
    expect(await shown('Wind', 'Shade', ...Object.keys(typed))).toEqual(['899', '#fc0', ...Object.values(typed)]);
    expect(await settings(page)).toMatchObject({
      wind: 899,
      size: [1.3, 100],
      gusts: 0.333,
      color: 'red',
      sun: { color: 'hsl(40 90% 70%)' },
      shade: '#fc0',
    });
    expect(await notice(page)).toBe('');

    await typist(page)('Count', 'auto');
    await boxOf(page, 'Count').blur();
    await page.setViewportSize({ width: 1020, height: 500 });
    await expect.poll(() => shown('Count', 'In the air')).toEqual(['1500', '1,500']);
  });

  test('an edit names what else it moves, and leaves alone what the visitor has chosen', async () => {
    const page = await demo.visit('scene=blizzard&count=5000&adaptive=false');
    await openControls(page, 'Flakes');
    await typist(page)('Near size', '1');
    expect(await notice(page)).toBe('That also set Far size to 1.');
    await typist(page)('Count', '20k');
    expect(await notice(page)).toBe('That also set Front to 0.125 and Mist to 0.5.');
    await typist(page)('Mist', '0.1');
    await page.getByRole('combobox', { name: 'Weather' }).selectOption({ label: 'Steady fall' });
    expect(await notice(page)).toBe('That also set Front to 0.313.');
    expect(await settings(page)).toMatchObject({ count: 8000, mist: 0.1, adaptive: false });
    await page.locator('#tools').getByRole('slider').fill('0');
    expect(await notice(page)).toBe('That also set Front to 0.5.');
  });
});

describe('the geometry scene', () => {
  test('under reduced motion, Scatter changes the still picture', async () => {
    const page = await demo.visit('scene=geometry&count=8000&autoplay=true', { ...DESKTOP, reducedMotion: 'reduce' });
    const covered = async () =>
      new Set(within(await grains(page), [900, 0, 1140, 720]).map(({ x }) => Math.floor(x))).size;
    await expect.poll(covered).toBeGreaterThan(150);
    const whole = await covered();
    await press(page, 'Scatter', 'checkbox');
    await page.waitForFunction(() => snow.stats().time > 2.99);
    expect((await covered()) / whole).toBeLessThan(0.8);
    expect(await covered()).toBeGreaterThan(0);
  });

  test('without Scatter the bend keeps gaps, and with it they close', async () => {
    const page = await demo.visit('scene=geometry&count=8000');
    const coveredAfter = async (seconds) => {
      await advance(page, seconds);
      return new Set(within(await grains(page), [900, 0, 1140, 720]).map(({ x }) => Math.floor(x))).size / 240;
    };
    await press(page, 'Scatter', 'checkbox');
    // A pile that was left alone would have closed. This one is four seconds into its third round.
    const single = await coveredAfter(16);
    expect(single).toBeLessThan(0.7);
    await press(page, 'Scatter', 'checkbox');
    expect(await coveredAfter(4)).toBeGreaterThan(single + 0.1);
    expect(await coveredAfter(12)).toBeGreaterThan(0.95);
  });

  test('Segments outlasts a reload, and is in a copied link', async () => {
    const page = await demo.visit('scene=geometry&count=100');
    const segments = page.getByRole('slider', { name: 'Segments' });
    await segments.fill('9');
    await page.reload();
    expect(await segments.inputValue()).toBe('9');
    await openControls(page);
    const link = await copied(page, 'Copy link');
    await page.goto('about:blank');
    await page.goto(link);
    expect([await segments.inputValue(), await notice(page)]).toEqual(['9', '']);
  });
});

test('numbers are read as people type them, and what is no number is named', async () => {
  const page = await demo.visit('scene=draw&count=500');
  await openControls(page, 'Flakes', 'Motion');
  const type = typist(page);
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

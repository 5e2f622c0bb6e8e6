// The demo's controls, its ways of taking the snow away, and what it does where the snow cannot run.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LINK_V1 } from '../fixtures/link-v1.js';
import {
  advance,
  bulbAt,
  copied,
  countPixels,
  DESKTOP,
  drag,
  grains,
  isGold,
  isWhite,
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
import { sweep } from '../support/tiers.js';

const SCENES = ['tree', 'gather', 'blizzard', 'text', 'picture', 'draw', 'geometry', 'shader'];
const FOLDERS = ['Flakes', 'Motion', 'Piles', 'Light', 'Display', 'Shader work'];

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

const untilSnowy = (page) => expect.poll(async () => (await stats(page)).grains).toBeGreaterThan(50);
const untilMoving = async (page) => {
  const { time } = await stats(page);
  await expect.poll(async () => (await stats(page)).time).toBeGreaterThan(time + 0.2);
};

describe('the controls', () => {
  test('every input has a name, and the keyboard reaches and works them', async () => {
    const page = await demo.visit('scene=draw');
    await page.getByRole('button', { name: 'Controls' }).press('Enter');
    for (const name of FOLDERS) await page.getByRole('button', { name, exact: true }).press('Enter');
    const unnamed = await page
      .locator('#controls :is(input, select, button, [tabindex])')
      .evaluateAll((controls) =>
        controls
          .filter((control) => control.checkVisibility() && !control.ariaLabel && !control.textContent.trim())
          .map(({ outerHTML }) => outerHTML),
      );
    expect(unnamed).toEqual([]);

    await page.getByRole('button', { name: 'Controls' }).focus();
    const reached = [];
    while (reached.length < 150 && reached.at(-1) !== 'Unlit snow') {
      await page.keyboard.press('Tab');
      reached.push(await page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent));
    }
    expect(reached).toEqual(expect.arrayContaining(['Weather', 'Step', 'Copy link', 'Count', 'Ground', 'Unlit snow']));

    await page.getByRole('slider', { name: 'Wind' }).press('ArrowRight');
    await page.getByRole('checkbox', { name: 'Ground' }).press('Space');
    expect(await settings(page)).toMatchObject({ wind: 7, ground: true });
    await page.keyboard.press('Escape');
    expect(await page.locator('#controls').isVisible()).toBe(false);
  });

  test('a menu shows a number from a link that is not among its usual ones', async () => {
    const page = await demo.visit('scene=draw&drape=37');
    await openControls(page, ...FOLDERS);
    const menu = page.getByRole('combobox', { name: 'Drape' });
    expect(await menu.inputValue()).toBe('37');
    for (const label of ['10', '37']) {
      await menu.selectOption({ label });
      expect((await settings(page)).drape).toBe(+label);
    }
  });

  test('every setting can be changed, and a copied link brings all of them back', async () => {
    const page = await demo.visit('scene=draw');
    const before = await settings(page);
    await openControls(page, ...FOLDERS);
    const typed = {
      Count: 1234,
      'Far size': 2,
      'Near speed': 99,
      Colour: '#ffcc00',
      Opacity: 0.5,
      Glow: 0.3,
      Wind: -30,
      Gusts: 0.9,
      Sway: 5,
      'Max depth': 9,
      Growth: 1.5,
      Melt: 0.2,
      Scatter: 3,
      Icicles: 15,
      'Cover at start': 0.4,
      Turbulence: 0.3,
      'Motion blur': 0.02,
      Front: 0.5,
      Mist: 0.2,
      'Lights: x y radius colour; …': '100 120 80 gold 1.5; 300 90 60',
      'Sun angle': 40,
      Shade: '#336699',
    };
    for (const [name, value] of Object.entries(typed)) {
      const field = page.getByRole('textbox', { name, exact: true }).first();
      await field.fill(`${value}`);
      await field.press('Enter');
    }
    for (const label of ['Adaptive', 'Pointer', 'Ground']) await page.getByText(label, { exact: true }).click();
    for (const [name, label] of Object.entries({
      Sprites: 'hearts',
      Piles: 'sprites',
      Drape: '40',
      'Pixel ratio': '0.5',
      'Reduced motion': 'ignore',
    })) {
      await page.getByRole('combobox', { name }).selectOption({ label });
    }
    await page.getByRole('combobox', { name: 'Max fps' }).selectOption('30');
    const after = await settings(page);
    // The hooks are the shader scene's, whose own tests change and link them.
    const weather = Object.keys(before).filter((name) => name !== 'shaders' && name !== 'uniforms');
    for (const name of weather) expect(after[name], name).not.toEqual(before[name]);
    expect(after).toMatchObject({ count: 1234, color: '#ffcc00', wind: -30, speed: [before.speed[0], 99] });

    const link = await copied(page, 'Copy link');
    const code = await copied(page, 'Copy code');
    await page.goto(`${link.replace('?', '?autoplay=false&')}`);
    expect(await settings(page)).toEqual({ ...after, reducedMotion: 'still' });
    await demo.run(page, code);
    expect(await settings(page)).toEqual(after);
  });

  test('a value that the library refuses is named, and the control goes back', async () => {
    const page = await demo.visit('scene=draw&count=500');
    await openControls(page, 'Flakes');
    const field = page.getByRole('textbox', { name: 'Count', exact: true });
    await field.fill('9000000');
    await field.press('Enter');
    expect(await notice(page)).toMatch(/count.*4000000/);
    expect(await field.inputValue()).toBe('500');
    expect(await settings(page)).toMatchObject({ count: 500 });
  });

  test('a linked value beyond a slider’s end survives the opening of the controls', async () => {
    const page = await demo.visit('scene=draw&wind=900&color=tomato');
    await openControls(page, 'Piles');
    await page.getByText('Ground', { exact: true }).click();
    expect(await settings(page)).toMatchObject({ wind: 900, color: 'tomato', ground: true });
  });

  sweep(test, [
    ['mouse', DESKTOP],
    ['touch', PHONE],
  ])('presets and buttons work by %s', async (_, device) => {
    const page = await demo.visit('scene=draw&cover=1', device);
    await openControls(page);
    const [counts, heaps] = [[], []];
    await page.getByRole('combobox', { name: 'Weather' }).waitFor();
    const weather = page.getByRole('combobox', { name: 'Weather' });
    for (const label of (await weather.locator('option').allTextContents()).slice(1, -1)) {
      await weather.selectOption({ label });
      const { count, piles } = await settings(page);
      if (piles === 'snow') counts.push(count);
      else heaps.push(label);
    }
    expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
    expect(counts.at(-1)).toBe(4_000_000);
    expect(heaps).toEqual(['Autumn', 'Blossom']);
    await weather.selectOption({ label: 'Steady fall' });

    await press(page, 'Step');
    await expect.poll(async () => (await stats(page)).time).toBeGreaterThan(0.09);
    await expect.poll(() => page.locator('#figures').textContent()).toMatch(/paused/);
    expect((await stats(page)).time).toBeLessThan(0.5);
    for (const name of ['Shake', 'Clear']) {
      await advance(page, 3);
      await untilSnowy(page);
      await press(page, name);
      expect(await grains(page)).toEqual([]);
    }

    await press(page, 'Resume');
    await untilMoving(page);
    await expect.poll(() => page.getByRole('textbox', { name: 'Frame time' }).inputValue()).toMatch(/^[1-9][\d.]+ ms/);
    expect(await page.getByRole('img', { name: /^Graph of/ }).count()).toBe(2);
    await press(page, 'Pause');
    await expect.poll(() => page.locator('#figures').textContent()).toMatch(/paused/);

    await press(page, 'Hide');
    for (const part of ['#header', '#controls', '#tools']) expect(await page.locator(part).isVisible()).toBe(false);
    await press(page, 'Show controls');
    await press(page, 'Fullscreen');
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  });

  test('the wind, ledge, unlit and sample views each change the picture, and go again', async () => {
    const page = await demo.visit('scene=geometry&cover=1&count=3000&adaptive=false&gusts=0.8');
    await openControls(page, 'Shader work');
    const shoot = () => page.screenshot({ clip: { x: 0, y: 70, width: 900, height: 520 } });
    const plain = PNG.sync.read(await shoot()).data;
    const changed = async () =>
      PNG.sync.read(await shoot()).data.filter((value, i) => Math.abs(value - plain[i]) > 40).length;
    for (const label of ['Wind field', 'Ledges', 'Unlit snow', 'Colour the sample']) {
      await page.getByText(label).click();
      await expect.poll(changed, { message: label }).toBeGreaterThan(500);
      await page.getByText(label).click();
      await expect.poll(changed, { message: label }).toBe(0);
    }
  });
});

describe('taking it away', () => {
  sweep(test, SCENES)('the code copied from %s runs as pasted', async (scene) => {
    const page = await demo.visit(`scene=${scene}&count=3000&cover=0.5&wind=-12&sprites=stars`);
    await untilSnowy(page);
    const shown = await settings(page);
    await openControls(page);
    await demo.run(page, await copied(page, 'Copy code'));
    // The code fits the scene to the window in its own way, and its lamps with it.
    const fitted = ({ lights, ...rest }) => ({
      ...rest,
      lights: lights.map(({ color, intensity, radius }) => [color, intensity, (radius / lights[0].radius).toFixed(3)]),
    });
    await expect.poll(async () => fitted(await settings(page))).toEqual(fitted(shown));
    await page.evaluate(() => snow.clear());
    await advance(page, Math.max(4, 4 / shown.growth));
    expect((await grains(page)).length).toBeGreaterThan(200);
    expect(countPixels(await page.screenshot(), isWhite)).toBeGreaterThan(500);
  });

  sweep(
    test,
    [
      ['tree', DESKTOP, [936, 720]],
      ['text', PHONE, [390, 506]],
      ['gather', DESKTOP, [936, 720]],
    ],
    ([scene]) => scene === 'tree',
  )('the PNG of %s is what the screen shows beside the controls, and leaves it so', async (scene, device, size) => {
    const page = await demo.visit(`scene=${scene}&cover=1&count=3000`, device);
    await untilSnowy(page);
    await openControls(page);
    await advance(page, 1);
    // Snow is in the air, and the bulbs are askew.
    await whilePlaying(page, () => page.getByRole('button', { name: 'Shake' }).dispatchEvent('click'));
    await advance(page, 0.2);
    const clip = { x: 0, y: 0, width: size[0], height: size[1] };
    const shoot = async () => PNG.sync.read(await page.screenshot({ clip, style: '#header, #tools { opacity: 0 }' }));
    const shown = await shoot();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save PNG')]);
    expect(download.suggestedFilename()).toBe(`snowsettle-${scene}.png`);
    const saved = PNG.sync.read(readFileSync(await download.path()));
    expect([saved.width, saved.height]).toEqual(size);
    for (const { data } of [saved, await shoot()]) {
      expect(data.filter((value, i) => Math.abs(value - shown.data[i]) > 48).length).toBeLessThan(300);
    }
  });

  test('a copied link brings back the same snow on the same drawing', async () => {
    const page = await demo.visit('scene=draw');
    await press(page, 'Erase all');
    await drag(page, [
      [400, 300],
      [520, 340],
      [640, 300],
    ]);
    await openControls(page);
    const link = await copied(page, 'Copy link');
    expect(link).toMatch(/\?v=1&scene=draw&seed=1#drawing=/);
    const snowFrom = async (address) => {
      await page.goto('about:blank');
      await page.goto(address.replace('?', '?autoplay=false&'));
      await advance(page, 4);
      return grains(page);
    };
    const first = await snowFrom(link);
    expect(first.length).toBeGreaterThan(100);
    expect(within(first, [390, 275, 650, 345])).toEqual(first);
    expect(await snowFrom(link)).toEqual(first);
    expect(await snowFrom(link.replace('seed=1', 'seed=2'))).not.toEqual(first);
  });

  test('a link stored from format 1 still opens; a damaged or newer one falls back with a message', async () => {
    const page = await demo.testPage();
    const follow = (query) => page.goto(demo.url + query.replace('?', '?autoplay=false&'));
    await follow(LINK_V1.query);
    expect(await notice(page)).toBe('');
    expect(await settings(page)).toMatchObject({ ...LINK_V1.link.settings, sprites: 1, reducedMotion: 'ignore' });
    await untilSnowy(page);

    await page.goto('about:blank');
    await follow(LINK_V1.query.slice(0, -9));
    expect(await notice(page)).toMatch(/drawing is cut short/);
    expect(await settings(page)).toMatchObject({ wind: LINK_V1.link.settings.wind });

    await follow(LINK_V1.query.replace('v=1', 'v=2'));
    expect(await notice(page)).toMatch(/newer format \(2\)/);
    expect(await settings(page)).toMatchObject({ wind: 6 });
  });

  test('without a clipboard the text is shown to copy by hand', async () => {
    const page = await demo.visit('scene=text', DESKTOP, (page) =>
      page.addInitScript(() => delete Navigator.prototype.clipboard),
    );
    await openControls(page);
    await press(page, 'Copy link');
    expect(await page.getByRole('dialog').getByRole('textbox').inputValue()).toContain('?v=1&scene=text');
  });
});

describe('the page', () => {
  test('each scene follows the last without a reload, and Back returns to the visitor’s words', async () => {
    const page = await demo.visit('scene=text');
    await page.getByLabel('Your words').fill('Noël');
    for (const name of ['Tree', 'Blizzard', 'Picture', 'Draw', 'Geometry']) {
      await press(page, name, 'link');
      expect(await page.locator('[aria-current]').textContent()).toBe(name);
      await untilMoving(page);
    }
    await press(page, 'Benchmark', 'link');
    await page.locator('#bench button').first().waitFor();
    await page.evaluate(() => history.go(-6));
    expect(await page.getByLabel('Your words').inputValue()).toBe('Noël');
    await untilSnowy(page);
    await press(page, 'On a page', 'link');
    await page.waitForURL('**/sub/path/src/demo/examples/campaign.html');
  });

  test("the campaign page's anchors land clear of its header, and one button works both of its snows", async () => {
    const page = await demo.visit('scene=tree');
    await press(page, 'On a page', 'link');
    await page.waitForFunction(() => window.squall);
    for (const name of ['Story', 'Shop']) {
      await page.getByRole('link', { name }).click();
      const gap = () => document.querySelector(':target').getBoundingClientRect().top - 60;
      expect(await page.evaluate(gap)).toBeGreaterThan(14);
    }
    await page.evaluate(() => scrollTo(0, 0));
    await page.getByRole('button', { name: 'Shop the sale' }).click();
    expect(await page.locator('#shop').evaluate((shop) => shop.getBoundingClientRect().top)).toBeCloseTo(90, -1);
    await page.locator('.quote').scrollIntoViewIfNeeded();
    await page.waitForFunction(() => squall.settled().length > 0);
    await page.getByRole('button', { name: 'Falling snow' }).click();
    await expect.poll(() => page.locator('snowsettle-overlay').count()).toBe(0);
  });

  test('the blizzard starts far below its ceiling, and its headline follows the live count', async () => {
    const page = await demo.visit('scene=blizzard&autoplay=true');
    expect(await settings(page)).toMatchObject({ count: 4_000_000, adaptive: true });
    await untilMoving(page);
    await page.evaluate(() => snow.pause());
    const { count } = await stats(page);
    expect(count).toBeLessThan(1_000_000);
    await expect.poll(() => page.locator('.headline strong').textContent()).toBe(count.toLocaleString('en-US'));
    await page.setViewportSize({ width: 400, height: 300 });
    await page.getByRole('slider').press('End');
    expect(await settings(page)).toMatchObject({ count: 4_000_000, adaptive: false });
  });

  test('a finger that lands beside a small bulb swings it, and no other', async () => {
    const page = await demo.visit('count=100&wind=0', { ...PHONE, viewport: { width: 320, height: 568 } });
    await advance(page, 0.2);
    const [bulb, other] = [await bulbAt(page, 0), await bulbAt(page, 1)];
    expect(bulb.radius).toBeLessThan(10);
    await whilePlaying(page, () => drag(page, [[bulb.x - 2, bulb.y - 21]]));
    await advance(page, 0.2);
    expect((await bulbAt(page, 0)).x - bulb.x).toBeGreaterThan(2);
    expect(await bulbAt(page, 1)).toEqual(other);
  });

  test('a resize keeps the snow on the tree', async () => {
    const page = await demo.visit('ground=false');
    await advance(page, 6);
    const before = (await grains(page)).length;
    await page.setViewportSize({ width: 1280, height: 660 });
    await expect.poll(() => page.locator('#art').evaluate(({ height }) => height)).toBe(660);
    expect((await grains(page)).length).toBeGreaterThan(before * 0.7);
  });

  test('a picture may be dropped, or pasted as a file or as markup', async () => {
    const page = await demo.visit('scene=picture');
    await untilSnowy(page);
    const give = (type, aspect, asText) =>
      page.evaluate(
        async ([type, aspect, asText]) => {
          const data = new DataTransfer();
          const canvas = new OffscreenCanvas(40 * aspect, 40);
          canvas.getContext('2d').fillRect(0, 0, 999, 999);
          if (asText) data.setData('text/plain', `<svg viewBox="0 0 ${aspect} 1"><rect width="9" height="1"/></svg>`);
          else data.items.add(new File([await canvas.convertToBlob()], 'black.png'));
          const options = { bubbles: true, dataTransfer: data, clipboardData: data };
          document.body.dispatchEvent(
            type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options),
          );
        },
        [type, aspect, asText],
      );
    const widthOfSnow = async () => 2 * (Math.max(...(await grains(page)).map(({ x }) => x)) - 640);
    await give('drop', 0.5);
    await expect.poll(widthOfSnow).toBeLessThan(260);
    await give('paste', 2);
    await expect.poll(widthOfSnow).toBeGreaterThan(800);
    await give('paste', 1, true);
    await expect.poll(widthOfSnow).toBeLessThan(500);
    // A black picture gets a pale sky to stand against.
    const isPale = (red, green, blue) => red + green + blue > 400;
    expect(countPixels(await page.screenshot(), isPale, [0, 300, 100, 400])).toBeGreaterThan(9000);
  });

  test('under reduced motion the picture is still and snowed on, until Play', async () => {
    const page = await demo.visit('autoplay=true', { ...PHONE, reducedMotion: 'reduce' });
    await untilSnowy(page);
    await page.getByRole('button', { name: 'Play the snow' }).waitFor();
    expect((await stats(page)).time).toBe(0);
    await press(page, 'Play the snow');
    await untilMoving(page);
    expect(await page.locator('#play').isVisible()).toBe(false);
  });

  sweep(test, SCENES)('without WebGL2, %s is a still picture with the reason', async (scene) => {
    const page = await demo.visit(`scene=${scene}&autoplay=true`, DESKTOP, (page) =>
      page.addInitScript(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, options) {
          return kind === 'webgl2' ? null : getContext.call(this, kind, options);
        };
      }),
    );
    await expect.poll(() => notice(page)).toMatch(/still picture.*WebGL2/);
    const below = [0, 130, 1280, 640];
    await expect.poll(async () => countPixels(await page.screenshot(), isWhite, below)).toBeGreaterThan(2000);
    expect(countPixels(await page.screenshot(), isGold, below)).toBeGreaterThan(100);
  });
});

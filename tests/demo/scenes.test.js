// Each scene, driven as a visitor would: by mouse on a desktop and by touch on a phone.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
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

const BAR =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 10"><rect width="90" height="10" fill="red"/></svg>';
const spread = (list, axis) => Math.max(...list.map((at) => at[axis])) - Math.min(...list.map((at) => at[axis]));

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

describe.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s', (_, device) => {
  const { width, height } = device.viewport;
  let page;
  beforeAll(async () => {
    page = await demo.newPage(device);
  });
  afterEach(async () => {
    expect(page.faults.splice(0)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
  afterAll(() => page?.close());

  test('the tree comes first, gathers snow in five seconds, and its bulbs carry or shed theirs', async () => {
    await demo.open(page, 'cover=0');
    expect(await page.locator('#controls').isVisible()).toBe(false);
    expect(await grains(page)).toEqual([]);
    await advance(page, 5);
    const picture = await page.screenshot();
    const trunkLine = [width / 2 - 20, height * 0.1, width / 2 + 20, height * 0.85];
    expect(countPixels(picture, isGold, trunkLine)).toBeGreaterThan(800);
    expect(countPixels(picture, isWhite, trunkLine)).toBeGreaterThan(500);
    await expect.poll(() => page.locator('#figures').textContent()).toMatch(/^[\d,]+ flakes/);

    await advance(page, 5);
    await page.evaluate(() => snow.set({ growth: 0 }));
    const snowOn = async ({ x, y, radius }) =>
      within(await grains(page), [x - radius, y - radius - 6, x + radius, y]).length;
    const hanging = await bulbAt(page, 12);
    const load = await snowOn(hanging);
    expect(load).toBeGreaterThan(5);

    await whilePlaying(page, () => drag(page, [[hanging.x - 3, hanging.y]]));
    await advance(page, 0.2);
    const swung = await bulbAt(page, 12);
    expect(swung.x - hanging.x).toBeGreaterThan(3);
    expect(await snowOn(swung)).toBeGreaterThan(load * 0.6);

    await whilePlaying(page, () =>
      drag(page, [
        [swung.x + 45, swung.y],
        [swung.x - 30, swung.y],
      ]),
    );
    await advance(page, 0.2);
    expect(await snowOn(await bulbAt(page, 12))).toBe(0);
  });

  test('the blizzard’s headline is the live count, and its slider sets it', async () => {
    await demo.open(page, 'scene=blizzard&count=5000');
    const headline = () => page.locator('.headline strong').textContent();
    await expect.poll(headline).toBe('5,000');
    const mist = () => page.evaluate(() => snow.settings.mist);
    expect(await mist()).toBe(0.3);
    await page.getByRole('slider', { name: 'Flakes' }).fill('50');
    await expect.poll(headline).toBe('63,000');
    expect(await mist()).toBe(0.84);
    expect(await stats(page)).toMatchObject({ count: 63_000 });
    expect(await page.getByRole('checkbox').isChecked()).toBe(false);
    expect(countPixels(await page.screenshot(), isGold, [0, height / 2, width, height - 110])).toBeGreaterThan(1500);
  });

  test('snow settles on typed text, which stays text in the page, the link and the code', async () => {
    await demo.open(page, 'scene=text&count=1000');
    const field = page.getByLabel('Your words');
    await field.fill('');
    await expect.poll(async () => (await grains(page)).length).toBe(0);
    await field.fill('I');
    await expect.poll(async () => (await grains(page)).length).toBeGreaterThan(20);
    expect(spread(await grains(page), 'x')).toBeLessThan(130);

    const text = '</script><b>"\'`$\\ &#눈';
    await field.fill(text);
    await openControls(page);
    const link = await copied(page, 'Copy link');
    const code = await copied(page, 'Copy code');
    await page.goto(link.replace('?', '?autoplay=false&'));
    expect(await field.inputValue()).toBe(text);
    expect(await page.locator('b').count()).toBe(0);

    await demo.run(page, `${code}\nwindow.pasted = lines.map((line) => line.text).join('');`);
    // A space is lost where a line breaks.
    expect((await page.evaluate(() => window.pasted)).replace(' ', '')).toBe(text.replace(' ', ''));
    expect(await settings(page)).toMatchObject({ count: 1000, growth: 3 });
    expect((await grains(page)).length).toBeGreaterThan(20);
  });

  test('a chosen picture collects snow, and a bad file gets a message and changes nothing', async () => {
    await demo.open(page, 'scene=picture');
    await expect.poll(async () => spread(await grains(page), 'y')).toBeGreaterThan(80);
    const choose = (name, text) =>
      page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
    await choose('bar.svg', BAR);
    await expect.poll(async () => spread(await grains(page), 'y')).toBeLessThan(20);
    const before = await grains(page);
    expect(spread(before, 'x')).toBeGreaterThan(width * 0.8);

    await choose('<i>notes.txt', 'hello');
    await expect.poll(() => notice(page)).toMatch(/<i>notes.txt.*unsupported format/);
    expect(await grains(page)).toEqual(before);
  });

  test('a stroke becomes a curve, a loop a polygon, and undo takes each back', async () => {
    await demo.open(page, 'scene=draw&cover=1');
    await press(page, 'Erase all');
    expect(await grains(page)).toEqual([]);

    await drag(page, [
      [60, 200],
      [120, 245],
      [190, 260],
      [260, 245],
      [320, 200],
    ]);
    const onCurve = await grains(page);
    expect(within(onCurve, [170, 235, 210, 262]).length).toBeGreaterThan(10);
    expect(within(onCurve, [120, 0, 260, 215])).toEqual([]);

    await drag(page, [
      [100, 400],
      [280, 400],
      [280, 520],
      [100, 520],
      [101, 406],
    ]);
    const both = await grains(page);
    expect(within(both, [100, 380, 280, 402]).length).toBeGreaterThan(50);
    expect(within(both, [110, 410, 270, 530])).toEqual([]);

    await press(page, 'Undo');
    expect(await grains(page)).toEqual(onCurve);
    await page.keyboard.press('Control+z');
    expect(await grains(page)).toEqual([]);
  });

  test('the geometry scene follows a dragged flake, and shows the chord and the gap', async () => {
    await demo.open(page, 'scene=geometry&count=3000&cover=1');
    const readings = page.locator('#props output');
    const centreOf = async (name) => {
      const { x, y } = await page.getByRole('button', { name }).boundingBox();
      return [x + 22, y + 22];
    };
    expect(await readings.first().textContent()).toBe('3 crossings: odd, so the flake is inside.');
    const [x, y] = await centreOf('over the star');
    await drag(page, [
      [x, y],
      [x - 20, y],
      [x - 45, y],
    ]);
    await expect.poll(() => readings.first().textContent()).toBe('4 crossings: even, so the flake is outside.');

    const distance = async () => Number(/(\d+) px/.exec(await readings.last().textContent())[1]);
    const far = await distance();
    await page.getByRole('button', { name: 'near the curve' }).press('ArrowDown');
    await expect.poll(distance).toBeLessThan(far);

    const row = width > height ? [400, 640] : [300, 460];
    const split = width > height ? [386, 766] : [195, 390];
    const all = await grains(page);
    expect(spread(within(all, [0, row[0], split[0], row[1]]), 'y')).toBeLessThan(16);
    expect(spread(within(all, [split[0], row[0], split[1], row[1]]), 'y')).toBeGreaterThan(30);

    const lowest = async () =>
      Math.max(...within(await grains(page), [width > height ? 770 : 0, 0, width, height]).map((at) => at.y));
    await page.getByRole('slider').fill('3');
    const onChord = await lowest();
    await page.getByRole('slider').fill('24');
    expect((await lowest()) - onChord).toBeGreaterThan(8);
    await press(page, 'Scatter', 'checkbox');
    expect(await settings(page)).toMatchObject({ scatter: 0 });
  });
});

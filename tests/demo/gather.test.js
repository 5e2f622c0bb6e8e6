// The scene in which the storm writes the visitor's words.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { advance, copied, countPixels, notice, openControls, press, startDemo } from '../support/demo.js';

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

const QUERY = 'scene=gather&count=20000';
const [LEFT, MIDDLE] = [
  [150, 120, 450, 330],
  [500, 120, 780, 330],
];
const isBright = (red, green, blue) => Math.min(red, green, blue) > 170;

/** Lets a second pass, and counts the bright pixels in a box. */
async function brightIn(page, box) {
  await advance(page, 1);
  return countPixels(await page.screenshot(), isBright, box);
}
const expectBright = (page, box) => expect.poll(() => brightIn(page, box)).toBeGreaterThan(4000);
const expectDark = (page, box) => expect.poll(() => brightIn(page, box)).toBeLessThan(300);

test('the words gather, burst at a click and gather again', async () => {
  const page = await demo.visit(QUERY);
  await expectBright(page, LEFT);
  await page.mouse.click(640, 220);
  await advance(page, 2);
  expect(await brightIn(page, LEFT)).toBeLessThan(300);
  await expectBright(page, LEFT);
});

test("a link and copied code bring the visitor's own words", async () => {
  const page = await demo.visit(QUERY);
  await page.getByRole('textbox', { name: 'Your words' }).fill('W');
  await expectBright(page, MIDDLE);
  await openControls(page);
  const [link, code] = [await copied(page, 'Copy link'), await copied(page, 'Copy code')];
  expect(link).toMatch(/scene=gather.*#words=W$/);

  await page.goto('about:blank');
  await page.goto(link.replace('?', '?autoplay=0&'));
  await page.waitForFunction(() => window.snow);
  await expectBright(page, MIDDLE);
  await expectDark(page, LEFT);

  await demo.run(page, code);
  await expectBright(page, [400, 0, 880, 400]);
});

test('a logo on white is gathered without its background, and a bad file changes nothing', async () => {
  const page = await demo.visit(QUERY);
  const choose = (name, text) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
  await choose(
    'logo.svg',
    '<svg viewBox="0 0 40 10"><path d="M0 0h40v10H0z" fill="#fff"/><circle cx="20" cy="5" r="4"/></svg>',
  );
  await expectBright(page, MIDDLE);
  await expectDark(page, LEFT);
  const whole = await brightIn(page, MIDDLE);
  await choose(
    'ring.svg',
    '<svg viewBox="0 0 40 10"><circle cx="20" cy="5" r="4" fill="red"/><circle cx="20" cy="5" r="2" fill="#fff"/></svg>',
  );
  await expect.poll(() => brightIn(page, [620, 215, 660, 255])).toBeLessThan(50);
  expect(await brightIn(page, MIDDLE)).toBeGreaterThan(whole / 3);
  await choose('notes.txt', 'hello');
  await expect.poll(() => notice(page)).toMatch(/notes.txt.*unsupported format/);
  expect(await brightIn(page, MIDDLE)).toBeGreaterThan(4000);
  await press(page, 'Burst');
  await expectDark(page, MIDDLE);
});

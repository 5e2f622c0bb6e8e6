// The demo's layout on every size of screen, with the controls closed and open.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { countPixels, isGold, startDemo } from '../support/demo.js';
import { sweep } from '../support/tiers.js';

const SIZES = [
  [320, 568],
  [390, 664],
  [768, 1024],
  [1024, 768],
  [1280, 720],
  [568, 320],
  [844, 390],
];

let demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo?.close());

/** Names each of these parts that is cut off by the window, and each two that overlap. */
function findClashes(selector) {
  const boxOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return (element.matches('.headline > *') ? range : element).getBoundingClientRect();
  };
  const parts = [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({ element, name: element.id || element.textContent || element.tagName, box: boxOf(element) }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isCut = ({ left, top, right, bottom }) =>
    left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  const areLines = (a, b) => a.parentElement === b.parentElement && a.matches('.headline > *');
  return parts.flatMap(({ element, name, box }, i) => [
    ...(isCut(box) ? [`${name} is cut off`] : []),
    ...parts
      .slice(0, i)
      .filter((other) => overlap(box, other.box) && !areLines(element, other.element))
      .map((other) => `${name} is on ${other.name}`),
  ]);
}

/** Lists, in `window.captions`, the words that the stage's canvases have been given since the last layout. */
function recordCaptions() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.captions = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    fillText.call(this, text, x, y);
    const { width, height } = document.querySelector('#art');
    if (this.canvas.width !== width || this.canvas.height !== height) return;
    const foot = this.getTransform().transformPoint({ x, y: y + this.measureText(text).actualBoundingBoxDescent });
    captions.push({ text, bottom: foot.y });
  };
  const { set, get } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'width');
  Object.defineProperty(HTMLCanvasElement.prototype, 'width', {
    get,
    set(width) {
      if (this.id === 'art') captions = [];
      set.call(this, width);
    },
  });
}

const PARTS = 'h1, nav a, #figures, #open-controls, #controls, #tools > *, .headline > *, .pages, .handle, .tabs';

sweep(
  describe,
  SIZES,
  ([width]) => width === 320 || width === 1280,
)('at %i by %i', (width, height) => {
  let page;
  beforeAll(async () => {
    page = await demo.newPage({ viewport: { width, height } });
  });
  afterAll(() => page?.close());

  async function toggleControls() {
    await page.locator('#open-controls').click();
    await page.getByRole('button', { name: 'Copy link', includeHidden: true }).waitFor({ state: 'attached' });
  }

  test('nothing is cut off or covered', async () => {
    for (const scene of ['gather', 'blizzard', 'text', 'picture', 'draw', 'geometry', 'shader']) {
      await demo.open(page, `scene=${scene}&count=0`);
      if (scene === 'shader') await page.locator('.tabs').waitFor();
      await page.evaluate(() => {
        snow.stats = ((stats) => () => ({ ...stats, count: 4_000_000 }))(snow.stats());
      });
      await page.locator('#figures', { hasText: '4,000,000' }).waitFor({ state: 'attached' });
      expect(await page.locator('nav a:visible').count()).toBe(10);
      expect(await page.evaluate(findClashes, PARTS), scene).toEqual([]);
      await toggleControls();
      expect(await page.evaluate(findClashes, PARTS), `${scene}, with the controls`).toEqual([]);
    }
    expect(page.faults).toEqual([]);
  });

  test('the play button and a notice cover no words', async () => {
    const device = { viewport: { width, height }, reducedMotion: 'reduce' };
    const still = await demo.visit('count=0', device, (blank) => blank.addInitScript(recordCaptions));
    for (const name of ['Tree', 'Blizzard', 'Text', 'Geometry', 'Shader']) {
      await still.getByRole('link', { name }).click();
      await still.getByRole('button', { name: 'Play the snow' }).waitFor();
      await still.locator('#notice').evaluate((notice) => {
        notice.textContent = 'A notice\nof three\nlines';
      });
      const covered = () => captions.filter(({ bottom }) => bottom > document.querySelector('#notice').offsetTop);
      await expect.poll(() => still.evaluate(covered), { message: name }).toEqual([]);
      if (name !== 'Blizzard') expect(await still.evaluate(() => captions.length), name).toBeGreaterThan(0);
      expect(await still.evaluate(findClashes, `${PARTS}, #play, #notice`), name).toEqual([]);
    }
  });

  test('the tree has its title and its hint, in type that can be read', async () => {
    await demo.open(page, 'count=0');
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.sizes = {};
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        if (this.canvas.width === innerWidth) sizes[text] = Number(/([\d.]+)px/.exec(this.font)[1]);
        fillText.call(this, text, ...place);
      };
    });
    for (const state of ['open', 'closed']) {
      await toggleControls();
      const sizes = await page.evaluate(() => Object.entries(sizes).filter(([text]) => delete sizes[text]));
      expect(sizes.map(([text]) => text).join(' '), state).toMatch(/^Snow that settles .* flick a bulb\.$/);
      expect(Math.min(...sizes.map(([, size]) => size)), state).toBeGreaterThan(12);
    }
  });

  test('the worker example keeps its star off its words', async () => {
    await page.goto(`${demo.url}src/demo/examples/worker.html`);
    await page.locator('output', { hasText: 'flakes' }).waitFor();
    expect(await page.evaluate(findClashes, 'main, #art')).toEqual([]);
    expect(countPixels(await page.locator('#art').screenshot(), isGold)).toBeGreaterThan(5000);
  });
});

test('on a small phone, geometry shows one diagram at a time', async () => {
  const page = await demo.newPage({ viewport: { width: 320, height: 568 } });
  await demo.open(page, 'scene=geometry&count=0&cover=1');
  const flakeNames = () => page.locator('.handle:visible').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  expect(await flakeNames()).toEqual([expect.stringMatching(/over the star/)]);
  await page.getByRole('button', { name: 'Projection' }).click();
  expect(await flakeNames()).toEqual([expect.stringMatching(/near the curve/)]);
  expect(await page.locator('#props output').last().textContent()).toMatch(/so it keeps falling\.$/);
  await page.getByRole('button', { name: 'Bend' }).click();
  const across = await page.evaluate(() => [...snow.settled()].filter((x, i) => i % 3 === 0 && x > 0));
  expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(200);
  await page.close();
});

// Targets inside an inline SVG hide each other's snow, and keep their own as they move.
import { describe, expect, test } from 'vitest';
import { change, countPixels, grains, pixelsOf, settle, snowPixels, start, useSite } from '../support/site.js';

const site = useSite();

const svg = (content) => `<svg width="480" height="360" viewBox="0 0 48 36" fill="red">${content}</svg>`;
const BEAM = '<rect id="beam" class="on" x="6" y="15" width="36" height="4"/>';
const POST = '<rect id="post" class="on" x="20" y="5" width="6" height="25"/>';

/** The share of a strip just above a ledge that is snow, and how many grains `settled` has there. */
async function snowAt(page, left, right, top = 150) {
  const inside = ({ x, y }) => x > left && x < right && y > top - 14 && y < top;
  const share = countPixels(await snowPixels(page), [left, top - 4, right, top]) / (4 * (right - left));
  return [share, (await grains(page)).filter(inside).length > 0];
}
const [FULL, BARE] = [
  [1, true],
  [0, false],
];

async function snowy(content) {
  const page = await site.open(svg(content));
  await start(page, '.on', { count: 0 });
  await settle(page);
  return page;
}

describe('paint order', () => {
  test.each([
    ['a later target', BEAM + POST, BARE],
    ['a later shape that is no target', BEAM + POST.replace('class="on"', ''), BARE],
    ['a later group, over one that is transformed', `<g style="scale:1">${BEAM}</g><g><g>${POST}</g></g>`, BARE],
    ['an earlier target', POST + BEAM, FULL],
    ['an earlier group that is transformed', `<g style="scale:1;opacity:.9">${POST}</g>${BEAM}`, FULL],
    ['a later shape that paints nothing', BEAM + POST.replace('class="on"', 'fill="none"'), FULL],
  ])('with %s across a beam', async (_, content, atPost) => {
    const page = await snowy(content);
    expect(await snowAt(page, 201, 259)).toEqual(atPost);
    expect([await snowAt(page, 100, 199), await snowAt(page, 261, 380)]).toEqual([FULL, FULL]);
    expect(page.messages).toEqual([]);
  });

  test('no mantle hangs from a wall whose top is under a roof', async () => {
    const page = await snowy(
      '<rect class="on" data-snow-drape="40" x="10" y="15" width="28" height="18"/><path d="M8 15.5 24 2l16 13.5z"/>',
    );
    expect(countPixels(await snowPixels(page), [0, 0, 480, 360])).toBe(0);
  });

  test.each([
    ['the post by its x', `post.setAttribute('x', 30)`, 300, 150],
    ['the post by a transform', `post.setAttribute('transform', 'translate(10)')`, 300, 150],
    ['the beam', `beam.style.translate = '1px 5px'`, 200, 200],
  ])('the gap is right in the frame after a script has moved %s', async (_, script, left, top) => {
    const page = await snowy(BEAM + POST);
    await page.evaluate(`${script}; new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`);
    expect(await snowAt(page, left + 1, left + 59, top)).toEqual(BARE);
    expect(await snowAt(page, left - 90, left - 1, top)).toEqual(FULL);
  });
});

describe.each([1, 2])('at a ratio of %d', (ratio) => {
  // Where the ratio is only emulated, piles are drawn with one pixel to the CSS pixel.
  const screen = useSite({ args: [`--force-device-scale-factor=${ratio}`] });

  test('a pile ends on the very outline of a disc', async () => {
    const page = await screen.open(svg(`${BEAM}<circle cx="24" cy="18" r="6"/>`), { deviceScaleFactor: ratio });
    await start(page, '.on', { count: 0 });
    await settle(page);
    const { cell } = await pixelsOf(page, (data, at) => data[at + 2]);
    const off = [];
    for (let row = 144 * ratio; row < 149 * ratio; row++) {
      for (let column = 150 * ratio; column < 330 * ratio; column++) {
        const beyond = Math.hypot(column + 0.5 - 240 * ratio, row + 0.5 - 180 * ratio) - 60 * ratio;
        if (beyond < -1 ? cell(column, row) > 8 : beyond > 1 && cell(column, row) < 200) off.push([column, row]);
      }
    }
    expect(off).toEqual([]);
  });
});

describe('snow that has fallen', () => {
  const SCENE = svg(`<g id="outer"><g id="inner">${BEAM}</g></g><style>g { transform-origin: 24px 17px }</style>`);
  const byAnimation = (id) => `(angle) => {
    window.turn ??= ${id}.animate({ rotate: ['0deg', '100deg'] }, 100);
    turn.pause();
    turn.currentTime = angle;
  }`;
  const volume = (page) => page.evaluate(() => snow.settled().length);

  test.each([
    ['its transform attribute', '#inner', `(angle) => inner.setAttribute('transform', 'rotate(' + angle + ')')`],
    ['the style of a group around it', '#inner', `(angle) => { outer.style.transform = 'rotate(' + angle + 'deg)' }`],
    ['an animation', '#inner', byAnimation('inner')],
    ['a slide', '#inner', `(far) => outer.setAttribute('transform', 'translate(' + [far / 4, far / 2] + ')')`],
    ['a slide of its y', '#beam', `(far) => beam.setAttribute('y', 15 + far / 2)`],
    ['an attribute inside the target', 'svg', `(angle) => inner.setAttribute('transform', 'rotate(' + angle + ')')`],
    ['an animation inside the target', 'svg', byAnimation('inner')],
  ])('goes along there and back with %s', async (_, target, move) => {
    const page = await site.open(SCENE);
    await start(page, target, { cover: 0, count: 2000, growth: 20, melt: 0 });
    await page.evaluate('snow.advance(6).then(() => snow.set({ count: 0 }))');
    const before = await volume(page);
    const rightEnd = async () => Math.min(...(await grains(page)).filter(({ x }) => x > 380).map(({ y }) => y));
    const moveTo = async (steps) => {
      for (const step of steps) await change(page, `(${move})(${step}); snow.advance(0.1)`);
    };
    await moveTo([4, 8, 12]);
    expect(await rightEnd()).toBeGreaterThan(160);
    await moveTo([8, 4, 0]);
    expect(before).toBeGreaterThan(1500);
    expect(await volume(page)).toBeGreaterThan(0.85 * before);
    expect(await snowAt(page, 100, 380)).toEqual(FULL);
  });
});

test('a shape that turns is not painted again', async () => {
  const page = await snowy(BEAM + POST);
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    window.images = 0;
    URL.createObjectURL = (blob) => ++window.images && createObjectURL(blob);
  });
  await change(page, `beam.setAttribute('transform', 'rotate(5 24 17)'); post.setAttribute('x', 22)`);
  expect(await page.evaluate('images')).toBe(0);
  await change(page, `beam.setAttribute('width', 30)`);
  expect(await page.evaluate('images')).toBeGreaterThan(0);
});

// How far snow hangs down a face, and its colour under a lamp and on white.
import { describe, expect, test } from 'vitest';
import { curve, path, polygon, star } from '../../src/index.ts';
import { bar, blobsIn, countChanged, HURRIED, inkIn, maskOfShape, mean, solid } from '../support/measure.js';
import { stage } from '../support/stage.js';

const STILL = { cover: 1, growth: 0, count: 0 };
const PEAK = polygon([
  [200, 10],
  [360, 290],
  [40, 290],
]);
const HILL = path('M0 290C100 150 300 150 400 290z');
const HALF_PINE = [
  [58, 75],
  [26, 75],
  [88, 150],
  [46, 150],
  [120, 230],
];
const PINE_OUTLINE = [[0, 0], ...HALF_PINE, ...HALF_PINE.toReversed().map(([x, y]) => [-x, y])];
const [PINE, SLIM_PINE] = [1, 0.55].map((width) => polygon(PINE_OUTLINE.map(([x, y]) => [200 + width * x, 30 + y])));
const across = (from, to) => Array.from({ length: to - from }, (_, i) => from + i + 0.5);

async function snowOver(shape, options, settings) {
  const scene = stage({ ...STILL, ...settings });
  const surface = scene.snow.add(shape, options);
  return { ...scene, surface, pixels: await scene.piles() };
}

/** How far unbroken snow runs down from a point. */
function runDown({ at }, x, y) {
  let length = 0;
  while (at(x, y + length + 0.5) > 0.6) length++;
  return length;
}

describe("'auto' follows the thickness under the ledge", () => {
  test.each([
    ['a hairline', bar(50, 185, 300, 2), 0, 0.4],
    ['a card', bar(50, 185, 300, 100), 1.5, 6],
    ['a hill', HILL, 18, 38],
  ])('on %s', async (_, shape, least, most) => {
    const { pixels } = await snowOver(shape);
    const hang = mean(across(170, 230).map((x) => runDown(pixels, x, 185)));
    expect(hang).toBeGreaterThanOrEqual(least);
    expect(hang).toBeLessThan(most);
  });

  test('each tier of a pine has a mantle across it, with a lobed hem, and green below that', async () => {
    const { pixels } = await snowOver(PINE);
    for (const neck of [105, 180]) {
      const hangs = across(178, 222).map((x) => runDown(pixels, x, neck + 1));
      expect(Math.min(...hangs)).toBeGreaterThan(8);
      expect(Math.max(...hangs)).toBeLessThan(55);
      expect(Math.max(...hangs) - Math.min(...hangs)).toBeGreaterThan(2);
      expect(inkIn(solid(pixels), 190, neck - 8, 210, neck - 1)).toBe(0);
    }
  });

  test('so has each tier of a slim pine, though it is too steep for a pile', async () => {
    const { pixels } = await snowOver(SLIM_PINE);
    for (const top of [36, 106, 181]) expect(runDown(pixels, 200, top)).toBeGreaterThan(8);
  });

  test('a blunt tip has no tongue, and a star has no band across its waist', async () => {
    const tip = await snowOver(path('M198 50h4l60 150H138z'));
    expect(inkIn(solid(tip.pixels), 0, 58)).toBe(0);
    const { pixels } = await snowOver(star({ x: 200, y: 150, radius: 120 }), { drape: 20 });
    expect(inkIn(solid(pixels), 180, 140, 220, 200)).toBe(0);
  });

  test('no mantle crosses a tower between two roofs', async () => {
    const church = path('M100 290V200L170 150V60H150L200 20 250 60H230V150L300 200V290z');
    expect(inkIn(solid((await snowOver(church)).pixels), 175, 100, 225, 290)).toBe(0);
  });
});

describe('a number', () => {
  test.each([1, 2, 3])(
    'whitens a steep peak from its tip to that far down, and nothing outside it: seed %i',
    async (seed) => {
      const { pixels } = await snowOver(PEAK, { drape: 90 }, { seed });
      for (const x of across(190, 210)) expect(Math.abs(30 + runDown(pixels, x, 30) - 10 - 85)).toBeLessThan(14);
      expect(pixels.at(200, 14)).toBeGreaterThan(0.6);
      expect(inkIn(pixels, 0, 112)).toBe(0);
      const inside = maskOfShape({ width: 400, height: 300 }, PEAK);
      for (const y of across(0, 112)) {
        const strays = across(0, 400).filter((x) => pixels.at(x, y) > 0.5 && !inside.at(x, y + 2));
        expect(strays, `row ${y}`).toEqual([]);
      }
    },
  );

  test('stops at the underside, is live, and yields to a surface’s own', async () => {
    const { snow, piles, pixels } = await snowOver(bar(20, 100, 160, 20), {}, { drape: 60 });
    snow.add(bar(220, 100, 160, 150), { drape: 0 });
    expect(runDown(pixels, 100, 100)).toBe(20);
    snow.set({ drape: 10 });
    const after = await piles();
    expect(Math.max(...across(40, 160).map((x) => runDown(after, x, 100)))).toBeCloseTo(9, -0.6);
    expect(inkIn(solid(after), 220, 101, 380, 250)).toBe(0);
  });

  test('leaves an open curve and the ground as they are', async () => {
    const wire = curve(
      [
        [50, 100],
        [150, 160],
        [250, 160],
        [350, 100],
      ],
      { width: 8 },
    );
    const [plain, draped] = [
      await snowOver(wire, {}, { ground: true }),
      await snowOver(wire, {}, { ground: true, drape: 50 }),
    ];
    expect(countChanged(plain.pixels, draped.pixels)).toBe(0);
  });

  test('runs on across the seam of two surfaces', async () => {
    const { snow, piles } = await snowOver(bar(50, 100, 150, 100), {}, { drape: 40 });
    snow.add(bar(200, 100, 150, 100));
    const pixels = await piles();
    expect(Math.min(...across(190, 210).map((x) => runDown(pixels, x, 100)))).toBeGreaterThan(18);
  });

  test('carries icicles at its hem', async () => {
    const [bare, iced] = [
      await snowOver(bar(50, 50, 300, 200), { drape: 60 }),
      await snowOver(bar(50, 50, 300, 200), { drape: 60 }, { icicles: 30 }),
    ];
    expect(inkIn(iced.pixels, 0, 100) - inkIn(bare.pixels, 0, 100)).toBeGreaterThan(100);
  });
});

test.each([
  ['a steep peak', PEAK, 90],
  ['a pine', PINE, 'auto'],
])('on %s it grows, melts and is shaken off with its pile', async (_, shape, drape) => {
  const full = inkIn((await snowOver(shape, { drape })).pixels);
  const { snow, surface, piles, pixels } = await snowOver(shape, { drape }, { ...HURRIED, cover: 0, count: 4000 });
  const shareAfter = async (seconds) => {
    await snow.advance(seconds);
    return inkIn(await piles()) / full;
  };
  expect(inkIn(pixels)).toBe(0);
  const early = await shareAfter(1.2);
  expect(early).toBeGreaterThan(0.02);
  expect(early).toBeLessThan(0.7);
  expect(await shareAfter(12)).toBeGreaterThan(0.9);

  snow.set({ growth: 0, melt: 3 });
  const thawing = await shareAfter(2.5);
  expect(thawing).toBeLessThan(0.8);
  expect(thawing).toBeGreaterThan(0.1);
  snow.set({ melt: 0 });
  surface.shake();
  expect(await shareAfter(0.1)).toBeGreaterThan(0.03);
  expect(await shareAfter(6)).toBe(0);
});

test.each([
  ['a range of peaks', path('M20 280l60-120 30 40 60-90 50 90 30-30 60 110z'), [170, 110]],
  ['a star', star({ x: 200, y: 150, radius: 80 }), [200, 70]],
  ['a spire', path('M200 50l20 150h-40z'), [200, 50]],
  ['a slim spire', path('M200 10l25 280h-50z'), [200, 14]],
  ['a low peak past a deep valley', path('M100 290l100-230 35 150 30-60 35 140z'), [265, 150]],
])('a number caps the tip of %s in one piece', async (_, shape, [x, y]) => {
  const { pixels } = await snowOver(shape, { drape: 60 });
  for (const column of across(x - 1, x + 1)) expect(runDown(pixels, column, y + 12)).toBeGreaterThan(20);
});

test.each([0.3, 2])('no gap shows over a stroke %f px thick whose top is within a pixel', async (thickness) => {
  const { pixels } = await snowOver(bar(50, 100.7, 300, thickness));
  expect(Math.min(...across(60, 340).map((x) => pixels.at(x, 100.5)))).toBeGreaterThan(0.5);
});

test('no shadow hangs in the air under a tier', async () => {
  const { pixels } = await snowOver(PINE, { drape: 24 });
  expect(inkIn(pixels, 86, 261, 314, 300)).toBeLessThan(0.5);
});

test.each([90, 1000])('a drape of %i hangs nowhere under a pine, or between two posts', async (drape) => {
  expect(inkIn((await snowOver(PINE, { drape })).pixels, 0, 268, 400, 300)).toBe(0);
  const { pixels } = await snowOver(path('M100 50h60v200h-60zM166 50h60v200h-60z'), { drape });
  expect(inkIn(solid(pixels), 161, 66, 165, 300)).toBe(0);
});

test("'auto' leaves a heavy letter its hem, and no mantle", async () => {
  const ring = path('M100 150a100 100 0 0 1 200 0a100 100 0 0 1-200 0zM150 150a50 50 0 0 0 100 0a50 50 0 0 0-100 0z');
  const { pixels } = await snowOver(ring);
  expect(Math.max(...across(190, 210).map((x) => runDown(pixels, x, 51)))).toBeLessThan(8);
});

test('a shaken mantle falls from where it lay, across the middle of a tier too', async () => {
  const { snow, surface, piles } = await snowOver(PINE, { drape: 40 });
  surface.shake();
  await snow.advance(0.02);
  const pixels = solid(await piles());
  expect(inkIn(pixels, 180, 184, 220, 204)).toBeGreaterThan(400);
  expect(inkIn(pixels, 0, 275, 400, 300)).toBe(0);
});

test.each([1, 10])(
  'under a gold lamp of intensity %i snow is warm in the light, blue in the shade, and never yellow',
  async (intensity) => {
    const lights = [{ x: 200, y: 110, radius: 150, color: 'gold', intensity }];
    const { pixels } = await snowOver(bar(100, 150, 200, 60), {}, { maxDepth: 22, lights });
    const blueOverRed = [];
    for (const x of across(170, 230)) {
      const column = across(120, 160)
        .map((y) => pixels.rgba(x, y))
        .filter(([, , , alpha]) => alpha > 250);
      blueOverRed.push(column.map(([red, , blue]) => blue / red));
    }
    expect(Math.min(...blueOverRed.flat())).toBeGreaterThan(0.65);
    expect(mean(blueOverRed.map((column) => column[2]))).toBeLessThan(0.9);
    expect(mean(blueOverRed.map((column) => column.at(-1)))).toBeGreaterThan(1.15);
  },
);

test('on white far flakes vanish, and a near one has a rim that is cooler than its heart', async () => {
  const darkness = ([red, , , alpha]) => ((255 - red) * alpha) / 255;
  const { snow, picture } = stage({ count: 600, size: [1.5, 26] });
  const sky = await picture();
  const specks = blobsIn(sky, 0.1).filter(({ left, top, right, bottom }) => Math.max(right - left, bottom - top) <= 3);
  expect(specks.length).toBeGreaterThan(200);
  const inner = specks.filter(({ left, top, right, bottom }) => left > 9 && top > 9 && right < 390 && bottom < 290);
  expect(
    mean(inner.map(({ left, top, right, bottom }) => darkness(sky.rgba((left + right) / 2, (top + bottom) / 2)))),
  ).toBeLessThan(4);

  snow.set({ count: 30, size: 8 });
  const near = await picture();
  const rims = blobsIn(near, 0.3).map(({ left, top, right, bottom }) => {
    const row = across(Math.floor(left), Math.ceil(right)).map((x) => darkness(near.rgba(x, (top + bottom) / 2)));
    return Math.max(...row) - row[row.length >> 1];
  });
  expect(mean(rims)).toBeGreaterThan(8);
});

// How piles, icicles and heaps look, judged from their pixels.
import { describe, expect, test } from 'vitest';
import { path, polygon } from '../../src/index.ts';
import { breakerOf } from '../support/breaker.js';
import { countGl } from '../support/census.js';
import { bar, blobsIn, CALM, countChanged, depthIn, inkIn, mean, ring, solid } from '../support/measure.js';
import { stage } from '../support/stage.js';

const SHELF = bar(50, 100, 300, 20);
const STILL = { cover: 1, growth: 0, count: 0 };
const columns = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
const range = (values) => Math.max(...values) - Math.min(...values);

function withShelf(options) {
  const scene = stage({ ...STILL, ...options });
  return { ...scene, surface: scene.snow.add(SHELF) };
}

/** The red of a pixel, as it shows over a white page. */
function onWhite({ rgba }, x, y) {
  const [red, , , alpha] = rgba(x, y);
  return 255 + ((red - 255) * alpha) / 255;
}

describe.each([
  ['one shape with a gap of 4 px', [polygon([ring(100, 200, 98, 30), ring(202, 200, 98, 30)])]],
  ['two with that gap', [bar(100, 200, 98, 30), bar(202, 200, 98, 30)]],
  ['two that touch', [bar(100, 200, 100, 30), bar(200, 200, 100, 30)]],
])('%s', (_, shapes) => {
  test.each([
    ['from the start', { cover: 1 }, 0],
    ['as it has fallen', { growth: 2 }, 8],
  ])('wears one cap with no notch, %s', async (_, options, seconds) => {
    const { snow, piles } = stage(options);
    for (const shape of shapes) snow.add(shape);
    await snow.advance(seconds);
    const pixels = await piles();
    const thinnest = Math.min(...columns(192, 208).map((x) => depthIn(pixels, x, x + 1, 200)));
    expect(thinnest).toBeGreaterThan(0.8 * mean([182, 208].map((x) => depthIn(pixels, x, x + 10, 200))));
  });
});

test('deep snow has an uneven hem, a broken crust and a lip in the lee', async () => {
  const pixels = await withShelf({ maxDepth: 30, wind: 120 }).piles();
  const body = solid(pixels);
  expect(range(columns(70, 330).map((x) => inkIn(body, x, 100, x + 1)))).toBeGreaterThanOrEqual(3);
  expect(inkIn(body, 350)).toBeGreaterThan(3 * inkIn(body, 0, 0, 50));
  const steps = columns(120, 330).map((x) => Math.abs(pixels.rgba(x, 92)[0] - pixels.rgba(x + 3, 92)[0]));
  expect(mean(steps)).toBeGreaterThan(3);
});

test('on white a pile shows at its top, and throws a soft shadow under its hem', async () => {
  const pixels = await withShelf({ pixelRatio: 2 }).piles();
  for (let x = 80; x < 320; x += 20) {
    const top = 100 - depthIn(pixels, x, x + 0.5, 100);
    const hem = 100 + inkIn(solid(pixels), x, 100, x + 0.5) * 2;
    expect(Math.min(...[0.25, 0.75, 1.25].map((down) => onWhite(pixels, x, top + down)))).toBeLessThan(235);
    const shadow = [0.75, 1.75, 2.75, 6].map((down) => onWhite(pixels, x, hem + down));
    expect(shadow[0]).toBeLessThan(225);
    expect(shadow).toEqual([...new Set(shadow)].sort((a, b) => a - b));
    expect(shadow[3]).toBe(255);
  }
});

test('on white a flake is a pale blue, and never grey', async () => {
  const pixels = await stage({ count: 60, size: 6 }).picture();
  const blobs = blobsIn(pixels, 0.5);
  expect(blobs.length).toBeGreaterThan(20);
  for (const { left, top, right, bottom } of blobs) {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const [red, , blue] = pixels.rgba(x, y);
    expect(onWhite(pixels, x, y)).toBeLessThan(245);
    expect(blue).toBeGreaterThan(red + 15);
  }
});

test.each([
  ['from the start', { cover: 1 }, 0],
  ['as it falls', { growth: 2 }, 6],
])('with shelter: false, snow reaches a ledge inside its shape, %s', async (_, options, seconds) => {
  const { snow, piles } = stage(options);
  const logo = (x) =>
    path(`M${x} 50h160v160h-160zM${x + 6} 56h148v148h-148zM${x + 40} 130h80v20h-80z`, { fillRule: 'evenodd' });
  snow.add(logo(20));
  snow.add(logo(220), { shelter: false });
  await snow.advance(seconds);
  const pixels = await piles();
  expect(inkIn(pixels, 40, 80, 160, 200)).toBe(0);
  expect(depthIn(pixels, 275, 325, 130)).toBeGreaterThan(0.7 * depthIn(pixels, 275, 325, 50));
});

test.each([2000, 20_000])('with scatter: 0, %i flakes grow a pile within a quarter of `growth`', async (count) => {
  const { snow, piles } = stage({ count, scatter: 0, growth: 1, maxDepth: 30 });
  snow.add(SHELF);
  await snow.advance(10);
  expect(Math.abs(depthIn(await piles(), 90, 310, 100) / 10 - 1)).toBeLessThanOrEqual(0.25);
});

describe('icicles', () => {
  const iceIn = async ({ piles }) => inkIn(await piles(), 0, 121);

  test('are there with cover, translucent, and no longer than they are set', async () => {
    const pixels = await withShelf({ icicles: 30, pixelRatio: 2 }).piles();
    expect(inkIn(pixels, 0, 121)).toBeGreaterThan(150);
    expect(inkIn(pixels, 0, 151)).toBe(0);
    const alphas = columns(50, 350).map((x) => pixels.at(x, 124));
    expect(Math.max(...alphas)).toBeLessThan(0.97);
  });

  test('grow with the pile, and shrink as it melts', async () => {
    const scene = withShelf({ icicles: 30, cover: 0, count: 4000, growth: 1.5, ...CALM });
    const ice = [await iceIn(scene)];
    for (const changes of [{}, {}, { growth: 0, melt: 3 }, { melt: 20 }]) {
      scene.snow.set(changes);
      await scene.snow.advance(2.5);
      ice.push(await iceIn(scene));
    }
    expect(ice.slice(1).map((now, i) => Math.sign(now - ice[i]))).toEqual([1, 1, -1, -1]);
    expect([ice[0], ice[4]]).toEqual([0, 0]);
  });

  test('hang below snow only', async () => {
    const { snow, piles } = stage({ ...STILL, icicles: 20 });
    snow.add(polygon([ring(20, 30, 200, 10), ring(50, 200, 300, 10)]));
    const pixels = await piles();
    expect(inkIn(pixels, 50, 211, 195)).toBe(0);
    expect(inkIn(pixels, 230, 211)).toBeGreaterThan(30);
  });

  test('ride along, and break off in a shake', async () => {
    const scene = withShelf({ icicles: 30, ...CALM });
    const ice = await iceIn(scene);
    scene.surface.setTransform([1, 0, 0, 1, 20, 40]);
    const moved = await scene.piles();
    expect(inkIn(moved, 0, 161)).toBeCloseTo(ice, 0);
    scene.surface.shake();
    await scene.snow.advance(0.2);
    expect(inkIn(await scene.piles(), 0, 172)).toBeGreaterThan(0.5 * ice);
    await scene.snow.advance(3);
    expect(inkIn(await scene.piles())).toBe(0);
  });
});

describe('sprites', () => {
  const count = ({ data }, passes) =>
    columns(0, data.length / 4).filter((i) => data[4 * i + 3] > 200 && passes(data[4 * i], data[4 * i + 2])).length;
  const isRed = (red, blue) => red > blue + 60;
  const isWhite = (red, blue) => red > 180 && blue > 180;

  test('show an emoji on every large flake, far past 512 of them', async () => {
    const pixels = await stage({ width: 800, height: 600, count: 2000, size: 10, sprites: ['🍁'] }).picture();
    expect(count(pixels, isRed)).toBeGreaterThan(20_000);
    expect(count(pixels, isWhite)).toBe(0);
  });

  test('show a letter in the colour of the snow', async () => {
    const pixels = await stage({ count: 20, size: 30, sprites: ['W'], color: 'red' }).picture();
    expect(count(pixels, isRed)).toBeGreaterThan(1000);
  });

  test('settle as themselves, in a heap that stops growing', async () => {
    const { snow, piles } = stage({ count: 300, size: 16, growth: 5, sprites: ['🍁'], piles: 'sprites', ...CALM });
    snow.add(SHELF);
    expect(inkIn(await piles())).toBe(0);
    await snow.advance(40);
    const heap = await piles();
    expect(count(heap, isRed)).toBeGreaterThan(2000);
    expect(count(heap, isWhite)).toBe(0);
    expect(inkIn(heap, 0, 0, 400, 100 - 14 - 16)).toBe(0);
    snow.set({ piles: 'snow' });
    expect(count(await piles(), isWhite)).toBeGreaterThan(1500);
  });
});

describe.each([
  ['icicles', { icicles: 25 }, { icicles: 0 }],
  ['a heap', { sprites: ['🍁'], piles: 'sprites' }, { piles: 'snow' }],
])('with %s', (_, on, off) => {
  test('a seed repeats through a shake, however time is divided', async () => {
    const pictures = [];
    for (const parts of [[0.8], [0.3, 0.1, 0.4]]) {
      const { snow, surface, picture } = withShelf({ ...on, count: 500, growth: 2, cover: 0.5 });
      snow.add(bar(100, 170, 100, 10));
      snow.add(bar(200, 170, 100, 10));
      surface.shake();
      for (const seconds of parts) await snow.advance(seconds);
      pictures.push(await picture());
    }
    expect(inkIn(pictures[0], 100, 150, 300, 175)).toBeGreaterThan(500);
    expect(countChanged(...pictures)).toBe(0);
  });

  test('a lost context comes back to the same picture', async () => {
    const { canvas, piles, errors } = withShelf(on);
    const before = await piles();
    const breaker = breakerOf(canvas);
    breaker.lose();
    await breaker.restore();
    expect(countChanged(await piles(), before)).toBe(0);
    expect(errors).toEqual([]);
  });

  test('there is no program before they are on, and no buffer after they are off', async () => {
    const { objects } = countGl();
    const { snow } = withShelf({ ...on, ...off });
    await snow.advance(0);
    const plain = objects();
    expect(plain.Program).toBe(9);
    snow.set(on);
    await snow.advance(0);
    expect(objects().Buffer).toBeGreaterThan(plain.Buffer);
    snow.set(off);
    await snow.advance(0);
    expect({ ...objects(), Program: 0 }).toEqual({ ...plain, Program: 0 });
  });
});

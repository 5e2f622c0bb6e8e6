import { describe, expect, test } from 'vitest';
import { Contacts } from '../../src/settle/contacts.ts';
import { watch } from '../support/census.js';
import {
  bar,
  blobsIn,
  CALM,
  countChanged,
  densities,
  footprint,
  inkIn,
  mean,
  shiftBetween,
} from '../support/measure.js';
import { stage } from '../support/stage.js';

/** Few flakes, all alike, so that one picture can be found again in the next. */
const PLAIN = { count: 60, size: [4, 4], speed: [40, 40], ...CALM };

async function shiftOver(seconds, { snow, picture }) {
  const before = await picture();
  await snow.advance(seconds);
  return shiftBetween(before, await picture(), 30);
}

function expectEven(drawn) {
  const picture = footprint(drawn);
  // Strips show an empty edge, and cells show bunching.
  for (const shares of [densities(picture, 20, 1), densities(picture, 1, 15), densities(picture, 4, 3)]) {
    expect(Math.min(...shares)).toBeGreaterThan(0.75);
    expect(Math.max(...shares)).toBeLessThan(1.25);
  }
}

describe('the sky', () => {
  test('is full on the first frame', async () => {
    expectEven(await stage({ count: 8000, size: [2, 2] }).picture());
  });

  test('stays even in gusts, whichever way the wind turns', async () => {
    const { snow, picture } = stage({ count: 8000, size: [2, 2], gusts: 1 });
    for (const wind of [0, 250, -250, 40]) {
      snow.set({ wind });
      await snow.advance(5);
      expectEven(await picture());
    }
  });

  test('has many tiny, dim flakes and a few large ones', async () => {
    const picture = await stage({ width: 800, height: 600, count: 800 }).picture();
    const blobs = blobsIn(picture, 0.05);
    const width = ({ left, right }) => right - left;
    const peak = ({ left, top, right, bottom }) => picture.at((left + right) / 2, (top + bottom) / 2);
    const [tiny, middle, large] = [(w) => w <= 3, (w) => w > 4 && w < 10, (w) => w >= 12].map((fits) =>
      blobs.filter((blob) => fits(width(blob))),
    );
    expect(tiny.length).toBeGreaterThan(blobs.length / 4);
    expect(large.length).toBeGreaterThan(1);
    expect(large.length).toBeLessThan(blobs.length / 10);
    expect(mean(tiny.map(peak))).toBeLessThan(0.8 * mean(middle.map(peak)));
  });

  test('loses a flake when it lands', async () => {
    const inks = [];
    for (const shapes of [[], [bar(-50, 100, 500, 4)]]) {
      const { snow, picture } = stage({ ...PLAIN, count: 2000, size: [2, 2], speed: [100, 100], growth: 0 });
      for (const shape of shapes) snow.add(shape);
      await snow.advance(10);
      const pixels = await picture();
      inks.push(inkIn(pixels, 0, 130, 400, 300) / inkIn(pixels, 0, 0, 400, 95));
    }
    expect(inks[1] / inks[0]).toBeGreaterThan(0.7);
    expect(inks[1] / inks[0]).toBeLessThan(0.95);
  });

  test('falls along the same paths in calm air as in the faintest gusts', async () => {
    const scenes = [0, 1e-6].map((gusts) => stage({ count: 300, wind: 30, gusts }));
    for (const { snow } of scenes) await snow.advance(8);
    const [calm, gusty] = await Promise.all(scenes.map(({ picture }) => picture()));
    expect(inkIn(calm, 0, 0, 400, 300)).toBeGreaterThan(0);
    expect(countChanged(footprint(calm), footprint(gusty))).toBeLessThan(20);
  });

  test.each([-600, 600])('has eddies that a wind of %i px/s carries, a little behind the flakes', async (wind) => {
    const samples = [];
    watch(Contacts.prototype, 'find', ([{ state, count }]) => samples.push(state.slice(0, 4 * count)));
    await stage({ ...PLAIN, count: 4000, speed: [0, 0], wind, gusts: 0.05 }).snow.advance(0.3);
    /** The phase, in turns across the sky, of the longest wave in the flakes' rise and fall over one step. */
    function phaseOf(from, to) {
      let [cos, sin] = [0, 0];
      for (let at = 0; at < from.length; at += 4) {
        if (Math.abs(from[at + 1] - 0.5) > 0.1) continue;
        cos += (to[at + 1] - from[at + 1]) * Math.cos(2 * Math.PI * from[at]);
        sin += (to[at + 1] - from[at + 1]) * Math.sin(2 * Math.PI * from[at]);
      }
      return Math.atan2(sin, cos) / (2 * Math.PI);
    }
    const turns = phaseOf(samples[1], samples[2]) - phaseOf(samples[0], samples[1]);
    const speed = ((turns - Math.round(turns)) * 400) / 0.1;
    expect(speed / wind).toBeGreaterThan(0.4);
    expect(speed / wind).toBeLessThan(0.9);
  });

  test('draws a 128 px flake whole', async () => {
    const { snow, picture } = stage({ width: 800, height: 600, ...PLAIN, count: 1, size: [128, 128], speed: [99, 99] });
    const widths = [];
    for (let i = 0; i < 12; i++) {
      await snow.advance(1.3);
      const [blob] = blobsIn(await picture(), 0.02);
      if (blob) widths.push(Math.max(blob.right - blob.left, blob.bottom - blob.top));
    }
    expect(Math.max(...widths)).toBeGreaterThan(0.8 * 128);
    expect(Math.max(...widths)).toBeLessThan(1.3 * 128);
  });
});

describe('flakes and piles read', () => {
  /** The area that differs from a grey background by 16 levels or more, and the darkest that it gets. */
  function standOut({ data }, background) {
    let [area, darkest] = [0, 255];
    for (let at = 0; at < data.length; at += 4) {
      const over = (channel) => background + ((data[at + channel] - background) * data[at + 3]) / 255;
      const luma = 0.2126 * over(0) + 0.7152 * over(1) + 0.0722 * over(2);
      area += Math.abs(luma - background) >= 16;
      darkest = Math.min(darkest, luma);
    }
    return { area, darkest };
  }

  test.each([
    ['white', 255],
    ['grey', 128],
    ['black', 0],
  ])('on %s', async (_, background) => {
    const { snow, picture, piles } = stage({ count: 300, cover: 1 });
    const flakes = standOut(await picture(), background);
    snow.add(bar(100, 200, 200, 20));
    const pile = standOut(await piles(), background);
    expect(flakes.area).toBeGreaterThan(300);
    expect(pile.area).toBeGreaterThan(2 * 200);
    // What shows them on white is a shade, and not dirt.
    if (background === 255) expect(Math.min(flakes.darkest, pile.darkest)).toBeGreaterThan(150);
  });
});

describe('set changes, with no restart,', () => {
  test('the speed and the wind', async () => {
    const scene = stage(PLAIN);
    expect(await shiftOver(0.5, scene)).toEqual([0, 20]);
    const before = await scene.picture();
    scene.snow.set({ speed: [10, 10], wind: -40 });
    expect(shiftBetween(before, await scene.picture(), 5)).toEqual([0, 0]);
    await scene.snow.advance(5);
    const [x, y] = await shiftOver(0.5, scene);
    expect(Math.abs(x + 20)).toBeLessThanOrEqual(5);
    expect(y).toBe(5);
  });

  test('the sway', async () => {
    const { snow, picture } = stage({ ...PLAIN, count: 1, speed: [0, 0], width: 1000, height: 100, seed: 2 });
    snow.set({ sway: { amplitude: 20, period: 2 } });
    const xs = [];
    for (let i = 0; i < 30; i++) {
      await snow.advance(0.1);
      xs.push(blobsIn(await picture())[0].left);
    }
    const swing = Math.max(...xs) - Math.min(...xs);
    expect(swing).toBeGreaterThan(20);
    expect(swing).toBeLessThanOrEqual(42);
    expect(Math.abs(xs[25] - xs[5])).toBeLessThan(swing / 2);
  });

  test('the gusts', async () => {
    const [calm, gusty] = [stage(PLAIN), stage(PLAIN)];
    gusty.snow.set({ gusts: 1 });
    expect(shiftBetween(await calm.picture(), await gusty.picture(), 5)).toEqual([0, 0]);
    for (const { snow } of [calm, gusty]) await snow.advance(1);
    expect(countChanged(footprint(await calm.picture()), footprint(await gusty.picture()))).toBeGreaterThan(500);
  });

  test('the count, and keeps the flakes that were there', async () => {
    const { snow, picture } = stage({ ...PLAIN, count: 100 });
    await snow.advance(2);
    const few = await picture();
    snow.set({ count: 400 });
    const many = await picture();
    expect(snow.stats().count).toBe(400);
    expect(inkIn(many) / inkIn(few)).toBeGreaterThan(2.5);
    expect(few.data.filter((alpha, i) => i % 4 === 3 && alpha > 100 && many.data[i] < 30)).toHaveLength(0);
    snow.set({ count: 1 });
    expect(inkIn(await picture())).toBeLessThan(30);
  });

  test('the size and the opacity', async () => {
    const { snow, picture } = stage({ ...PLAIN, opacity: 1 });
    const ink = inkIn(await picture());
    snow.set({ opacity: 0.5 });
    expect(inkIn(await picture()) / ink).toBeCloseTo(0.5, 1);
    snow.set({ opacity: 1, size: [8, 8] });
    expect(inkIn(await picture()) / ink).toBeGreaterThan(2.5);
  });

  test('the colour of flakes and of piles', async () => {
    const { snow, picture, piles } = stage({ cover: 1, count: 300 });
    snow.add(bar(100, 200, 200, 20));
    snow.set({ color: 'hsl(0 100% 50%)' });
    const total = ({ data }, channel, rows) =>
      data.subarray(0, 1600 * rows).reduce((sum, value, i) => sum + (i % 4 === channel) * value * data[i | 3], 0);
    for (const [pixels, rows] of [
      [await picture(), 150],
      [await piles(), 300],
    ]) {
      expect(total(pixels, 0, rows)).toBeGreaterThan(4 * total(pixels, 1, rows));
    }
  });

  test('each channel of the colour, and its alpha', async () => {
    const { snow, picture, piles } = stage({ ...PLAIN, cover: 1, opacity: 1 });
    const total = ({ data }, channel) =>
      data.reduce((sum, value, i) => (i % 4 === channel ? sum + value * data[i | 3] : sum), 0);
    for (const draw of [picture, piles]) {
      if (draw === piles) snow.add(bar(100, 200, 200, 20));
      snow.set({ color: 'white' });
      const white = await draw();
      snow.set({ color: 'rgb(100% 60% 20% / 0.5)' });
      const tinted = await draw();
      expect(inkIn(tinted) / inkIn(white)).toBeCloseTo(0.5, 1);
      for (const [channel, share] of [1, 0.6, 0.2].entries()) {
        expect(total(tinted, channel) / total(white, channel)).toBeCloseTo(0.5 * share, 1);
      }
    }
  });

  test('the sprites', async () => {
    const sprite = new OffscreenCanvas(32, 32);
    Object.assign(sprite.getContext('2d'), { fillStyle: '#0f0' }).fillRect(4, 4, 24, 24);
    const green = ({ data }) =>
      data.filter((red, i) => i % 4 === 0 && data[i + 1] - red > 150 && data[i + 3] > 50).length;
    const { snow, picture } = stage({ width: 800, height: 600, count: 1000 });
    expect(green(await picture())).toBe(0);
    snow.set({ sprites: [sprite] });
    expect(green(await picture())).toBeGreaterThan(200);
    snow.set({ sprites: [] });
    expect(green(await picture())).toBe(0);
  });

  test('maxDepth, growth and scatter, and keeps the piles', async () => {
    const { snow, grains } = stage({ cover: 1 });
    snow.add(bar(0, 200, 400, 20));
    const top = () => 200 - Math.min(...grains().map(({ y }) => y));
    await snow.advance(0.1);
    snow.set({ maxDepth: 6 });
    expect(top()).toBeGreaterThan(3);
    expect(top()).toBeLessThanOrEqual(6);
    snow.set({ maxDepth: 30, growth: 0 });
    await snow.advance(2);
    expect(top()).toBeLessThanOrEqual(6);
    snow.set({ growth: 8 });
    await snow.advance(4);
    expect(top()).toBeGreaterThan(20);

    // The same snow lies in specks, or in smooth sheets.
    const roughness = [];
    for (const scatter of [0, 8]) {
      snow.set({ scatter, count: 200, growth: 0.7 });
      snow.clear();
      await snow.advance(3);
      const stacks = Array(400).fill(0);
      for (const { x } of grains()) stacks[Math.floor(x)]++;
      roughness.push(
        mean(stacks.slice(1, 400).map((stack, i) => Math.abs(stack - stacks[i]))) / mean(stacks.slice(0, 400)),
      );
    }
    expect(roughness[0]).toBeGreaterThan(1.3 * roughness[1]);
  });
});

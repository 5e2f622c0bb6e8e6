import { describe, expect, test } from 'vitest';
import { inspect } from '../../src/core/inspect.ts';
import { SHARED } from '../../src/gpu/constants.ts';
import { curve, polygon } from '../../src/index.ts';
import { bar, blobsIn, CALM, depthIn, inkIn, maskOfShape, mean, solid, turnAbout } from '../support/measure.js';
import { expectSettledOn } from '../support/oracle.js';
import { stage } from '../support/stage.js';

const SHELF = bar(50, 200, 300, 20);
const depthOnShelf = async ({ piles }) => depthIn(await piles(), 90, 310, 200);

function withShelf(options) {
  const scene = stage(options);
  return { ...scene, surface: scene.snow.add(SHELF) };
}

describe('growth and melt', () => {
  test.each([
    [2000, 0.7, 10],
    [20_000, 2, 4],
  ])('%i flakes grow a pile within a quarter of %f px/s', async (count, growth, seconds) => {
    const scene = withShelf({ count, growth, maxDepth: 30 });
    await scene.snow.advance(seconds);
    expect(Math.abs((await depthOnShelf(scene)) / (growth * seconds) - 1)).toBeLessThanOrEqual(0.25);
  });

  test('a pile stops at maxDepth, and a surface can have its own', async () => {
    const { snow, piles, grains } = stage({ growth: 4, maxDepth: 16 });
    snow.add(bar(20, 200, 160, 20));
    snow.add(bar(220, 200, 160, 20), { maxDepth: 6 });
    await snow.advance(15);
    for (const [left, maxDepth] of [
      [20, 16],
      [220, 6],
    ]) {
      const own = grains().filter(({ x }) => x > left - 10 && x < left + 170);
      expect(Math.min(...own.map(({ y }) => y))).toBeGreaterThanOrEqual(200 - maxDepth);
      const depth = depthIn(await piles(), left + 30, left + 130, 200);
      expect(depth).toBeGreaterThan(0.7 * maxDepth);
      expect(depth).toBeLessThanOrEqual(maxDepth + 1);
    }
  });

  test('melt lowers a pile from the top, smoothly, to nothing', async () => {
    const scene = withShelf({ cover: 1, growth: 0, melt: 2 });
    const depths = [await depthOnShelf(scene)];
    for (let i = 0; i < 8; i++) {
      await scene.snow.advance(0.5);
      depths.push(await depthOnShelf(scene));
      expect(depths[i] - depths[i + 1]).toBeGreaterThan(0);
      expect(depths[i] - depths[i + 1]).toBeLessThan(1.5);
    }
    expect(Math.abs((depths[0] - depths[8]) / 8 - 1)).toBeLessThanOrEqual(0.25);
    expectSettledOn(maskOfShape(scene, SHELF), { settled: scene.snow.settled(), maxDepth: 14 - 6 });
    await scene.snow.advance(6);
    expect(scene.snow.settled()).toHaveLength(0);
    expect(inkIn(await scene.piles())).toBe(0);
  });

  test('clear empties the piles at once, leaves the sky, and snow settles again', async () => {
    const scene = withShelf({ cover: 1 });
    scene.snow.clear();
    expect(scene.snow.stats().grains).toBe(0);
    expect(inkIn(await scene.piles())).toBe(0);
    expect(inkIn(await scene.picture())).toBeGreaterThan(500);
    await scene.snow.advance(5);
    expect(await depthOnShelf(scene)).toBeGreaterThan(2);
  });

  test('cover starts a surface with its share of a full pile', async () => {
    const [none, half, full] = [0, 0.5, 1].map((cover) => withShelf({ cover }));
    expect(none.snow.settled()).toHaveLength(0);
    expectSettledOn(maskOfShape(full, SHELF), { settled: full.snow.settled(), pixels: await full.piles() });
    expect(await depthOnShelf(full)).toBeGreaterThan(0.7 * 14);
    expect(Math.abs((await depthOnShelf(half)) / (await depthOnShelf(full)) - 0.5)).toBeLessThan(0.12);
  });

  test('ground builds drifts along the whole bottom edge', async () => {
    const { snow, piles, grains } = stage({ ground: true, growth: 3 });
    await snow.advance(10);
    const pixels = await piles();
    const depths = Array.from({ length: 40 }, (_, i) => depthIn(pixels, 10 * i, 10 * i + 10, 300));
    expect(Math.min(...depths)).toBeGreaterThan(3);
    expect(Math.max(...depths) - Math.min(...depths)).toBeGreaterThan(2);
    expect(grains().filter(({ y }) => y < 300 - 14 || y > 301)).toEqual([]);
    snow.set({ ground: false });
    expect(snow.settled()).toHaveLength(0);
  });
});

describe('the shape of a pile', () => {
  test('it banks against a wall, and rounds off over a free edge', async () => {
    const { snow, piles } = stage({ growth: 2 });
    const corner = [50, 200, 250, 200, 250, 100, 300, 100, 300, 240, 50, 240];
    snow.add(polygon(Array.from({ length: 6 }, (_, i) => corner.slice(2 * i, 2 * i + 2))));
    await snow.advance(15);
    const pixels = await piles();
    const level = depthIn(pixels, 100, 200, 200);
    expect(depthIn(pixels, 246, 250, 200)).toBeGreaterThan(level);
    expect(depthIn(pixels, 249, 250, 200)).toBeGreaterThan(level);
    const lip = [49, 47, 43].map((x) => inkIn(solid(pixels), x, 170, x + 1, 215));
    expect(lip[0]).toBeGreaterThan(0.6 * level);
    expect(lip[1]).toBeLessThan(0.8 * lip[0]);
    expect(lip[2]).toBe(0);
    expect(inkIn(pixels, 230, 125, 320, 175)).toBe(0);
  });

  test('it thins with the slope, and a steep one stays bare', async () => {
    const depths = [];
    for (const degrees of [0, 50, 75]) {
      const { snow, surface } = withShelf({ growth: 4 });
      surface.setTransform(turnAbout(200, 200, degrees));
      await snow.advance(6);
      const [run, grains] = [200 * Math.cos((degrees * Math.PI) / 180), snow.settled()];
      depths.push(grains.filter((x, i) => i % 3 === 0 && Math.abs(x - 200) < run / 2).length / run);
    }
    expect(depths[1]).toBeGreaterThan(0);
    expect(depths[1]).toBeLessThan(0.8 * depths[0]);
    expect(depths[2]).toBe(0);
  });

  test('a wire holds less than a solid', async () => {
    const { snow, piles } = withShelf({ cover: 1 });
    snow.add(curve([50, 150, 250, 350].map((x) => [x, 101])));
    const pixels = await piles();
    expect(depthIn(pixels, 90, 310, 100)).toBeGreaterThan(2);
    expect(depthIn(pixels, 90, 310, 100)).toBeLessThan(0.75 * depthIn(pixels, 90, 310, 200));
  });

  test('it leans with the wind', async () => {
    const tilts = [];
    for (const wind of [-120, 120]) {
      const { snow, piles } = withShelf({ wind, growth: 4 });
      await snow.advance(10);
      const pixels = await piles();
      tilts.push(depthIn(pixels, 290, 350, 200) - depthIn(pixels, 50, 110, 200));
    }
    expect(tilts[0]).toBeLessThan(-1);
    expect(tilts[1]).toBeGreaterThan(1);
  });

  test('it is one soft body, lighter on top and cool beneath', async () => {
    const scene = withShelf({ growth: 2 });
    await scene.snow.advance(4);
    const pixels = await scene.piles();
    const [body, ...crumbs] = blobsIn(pixels, 0.5);
    expect(body.right - body.left).toBeGreaterThanOrEqual(298);
    expect(crumbs.reduce((sum, { area }) => sum + area, 0)).toBeLessThan(body.area / 100);
    let [top, foot, coolness] = [0, 0, 0];
    for (let x = 90; x < 310; x++) {
      top += pixels.rgba(x, 200 - depthIn(pixels, x, x + 1, 200) + 2.5)[0];
      foot += pixels.rgba(x, 199.5)[0];
      coolness += pixels.rgba(x, 199.5)[2] - pixels.rgba(x, 199.5)[0];
    }
    expect(top).toBeGreaterThan(foot);
    expect(coolness / 220).toBeGreaterThan(5);
  });

  test('one too long for a row of its tile shows each of its grains, with no seam', async () => {
    const { snow, piles, grains } = stage({ width: 100, height: 60, cover: 1, pixelRatio: 2 });
    const row = 2 ** SHARED.ROW_CELLS_BITS;
    // The second row ends, and the third starts, in the middle of the view.
    snow.add(bar(50 - 2 * row, 40, 3 * row, 10));
    inspect(snow).highlight({ unlit: true });
    const pixels = await piles();
    const near = grains().filter(({ x }) => x > 20 && x < 80);
    // Unlit snow is its relief: the highest of the domes that grains.vert and grains.frag make.
    const dome = ({ x, y, radius }, atX, atY) =>
      (0.45 + 0.25 * radius) * (1 - (Math.hypot(atX - x, atY - y) / (1.7 * radius)) ** 2);
    for (let x = 30.25; x < 70; x += 0.5) {
      const errors = [];
      for (let y = 32.25; y < 39; y += 0.5) {
        const relief = Math.max(...near.map((grain) => dome(grain, x, y)));
        errors.push(Math.abs(pixels.rgba(x, y)[0] / 255 - relief));
      }
      expect(mean(errors), `at x = ${x}`).toBeLessThan(0.05);
    }
  });

  test('an overloaded edge now and then drops a clump', async () => {
    const { snow, piles } = stage({ cover: 1, growth: 3, opacity: 0, ...CALM });
    snow.add(bar(100, 60, 200, 10));
    const seen = [];
    for (let i = 0; i < 40; i++) {
      await snow.advance(0.5);
      const pixels = await piles();
      seen.push(inkIn(pixels, 0, 80) > 0);
      expect(inkIn(pixels, 170, 80, 230)).toBe(0);
    }
    expect(seen).toContain(true);
    expect(seen).toContain(false);
  });
});

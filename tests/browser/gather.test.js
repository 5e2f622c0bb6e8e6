// Flakes that take a shape, burst and fall again.
import { describe, expect, test, vi } from 'vitest';
import { curve, path, star, toPath2D } from '../../src/index.ts';
import { maskOfPath } from '../support/oracle.js';
import { addCanvas, snowIn, stage } from '../support/stage.js';

const RING = path('M120 60h160v120H120zM170 100h60v40h-60z', { fillRule: 'evenodd' });
const STAR = star({ x: 200, y: 150, radius: 110 });
const WIRE = curve(
  [
    [40, 100],
    [140, 300],
    [260, 0],
    [360, 200],
  ],
  { width: 6 },
);
const ALL = { share: 1, seconds: 1 };

/** The share of what is drawn that lies in a shape. */
function shareIn({ at }, shape) {
  const mask = maskOfPath({ width: 400, height: 300 }, toPath2D(shape), shape);
  let [inside, all] = [0, 0];
  for (let y = 0.5; y < 300; y++) {
    for (let x = 0.5; x < 400; x++) {
      all += at(x, y);
      if (mask.at(x, y) > 0) inside += at(x, y);
    }
  }
  return inside / all;
}

const spreadOf = (values) => Math.max(...values) / Math.min(...values);
const bandsOf = (pixels) => [0, 50, 100, 150, 200, 250].map((y) => snowIn(pixels, 0, y, 400, y + 50));

async function gathered(shape, settings, options = ALL) {
  const set = stage({ count: 20_000, ...settings });
  set.snow.gather(shape, options);
  await set.snow.advance(options.seconds + 0.5);
  return set;
}

describe('gather', () => {
  test('fills a shape evenly, leaves its hole clear, and shimmers', async () => {
    const { snow, picture, errors } = await gathered(RING);
    const pixels = await picture();
    expect(shareIn(pixels, RING)).toBeGreaterThan(0.95);
    expect(snowIn(pixels, 173, 103, 227, 137)).toBe(0);
    const cells = [120, 140, 240, 260].flatMap((x) => [60, 100, 160].map((y) => snowIn(pixels, x, y, x + 20, y + 20)));
    expect(Math.min(...cells)).toBeGreaterThan(0.55);
    expect(spreadOf(cells)).toBeLessThan(1.25);
    await snow.advance(0.5);
    expect((await picture()).data).not.toEqual(pixels.data);
    expect(errors).toEqual([]);
  });

  test('follows a curve along its length, and morphs to another shape', async () => {
    const { snow, picture } = await gathered(WIRE);
    const pixels = await picture();
    expect(shareIn(pixels, { ...WIRE, width: 9 })).toBeGreaterThan(0.99);
    expect(Math.min(snowIn(pixels, 42, 106, 45, 109), snowIn(pixels, 355, 191, 358, 194))).toBeGreaterThan(0.4);
    snow.gather(STAR, ALL);
    await snow.advance(1);
    expect(shareIn(await picture(), STAR)).toBeGreaterThan(0.9);
    snow.gather(RING, { share: 1, seconds: 0 });
    await picture();
    await snow.advance(0.1);
    expect(shareIn(await picture(), RING)).toBeGreaterThan(0.9);
  });

  test.each([200_000, 1_000_000])('keeps its edges and its grain with %i flakes', async (count) => {
    const pixels = await (await gathered(RING, { count }, { share: 1, seconds: 0 })).picture();
    expect([snowIn(pixels, 110, 70, 118, 170), snowIn(pixels, 130, 50, 270, 58)]).toEqual([0, 0]);
    expect(snowIn(pixels, 121, 70, 122, 170)).toBeGreaterThan(0.6);
    const row = Array.from({ length: 140 }, (_, i) => pixels.at(130 + i, 80));
    expect(row.filter((alpha) => alpha > 0.98).length).toBeLessThan(50);
    expect(Math.max(...row) - Math.min(...row)).toBeGreaterThan(0.3);
  });

  test.each([0.8, 0.5, 0.13])('shows no pattern at a share of %d', async (share) => {
    const slab = path('M40 50h320v200H40z');
    const { picture } = await gathered(slab, { count: Math.round(16_000 / share) }, { share, seconds: 0 });
    const pixels = await picture();
    const cells = Array.from({ length: 160 }, (_, i) => [40 + 20 * (i % 16), 50 + 20 * Math.floor(i / 16)]);
    expect(spreadOf(cells.map(([x, y]) => snowIn(pixels, x, y, x + 20, y + 20)))).toBeLessThan(1.4);
  });

  test('mixes its sprites', async () => {
    const sprites = ['red', 'blue'].map((fillStyle) => {
      const context = Object.assign(new OffscreenCanvas(8, 8).getContext('2d'), { fillStyle });
      context.fillRect(0, 0, 8, 8);
      return context.canvas;
    });
    const { rgba } = await (await gathered(RING, { count: 600, size: 9, sprites }, { share: 1, seconds: 0 })).picture();
    for (const x of [130, 140, 260, 270]) {
      const reds = Array.from({ length: 110 }, (_, i) => rgba(x, 65 + i)).filter(([red, , blue]) => red > blue);
      expect(Math.abs(reds.length - 55)).toBeLessThan(35);
    }
  });

  test('stays whole when it is given much the same shape again', async () => {
    const { snow, picture } = await gathered(RING);
    snow.gather(path('M122 60h162v120H122zM172 100h60v40h-60z', { fillRule: 'evenodd' }), ALL);
    for (let step = 0; step < 5; step++) {
      await snow.advance(0.2);
      expect(shareIn(await picture(), RING)).toBeGreaterThan(0.9);
    }
  });

  test('takes only its share', async () => {
    const skyOf = async (share) =>
      snowIn(await (await gathered(RING, { gusts: 0 }, { share, seconds: 1 })).picture(), 0, 190, 400, 300);
    expect((await skyOf(0.5)) / (await skyOf(0))).toBeCloseTo(0.52, 1);
  });

  test('resolves on arrival, and when something else takes over', async () => {
    const { snow } = stage();
    const done = vi.fn();
    const arrival = snow.gather(STAR, { seconds: 2 }).then(done);
    await snow.advance(1.9);
    expect(done).not.toHaveBeenCalled();
    await snow.advance(0.1);
    await arrival;
    for (const takeOver of [() => snow.gather(RING), snow.release, () => snow.stop(0), snow.destroy]) {
      snow.start();
      const gathering = snow.gather(STAR);
      takeOver();
      expect(await gathering).toBeUndefined();
    }
  });

  test('refuses bad input by name, and the shape stays', async () => {
    const { snow, picture } = await gathered(RING);
    await expect(snow.gather('hello')).rejects.toThrow(/shape must be a shape/);
    await expect(snow.gather(STAR, { share: 80 })).rejects.toThrow(/share must be a number from 0 to 1/);
    await expect(snow.gather(STAR, { second: 1 })).rejects.toThrow(/did you mean "seconds"/);
    expect(() => snow.burst({ x: 1 })).toThrow(/y must be a number/);
    expect(() => snow.burst()).toThrow(/options of burst must be an object/);
    await snow.advance(1);
    expect(shareIn(await picture(), RING)).toBeGreaterThan(0.95);
  });

  test('is in its place after a resize, a change of count and a lost context', async () => {
    const { snow, canvas, picture, errors } = await gathered(RING);
    const isWhole = async () => expect(shareIn(await picture(), RING)).toBeGreaterThan(0.95);
    canvas.style.width = '600px';
    await isWhole();
    snow.set({ count: 30_000 });
    await snow.advance(0.1);
    await isWhole();
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    for (const [type, act] of [
      ['lost', 'loseContext'],
      ['restored', 'restoreContext'],
    ]) {
      await new Promise((resolve) => {
        canvas.addEventListener(`webglcontext${type}`, () => setTimeout(resolve), { once: true });
        loser[act]();
      });
    }
    await isWhole();
    expect(errors).toEqual([]);
  });

  test('under reduced motion is simply there, and simply gone', async () => {
    const real = matchMedia;
    vi.stubGlobal('matchMedia', (query) => real(query.includes('reduced-motion') ? 'all' : query));
    const { snow, picture } = stage({ count: 20_000, autoplay: true });
    vi.unstubAllGlobals();
    const plain = await picture();
    await snow.gather(RING, { share: 1 });
    snow.burst({ x: 200, y: 120 });
    expect(shareIn(await picture(), RING)).toBeGreaterThan(0.95);
    snow.release();
    expect(bandsOf(await picture())).toEqual(bandsOf(plain));
  });

  test('is ploughed by the pointer, and heals', async () => {
    const { snow, canvas, picture } = await gathered(RING, { pointer: true });
    const { x, y } = canvas.getBoundingClientRect();
    for (let along = 80; along <= 260; along += 20) {
      canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: x + along, clientY: y + 80, bubbles: true }));
      await snow.advance(1 / 30, { step: 1 / 30 });
    }
    expect(shareIn(await picture(), RING)).toBeLessThan(0.8);
    await snow.advance(5);
    expect(shareIn(await picture(), RING)).toBeGreaterThan(0.95);
  });
});

test('released flakes settle on what is below, and the sky evens out with no stripe', async () => {
  const { snow, picture, grains } = await gathered(RING, { gusts: 0, growth: 1 });
  for (const left of [10, 170]) snow.add(path(`M${left} 250h60v9h-60z`));
  await snow.advance(2);
  expect(grains()).toEqual([]);
  snow.release();
  await snow.advance(0.1);
  expect(shareIn(await picture(), RING)).toBeGreaterThan(0.85);
  await snow.advance(3);
  const [aside, below] = [10, 170].map((left) => grains().filter(({ x }) => Math.abs(x - left - 30) < 32).length);
  expect(below).toBeGreaterThan(100);
  expect(below).toBeGreaterThan(2 * aside);

  snow.set({ growth: 0, melt: 99 });
  const plain = bandsOf(await stage({ count: 20_000, gusts: 0 }).picture());
  for (const seconds of [5, 5, 5]) {
    await snow.advance(seconds);
    expect(spreadOf([...plain, ...bandsOf(await picture())])).toBeLessThan(1.45);
  }
});

test('a burst clears the free sky around a point, and a gathered shape heals from one', async () => {
  const free = stage({ count: 20_000, gusts: 0 });
  const before = snowIn(await free.picture(), 180, 130, 220, 170);
  free.snow.burst({ x: 200, y: 150 });
  await free.snow.advance(0.4);
  expect(snowIn(await free.picture(), 180, 130, 220, 170)).toBeLessThan(0.25 * before);

  const { snow, picture } = await gathered(STAR);
  snow.burst({ x: 200, y: 150 });
  await snow.advance(0.4);
  expect(shareIn(await picture(), STAR)).toBeLessThan(0.4);
  await snow.advance(5);
  expect(shareIn(await picture(), STAR)).toBeGreaterThan(0.9);
});

test('it repeats under a seed, on a canvas of either kind, and takes much the same way at any step', async () => {
  async function film(canvas, step) {
    const { snow, picture } = stage({ canvas, count: 20_000, pixelRatio: 1 });
    snow.gather(STAR, { seconds: 2 });
    await snow.advance(1, { step });
    const midway = await picture();
    snow.burst({ x: 200, y: 150 });
    snow.release();
    await snow.advance(1, { step });
    return [midway, await picture()];
  }
  const [one, same] = [await film(addCanvas(), 1 / 30), await film(new OffscreenCanvas(400, 300), 1 / 30)];
  expect(one.map(({ data }, i) => data.every((value, at) => value === same[i].data[at]))).toEqual([true, true]);
  const [fine] = await film(addCanvas(), 1 / 240);
  for (const [i, band] of bandsOf(fine).entries()) expect(band).toBeCloseTo(bandsOf(one[0])[i], 1);
});

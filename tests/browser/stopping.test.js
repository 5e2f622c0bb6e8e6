// stop and start.
import { expect, test, vi } from 'vitest';
import { watch } from '../support/census.js';
import { fakeDisplay, preferReducedMotion, rendered, setHidden, WAIT } from '../support/frames.js';
import { bar } from '../support/measure.js';
import { stage } from '../support/stage.js';

const CALM = { gusts: 0, sway: 0, speed: 50, size: 4, count: 600, width: 200, height: 300 };

/** The sum of the alpha in a band of a picture. */
function inkIn({ data, width }, top = 0, bottom = Infinity) {
  let sum = 0;
  for (let at = 4 * top * width + 3; at < Math.min(data.length, 4 * bottom * width); at += 4) sum += data[at] / 255;
  return sum;
}

test.each([4, 16])('after a stop no flake of %i px comes in, and those in the air fall on and fade', async (size) => {
  const { snow, picture } = stage({ ...CALM, size, count: 300 });
  await snow.advance(1);
  const before = await picture();
  snow.stop(8);
  expect(inkIn(await picture())).toBe(inkIn(before));
  await snow.advance(2);
  const falling = await picture();
  expect(inkIn(before, 0, 80)).toBeGreaterThan(100);
  expect(inkIn(falling, 0, 80)).toBe(0);
  expect(inkIn(falling, 200, 280) / inkIn(before, 100, 180)).toBeGreaterThan(0.9);
  await snow.advance(3);
  expect(inkIn(await picture(), 260, 300)).toBeLessThan(0.7 * inkIn(before, 10, 50));
});

test('piles thaw evenly over the time that is given, and then all stays bare', async () => {
  const { snow, picture, grains } = stage({ ...CALM, cover: 1, ground: true });
  snow.add(bar(20, 100, 160, 10));
  await snow.advance(0.1);
  const depth = () => 100 - Math.min(...grains().map(({ y }) => y));
  const full = depth();
  const done = vi.fn();
  snow.stop(2).then(done);
  expect(snow.snowing).toBe(false);
  await snow.advance(1);
  expect(depth() / full).toBeCloseTo(0.5, 0.7);
  expect(done).not.toHaveBeenCalled();
  await snow.advance(1);
  expect(done).toHaveBeenCalledOnce();

  snow.add(bar(20, 200, 160, 10));
  snow.set({ ground: false });
  snow.set({ ground: true, cover: 0.9 });
  await snow.advance(2);
  expect([inkIn(await picture()), snow.stats()]).toMatchObject([0, { count: 0, grains: 0 }]);
});

test('a start brings back the sky and the cover, gently, on new surfaces too', async () => {
  const { snow, picture } = stage({ ...CALM, cover: 1, growth: 0 });
  await snow.advance(0.1);
  const sky = inkIn(await picture(), 0, 150);
  snow.stop(2);
  await snow.advance(2);
  snow.add(bar(20, 280, 160, 10));
  snow.start();
  expect([snow.snowing, inkIn(await picture())]).toEqual([true, 0]);
  await snow.advance(0.3);
  const [early, earlyGrains] = [inkIn(await picture(), 0, 150), snow.stats().grains];
  await snow.advance(2);
  expect(early).toBeGreaterThan(0.1 * sky);
  expect(early).toBeLessThan(0.6 * sky);
  expect(inkIn(await picture(), 0, 150) / sky).toBeGreaterThan(0.8);
  expect(earlyGrains).toBeGreaterThan(100);
  expect(snow.stats().grains).toBeGreaterThan(1.2 * earlyGrains);
});

test('a start calls a stop off with no jump, and resolves it', async () => {
  const { snow, picture } = stage(CALM);
  await snow.advance(0.1);
  const stopped = snow.stop(4);
  await snow.advance(2);
  const before = inkIn(await picture());
  snow.start();
  await stopped;
  expect(inkIn(await picture())).toBe(before);
  await snow.advance(1);
  expect(inkIn(await picture(), 0, 80)).toBeGreaterThan(100);
});

test('in the running loop a stop ends with a clear canvas, and no frame is asked for until a start', async () => {
  const display = fakeDisplay();
  const scene = stage({ ...CALM, cover: 1, autoplay: true });
  const { snow } = scene;
  const surface = snow.add(bar(20, 100, 160, 10));
  await display.start(scene);
  const stopped = snow.stop(0.5);
  await display.run(scene, 0.25);
  expect(snow.stats().grains).toBeGreaterThan(0);
  await display.run(scene, 0.4);
  await stopped;

  const draws = vi.fn();
  watch(WebGL2RenderingContext.prototype, 'clear', draws);
  surface.setTransform([1, 0, 0, 1, 5, 5]);
  snow.set({ wind: 9 });
  snow.play();
  await rendered();
  expect([display.requests(), draws.mock.calls.length]).toEqual([0, 0]);
  expect(inkIn(await scene.picture())).toBe(0);
  snow.start();
  await display.start(scene);
});

test('where no frame would finish a stop, it ends at once', async () => {
  const paused = stage({ ...CALM, cover: 1, ground: true }).snow;
  await paused.stop(1000);
  const [hidden, destroyed] = [0, 1].map(() => stage({ ...CALM, cover: 1, ground: true, autoplay: true }).snow);
  await vi.waitUntil(() => hidden.stats().time > 0 && destroyed.stats().time > 0, WAIT);
  const stops = [hidden.stop(1000), destroyed.stop(1000)];
  destroyed.destroy();
  setHidden(true);
  await Promise.all(stops);
  expect([paused, hidden].map((snow) => snow.stats().grains)).toEqual([0, 0]);
});

test('under reduced motion both act at once', async () => {
  await preferReducedMotion(true);
  const { snow, picture } = stage({ ...CALM, ground: true, autoplay: true });
  const before = inkIn(await picture());
  snow.stop(1000);
  expect([snow.stats().grains, inkIn(await picture())]).toEqual([0, 0]);
  snow.start();
  expect(inkIn(await picture())).toBe(before);
});

test('a bad time is refused and stops nothing, and stop can be a listener', () => {
  const { snow } = stage();
  expect(() => snow.stop(-1)).toThrow(/seconds must be a number from 0/);
  expect(() => snow.stop('3')).toThrow(/seconds must be a number from 0/);
  expect(snow.snowing).toBe(true);
  snow.stop(new Event('click'));
  expect(snow.snowing).toBe(false);
});

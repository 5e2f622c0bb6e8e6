import { describe, expect, test } from 'vitest';
import { fakeDisplay } from '../support/frames.js';
import { bar, CALM, countChanged, depthIn, inkIn, maskOfShape, turnAbout } from '../support/measure.js';
import { expectSettledOn } from '../support/oracle.js';
import { pictureOf, stage } from '../support/stage.js';

const PLANK = bar(40, 100, 140, 12);

async function snowedPlank(options) {
  const scene = stage({ growth: 3, ...options });
  const surface = scene.snow.add(PLANK);
  await scene.snow.advance(4);
  expect(scene.grains().length).toBeGreaterThan(300);
  return { ...scene, surface };
}

async function expectOnPlank(scene, matrix) {
  expectSettledOn(maskOfShape(scene, PLANK, matrix), { settled: scene.snow.settled(), pixels: await scene.piles() });
}

describe('setTransform', () => {
  test('carries every grain along, and new snow lands at the new place', async () => {
    const scene = await snowedPlank();
    const before = scene.grains();
    const matrix = [1, 0, 0, 1, 190.5, 120];
    scene.surface.setTransform(matrix);
    const near = (value) => expect.closeTo(value, 3);
    expect(scene.grains()).toEqual(
      before.map(({ x, y, radius }) => ({ x: near(x + 190.5), y: near(y + 120), radius })),
    );
    expect(inkIn(await scene.piles(), 0, 0, 400, 115)).toBe(0);
    await expectOnPlank(scene, matrix);

    scene.snow.clear();
    await scene.snow.advance(4);
    await expectOnPlank(scene, matrix);
  });

  test('takes a DOMMatrix as it takes six numbers', async () => {
    const scene = stage({ cover: 1 });
    const surface = scene.snow.add(PLANK);
    const matrix = new DOMMatrix().translate(50, 30).rotate(10).scale(1.2);
    const numbers = [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f];
    const results = [numbers, matrix, matrix.translate(0, 0, 5)].map((given) => {
      surface.setTransform([1, 0, 0, 1, 0, 0]);
      surface.setTransform(given);
      return scene.grains();
    });
    expect(results).toEqual(Array(3).fill(results[0]));
    await expectOnPlank(scene, numbers);
  });

  test('from onFrame shows in the same frame', async () => {
    const display = fakeDisplay();
    const scene = stage({ cover: 1, opacity: 0, autoplay: true });
    const surface = scene.snow.add(PLANK);
    let y = 0;
    await display.start(scene);
    scene.snow.onFrame(() => {
      y += 30;
      surface.setTransform([1, 0, 0, 1, 0, y]);
    });
    display.frame();
    expect(y).toBe(30);
    expect(depthIn(pictureOf(scene.canvas), 70, 150, 130)).toBeGreaterThan(8);
  });

  test.each([
    ['a slight turn', turnAbout(110, 100, 8)],
    ['a turn', turnAbout(110, 100, -25)],
    ['a stretch', [2, 0, 0, 2, 0, 0]],
    ['a slight stretch', [1.15, 0, 0, 1.15, 0, 0]],
    ['a mirror', [-1, 0, 0, 1, 400, 0]],
  ])('keeps the snow on the shape through %s', async (_, matrix) => {
    const scene = await snowedPlank();
    scene.surface.setTransform(matrix);
    await expectOnPlank(scene, matrix);
    await scene.snow.advance(2);
    await expectOnPlank(scene, matrix);
  });

  test.each([
    ['a gentle swing, grain for grain', 8, 1],
    ['a wide swing, which cuts its ledges anew, with under 3% lost', 15, 0.97],
  ])('snow rides %s', async (_, degrees, kept) => {
    const scene = await snowedPlank();
    scene.snow.set({ growth: 0 });
    // The last landings are still easing in.
    await scene.snow.advance(3);
    const before = scene.grains().length;
    let time = 0;
    scene.snow.onFrame((seconds) => {
      time += seconds;
      scene.surface.setTransform(turnAbout(110, 0, degrees * Math.sin(Math.PI * time)));
    });
    await scene.snow.advance(8);
    expect(scene.grains().length).toBeGreaterThanOrEqual(kept * before);
    expect(scene.grains().length).toBeLessThanOrEqual(before / kept);
    await expectOnPlank(scene);
  });

  test('tilting too far slides the snow off, and it falls', async () => {
    const scene = await snowedPlank();
    scene.snow.set({ growth: 0 });
    scene.surface.setTransform(turnAbout(110, 100, 80));
    await scene.snow.advance(0.5);
    // A little stays on the corner that is now the top.
    expect(scene.grains().length).toBeLessThan(10);
    expect(inkIn(await scene.piles(), 0, 110)).toBeGreaterThan(50);
  });
});

describe('shedding', () => {
  test.each([
    ['surface.shake', ({ surface }) => surface.shake(), true],
    ['snow.shake', ({ snow }) => snow.shake(), true],
    ['surface.remove', ({ surface }) => surface.remove(), false],
  ])('%s drops clumps that fall and fade', async (_, shed, collectsAgain) => {
    const scene = await snowedPlank({ height: 500, ...CALM });
    scene.snow.set({ growth: 0 });
    shed(scene);
    expect(scene.snow.settled()).toHaveLength(0);
    const first = await scene.piles();
    expect(inkIn(first, 0, 0, 400, 110)).toBeGreaterThan(200);
    await scene.snow.advance(0.7);
    const falling = await scene.piles();
    expect(inkIn(falling, 0, 110)).toBeGreaterThan(0.8 * inkIn(falling));
    expect(inkIn(falling)).toBeGreaterThan(50);
    await scene.snow.advance(3);
    expect(inkIn(await scene.piles())).toBe(0);

    scene.snow.set({ growth: 3 });
    await scene.snow.advance(4);
    if (collectsAgain) await expectOnPlank(scene);
    else expect(scene.snow.settled()).toHaveLength(0);
  });

  test.each([-150, 150])('a wind of %i px/s carries clumps along', async (wind) => {
    const { snow, piles } = stage({ ...CALM, wind, count: 1, cover: 1, growth: 0 });
    snow.add(bar(180, 40, 40, 10)).shake();
    await snow.advance(0.8);
    const pixels = await piles();
    const downwind = wind > 0 ? inkIn(pixels, 220) : inkIn(pixels, 0, 0, 180);
    expect(downwind).toBeGreaterThan(0.9 * inkIn(pixels));
  });

  test('one surface leaves the others alone, and does nothing once removed', async () => {
    const { snow, grains, picture } = stage({ cover: 1 });
    snow.add(PLANK);
    const kept = grains();
    const other = snow.add(bar(220, 100, 140, 12));
    other.remove();
    const before = await picture();
    other.remove();
    other.shake();
    other.setTransform([1, 0, 0, 1, 5, 5]);
    expect(grains()).toEqual(kept);
    expect(countChanged(await picture(), before)).toBe(0);
  });
});

describe('the pointer', () => {
  /** Drags across the top of the plank, and returns the events as the page saw them. */
  async function drag({ snow, canvas }, pointerType, y) {
    const seen = [];
    const hear = (event) => seen.push(event);
    window.addEventListener('pointermove', hear);
    for (let x = 20; x <= 110; x += 15) {
      const options = { clientX: x, clientY: y, pointerType, isPrimary: true, bubbles: true, cancelable: true };
      canvas.dispatchEvent(new PointerEvent('pointermove', options));
      await snow.advance(0.1);
    }
    window.removeEventListener('pointermove', hear);
    return seen;
  }

  test.each(['mouse', 'touch'])('of a %s brushes a pile away, and the page keeps its events', async (pointerType) => {
    const scene = stage({ pointer: true, cover: 1, growth: 0 });
    scene.snow.add(PLANK);
    const seen = await drag(scene, pointerType, 95);
    expect(seen.map((event) => event.defaultPrevented)).toEqual(Array(7).fill(false));
    expect(scene.grains().filter(({ x }) => x < 110)).toEqual([]);
    expect(depthIn(await scene.piles(), 150, 165, 100)).toBeGreaterThan(7);
  });

  test('stirs the flakes near it, and only while the setting is on', async () => {
    const pictures = [];
    for (const changes of [[], [true], [true, false]]) {
      const scene = stage(CALM);
      for (const pointer of changes) scene.snow.set({ pointer });
      await drag(scene, 'mouse', 150);
      pictures.push(await scene.picture());
      scene.snow.destroy();
    }
    expect(countChanged(pictures[0], pictures[1])).toBeGreaterThan(500);
    expect(inkIn(pictures[1], 340) / inkIn(pictures[0], 340)).toBeCloseTo(1, 1);
    expect(countChanged(pictures[0], pictures[2])).toBe(0);
  });
});

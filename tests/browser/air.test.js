// The simulated air, read back from the GPU.
import { expect, test } from 'vitest';
import { curve } from '../../src/index.ts';
import { windTunnel } from '../support/air.js';
import { bar } from '../support/measure.js';

const WALL = bar(250, 170, 60, 150);
const speedOf = ({ x, y }) => Math.hypot(x, y);

test('wind climbs a wall, speeds over it and turns back in its lee, whichever way it blows', async () => {
  const { engine, add, airAfter } = windTunnel();
  add(WALL);
  for (const side of [1, -1]) {
    engine.set({ wind: 100 * side });
    const { at } = await airAfter(3);
    const along = (offset, y) => side * at(280 + side * offset, y).x;
    expect(at(280 - side * 45, 190).y).toBeLessThan(-20);
    expect(along(0, 120)).toBeGreaterThan(115);
    expect(speedOf(at(280, 250))).toBeLessThan(5);
    expect(Math.min(...[60, 90, 120].map((offset) => along(offset, 270)))).toBeLessThan(0);
  }
});

test('an open curve is no obstacle', async () => {
  const { add, airAfter } = windTunnel();
  add(
    curve(
      [
        [280, 100],
        [280, 150],
        [280, 250],
        [280, 300],
      ],
      { width: 40 },
    ),
  );
  expect((await airAfter(1)).at(280, 250).x).toBeCloseTo(100, -1);
});

test('a moving surface pushes still air, and one that jumps does not', async () => {
  const { engine, add, airAfter } = windTunnel({ wind: 0 });
  const surface = add(bar(0, 110, 60, 80));
  await engine.advance(0.1);
  surface.setTransform([1, 0, 0, 1, 500, 0]);
  expect(Math.max(...(await airAfter(0.1)).cells.map(speedOf))).toBeLessThan(5);

  let left = 500;
  engine.onStep((seconds) => {
    left -= 150 * seconds;
    surface.setTransform([1, 0, 0, 1, left, 0]);
  });
  const { at } = await airAfter(1);
  expect(at(left + 30, 150).x).toBeCloseTo(-150, -1);
  expect(at(left - 15, 150).x).toBeLessThan(-40);
});

test('the shelter of a wall stays with it through a scroll and a resize', async () => {
  const { engine, add, canvas, airAfter } = windTunnel();
  add(bar(250, 150, 60, 400));
  await engine.advance(2);
  engine.setOrigin(200, 60);
  const scrolled = await airAfter(0.2);
  expect(speedOf(scrolled.at(80, 200))).toBeLessThan(5);
  expect(scrolled.at(150, 220).x).toBeLessThan(40);

  canvas.style.width = '900px';
  const resized = await airAfter(1);
  expect(resized.cells.length).toBeGreaterThan(1.4 * scrolled.cells.length);
  expect(speedOf(resized.at(80, 200))).toBeLessThan(5);
  expect(resized.at(80, 40).x).toBeGreaterThan(115);
});

test('eddies outlive the stroke of a pointer, and die away', async () => {
  const { engine, canvas, airAfter } = windTunnel({ wind: 0, pointer: true });
  const { left, top } = canvas.getBoundingClientRect();
  for (let x = 100; x <= 400; x += 60) {
    canvas.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, clientX: left + x, clientY: top + 150 }));
    await engine.advance(0.1);
  }
  const later = await airAfter(2.5);
  expect(speedOf({ x: engine.pointer.stir[2], y: engine.pointer.stir[3] })).toBeLessThan(1);
  expect(later.liveliness).toBeGreaterThan(8);
  expect((await airAfter(8)).liveliness).toBeLessThan(0.3 * later.liveliness);
});

test('eddies grow with `turbulence`', async () => {
  const levels = [];
  for (const turbulence of [0.01, 0.3, 1]) levels.push((await windTunnel({ turbulence }).airAfter(3)).liveliness);
  expect(levels[1]).toBeGreaterThan(4 * levels[0]);
  expect(levels[2]).toBeGreaterThan(1.4 * levels[1]);
});

test('the strongest wind, turning about, and a sealed box leave it finite and bounded', async () => {
  const { engine, add, errors, airAfter } = windTunnel({ turbulence: 1, gusts: 1 });
  for (const box of [
    [200, 60, 20, 200],
    [380, 60, 20, 200],
    [200, 60, 200, 20],
    [200, 240, 200, 20],
  ])
    add(bar(...box));
  for (const wind of [5000, -5000, 5000]) {
    engine.set({ wind });
    expect(Math.max(...(await airAfter(1)).cells.map(speedOf))).toBeLessThan(30_000);
  }
  engine.set({ wind: 50, gusts: 0 });
  expect(Math.max(...(await airAfter(14)).cells.map(speedOf))).toBeLessThan(400);
  expect(errors).toEqual([]);
});

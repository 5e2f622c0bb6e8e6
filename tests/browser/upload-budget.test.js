// Piles that are too many to send to the GPU in one frame.
import { expect, test } from 'vitest';
import { drain, fakeDisplay } from '../support/frames.js';
import { bar } from '../support/measure.js';
import { pictureOf, stage } from '../support/stage.js';

const ROWS = [20, 30, 40, 50, 60, 70];
const rowsOfSnow = ({ data }) => ROWS.filter((y) => data[4 * (100 * (y - 1) + 50) + 3] > 128).length;

function addShelves(snow) {
  for (const y of ROWS) snow.add(bar(-2000, y, 4400, 2));
}

const SCENE = { width: 100, height: 80, count: 0, cover: 1, maxDepth: 3, front: 0.5 };

test.each([
  ['running', true],
  ['paused', false],
])('while %s, they come over a few frames', async (_, isPlaying) => {
  const display = fakeDisplay();
  const scene = stage({ ...SCENE, autoplay: true });
  await display.start(scene);
  await scene.picture();
  if (isPlaying) scene.snow.play();
  addShelves(scene.snow);
  const seen = new Set();
  for (let frame = 0; frame < 20 && !seen.has(ROWS.length); frame++) {
    display.frame();
    seen.add(rowsOfSnow(pictureOf(scene.canvas)));
    await drain(scene.canvas);
  }
  seen.delete(0);
  expect([...seen]).toEqual([2, 4, 6]);
});

test('`advance` shows them all at once', async () => {
  const scene = stage(SCENE);
  addShelves(scene.snow);
  expect(rowsOfSnow(await scene.picture())).toBe(ROWS.length);
});

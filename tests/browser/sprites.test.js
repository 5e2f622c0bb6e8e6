import { expect, test } from 'vitest';
import { inkIn } from '../support/measure.js';
import { stage } from '../support/stage.js';

const SMALL = { width: 160, height: 120, count: 60, size: [20, 20], opacity: 1 };

function redCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 16, 16);
  return canvas;
}

test('a sprite may be a canvas, a bitmap or an image, and with no flakes none is drawn', async () => {
  const image = Object.assign(new Image(), { src: redCanvas().toDataURL() });
  await image.decode();
  const { snow, picture, errors } = stage(SMALL);
  for (const sprite of [redCanvas(), await createImageBitmap(redCanvas()), image]) {
    snow.set({ sprites: [sprite] });
    const { data } = await picture();
    const painted = data.filter((alpha, i) => i % 4 === 3 && alpha > 50);
    const red = data.filter((alpha, i) => i % 4 === 3 && alpha > 50 && data[i - 3] > data[i - 2] + 30);
    expect(red.length, String(sprite)).toBeGreaterThan(painted.length / 2);
  }
  snow.set({ count: 0 });
  expect([inkIn(await picture()), errors]).toEqual([0, []]);
});

// With no GPU the running loop shows piles from snapshots. They must look as piles that are lit afresh do.
import { expect, test, vi } from 'vitest';
import { curve, star } from '../../src/index.ts';
import { watch } from '../support/census.js';
import { drain, fakeDisplay, replace } from '../support/frames.js';
import { bar, depthIn } from '../support/measure.js';
import { pictureOf, stage } from '../support/stage.js';

const GL = WebGL2RenderingContext.prototype;
/** Frames after which a pile that holds still has a snapshot. */
const POSED = 16;
const LAMP = { x: 60, y: 40, radius: 50, color: 'red' };

async function running(options) {
  const display = fakeDisplay();
  const scene = stage({ width: 200, height: 150, count: 0, cover: 1, autoplay: true, ...options });
  const shelf = scene.snow.add(bar(20, 120, 160, 10));
  scene.snow.add(star({ x: 60, y: 60, radius: 35 }));
  scene.snow.add(
    curve(
      [
        [120, 40],
        [150, 90],
        [180, 90],
        [230, 30],
      ],
      { width: 4 },
    ),
  );
  await display.start(scene);

  /** What the loop shows once it has drawn some frames. It skips ticks while shaders link or the GPU is busy. */
  async function shown(frames = 2) {
    let drawn = 0;
    const undo = scene.snow.onFrame(() => drawn++);
    for (display.frame(); drawn < frames; display.frame()) await drain(scene.canvas);
    undo();
    return pictureOf(scene.canvas);
  }
  /** The values in which that differs from a picture that is lit afresh, beyond what rounding and a glint can do. */
  async function faults(frames) {
    const [live, exact] = [await shown(frames), await scene.picture()];
    scene.snow.play();
    return live.data.filter(
      (value, i) =>
        (Math.abs(value - exact.data[i]) * exact.data[i | 3]) / 255 > 24 ||
        (i % 4 === 3 && Math.abs(value - exact.data[i]) > 12),
    ).length;
  }
  return { ...scene, shelf, shown, faults };
}

/** Counts the draws of bands. Only their program is given a reach. */
function countLightings() {
  const lit = vi.fn();
  watch(
    GL,
    'drawArrays',
    (_, __, gl) => gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), 'u_reach') && lit(),
  );
  return () => lit.mock.calls.length;
}

test.each([1, 1.5])(
  'at a pixel ratio of %d they look the same, and follow every change at once',
  async (pixelRatio) => {
    const { snow, shelf, faults } = await running({ pixelRatio, color: 'rgb(255 220 120 / 0.8)' });
    const changes = [
      () => {},
      () => shelf.setTransform([1, 0.1, -0.1, 1, 12.3, -6.6]),
      () => snow.set({ sun: 70, shade: 'teal' }),
      () => snow.set({ lights: [LAMP] }),
      () => snow.set({ lights: [{ ...LAMP, x: 150 }] }),
    ];
    for (const change of changes) {
      change();
      // A pixel on the ridge of a cap may round to either side. A change that is missed gives a thousand.
      expect(Math.max(await faults(1), await faults(POSED)), `${change}`).toBeLessThan(10);
    }
    // These need no new snapshot, so its glints would fall behind in a longer wait.
    for (const change of [() => snow.set({ color: 'white' }), () => snow.clear()]) {
      change();
      expect(Math.max(await faults(1), await faults(3)), `${change}`).toBeLessThan(10);
    }
  },
);

test('still piles are lit about once a second, and on a GPU in every frame', async () => {
  const lightings = countLightings();
  const inNinetyFrames = async ({ shown, snow }) => {
    await shown(POSED);
    const before = lightings();
    await shown(90);
    snow.destroy();
    return lightings() - before;
  };
  expect(await inNinetyFrames(await running())).toBe(3);
  replace(
    GL,
    'getParameter',
    (original) =>
      function (which) {
        return which === GL.RENDERER ? 'Apple M2' : original.call(this, which);
      },
  );
  expect(await inNinetyFrames(await running())).toBe(270);
});

test('a pile that moves every few frames is lit on the canvas, and no snapshot is taken of it', async () => {
  const { shelf, shown } = await running();
  await shown(POSED);
  const cleared = vi.fn();
  watch(GL, 'clear', cleared);
  for (let move = 1; move <= 5; move++) {
    shelf.setTransform([1, 0, 0, 1, move / 10, 0]);
    await shown(4);
  }
  expect(cleared).toHaveBeenCalledTimes(20);
});

test('a pile that has lost a little and come to rest is soon shown as it is', async () => {
  const { snow, shown, picture } = await running();
  await shown(POSED);
  snow.set({ melt: 6 });
  await shown(5);
  snow.set({ melt: 0 });
  const late = depthIn(await shown(150), 40, 160, 120) - depthIn(await picture(), 40, 160, 120);
  expect(Math.abs(late)).toBeLessThan(0.1);
});

test('a melting pile is never shown more than a pixel behind', async () => {
  const { snow, shown, picture } = await running({ melt: 12 });
  for (let look = 0; look < 4; look++) {
    const late = depthIn(await shown(11), 40, 160, 120) - depthIn(await picture(), 40, 160, 120);
    expect(Math.abs(late)).toBeLessThan(1);
    snow.play();
  }
  expect(depthIn(await shown(), 40, 160, 120)).toBeLessThan(9);
});

// The step of advance.
import { expect, onTestFinished, test } from 'vitest';
import { snowOn } from '../../src/page.ts';
import { bar, countChanged, inkIn } from '../support/measure.js';
import { stage } from '../support/stage.js';

const FRAME = 1 / 60;
const SMALL = { width: 200, height: 200, count: 1000 };

/** The steps that a snow's listeners hear from now on. */
function listenTo(snow) {
  const steps = [];
  snow.onFrame((seconds) => steps.push(seconds));
  return steps;
}

/** How many pixels change their alpha in each of twelve frames. Colour would not tell, since piles glint at any step. */
async function changesOver({ snow, picture }, options) {
  const changes = [];
  for (let last = await picture(); changes.length < 12; ) {
    await snow.advance(FRAME, options);
    const next = await picture();
    changes.push(next.data.filter((value, i) => i % 4 === 3 && value !== last.data[i]).length);
    last = next;
  }
  return changes;
}

/** Each has something on the move, and no flake that can be seen. */
const MOVING = {
  async clumps() {
    const scene = stage({ ...SMALL, opacity: 0, growth: 0, cover: 1 });
    const surface = scene.snow.add(bar(40, 40, 120, 10));
    await scene.snow.advance(0.1);
    surface.remove();
    await scene.snow.advance(0.1);
    expect(inkIn(await scene.picture())).toBeGreaterThan(100);
    return scene;
  },
  async 'growing piles'() {
    const scene = stage({ ...SMALL, count: 4000, opacity: 0, growth: 20, maxDepth: 60 });
    scene.snow.add(bar(20, 150, 160, 10));
    await scene.snow.advance(0.5);
    return scene;
  },
  async 'melting piles'() {
    const scene = stage({ ...SMALL, opacity: 0, growth: 0, cover: 1, melt: 15 });
    scene.snow.add(bar(20, 150, 160, 10));
    await scene.snow.advance(0.1);
    return scene;
  },
  async 'piles that a listener moves'() {
    const scene = stage({ ...SMALL, opacity: 0, growth: 0, cover: 1 });
    const surface = scene.snow.add(bar(20, 150, 100, 10));
    let x = 0;
    scene.snow.onFrame((seconds) => {
      x += 60 * seconds;
      surface.setTransform([1, 0, 0, 1, x, 0]);
    });
    await scene.snow.advance(0.1);
    return scene;
  },
};

test.each(Object.keys(MOVING))(
  '%s change in every frame at a fine step, and in every sixth by default',
  async (name) => {
    const fine = await changesOver(await MOVING[name](), { step: FRAME });
    expect(fine.filter((change) => change > 0)).toHaveLength(12);
    const coarse = await changesOver(await MOVING[name]());
    expect(coarse.flatMap((change, i) => (change > 0 ? [i + 1] : []))).toEqual([6, 12]);
  },
);

test.each([1 / 240, FRAME, 1 / 24, 0.1])('listeners hear each step of %f s', async (step) => {
  const { snow } = stage({ ...SMALL, count: 100 });
  const steps = listenTo(snow);
  await snow.advance(0.5, { step });
  expect(steps).toEqual(Array(Math.round(0.5 / step)).fill(step));
  expect(snow.stats().time).toBeCloseTo(0.5, 6);
});

/** All that can be seen of a snow after these calls of advance. */
async function after(...calls) {
  const { snow, picture } = stage({ ...SMALL, growth: 10 });
  snow.add(bar(20, 150, 160, 10));
  for (const call of calls) await snow.advance(...call);
  expect(snow.stats().landed).toBeGreaterThan(0);
  return { picture: await picture(), grains: [...snow.settled()] };
}

function expectSame(a, b) {
  expect(countChanged(a.picture, b.picture)).toBe(0);
  expect(a.grains).toEqual(b.grains);
}

test('two parts equal the whole, even where they end within a step', async () => {
  const step = { step: FRAME };
  const whole = await after([0.5, step]);
  expectSame(await after([0.25, step], [0.25, step]), whole);
  expectSame(await after([0.21, step], [0.29, step]), whole);
});

test('the default step is a tenth of a second', async () => {
  const tenths = await after([0.5, { step: 0.1 }]);
  for (const options of [undefined, {}, { step: undefined }]) expectSame(await after([0.5, options]), tenths);
});

test('time that was too short for a coarse step is taken up by fine ones', async () => {
  const { snow } = stage(SMALL);
  const steps = listenTo(snow);
  await snow.advance(0.05);
  await snow.advance(FRAME, { step: FRAME });
  expect(steps).toEqual(Array(4).fill(FRAME));
  expect(snow.stats().time).toBeCloseTo(4 * FRAME, 6);
});

function onPage() {
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = 'margin: 50px; width: 100px; height: 50px; background: red';
  const snow = snowOn(box, { autoplay: false, count: 100 });
  onTestFinished(() => {
    snow.destroy();
    box.remove();
  });
  return snow;
}

const MAKERS = [
  ['createSnow', () => stage({ ...SMALL, count: 100 }).snow],
  ['snowOn', onPage],
];

test('snowOn passes the step on', async () => {
  const snow = onPage();
  await snow.ready;
  const steps = listenTo(snow);
  await snow.advance(0.1, { step: FRAME });
  await snow.advance(0.1);
  expect(steps).toEqual([...Array(6).fill(FRAME), 0.1]);
});

test.each(MAKERS)('with %s, bad options are refused by name, and no time passes', async (_, make) => {
  const snow = make();
  for (const step of [0, -1, 1 / 241, 0.11, Number.NaN, '0.05', null]) {
    await expect(snow.advance(1, { step })).rejects.toThrow(/step must be a number from 0\.004\d* to 0\.1, not/);
  }
  await expect(snow.advance(1, { stpe: 0.05 })).rejects.toThrow(/"stpe" is unknown .* did you mean "step"/);
  for (const options of [FRAME, null, 'fine']) {
    await expect(snow.advance(1, options)).rejects.toThrow('the options of advance must be an object');
  }
  expect(snow.stats().time).toBe(0);
});

test.each(MAKERS)('with %s, advance can be the callback of map', async (_, make) => {
  const snow = make();
  await snow.ready;
  const steps = listenTo(snow);
  await Promise.all([1, 1].map(snow.advance));
  expect(steps).toEqual(Array(20).fill(0.1));
});

import { ok, same, until } from './expect.js';
import { atop, grainsOf, liesOn, lightIn, within } from './measure.js';
import { COVERED, FALLING, frames, SLAB, startOnSlab, startSnow, theCanvas } from './stage.js';

const STATS = ['count', 'sampled', 'landed', 'grains', 'time', 'frameMs', 'settleMs'];

/** What `createSnow` and `snowOn` have in common, on a paused snow with `FALLING`. Methods are bound. */
export async function driveControls(snow, box) {
  const { advance, clear, destroy, onFrame, pause, play, set, settled, shake, stats } = snow;
  const steps = [];
  const undo = onFrame((seconds) => steps.push(seconds));
  await advance(0);
  same([stats().time, settled().length], [0, 0], 'the time and the snow at the start');
  await advance(1.5);
  await advance(0.5);
  same([stats().time, steps.reduce((sum, step) => sum + step)], [2, 2], 'the time, and the sum of the steps');
  undo();
  steps.length = 0;

  liesOn(snow, [box], 'after a fall');
  ok(settled() instanceof Float32Array && settled().length % 3 === 0, 'settled gives triples in a Float32Array');
  ok(
    grainsOf(snow).every(({ radius }) => radius > 0),
    'each grain has a radius',
  );
  for (const name of STATS) ok(Number.isFinite(stats()[name]) && stats()[name] >= 0, `stats has ${name}`);
  same(stats(), { count: FALLING.count, grains: settled().length / 3 }, 'the stats');
  ok(stats().landed > 0 && stats().sampled > 0 && stats().sampled <= FALLING.count, 'some of the flakes land');

  shake();
  same(settled().length, 0, 'the snow after shake');
  await advance(1);
  ok(settled().length > 0, 'it collects again');
  clear();
  same(settled().length, 0, 'the snow after clear');
  same(steps, [], 'the calls of a listener after its undo');

  set({ wind: 7 });
  same(snow.settings.wind, 7, 'wind');
  play();
  await until(() => stats().time > 3.01, 'time passes after play');
  pause();
  const { time } = stats();
  await frames(3);
  same(stats().time, time, 'the time after pause');

  destroy();
  for (const method of [play, pause, shake, clear, stats, destroy]) method();
  set({ wind: 1 });
  onFrame(() => {})();
  await advance(1);
  same(settled().length, 0, 'the snow after destroy');
}

export const SNOW = {
  'every method of Snow works, unbound, and is safe after destroy'(library) {
    return driveControls(startOnSlab(library, FALLING).snow, SLAB);
  },

  async 'with only a canvas the snow falls at once, and advance pauses it'(library) {
    const snow = startSnow(library, {});
    await until(() => snow.stats().time > 0 && snow.stats().count > 0, 'the snow falls');
    await snow.advance(0.1);
    const { time } = snow.stats();
    await frames(3);
    same(snow.stats().time, time, 'the time after advance');
  },

  async 'the canvas can be copied after advance, and destroy clears it'(library) {
    const { snow } = startOnSlab(library, { ...COVERED, pixelRatio: 1 });
    await snow.advance(0);
    const light = lightIn(theCanvas());
    ok(light.length > 0 && within(light, atop(SLAB)).length > 0.9 * light.length, 'the pile is drawn on the slab');
    snow.destroy();
    same(lightIn(theCanvas()).length, 0, 'what is drawn after destroy');
  },

  async 'a seed repeats, however the time is divided'(library) {
    async function grainsAfter(seed, ...times) {
      const { snow } = startOnSlab(library, { ...FALLING, seed });
      for (const seconds of times) await snow.advance(seconds);
      return snow.settled().join();
    }
    const whole = await grainsAfter(7, 1);
    ok(whole !== '' && whole === (await grainsAfter(7, 0.25, 0.75)), 'two parts give the grains of the whole');
    ok(whole !== (await grainsAfter(-0.5, 1)), 'another seed gives other grains');
  },

  async 'onError hears once of a listener that throws, and the snow goes on'(library) {
    const errors = [];
    const snow = startSnow(library, { ...COVERED, onError: (error) => errors.push(error) });
    snow.onFrame(() => {
      throw new Error('my own mistake');
    });
    await snow.advance(0.5);
    await until(() => errors.length > 0, 'onError is called');
    ok(errors.length === 1 && errors[0] instanceof Error, 'it gets one Error');
    ok(errors[0].message.includes('my own mistake'), 'it is told the cause');
    same(snow.stats().time, 0.5, 'the time');
  },

  async 'without WebGL2 there is one warning, and nothing throws'({ createSnow, star }, warnings) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    // A canvas that has one kind of context refuses every other.
    canvas.getContext('2d');
    const snow = createSnow({ canvas });
    snow.add(star({ x: 50, y: 50, radius: 20 })).shake();
    await snow.advance(1);
    await until(() => warnings.length > 0, 'there is a warning');
    snow.destroy();
    same(warnings.splice(0).length, 1, 'the number of warnings');
  },
};

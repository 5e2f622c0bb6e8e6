import { ok, same, until } from './expect.js';
import { depthOn, grainsOf, isMostlyRed, liesOn, lightIn } from './measure.js';
import { COVERED, FALLING, frames, paint, SLAB, startOnSlab, startSnow, theCanvas } from './stage.js';

const LEAST = {
  count: 0,
  adaptive: false,
  size: [0.1, 0.1],
  speed: [0, 0],
  sway: { amplitude: 0, period: 0.1 },
  wind: -5000,
  gusts: 0,
  color: 'transparent',
  opacity: 0,
  sprites: [],
  maxDepth: 0,
  growth: 0,
  melt: 0,
  scatter: 0,
  cover: 0,
  ground: false,
  pointer: false,
  pixelRatio: 0.1,
  reducedMotion: 'ignore',
};
const most = () => ({
  count: 4_000_000,
  adaptive: true,
  size: [512, 512],
  speed: [5000, 5000],
  sway: { amplitude: 1000, period: 1000 },
  wind: 5000,
  gusts: 1,
  color: 'white',
  opacity: 1,
  sprites: Array(64).fill(paint(4, 4, 'white')),
  maxDepth: 200,
  growth: 1000,
  melt: 1000,
  scatter: 100,
  cover: 1,
  ground: true,
  pointer: true,
  pixelRatio: 8,
  reducedMotion: 'still',
});
const COLORS = [
  '#def',
  '#ddeeff80',
  'AliceBlue',
  'rgb(1 2 3 / 50%)',
  'rgba(1, 2, 3, 0.5)',
  'hsl(200 50% 90%)',
  'oklch(0.9 0.05 240)',
];

/** `start` makes a snow from options. Nothing here waits, so four million flakes are never drawn. */
export function takesEverySetting(start) {
  const ends = [LEAST, most()];
  for (const [first, second] of [ends, ends.toReversed()]) {
    const snow = start({ ...first, autoplay: false });
    for (const [name, value] of Object.entries(first)) same(snow.settings[name], value, `${name} at the start`);
    for (const [name, value] of Object.entries(second)) {
      snow.set({ [name]: value });
      same(snow.settings[name], value, `${name}, set live,`);
    }
    snow.set({});
    snow.set({ wind: undefined });
    snow.set(snow.settings);
    for (const [name, value] of Object.entries(second)) same(snow.settings[name], value, `${name}, left alone,`);
    for (const change of [{ count: 'auto', pixelRatio: 'auto' }, ...COLORS.map((color) => ({ color }))]) {
      snow.set(change);
      same(snow.settings, change, 'the settings');
    }
    snow.destroy();
  }
}

export const SETTINGS = {
  'createSnow takes every setting at both ends of its range, at the start and live'(library) {
    takesEverySetting((options) => startSnow(library, options));
  },

  'the defaults that are not a matter of looks stay'(library) {
    const { settings } = startSnow(library, { count: undefined, seed: undefined, onError: undefined });
    for (const name of Object.keys(LEAST)) ok(settings[name] !== undefined, `${name} has a default`);
    const kept = {
      count: 'auto',
      adaptive: true,
      melt: 0,
      ground: false,
      pointer: false,
      pixelRatio: 'auto',
      reducedMotion: 'still',
    };
    same(settings, kept, 'the defaults');
  },

  async 'count, size, color, opacity, sprites and pixelRatio change the picture'(library) {
    const snow = startSnow(library, { ...FALLING, count: 60, size: [2, 2], color: 'white', opacity: 1, pixelRatio: 1 });
    async function lightWith(changes) {
      snow.set(changes);
      await snow.advance(0.1);
      return lightIn(theCanvas());
    }
    const small = await lightWith({});
    ok(small.length > 0 && !isMostlyRed(small), 'white flakes are drawn');
    ok((await lightWith({ size: [6, 20] })).length > 2 * small.length, 'larger flakes cover more');
    ok(isMostlyRed(await lightWith({ color: 'red' })), 'color tints them');
    same((await lightWith({ opacity: 0 })).length, 0, 'what is drawn with no opacity');
    const red = paint(16, 16, 'red');
    const sprites = [red, await createImageBitmap(red), Object.assign(new Image(), { src: red.toDataURL() })];
    await sprites[2].decode();
    ok(isMostlyRed(await lightWith({ opacity: 1, color: 'white', size: [20, 20], sprites })), 'sprites are drawn');
    same((await lightWith({ count: 0, pixelRatio: 2 })).length, 0, 'what is drawn with no flakes');
    same([theCanvas().width, theCanvas().height], [320, 240], 'the drawing buffer at a ratio of 2');
  },

  async 'speed, wind, sway and gusts each move the flakes'(library) {
    const calm = { speed: [0, 0], wind: 0, sway: { amplitude: 0, period: 1 }, gusts: 0 };
    async function pictureWith(changes) {
      const snow = startSnow(library, { ...FALLING, count: 60, ...calm, speed: [20, 20], ...changes });
      await snow.advance(0.3);
      return theCanvas().toDataURL();
    }
    const plain = await pictureWith({});
    ok(plain === (await pictureWith({})), 'the same settings give the same picture');
    for (const change of [{ speed: [90, 90] }, { wind: 90 }, { sway: { amplitude: 30, period: 1 } }, { gusts: 1 }]) {
      ok(plain !== (await pictureWith(change)), `${JSON.stringify(change)} gives another`);
    }
  },

  async 'cover, maxDepth, melt and ground shape the piles'(library) {
    const thin = startOnSlab(library, { ...COVERED, maxDepth: 20, cover: 0.2 }).snow;
    await thin.advance(0);
    const dusting = depthOn(thin, SLAB);
    const { snow } = startOnSlab(library, { ...COVERED, maxDepth: 20 });
    await snow.advance(0);
    const full = depthOn(snow, SLAB);
    ok(dusting > 0 && full > dusting, `more cover is deeper: ${dusting}, ${full}`);
    snow.set({ maxDepth: 4 });
    await snow.advance(0.5);
    ok(depthOn(snow, SLAB) < full, 'a lower maxDepth lowers the pile');
    snow.set({ melt: 100 });
    await snow.advance(5);
    same(grainsOf(snow).length, 0, 'the snow after a thaw');
    snow.set({ melt: 0, ground: true });
    await snow.advance(0);
    ok(grainsOf(snow).length > 0 && grainsOf(snow).every(({ y }) => y > 95), 'snow lies along the bottom edge');
  },

  async 'growth and scatter change how the snow collects'(library) {
    async function collect(changes) {
      const { snow } = startOnSlab(library, { ...FALLING, scatter: 8, ...changes });
      await snow.advance(1);
      return { depth: depthOn(snow, SLAB), grains: snow.settled().join() };
    }
    const usual = await collect({});
    ok(usual.depth > (await collect({ growth: 0.1 })).depth, 'more growth is deeper');
    ok(usual.grains !== (await collect({ scatter: 0 })).grains, 'scatter moves the grains');
  },

  async 'with pointer, the mouse brushes snow away'(library) {
    const { snow } = startOnSlab(library, { ...COVERED, pointer: true });
    await snow.advance(0);
    const before = snow.stats().grains;
    snow.play();
    let moves = 0;
    await until(async () => {
      await visitor('moveMouse', 50 + 20 * (moves++ % 4), 66);
      return snow.stats().grains < 0.8 * before;
    }, 'the pile shrinks');
  },

  async 'a visitor who asks for less motion gets still, full piles, unless that is ignored'(library) {
    await visitor('askForLessMotion', true);
    try {
      const { snow } = startOnSlab(library, { ...FALLING, autoplay: true });
      await frames(3);
      same(snow.stats().time, 0, 'the time');
      liesOn(snow, [SLAB], 'in the still picture');
      snow.set({ reducedMotion: 'ignore' });
      await until(() => snow.stats().time > 0, 'time passes');
    } finally {
      await visitor('askForLessMotion', false);
    }
  },
};

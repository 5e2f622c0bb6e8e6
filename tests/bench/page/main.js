// The inside of one contestant's tab. The runner calls `window.bench`.
import { createCanvas } from '../../../src/demo/bench/contestant.ts';
import { createFloor } from '../../../src/demo/bench/floor.ts';
import { takeTurn } from '../../../src/demo/bench/measure.ts';
import { createSnowfall, PLAIN } from '../../../src/demo/bench/snowfall.ts';
import * as probes from './probes.js';
import { bars, houses, wave, wavyDisc } from './shapes.js';

const peer = (load) => async (canvas, count) => (await load()).create(canvas, count);
const over = (shape) => (canvas, count) => createSnowfall(canvas, { ...PLAIN, count }, [shape()]);

/** The blizzard scene's weather, and all that it switches on. */
const WEATHER = { size: [1.2, 16], speed: [55, 220], wind: 210, gusts: 0.8 };
const lights = Array.from({ length: 16 }, (_, i) => ({ x: 40 + 80 * i, y: 480, radius: 120 }));
const STORM = { turbulence: 0.6, motionBlur: 0.04, mist: 0.94, front: 0.005, lights };

const CONTESTANTS = {
  floor: createFloor,
  plain: (canvas, count) => createSnowfall(canvas, { ...PLAIN, count }),
  look: (canvas, count) => createSnowfall(canvas, { count }),
  three: peer(() => import('./three.js')),
  pixi: peer(() => import('./pixi.js')),
  babylon: peer(() => import('./babylon.js')),
  tsparticles: peer(() => import('./tsparticles.js')),

  bare: (canvas, count) => createSnowfall(canvas, { ...PLAIN, count }, []),
  buried: (canvas, count) => createSnowfall(canvas, { ...PLAIN, count, cover: 1 }, bars()),
  polygonCoarse: over(() => wavyDisc(1000)),
  polygonFine: over(() => wavyDisc(100_000)),
  curveCoarse: over(() => wave(1000)),
  curveFine: over(() => wave(100_000)),
  fall: (canvas, count) => createSnowfall(canvas, { ...WEATHER, count }, houses()),
  storm: (canvas, count) => createSnowfall(canvas, { ...WEATHER, ...STORM, count }, houses()),
  adaptive: (canvas, count) => createSnowfall(canvas, { ...PLAIN, count, adaptive: true }),
};

const PROBES = { ...probes };

let contestant;

window.bench = {
  async enter(name, count) {
    contestant = await CONTESTANTS[name](createCanvas(document.body, innerWidth, innerHeight), count);
  },
  turn: (ms, minFrames) => takeTurn(contestant, ms, minFrames),
  stats: () => contestant.snow.stats(),
  probe: (name, ...args) => PROBES[name](contestant, ...args),
};

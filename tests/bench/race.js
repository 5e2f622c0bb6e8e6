import { Tab } from './arena.js';

export const NAMES = {
  floor: 'Floor',
  plain: 'snowsettle',
  look: 'snowsettle, default look',
  three: 'three.js Points',
  pixi: 'PixiJS ParticleContainer',
  babylon: 'Babylon.js GPUParticleSystem',
  tsparticles: 'tsParticles',
};
export const RIVALS = ['three', 'pixi', 'babylon', 'tsparticles'];
export const HEADLINE_COUNT = 200_000;
/** What most people run, or less. */
export const USUAL_COUNT = 10_000;

const TURN_MS = 1000;
const MIN_FRAMES = 3;
/** A peer whose last count promises longer frames than this is marked too slow, and not run. */
const TOO_SLOW_MS = 2000;
/** A contestant with longer frames than this takes three turns only. */
const SLOW_MS = 400;
/** Less than this share of the floor's coverage on the screen means that a contestant does not show all its flakes. */
export const MIN_COVERAGE = 0.8;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const spread = (values) => ({ median: median(values), min: Math.min(...values), max: Math.max(...values), values });

export const fps = (timing) => 1000 / timing.frameMs.median;

/** The median of the ratios within each round. A machine's speed drifts less within a round than between rounds. */
export function pairedRatio(ours, theirs) {
  if (!ours || !theirs) return Number.NaN;
  return median(ours.values.slice(0, theirs.values.length).map((value, round) => value / theirs.values[round]));
}

/** After a turn each to warm up, the tabs take turns, in an order that reverses each round. */
export async function takeTurns(tabs, rounds, options = {}) {
  const {
    ms = TURN_MS,
    warm = (tab) => tab.call('turn', ms, 2),
    turn = (tab) => tab.call('turn', ms, MIN_FRAMES),
  } = options;
  const turns = tabs.map(() => []);
  const order = [...tabs.keys()];
  for (const tab of tabs) await warm(tab);
  for (let round = 0; round < rounds; round++) {
    for (const i of order.reverse()) {
      if (round < 3 || !(turns[i][0].frameMs >= SLOW_MS)) turns[i].push(await turn(tabs[i]));
    }
  }
  return turns.map((own) =>
    Object.fromEntries(Object.keys(own[0]).map((key) => [key, spread(own.map((t) => t[key]))])),
  );
}

/** Returns, by count and name, `{ frameMs, mainMs, coverage }`, or null for too slow. */
export async function race(arena, { names, counts, rounds }) {
  const results = {};
  let last;
  for (const count of counts) {
    const hopeless = (name) =>
      RIVALS.includes(name) && last && !((results[last][name]?.frameMs.median * count) / last < TOO_SLOW_MS);
    const running = names.filter((name) => !hopeless(name));
    const tabs = [];
    for (const name of running) tabs.push(await Tab.enter(arena, name, count));
    const timings = await takeTurns(tabs, rounds ?? (count <= HEADLINE_COUNT ? 15 : 5));

    results[count] = Object.fromEntries(names.map((name) => [name, null]));
    let floorLayers;
    for (const [i, name] of running.entries()) {
      const layers = await tabs[i].layers();
      floorLayers ??= layers;
      const { frameMs, mainMs } = timings[i];
      results[count][name] = { frameMs, mainMs, coverage: layers / floorLayers };
      const figures = `${frameMs.median.toFixed(1)} ms, main thread ${mainMs.median.toFixed(2)} ms`;
      console.error(`  ${NAMES[name]} at ${count}: ${figures}, coverage ${(layers / floorLayers).toFixed(2)}`);
      if (name === 'plain' && !(layers > MIN_COVERAGE * floorLayers))
        throw new Error('snowsettle did not draw its flakes');
      await tabs[i].close();
    }
    last = count;
  }
  return results;
}
